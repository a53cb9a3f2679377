"""Previewed attacks and crashes for the common suite. Outcomes are read from the record sheets and counters."""

from collections import Counter

from holotable.games.centurion.screen.queries import AskCourse, AskFall, AskPreview
from holotable.games.centurion.sheet import Box
from tests.games.centurion.kit import BYSTANDER, arranged
from tests.games.scenes import game_from
from tests.suite import kit


def game_at(phase, renegade, tog, ground="", **setting):
    """With one turn to play, so that a trial ends with it."""
    return game_from(*arranged(renegade, tog, phase, "tog", ground=ground, scenario={"turns": 1}, **setting))


def ask(game, query):
    return game.rules.answer(game.table, "renegade", game.decision, query)


def aimed(renegade, tog, shot, ground=""):
    """The game with this shot waiting for `declare`."""
    game, unit = game_at("combat", renegade, tog, ground), shot.split()[0]
    while f"fire {unit}" not in map(str, game.decision.choices):
        game.play(game.decision.choices[-1])
    game.play(f"fire {unit}")
    game.play(f"shoot {shot}")
    return game


def played_out(game):
    while game.decision:
        game.play(game.decision.choices[-1])
    return game.table.state


def on_a_vehicle(tog, shot, round_, ground=""):
    unit, _, target, *_ = shot.split()
    game = aimed("liberator 0510", tog, shot, ground)
    shown = ask(game, AskPreview(unit, target, round_)).preview
    previewed = {each.section: shown.chance * each.chance for each in shown.sections} | {"miss": 1 - shown.chance}

    def resolve(sample):
        gone = played_out(sample).units[target].sheet.gone
        return next((section for section, rows in gone.items() if any(rows)), "miss")

    return kit.Odds(game, previewed, resolve)


def by_column():
    """How deep a 150 mm HEAP goes into an Aeneas, over both sections and all ten columns."""
    game, previewed = aimed("liberator 0510", "aeneas 0506 se", "L1 150mm A1 heap"), Counter()
    shown = ask(game, AskPreview("L1", "A1", "150mm heap")).preview
    previewed["0 inside"] = 1 - shown.chance
    for each in shown.sections:
        for column in ask(game, AskPreview("L1", "A1", "150mm heap", each.section)).preview.columns:
            previewed[inside(game.table, column.marked)] += shown.chance * each.chance / 10

    def resolve(sample):
        gone = played_out(sample).units["A1"].sheet.gone
        rows = [(section, row, bits) for section in gone for row, bits in enumerate(gone[section]) if bits]
        return inside(
            sample.table, [Box(name, row, n + 1) for name, row, bits in rows for n in range(10) if bits >> n & 1]
        )

    return kit.Odds(game, dict(previewed), resolve)


def inside(table, boxes):
    depth = table.world.designs["aeneas"].depth
    return f"{sum(box.row >= depth[box.section] for box in boxes)} inside"


def on_a_squad():
    game = aimed("wolverine 0510", "squad 0508", "W1 ap-laser S1", "heavy-woods 0508")
    shown = ask(game, AskPreview("W1", "S1", "ap-laser")).preview
    previewed = Counter({"A hit kills none": 1 - shown.chance})
    previewed.update({each.label: shown.chance * each.chance for each in shown.outcomes})
    return kit.Odds(
        game, dict(previewed), lambda sample: f"A hit kills {played_out(sample).units['S1'].dead or 'none'}"
    )


def painting():
    game = game_at("combat", "viper 0515", "horatius 0505 se")
    chance = ask(game, AskPreview("V1", "H1", "paint")).preview.chance
    game.play("painter V1")

    def resolve(sample):
        sample.play("paint V1 H1")
        sample.play("done painting")
        return "painted" if sample.table.state.painted else "not painted"

    return kit.Odds(game, {"painted": chance, "not painted": 1 - chance}, resolve)


def crash():
    game = game_at("movement", "liberator 0520 v=7", BYSTANDER, "heavy-woods 0119:3018")
    course = ask(game, AskCourse("L1", 517, 0, 7)).course

    def resolve(sample):
        for key in course.keys:
            sample.play(key)
            if sample.decision.kind == "split":
                sample.play("split front")
        return "crash" if any(sample.table.units["L1"].sheet.gone["front"]) else "clean"

    return kit.Odds(game, {"crash": course.crash, "clean": 1 - course.crash}, resolve)


def until(game, kind):
    while game.decision.kind != kind:
        holds = [pick for pick in game.decision.choices if pick.verb == "hold"]
        game.play((holds or game.decision.choices)[-1])
    return game


def either(chance, happens, game):
    return kit.Odds(game, {"yes": chance, "no": 1 - chance}, lambda sample: "yes" if happens(sample) else "no")


def is_marked(unit):
    return any(map(any, unit.sheet.gone.values()))


def playing(game, *keys):
    for key in keys:
        game.play(key)
    return game


def scatter():
    """A gun's crater round, so that it leaves a mark where it falls. Those far off or lost count as one."""
    game = until(game_at("combat", "longshot 0510", BYSTANDER, chapters="artillery"), "gun")
    fall = ask(game, AskFall("plot crater", 502)).fall
    previewed = {str(hex): odds for hex, odds in {502: fall.chance, **fall.scatter}.items() if odds > 0.01}

    def resolve(sample):
        craters = played_out(playing(sample, *fall.keys)).craters
        return next((str(hex) for hex in craters if str(hex) in previewed), "elsewhere")

    return kit.Odds(game, {**previewed, "elsewhere": 1 - sum(previewed.values())}, resolve)


def sortie(tog, way, hex, ground=""):
    support = {"fighters": [{"turns": [1], "load": ["hafe-i"], "gunnery": 2}]}
    game = until(game_at("combat", "badger 0101", tog, ground, support=support), "sortie")
    return game, ask(game, AskFall(f"sortie {way}", hex, 0)).fall


def strafing():
    game, fall = sortie("viper 1001 s", "strafe", 1001, "light-woods 1001")
    until(playing(game, *fall.keys), "fire")
    return either(fall.caught[0].chance, lambda sample: is_marked(played_out(sample).units["V1"]), game)


def bombing():
    game, fall = sortie("badger 1011", "bomb", 1010)
    until(playing(game, *fall.keys), "bombs")
    covered = fall.chance + sum(fall.scatter[hex] for hex in (1011, 1012, 911, 1111))
    return either(covered, lambda sample: is_marked(playing(sample, "bomb hafe-i").table.units["D2"]), game)


def return_fire():
    game, fall = sortie("aeneas 1403 sw", "bomb", 1010)
    until(playing(game, *fall.keys), "flak")
    offer = game.rules.aids(game.table, game.decision).offers[0]
    return either(offer.chance, lambda sample: playing(sample, *offer.choices).table.state.craft["FTR1"].damage, game)


def mines():
    edition, state = arranged("liberator 0520 v=1", BYSTANDER, "movement", "tog", chapters="mines")
    state.mines[519] = ["tog"]
    game = game_from(edition, state)
    course = ask(game, AskCourse("L1", 519, 0, 1)).course
    chance = int(course.legs[-1].hazard.title.partition("%")[0]) / 100
    return either(chance, lambda sample: is_marked(playing(sample, *course.keys).table.units["L1"]), game)


CASES = {
    "a laser against shields in woods": lambda: on_a_vehicle(
        "horatius 0506 se", "L1 laser-5/6 H1", "laser-5/6", "light-woods 0506"
    ),
    "a cannon against a tank hull down": lambda: on_a_vehicle(
        "horatius 0503 s hull-down", "L1 150mm H1 apds", "150mm apds"
    ),
    "the boxes that a shell marks inside": by_column,
    "an AP laser against a squad in woods": on_a_squad,
    "painting": painting,
    "speeding through two hexes of woods": crash,
    "where a gun's round comes down": scatter,
    "a strafing run": strafing,
    "a bomb beside a tank": bombing,
    "return fire": return_fire,
    "a known minefield": mines,
}
