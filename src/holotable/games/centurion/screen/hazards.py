"""What a move risks, as far as its side knows."""

from collections.abc import Iterator

from msgspec import Struct

from holotable.engine.decisions import total
from holotable.games.centurion import finishing, movement
from holotable.games.centurion.chapters import flight, mines
from holotable.games.centurion.finishing import Finish
from holotable.games.centurion.routes import Ending, Leg
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table, chance
from holotable.geometry.hexes import name_of


class Hazard(Struct):
    hex: int
    title: str
    text: str
    rule: str
    # The damage to expect, by which the worst is told first.
    weight: float


def on_the_way(table: Table, ending: Ending, leg: Leg) -> Hazard | None:
    if not leg.chance:
        return _mines(table, ending.move.unit, leg.hex) if leg.mined else None
    speed, terrain = leg.limit + leg.damage // movement.DAMAGE_PER_POINT, table.field.terrain[leg.hex].name.lower()
    text = (
        f"Velocity {speed} is {speed - leg.limit} over the limit there ({terrain}). Roll {max(leg.number, 1)} or less "
        f"on a D10, or take {leg.damage} damage, shared between front and bottom.{' It is mined too.' * leg.mined}"
    )
    return Hazard(
        leg.hex, f"{leg.chance:.0%} crash risk in {name_of(leg.hex)}", text, "speed.roll", leg.chance * leg.damage
    )


def on_arrival(table: Table, ending: Ending, finish: Finish, unspent: int, circles: bool) -> Iterator[Hazard]:
    hex, where = ending.hex, name_of(ending.hex)
    toll = f"takes {finish.damage} bottom damage" if finish.damage else "takes no damage, having braked to 0"
    if ending.exits and circles:
        text = f"It brakes beyond the map, and may come back by the same edge in {flight.TURNS_AWAY} turns."
        yield Hazard(hex, "Circles off the map", text, "ruling.map-edge", 0)
    elif ending.exits:
        yield Hazard(hex, "Leaves the battle", "A unit that leaves the map never comes back.", "ruling.map-edge", 100)
    elif ending.grounds:
        text = f"It leaves {unspent} VP unspent, so it must ground, and {toll}."
        yield Hazard(hex, f"Forced grounding in {where}", text, "grav.spend-all", finish.damage)
    elif finish.damage:
        text = f"It cannot brake below {finish.velocity}, and so {toll}."
        yield Hazard(hex, f"Hard grounding in {where}", text, "grounding.damage", finish.damage)
    elif later := finishing.next_turn_damage(table, ending, finish):
        text = (
            f"At velocity {finish.velocity} on this heading, every move next turn grounds it or risks a crash: "
            f"expect {later} damage at best. Brake more, or face another way."
        )
        yield Hazard(hex, "No safe move next turn", text, "grav.spend-all", later)


def _mines(table: Table, unit: Unit, hex: int) -> Hazard:
    if not unit.is_vehicle:
        text = "The squad rolls for casualties as it enters."
        return Hazard(hex, f"Mines in {name_of(hex)}", text, "mine.infantry", mines.USUAL_HARM)
    number = total(mines.terms(table, unit))
    text = f"They need {number} or less on a D10, and strike the bottom like a TVLG."
    title = f"{chance(number):.0%} risk from mines in {name_of(hex)}"
    return Hazard(hex, title, text, "mine.vehicle", chance(number) * mines.USUAL_HARM)
