"""The regular's choices at each kind of decision."""

from msgspec.structs import replace

from holotable.engine.decisions import Candidate, Decision
from holotable.games.tomorrows_war.picks import Pick
from holotable.games.tomorrows_war.table import Table
from holotable.games.tomorrows_war.tactics import activations, responses


def candidates(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    # Rounded, so that no choice hangs on the last bit of a sum.
    return [replace(each, score=round(each.score, 6)) for each in _weighed(table, decision)]


def _weighed(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    match decision.kind:
        case "deploy":
            return activations.where_to_set_up(table, decision)
        case "activate":
            return activations.whom_to_activate(table, decision)
        case "order":
            return activations.next_part(table, decision)
        case "path" if decision.about.unit.id == table.action.unit:
            return activations.which_path(table, decision)
        case "path":
            return responses.where_to_move(table, decision)
        case "target" | "answer":
            return responses.what_target(table, decision)
        case "react":
            return responses.how_to_react(table, decision)
        case "watch":
            return responses.whether_to_cover(table, decision)
        case "arrive":
            return activations.on_arrival(table, decision)
    return [Candidate("done", 0, "Staying hidden is worth more than stopping the enemy hiding.")]
