"""What goals count, the mission's special rules, and the end of the game."""

from functools import partial

from holotable.engine.decisions import Result, Steps
from holotable.engine.triggers import HIGHER_SCORE, hold, judge, points
from holotable.games.human_interface import interpreter, network, startup
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.scenario import Measure, Special
from holotable.games.human_interface.situations import Occasion
from holotable.games.human_interface.state import OPFOR, Boon
from holotable.games.human_interface.table import Table


def measure(table: Table, what: Measure) -> int:
    state, side = table.state, what.side
    sides = [side] if side else table.world.sides
    match what.count:
        case "turn":
            return state.turn
        case "score":
            return sum(scores(table)[each] for each in sides)
        case "fallen":
            return sum(state.teams[each].counters.get("fallen", 0) for each in sides)
        case "infections":
            return sum(len(network.hostile_stacks(state.teams[each])) for each in sides)
        case "secured":
            names = [name for name, taker in state.secured.items() if taker in sides]
        case "held":
            names = [name for name, terminal in state.terminals.items() if terminal.holder in sides]
        case "manned":
            names = [name for name, terminal in state.terminals.items() if _is_manned(table, name, sides)]
        case "removed":
            names = [model.profile for model in state.models.values() if model.status == "removed"]
        case "exited" | "standing":
            names = [m.profile for m in state.models.values() if m.status == what.count and m.team in sides]
    return sum(name in what.of for name in names) if what.of else len(names)


def scores(table: Table) -> dict[str, int]:
    goals, count = table.world.scenario.goals, partial(measure, table)
    return {side: team.vp + points(goals, "always", side, count) for side, team in table.state.teams.items()}


def size_of(table: Table, special: Special) -> int:
    return special.n * (measure(table, special.per) if special.per else 1)


def apply_specials(table: Table) -> None:
    """Bring the modifiers of the mission's special rules up to date."""
    state = table.state
    if not table.world.has_special_modifiers:
        return
    state.boons = [boon for boon in state.boons if not boon.special]
    for number, special in enumerate(table.world.specials, 1):
        if special.stat != "guards" and (size := size_of(table, special)):
            models = [model.id for model in state.models.values() if model.profile == special.profile]
            reached = [(model, "") for model in models] if special.profile else [("", "all")]
            name = "Mission rule" if len(table.world.specials) == 1 else f"Mission rule {number}"
            state.boons += [Boon(name, special.stat, size, model, group, special=True) for model, group in reached]


def beaten_sides(table: Table) -> list[str]:
    """Those with no conscious Character on the map, and none who has left it."""
    beaten = []
    for side in table.world.sides:
        if not table.standing[side] and all(model.status != "exited" for model in table.members(side)):
            beaten.append(side)
    return beaten


def end_by_defeat(table: Table, beaten: list[str]) -> Steps[None]:
    yield from _score_agendas(table, at_end=True)
    left = [side for side in table.world.sides if side not in beaten]
    if table.world.scenario.is_skirmish and not left:
        _end(table, Result(None, scores(table), "Neither team has a conscious Character left."))
    else:
        reason = f"{table.name_of(beaten[0])} has no conscious Character left."
        _end(table, Result(left[0] if left else OPFOR, scores(table), reason))


def check(table: Table) -> Steps[None]:
    """At clean-up: bank this turn's points, and end the game if it is won or out of time."""
    state, scenario, count = table.state, table.world.scenario, partial(measure, table)
    for side, team in state.teams.items():
        if earned := points(scenario.goals, "turn-end", side, count):
            team.vp += earned
            table.tell_team(side, "cleanup.victory", f"scores {earned} this turn.")
    is_won = any(goal.then.win not in (None, HIGHER_SCORE) and hold(goal.if_, count) for goal in scenario.goals)
    is_over = is_won or state.turn >= scenario.turns or not table.characters
    yield from _score_agendas(table, at_end=is_over)
    if is_over:
        result = judge(scenario.goals, scores(table), count)
        if result.winner is None and not scenario.is_skirmish:
            why = "Time has run out." if table.characters else "The team has left with its work undone."
            result = Result(OPFOR, result.scores, why)
        _end(table, result)


def _is_manned(table: Table, name: str, sides: list[str]) -> bool:
    holder, square = table.state.terminals[name].holder, table.world.terminals[name].square
    return holder in sides and any(table.is_adjacent(each.square, square) for each in startup.hackers(table, holder))


def _score_agendas(table: Table, at_end: bool) -> Steps[None]:
    """One that nothing could undo is shown as soon as it is met; the others wait for the end."""
    for side, team in table.state.teams.items():
        for agenda in [each for each in team.agendas if not each.revealed]:
            occasion, card = Occasion("end", None, side=side), table.world.cards[agenda.card]
            is_met = any(interpreter.applies(table, power, occasion) for power in table.world.powers[card.id])
            is_safe = all(count.at_most is None for ability in card.abilities for count in ability.counts)
            if at_end or (is_met and is_safe):
                agenda.revealed, agenda.met = True, is_met
                table.seal()
                text = f"shows the Secret Agenda {card.name}: {'met' if is_met else 'not met'}."
                table.tell_team(side, "adv.agenda", text, Cue("card", card=card.id, note="agendas"))
                yield from interpreter.run_card(table, card.id, occasion)


def _end(table: Table, result: Result) -> None:
    table.state.result = result
    outcome = f"Victory for {table.name_of(result.winner)}." if result.winner else "A draw."
    table.tell(result.winner, "ruling.mission-end", f"{result.reason} {outcome}")
