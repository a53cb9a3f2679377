"""Objectives, and Basic Terminals that are used by hand."""

from holotable.engine.decisions import Steps
from holotable.games.human_interface import adrenaline, incidents
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import Site


def within_reach(table: Table, square: int) -> list[Site]:
    """Those not yet secured, on this square or beside it."""
    if not table.world.near_objectives >> square & 1:
        return []
    secured = table.state.secured
    return [
        site for site in table.world.objectives if table.is_adjacent(square, site.square) and site.id not in secured
    ]


def secure(table: Table, model: Model, site: Site) -> Steps[None]:
    table.state.secured[site.id] = model.team
    text = f"{'uses' if site.colour else 'secures'} {site.name}."
    table.tell_of(model, "ruling.basic-terminal", text, "capture", target=site.id, square=site.square)
    yield from adrenaline.earn(table, model, "adrenaline.objective")
    if site.colour is None and "hidden_objectives" in table.world.switches:
        yield from incidents.reveal(table, "hidden", model)
    yield from incidents.collateral(table, "objective", model, site.square)
