"""Short battles that lead on to the shipped campaign's second: 900 minutes, 6 men and 9 points in the depot."""

from tests.games.centurion import kit

CHAPTER = {"title": "Test", "number": 1, "of": 3, "next": "the-pumping-station"}
DONE = "done refitting"


def fought(renegade, tog=kit.BYSTANDER, scores=(0, 0), fates=None, edit=None, **scenario):
    """A finished battle of one quiet turn. `fates` gives some units another status from its start."""
    goals = [
        {"text": "Points.", "when": "always", "then": {"score": side, "points": points}}
        for side, points in zip(("renegade", "tog"), scores, strict=True)
    ]

    def prepare(state):
        befall(state, fates or {})
        if edit:
            edit(state)

    scenario = {"turns": 1, "campaign": CHAPTER, "goals": [*goals, kit.HIGHER_SCORE], **scenario}
    game = kit.position(renegade, tog, edit=prepare, scenario=scenario).resolve().game
    assert game.result
    return game


def befall(state, fates):
    for name, status in fates.items():
        unit = state.units[name]
        unit.status = status
        if status == "eliminated":
            unit.men, unit.dead, unit.hex = 0, unit.dead + unit.men, 0


def tanks(count, kind="horatius", column=20):
    """So many, out of everybody's way, in platoons of one."""
    return "/".join(f"{kind} {column}{row:02}" for row in range(1, count + 1))


def wrecked(count):
    return {f"H{number}": "wrecked" for number in range(1, count + 1)}


def career(game, side="renegade"):
    return game.view(None).campaign.careers[side]


def depot(game):
    return game.view("renegade").campaign.depot


def costs(game, unit):
    berth = next(each for each in depot(game).berths if each.unit == unit)
    return {job.key.split()[-1]: job.cost for job in berth.jobs}


def play(game, *keys):
    for key in keys:
        game.play(key)
    return game


def take_the_field(game, *keys):
    return play(game, *keys, DONE, DONE).table.state.units
