"""Small positions for rule tests.

    scene = position("infantry A1, meca C1 shaken", militia="fire", draws="hit")
    scene.play("play fire", "fire infantry meca")
    assert scene.health("meca") == "shaken, reduced"

A unit is `TYPE SQUARE`, or `TYPE EDGE` to wait off the map, then any of: a facing, a marker, `shaken`, `reduced`,
`charging`, `carrying=TYPE`, `wounds=N`, `build=gauss+legs`. A `spiderbot` is one of a Handler's, already deployed.
Ids are the game's own: "mg", or "mg-1" and "mg-2" in the order listed.

A card in a hand is its number or a block; "power" is a Fire block marked Power, and "fire" one that is not.
A card to draw is `#NUMBER`, `hit`, `*hit`, `blank`, `end`, `tn 4`, `tn 4 turret`, `tn 4 mf`, `miss`, a bonus such as
`+1`, `shake`, `dud` or `destroy`. Blanks follow the script, so unscripted HE fire does nothing but can be counted.

The board is 14 by 14 and clear, with any drawing in its north-west corner. Its squares need no board number.
"""

import copy
import re

import msgspec
import pytest

from holotable.engine import catalog
from holotable.engine.chance import key_from
from holotable.engine.errors import IllegalChoice
from holotable.games.night_of_man.facing import CORNERS, OUTWARD
from holotable.games.night_of_man.state import NOWHERE
from tests.games import scenes
from tests.games.scenes import BaseScene, single_steps

BOARD, SIZE = "9", 14
STOCK = catalog.shipped_edition("night-of-man/the-warehouse", {})
CARDS, TYPES = STOCK.world.cards, STOCK.world.types
# Blocks that give their holder nothing to answer in the middle of somebody's action.
QUIET = {"move", "fast-move", "lets-get-em", "move-and-fire", "reload-and-fire", "rally", "rally-2", "bloodlust"}
QUIET |= {"second-wind", "artillery", "command-ops", "reinforcements"}


class Scene(BaseScene):
    """A game, with short ways to play it and to look at it."""

    def __init__(self, game, dealt=()):
        self.game = game
        self.dealt = dealt
        # The side and kind of every decision answered so far.
        self.asked = []
        self._move = None

    def play(self, *keys):
        """Play keys, in which a card may go by its name and `step` may list a whole path.

        Unless a key says otherwise nobody refills, and a window with nothing to play in it is closed.
        """
        for key in single_steps(keys):
            self._offer(key)
            while self.keys in (["decline"], ["resolve"]):
                self._answer(self.keys[0])
        return self

    def refuses(self, key):
        """The rule by which a key is refused."""
        with pytest.raises(IllegalChoice) as refusal:
            self._offer(key)
        return refusal.value.rule

    def run_east(self):
        """Step east for as long as that is offered. Returns the number of steps."""
        steps, unit = 0, self.game.decision.about.unit
        while self.kind == "move" and self.game.decision.about.unit is unit:
            key = f"step {self.name(unit.square + 1)}"
            if key not in self.keys:
                break
            self.play(key)
            steps += 1
        return steps

    @property
    def keys(self):
        return [re.sub(rf"\b{BOARD}(?=[A-Z]\d)", "", key) for key in super().keys]

    @property
    def drawn(self):
        """How many draws there have been."""
        return self.game.table.chance.counter

    @property
    def spent(self):
        """The MP spent in the latest move."""
        return self._move.at.spent

    @property
    def wrecks(self):
        return [self.name(square) for square in self.state.wrecks]

    @property
    def fires(self):
        return [self.name(square) for square in self.state.fires]

    def hand(self, side):
        return self.state.hands[side].cards

    def name(self, square):
        return self.game.table.names[square].removeprefix(BOARD)

    def at(self, unit):
        """A unit's square, or else its status."""
        return self[unit].status if self[unit].square == NOWHERE else self.name(self[unit].square)

    def health(self, unit):
        if self[unit].status == "eliminated":
            return "eliminated"
        return ", ".join(word for word in ("shaken", "reduced") if getattr(self[unit], word)) or "unhurt"

    def markers(self, *units):
        return [self[unit].marker for unit in units]

    def _offer(self, key):
        if self.kind == "draw" and key not in ("draw", "no-draw", "pass"):
            self._answer("no-draw")
        # The rules do not ask which unit moves when only one can.
        if self.kind == "move" and key.split()[0] in ("move", "move-and-fire"):
            assert key.split()[1] == self.game.decision.about.unit.id
        else:
            self._answer(self._numbered(key))

    def _answer(self, key):
        decision = self.game.decision
        self.game.play(_square_names(key))
        self.asked.append((decision.side, decision.kind))
        if decision.kind == "move":
            self._move = decision.about

    def _numbered(self, key):
        verb, name, *rest = [*key.split(), ""]
        if verb not in ("play", "bid", "discard", "keep", "command") or name.isdigit():
            return key
        card = next(card for wish, card in self.dealt if wish == name and card in self.hand(self.side))
        block = ["fire" if name == "power" else name] if verb == "play" else []
        return " ".join([verb, str(card), *block, *rest]).strip()


def position(
    units,
    *,
    militia="",
    killers="",
    draws="",
    active="militia",
    phase="impulse",
    board="",
    walls="",
    wrecks="",
    fires="",
    end_turns=0,
    refill=False,
    options=None,
    scenario=None,
    components=None,
    edit=None,
    seed=0,
):
    """A game at the start of a step, with the initiative on the active side.

    `end_turns` are already face up. `scenario` and `components` replace fields of those files, and `edit` may
    change the State. The first refill is declined unless `refill` is set.
    """
    listed = [part.split() for part in _parts(units)]
    rows = [row.replace(" ", "").ljust(SIZE, ".") for row in board.strip().splitlines()]
    data = {
        "format": 1,
        "game": "night-of-man",
        "title": "Test",
        "turns": 3,
        "boards": [BOARD],
        "maps": [{"id": BOARD, "rows": rows + ["." * SIZE] * (SIZE - len(rows)), "walls": _parts(walls)}],
        "forces": [_force(*words) for words in listed if words[0] != "spiderbot"],
        "goals": [{"text": "The higher score wins.", "when": "game-end", "then": {"win": "higher-score"}}],
    } | (scenario or {})
    # A scenario needs both sides; a position does not.
    absent = [kind for kind in ("mg", "meca") if all(TYPES[words[0]].side != TYPES[kind].side for words in listed)]
    data["forces"] += [_force(kind, "south") for kind in absent]
    parts = STOCK.setup.components | (components or {})
    edition = catalog.edition_of(
        msgspec.structs.replace(STOCK.setup, scenario=data, components=parts, options=options or {})
    )
    state, field = edition.rules.start(edition.world), edition.world.survey(data["boards"])[0]
    for kind in absent:
        del state.units[kind]
    _dress(state, field, listed)
    state.phase, state.active = phase, active
    state.initiative = None if phase == "initiative" else active
    state.wrecks, state.fires = ([field.square(_square_names(n)) for n in _parts(each)] for each in (wrecks, fires))
    dealt, script = _deal(state, {"militia": _parts(militia), "killers": _parts(killers)}, _parts(draws), end_turns)
    if edit:
        edit(state)
    scene = Scene(game_from(edition, state, script, seed), dealt)
    if "no-draw" in scene.keys and not refill:
        scene.game.play("no-draw")
    return scene


def game_from(edition, state, script=(), seed=0):
    """A game that starts from this State and draws these cards first."""
    edition = copy.copy(edition)
    edition.script = tuple(script)
    return scenes.game_from(edition, state, key_from(seed))


def altered(kind, **values):
    """`components` in which one type of unit has other values, to reach a rule that no printed unit does."""
    return {"units": [unit | values if unit["id"] == kind else unit for unit in STOCK.setup.components["units"]]}


def cards_drawn(units, *keys, **setting):
    """How many cards these keys draw when none of them hits."""
    return position(units, **setting).play(*keys).drawn


def tn_needed(units, *keys, **setting):
    """The lowest TN, from 0 to 10, with which these keys go on to a bonus card."""
    return next(tn for tn in range(11) if cards_drawn(units, *keys, draws=f"tn {tn}, dud", **setting) > 1)


def bonus_needed(units, *keys, target, first="tn 9", **setting):
    """The lowest bonus, from -4 to +4, with which these keys harm the target after the `first` draws."""

    def harms(bonus):
        scene = position(units, draws=f"{first}, {bonus:+}", **setting)
        before = _armor(scene[target])
        return _armor(scene.play(*keys)[target]) != before

    return next(filter(harms, range(-4, 5)))


def _armor(unit):
    return unit.status, unit.shaken, unit.reduced, unit.wounds, unit.charging, [*unit.build]


def _parts(text):
    return [part.strip() for part in text.split(",") if part.strip()]


def _square_names(text):
    return re.sub(r"\b(?=[A-Z]\d{1,2}\b)", BOARD, text)


def _force(kind, where, *words):
    recruit = {"type": kind} if where in OUTWARD else {"type": kind, "at": _square_names(where)}
    for name, _, value in (word.partition("=") for word in words if "=" in word):
        recruit[name] = {"carrying": str, "wounds": int, "build": re.compile(r"[^+]+").findall}[name](value)
    return {"side": TYPES[kind].side, "units": [recruit]} | ({"enters": where} if where in OUTWARD else {})


def _dress(state, field, listed):
    """Give each listed unit its facing and markers, and deploy the Spiderbots."""
    spiderbots = (unit for unit in state.units.values() if unit.handler)
    others = (unit for unit in state.units.values() if not unit.handler and not unit.carrier)
    for kind, where, *words in listed:
        unit = next(spiderbots if kind == "spiderbot" else others)
        if kind == "spiderbot":
            unit.status, unit.square, unit.facing = "on-map", field.square(_square_names(where)), "nw"
        for word in words:
            if word in CORNERS:
                unit.facing = word
            elif word in ("shaken", "reduced", "charging"):
                setattr(unit, word, True)
            elif "=" not in word:
                assert word in ("moved", "fired", "ops-complete"), word
                unit.marker = word
        if unit.passenger:
            state.units[unit.passenger].shaken = unit.shaken


def _deal(state, hands, draws, end_turns):
    """Find a card for every wish, the hardest first. Returns the hands' wishes with their cards, and the script."""
    state.end_turns = [state.deck.pop() for _ in range(end_turns)]
    held = [(side, wish) for side, wishes in hands.items() for wish in wishes]
    fitting = [_holdable(wish) for _, wish in held] + [_drawable(wish) for wish in draws]
    cards = [0] * len(fitting)
    for n in sorted(range(len(fitting)), key=lambda n: len(fitting[n])):
        free = [card for card in fitting[n] if card in state.deck and card not in cards]
        assert free, f"The deck has too few cards for {hands} and {draws}."
        cards[n] = free[0]
    for (side, _), card in zip(held, cards, strict=False):
        state.hands[side].cards.append(card)
        state.deck.remove(card)
    blanks = [card for card in _drawable("blank") if card not in cards]
    return [(wish, card) for (_, wish), card in zip(held, cards, strict=False)], cards[len(held) :] + blanks


def _holdable(wish):
    if wish.isdigit():
        return [int(wish)]
    block = "fire" if wish == "power" else wish
    cards = [card for card in CARDS.values() if block in (card.upper, card.lower)]
    cards = [card for card in cards if block != "fire" or card.power == (wish == "power")]
    return [card.number for card in sorted(cards, key=lambda card: not {card.upper, card.lower} - {block} <= QUIET)]


def _drawable(wish):
    def names(card):
        if card.upper == "end-turn":
            return {"end"}
        tn = "miss" if card.tn == "miss" else f"tn {card.tn} {card.flag or ''}".strip()
        return {card.he or "blank", tn, card.bonus if isinstance(card.bonus, str) else f"{card.bonus:+}"}

    return [card.number for card in CARDS.values() if wish == f"#{card.number}" or wish in names(card)]
