"""How the mission stands: its goals, its special rules, and what it hands on."""

from msgspec import Struct

from holotable.engine.words import counted, listed
from holotable.games.human_interface import campaign, reinforcements, victory
from holotable.games.human_interface.scenario import Measure
from holotable.games.human_interface.screen.offer import Remark
from holotable.games.human_interface.table import Table

TALLIES = {"exited": "out", "fallen": "down", "infections": "infected", "score": "points"}


class Tally(Struct):
    label: str
    count: int
    needed: int | None


class Progress(Struct):
    text: str
    tallies: list[Tally]


def progress(table: Table, side: str) -> list[Progress]:
    """The goals that are not another side's."""

    def tally(measure: Measure, needed: int | None) -> Tally:
        return Tally(TALLIES.get(measure.count, measure.count), victory.measure(table, measure), needed)

    found = []
    for goal in table.world.scenario.goals:
        if goal.then.score in (None, side):
            tallies = [tally(condition.of, condition.at_least) for condition in goal.if_]
            found.append(Progress(goal.text, tallies + ([tally(goal.then.per, None)] if goal.then.per else [])))
    return found


def notes(table: Table) -> list[Remark]:
    world, opfor = table.world, table.world.scenario.opfor
    found = [Remark("mode.precedence", special.text) for special in world.specials]
    found += [Remark("house.campaign", f"To be earned: {reward.text}") for reward in world.scenario.rewards]
    if opfor.protocol:
        posts = [
            f"{reinforcements.wanted(table, number)} \N{MULTIPLICATION SIGN} {world.profiles[post.profile].short}"
            for number, post in enumerate(opfor.protocol, 1)
        ]
        found.append(Remark("opfor.reinforce", f"Security Protocol: {listed(posts)}, replaced as they fall."))
    if (opfor.protocol or opfor.others) and opfor.master_key != 1:
        until = f" until turn {opfor.master_key}" if opfor.master_key else ""
        found.append(Remark("door.master-key", f"OPFOR cannot open locked doors{until}."))
    return found


def aftermath(table: Table) -> list[str]:
    scenario = table.world.scenario
    if table.state.result is None or scenario.campaign is None or scenario.campaign.next is None:
        return []
    carried = campaign.carry_over(table, scenario).carried
    assert carried is not None
    lines = [f"The squad goes on with {counted(carried.credits, 'credit')} to spend."]
    lines += [reward.text for reward in scenario.rewards if reward.id in carried.rewards]
    lines += [f"{model.name} is lost to psychosis." for model in table.state.models.values() if model.psychotic]
    return lines + ["The next mission's Security Protocol is 1 higher."] * carried.setback
