"""How a position stands for a side, as a search compares positions."""

from functools import partial

from holotable.engine.triggers import hold
from holotable.games.human_interface import victory
from holotable.games.human_interface.state import NEUTRAL, Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics import appraisal, goals, weights


def evaluate(table: Table, side: str) -> float:
    """Its lead in points, the work that it has done, how near it is to the rest, and who is left to fight."""
    scores, rival = victory.scores(table), table.rival(side)
    lead = table.weights.point * (scores[side] - (scores[rival] if rival else 0))
    if result := table.state.result:
        return lead / 4 + (0 if result.winner is None else weights.WIN if result.winner == side else -weights.WIN)
    aims = goals.aims_of(table.world, side)
    lead += table.weights.securing * sum(table.state.secured.get(name) == side for name in aims.sites)
    lead += table.weights.vital_terminal * sum(
        name in table.state.terminals and table.state.terminals[name].holder == side for name in aims.vital
    )
    is_done = hold(aims.work, partial(victory.measure, table))
    for model in table.state.models.values():
        if model.team == side:
            lead += _own_worth(table, model, is_done)
        elif model.team != NEUTRAL and model.status == "standing":
            lead -= appraisal.kill_worth(table, side, model) * _health(table, model)
    return lead


def _health(table: Table, model: Model) -> float:
    return appraisal.life(table, model) / appraisal.whole_life(table, model)


def _own_worth(table: Table, model: Model, is_done: bool) -> float:
    whole = appraisal.whole_life(table, model) * (table.weights.wound + table.weights.frailty / 2) + weights.STANDING
    if model.status == "exited":
        return whole * is_done
    if model.status != "standing":
        return -weights.STANDING
    way = max(-weights.STANDING, goals.task_of(table, model).worth(model.square))
    return weights.STANDING + (whole - weights.STANDING) * _health(table, model) + way
