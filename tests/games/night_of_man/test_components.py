"""The data files against the tables of the specification."""

import itertools
from collections import Counter

import pytest

from holotable.games.night_of_man.components import Reduced
from holotable.games.night_of_man.initiative import rank
from tests.games.night_of_man.kit import CARDS, STOCK, TYPES, altered, cards_drawn, position, tn_needed

PARTS = STOCK.world.components
# Number, upper block, lower block, Power, TN, flag, HE result and APF bonus.
DECK = """
 1 fire            move            power 4    -      *hit +1
 2 fire            move            power 3    -      *hit +1
 3 fire            move            power 2    turret hit  -1
 4 fire            move            power 3    -      hit  -1
 5 fire            move            power miss -      *hit 0
 6 fire            move            power 8    -      *hit +1
 7 fire            move            power 4    -      -    -2
 8 fire            fast-move       power 5    mf     hit  0
 9 fire            fast-move       power 0    turret -    -4
10 fire            lets-get-em     power 7    -      hit  -2
11 fire            lets-get-em     power 8    turret -    destroy
12 fire            light-wounds    power 7    mf     *hit -1
13 fire            move            -     2    mf     -    0
14 fire            move            -     0    -      -    +1
15 fire            move            -     1    mf     -    dud
16 fire            move            -     7    mf     -    dud
17 fire            move            -     1    -      hit  -3
18 fire            fast-move       -     3    -      hit  -4
19 fire            lets-get-em     -     2    -      -    -4
20 fire            glancing-shot   -     6    mf     hit  +1
21 fire            ambush          -     10   -      hit  -1
22 fire            heavy-artillery -     10   mf     -    +3
23 move-and-fire   bullet-storm    -     7    -      *hit +2
24 move-and-fire   aimed-shot      -     1    -      *hit +2
25 move-and-fire   critical-hit    -     4    -      hit  -1
26 move-and-fire   first-fire      -     5    -      hit  +3
27 move-and-fire   countermeasures -     6    turret -    +4
28 move-and-fire   light-wounds    -     6    -      -    0
29 reload-and-fire move            -     -1   mf     hit  -2
30 reload-and-fire move            -     -2   -      -    -2
31 reload-and-fire fast-move       -     5    -      -    -3
32 rally           move            -     8    mf     -    0
33 rally           move            -     5    -      -    +2
34 rally           lets-get-em     -     7    -      hit  0
35 rally           bullet-storm    -     9    -      hit  -2
36 rally           aimed-shot      -     4    turret *hit 0
37 rally           first-fire      -     9    turret *hit shake
38 rally-2         fast-move       -     9    -      hit  -3
39 rally-2         critical-hit    -     8    -      hit  +1
40 bloodlust       move            -     5    turret hit  -2
41 bloodlust       ambush          -     4    mf     *hit -3
42 artillery       move            -     6    -      hit  dud
43 artillery       countermeasures -     3    mf     -    shake
44 command-ops     fast-move       -     miss -      -    +2
45 command-ops     lets-get-em     -     5    -      hit  shake
46 command-ops     bullet-storm    -     4    mf     -    -1
47 second-wind     move            -     miss -      hit  -1
48 second-wind     glancing-shot   -     3    turret -    0
49 reinforcements  heavy-artillery -     2    -      hit  shake
50 reinforcements  light-wounds    -     6    -      -    destroy
"""
BOARDS = """
  1  ..w=...    ...r...    .......    .t...=.
  2  .b.=.w.    w......    .hhh..w    ...w.=.
  3  ...=...    w....hh    .hWh...    .....=b
  4  r..=bb.    ...w.hh    .hhh.r.    bb...=b
  5  .b.=...    ......h    ..hh...    bb...=.
  6  =======    .......    ..hhhhh    bb...=.
  7  ...=.b.    .......    w.hhhh.    .....=j
  8  .bb=...    .pp....    .hhh...    ...b.=j
  9  ...=.jr    .pp.r..    hhh..h.    .r...=.
 10  w..=...    ...J...    hhh..h.    .rw..=.
 11  w..=..p    w....t.    ....t..    .....=.
"""
# MP for classes L, W, O, T, H and K, and the CF.
TERRAIN = {
    ".": ("1 2 1 1 1 1", 0),
    "=": ("1 1 1 1 1 1", 0),
    "r": ("1 3 2 2 1 1", 1),
    "w": ("2 X 3 3 X 2", 1),
    "b": ("2 X X X X X", 2),
    "h": ("1 2 1 1 1 1", 1),
    "W": ("2 X 3 3 X 2", 2),
    "p": ("X X X X 1 2", 0),
    "t": ("1 2 1 1 1 1", 0),
    "j": ("2 X 2 2 2 2", 1),
    "J": ("2 X 3 3 2 2", 2),
}
# Name, class, MF, AF, TM, APF, HEF, PP; then abilities, Power, and what changes on the back.
UNITS = {
    "infantry": (
        "Infantry|L 3 * 0 1 1 9",
        "assault-plus",
        "explosive-rounds",
        {"apf": 0, "abilities": ("assault",), "power": "none"},
    ),
    "mg": ("MG|L 3 * - - 2 10", "suppression", "none", {"hef": 1}),
    "fifty-cal": (".50 cal|L 2 * 1 1 3 13", "no-move-and-fire", "none", {"apf": 0, "hef": 2}),
    "dragon": ("Dragon|L 3 * 3 5 - 14", "no-move-and-fire", "none", {"tm": 2, "apf": 4}),
    "sniper": ("Sniper team|L 3 * - - 2 12", "sniper difficult-target", "none", {"hef": 1}),
    "jack": ("Jack|L 4 * - - 1 20", "inspirational assault", "hot-shot", {"mf": 3}),
    "larkin": ("Larkin|L 4 * - - 1 18", "assault", "telekinetic-blast", {"mf": 3}),
    "mindbender": ("Mindbender|L 3 * - - 1 14", "", "confusion", {"mf": 2}),
    "timekeeper": ("Timekeeper|L 3 * - - 1 18", "command", "hands-of-time", {"mf": 2}),
    "abrams": ("Abrams|T 5 4 3 5 3 36", "assault", "explosive-rounds", None),
    "m113": ("M113|T 5 1 0 1 2 14", "", "none", None),
    "truck": ("Truck|W 8 * - - - 4", "", "none", None),
    "kedamono": ("Kedamono|K 4 3 2 4 4 40", "assault-plus firebreath", "none", {"apf": 3, "hef": 3}),
    "meca": ("MECA|L 3 * 1 2 2 10", "difficult-target assault", "none", {"apf": 1, "hef": 1}),
    "overseer": ("Overseer|L 4 * - - 2 16", "command difficult-target assault", "warper", {"hef": 1}),
    "handler": ("Handler|L 3 * - - 1 24", "difficult-target", "spiderbot-handler", {"mf": 2}),
    "spiderbot": ("Spiderbot|K 4 1 1 2 2 0", "combined-fire assault", "none", {"apf": 1, "hef": 1}),
    "bouncer": ("Bouncer|H 5 2 2 3 3 20", "ricochet", "none", None),
    "destroyer": ("Destroyer|H 6 3 4 6 2 28", "", "none", None),
    "skimmer": ("Skimmer|H 6 -1 1 3 2 10", "fixed-weapon", "none", None),
    "panther": ("Panther|K 4 0 2 - - 32", "assault", "none", None),
    "cheetah": ("Cheetah|K 5 0 1 - - 22", "assault", "none", None),
}
# The values of each unit that the rulebook gives. All others are stand-ins.
FROM_THE_BOOK = {
    "infantry": "name class mf af hef abilities power",
    "mg": "name class af",
    "fifty-cal": "name abilities",
    "dragon": "name class af",
    "jack": "name class af abilities.inspirational",
    "larkin": "name nature class af",
    "abrams": "name af",
    "m113": "name carrier",
    "truck": "name af",
    "kedamono": "name nature",
    "meca": "name class af reduced.hef abilities.difficult-target",
    "handler": "name nature class af power brings",
    "spiderbot": "name nature abilities.combined-fire",
    "bouncer": "name hef second_apf second_hef abilities",
    "destroyer": "name tm apf",
    "panther": "name nature class af cp",
    "cheetah": "name nature class af cp",
}


def printed(*values):
    return ["-" if value is None else str(value) for value in values]


@pytest.mark.rule("card.values", "card.blocks")
@pytest.mark.parametrize("line", DECK.strip().splitlines(), ids=lambda line: line.split()[0])
def test_each_card_reads_as_listed_and_is_marked_a_stand_in(line):
    card = CARDS[int(line.split()[0])]
    values = card.upper, card.lower, "power" if card.power else None, card.tn, card.flag, card.he, card.bonus
    assert (printed(*values), card.origin) == (line.replace("+", "").split()[1:], "stand-in")


@pytest.mark.rule("card.deck", "ruling.end-turn-count")
def test_the_deck_adds_up():
    def count(value):
        return Counter(getattr(card, value) for card in CARDS.values() if card.upper != "end-turn")

    assert (sorted(CARDS), STOCK.world.end_turns) == (list(range(1, 55)), [51, 52, 53, 54])
    pairs = dict.fromkeys(["rally-2", "bloodlust", "artillery", "second-wind", "reinforcements"], 2)
    assert (
        count("upper") == {"fire": 22, "move-and-fire": 6, "rally": 6, "reload-and-fire": 3, "command-ops": 3} | pairs
    )
    supports = ["ambush", "aimed-shot", "critical-hit", "heavy-artillery"]
    pairs = dict.fromkeys([*supports, "glancing-shot", "first-fire", "countermeasures"], 2)
    assert (
        count("lower") == {"move": 19, "fast-move": 6, "lets-get-em": 5, "bullet-storm": 3, "light-wounds": 3} | pairs
    )
    assert (count("power")[True], count("he")["hit"], count("he")["*hit"]) == (12, 20, 10)
    assert (count("tn")["miss"], count("flag")["mf"], count("flag")["turret"]) == (3, 12, 8)
    assert [count("bonus")[word] for word in ("shake", "dud", "destroy")] == [4, 3, 2]
    assert [card.strength for card in CARDS.values() if card.upper == "artillery"] == [3, 3]


@pytest.mark.rule("ruling.bid-words")
def test_just_three_pairs_of_cards_tie_fully_as_bids():
    pairs = itertools.combinations(range(1, 51), 2)
    assert [(a, b) for a, b in pairs if rank(CARDS[a]) == rank(CARDS[b])] == [(6, 39), (25, 46), (42, 50)]


def step_costs(board, **setting):
    """What each class pays to step from A1 to B1, found with a Skimmer made over to that class."""
    costs = []
    for move_class in "LWOTHK":
        components = altered("skimmer", carrier=False, **{"class": move_class})
        scene = position(
            "skimmer A1 se", killers="move", active="killers", board=board, components=components, **setting
        )
        scene.play("play move")
        costs.append(str(scene.play("step B1").spent) if "step B1" in scene.keys else "X")
    return " ".join(costs)


@pytest.mark.rule("move.cost", "fire.he-total")
@pytest.mark.parametrize("letter", TERRAIN)
def test_each_terrain_has_the_costs_and_the_cover_of_the_chart(letter):
    costs, cover = TERRAIN[letter]
    assert step_costs(("h" if letter in "hW" else ".") + letter) == costs
    keys = "play fire", f"fire abrams {'destroyer' if letter == 'p' else 'meca'}"
    if letter == "p":
        assert tn_needed("abrams G1, destroyer A1", *keys, militia="fire", board=letter) == 6 - 3 + cover
    else:
        assert cards_drawn("abrams C1, meca A1", *keys, militia="fire", board=letter) == 3 + 1 - 1 - cover


@pytest.mark.rule("move.cost")
def test_climbs_walls_and_wrecks_add_to_the_cost():
    assert step_costs(". h") == "2 3 2 2 2 1"
    assert step_costs("h .") == "1 2 1 1 1 1"
    assert step_costs("", walls="A1 east") == step_costs("", walls="B1 west") == "2 X X 2 2 1"
    assert step_costs("", wrecks="B1") == "1 3 1 1 1 1"


def test_the_chart_says_which_of_its_values_are_the_books():
    marks = {row.id: {*row.rulebook} - {"name"} for row in PARTS.terrain}
    with_cover = ["clear", "rough", "hill", "junkyard", "wall", "wreck"]
    assert {id: mark for id, mark in marks.items() if mark} == {
        **{id: {"cover"} for id in with_cover},
        "building": {"cost.L", "militia_first"},
    }
    assert {row.origin for row in PARTS.terrain} == {"stand-in"}
    assert {row.id: row.sourced for row in PARTS.terrain if "name" not in row.rulebook} == {
        "road": (),
        "climb": (),
        "pond": ("name",),
    }
    assert [band.to for band in (*PARTS.he_ranges, *PARTS.ap_ranges) if band.rulebook] == [2, 7]


@pytest.mark.rule("walker.budget")
def test_the_twelve_enhancements_cost_what_the_book_says():
    cheap = dict.fromkeys(["optics", "coating", "heavy-mg", "chassis"], 1)
    dear = dict.fromkeys(["laser", "thermal", "heavy-armor", "shields", "cloaking", "gauss", "autocannon", "legs"], 2)
    assert {each.id: each.cp for each in PARTS.enhancements} == cheap | dear
    assert {each.origin for each in PARTS.enhancements} == {"rulebook"}


@pytest.mark.parametrize("unit", UNITS)
def test_each_unit_has_its_values_and_origin_marks(unit):
    kind, (front, abilities, power, back) = TYPES[unit], UNITS[unit]
    values = kind.move_class, kind.mf, "*" if kind.af is None else kind.af, kind.tm, kind.apf, kind.hef, kind.price
    assert f"{kind.name}|{' '.join(printed(*values))}" == front
    assert (set(kind.abilities), kind.power) == (set(abilities.split()), power)
    assert kind.reduced == (back and Reduced(**back))
    assert (kind.origin, set(kind.rulebook)) == ("stand-in", set(FROM_THE_BOOK.get(unit, "").split()))


def test_the_22_units_have_their_sides_and_special_natures():
    def those(value, wanted):
        return {kind.id for kind in TYPES.values() if getattr(kind, value) == wanted}

    assert (those("side", "militia"), those("side", "killers")) == (set([*UNITS][:13]), set([*UNITS][13:]))
    assert len(TYPES) == 22
    assert those("nature", "character") == {"jack", "larkin", "mindbender", "timekeeper", "overseer", "handler"}
    assert those("carrier", True) == {"m113", "truck", "skimmer"}
    assert (TYPES["bouncer"].second_apf, TYPES["bouncer"].second_hef) == (2, 2)
    assert (TYPES["kedamono"].max_wounds, TYPES["kedamono"].wound_price) == (3, 8)
    assert TYPES["handler"].brings == ("spiderbot", "spiderbot")
    assert TYPES["panther"].build == ("gauss", "heavy-mg", "heavy-armor", "legs")
    assert TYPES["cheetah"].build == ("autocannon", "shields", "optics")


def test_the_four_boards_are_drawn_as_listed_and_marked_stand_ins():
    _, *drawings = zip(*(line.split() for line in BOARDS.strip().splitlines()), strict=True)
    assert {board.id: board.rows for board in PARTS.boards} == dict(zip("1234", drawings, strict=True))
    walls = [("B3 east", "B4 east", "E9 north", "F9 north"), (), (), ("C9 south", "D9 south")]
    assert [(board.walls, board.origin) for board in PARTS.boards] == [(each, "stand-in") for each in walls]
