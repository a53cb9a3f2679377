"""The choices worth considering at each kind of decision."""

from collections.abc import Callable

from holotable.engine.decisions import Candidate, Decision
from holotable.games.human_interface import stats
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics import manoeuvre, netrunning, outfitting, recruiting, responses, talents


def candidates(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    return ADVISERS.get(decision.kind, _first)(table, decision)


def _first(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """These lists put the usual answer first: the cheapest payment, going first, another layer of defence."""
    return [Candidate(decision.choices[0].key, 0, "it is the usual answer")]


def _build(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    return (recruiting.build if table.weights.team_point else _first)(table, decision)


def _shop(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    return (recruiting.spend if table.weights.team_point else outfitting.shop)(table, decision)


def _action(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    free = talents.before_acting(table, decision) or outfitting.worth_looting(
        table, decision.about.model, decision.choices
    )
    return free or manoeuvre.plan(table, decision)


def _choose_model(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """The sharpest of its own to hack; an enemy, and its Hacker for preference, to suffer."""
    found = []
    for choice in decision.choices:
        model = table.state.models[choice.target]
        if decision.kind == "main-hacker":
            score = stats.skill(table, model, "mental") + stats.value(table, model, "sr") - 10 * model.stunned
        else:
            score = (2 + ("hacker" in model.roles)) * (-1 if model.team == decision.side else 1)
        found.append(Candidate(choice.key, score, "it matters most"))
    return found


ADVISERS: dict[str, Callable[[Table, Decision[Pick]], list[Candidate]]] = {
    "build": _build,
    "shop": _shop,
    "main-hacker": _choose_model,
    "victim": _choose_model,
    "opfor-target": _choose_model,
    "bid": netrunning.bid,
    "order": netrunning.order,
    "refill": netrunning.refill,
    "cyber": netrunning.cyber_action,
    "peek": netrunning.peek,
    "commit": netrunning.field,
    "press": netrunning.field,
    "defence": netrunning.field,
    "boost": netrunning.boost,
    "room": netrunning.make_room,
    "doors": manoeuvre.shut_doors,
    "after-attack": manoeuvre.shut_doors,
    "activate": manoeuvre.next_to_act,
    "action": _action,
    "step": manoeuvre.plan,
    "throw": manoeuvre.throw_where,
    "extra-attack": manoeuvre.extra_attack,
    "defend": responses.defend,
    "react": responses.react,
    "doorway": responses.react,
    "cover-step": responses.cover_step,
    "ability": talents.at_occasion,
    "card-text": talents.at_occasion,
}
