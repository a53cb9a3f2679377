"""What a unit may do as its move ends: board, escort, evacuate or leave the table."""

from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.engine.words import counted
from holotable.games.tomorrows_war import casualties, measure, transport
from holotable.games.tomorrows_war.picks import DONE, Pick, at_target, plain
from holotable.games.tomorrows_war.profiles import FIGURE_RADIUS
from holotable.games.tomorrows_war.scenario import TableEdge
from holotable.games.tomorrows_war.state import Sighting, Unit
from holotable.games.tomorrows_war.table import Table
from holotable.geometry.plane import INCH

ESCORT_REACH = INCH + FIGURE_RADIUS
EDGE_REACH = INCH
EXIT = plain("exit")


def is_at_edge(table: Table, unit: Unit, edge: TableEdge) -> bool:
    points = unit.spots if unit.figures else measure.hull(table, unit).corners
    reach = EDGE_REACH + FIGURE_RADIUS * bool(unit.figures)
    return any(table.world.to_table_edge(point, edge) <= reach for point in points)


def is_home(table: Table, unit: Unit) -> bool:
    zone = table.world.evacuation.get(unit.side)
    return is_at_edge(table, unit, table.world.armies[unit.side].home) or any(
        map(zone.contains, unit.spots) if zone else ()
    )


def evacuees(unit: Unit, who: str) -> list[int]:
    wounds = {"serious": ("serious",), "wounded": ("serious", "light")}.get(who, ())
    return [place for place, figure in enumerate(unit.figures) if figure.wound in wounds]


def _sendable(table: Table, unit: Unit) -> list[str]:
    serious, wounded = evacuees(unit, "serious"), evacuees(unit, "wounded")
    # Someone able has to stay, or there would be no unit.
    may_send_all = wounded != serious and any(place not in wounded for place in unit.able)
    groups = {"civilians": table.escorted(unit), "serious": serious, "wounded": may_send_all}
    return [who for who, are_any in groups.items() if are_any]


def options(table: Table, unit: Unit) -> list[Pick]:
    found = []
    if unit.figures:
        for name in table.world.willing[unit.side]:
            if (at := table.state.civilians[name].at) and measure.to_point(table, unit, at) <= ESCORT_REACH:
                found.append(at_target("escort", name))
        if table.is_burdened(unit) and is_home(table, unit):
            found += [at_target("evacuate", who) for who in _sendable(table, unit)]
        carriers = transport.carriers_for(table, unit)
        found += [at_target("board", each.id) for each in carriers if not transport.boarding_refusal(table, unit, each)]
    edge = table.world.armies[unit.side].exit
    return [*found, EXIT] if edge and is_at_edge(table, unit, edge) else found


def refusal(table: Table, unit: Unit, verb: str, name: str) -> Refusal | None:
    """Why something is not among the options."""
    if verb == "board" and name in table.units and table.knows(unit.side, table.units[name]):
        return transport.boarding_refusal(table, unit, table.units[name])
    if verb == "escort" and name in table.state.civilians and name not in table.world.willing[unit.side]:
        return Refusal("house.civilian-side", f"{table.world.civilian_names[name]} goes only with the other side.")
    return {
        "escort": Refusal("dependant.escort", "Infantry must end a move within 1″ of a civilian to take it along."),
        "evacuate": Refusal("dependant.evacuate", "Only wounded and civilians can be sent off, from home ground."),
        "exit": Refusal("house.exit", "A unit leaves by ending a move within 1\" of its side's exit edge."),
    }.get(verb)


def arrive(table: Table, unit: Unit) -> Steps[None]:
    while unit.is_fighting and (choices := options(table, unit)):
        pick: Pick = yield Decision(unit.side, "arrive", [*choices, DONE], unit)
        if pick.verb == "board":
            transport.board(table, unit, table.units[pick.target])
        elif pick.verb == "escort":
            _escort(table, unit, pick.target)
        elif pick.verb == "evacuate":
            _evacuate(table, unit, pick.target)
        elif pick.verb == "exit":
            for each in (unit, *table.passengers(unit)):
                _evacuate(table, each, "civilians")
            casualties.remove(table, unit, "exited")
            table.tell_of(unit, "house.exit", "leaves the table.")
        else:
            return


def _escort(table: Table, unit: Unit, name: str) -> None:
    civilian = table.state.civilians[name]
    if unit.hidden and civilian.at:
        unit.last_seen = Sighting(civilian.at, table.state.turn)
    civilian.at, civilian.escort = None, unit.id
    table.announce(unit, "dependant.escort", f"takes {table.world.civilian_names[name]} along.")


def _evacuate(table: Table, unit: Unit, who: str) -> None:
    for name in table.escorted(unit) if who == "civilians" else ():
        civilian = table.state.civilians[name]
        civilian.escort, civilian.evacuated_by = None, unit.side
        table.announce(unit, "dependant.evacuate", f"sends {table.world.civilian_names[name]} to safety.")
    if places := evacuees(unit, who):
        casualties.drop_figures(table, unit, places)
        table.announce(unit, "dependant.evacuate", f"sends off {counted(len(places), 'wounded figure')}.")
