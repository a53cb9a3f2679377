"""The depot's prompt, and its choices in words."""

from holotable.engine.decisions import Decision, Prompt
from holotable.games.centurion.campaign import refit
from holotable.games.centurion.components import SIDE
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.table import Table


def prompt(table: Table, decision: Decision[Pick]) -> Prompt:
    if not decision.about:
        return Prompt("Depot", "Nothing more can be done.", "Take the field.", "campaign.repair")
    minutes = table.state.refits[SIDE[decision.side]].minutes
    return Prompt("Depot", "Order repairs and replacements.", f"{minutes} minutes are left.", "campaign.repair")


def label(table: Table, decision: Decision[Pick], pick: Pick) -> str:
    if pick == refit.DONE:
        return "Take the field"
    job = decision.about[pick.key]
    return f"{table.units[pick.unit].name}: {job.label}, for {refit.cost_of(job)}"
