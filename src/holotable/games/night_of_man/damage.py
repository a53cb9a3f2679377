"""What hits do to units."""

from holotable.engine.decisions import Steps, settle
from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Table

PASSENGER_HITS = 2
# How bad the next assault hit would be; hits go to the lowest level first.
SHAKES, WEAKENS, KILLS = range(3)


def is_shakable(table: Table, unit: Unit, is_drawn: bool = False) -> bool:
    """Only a Shake drawn as an APF bonus works on a Spiderbot."""
    nature = table.world.types[unit.type].nature
    return not unit.shaken and nature != "kaiju" and (is_drawn or nature != "spiderbot")


def shake(table: Table, unit: Unit, rule: str, is_drawn: bool = False, is_shared: bool = True) -> None:
    if not is_shakable(table, unit, is_drawn):
        table.tell_of(unit, rule, "is not affected.", "change", "No effect")
        return
    unit.shaken = True
    table.tell_of(unit, rule, "is Shaken.", "harm", "Shaken")
    if is_shared:
        share_shake(table, unit)


def share_shake(table: Table, unit: Unit) -> None:
    """A Shaken carrier Shakes its passenger."""
    if unit.shaken and unit.passenger and is_shakable(table, passenger := table.state.units[unit.passenger]):
        passenger.shaken = True
        table.tell_of(passenger, "transport.shared-shake", "is Shaken with its carrier.")


def lives(table: Table, unit: Unit) -> int:
    """The wounds that it takes to eliminate a unit."""
    count = 1 + unit.wounds + (table.world.types[unit.type].reduced is not None and not unit.reduced)
    for each in unit.build or ():
        layer = table.world.enhancements[each].layer
        count += (layer is not None) + (layer == "shields" and not unit.charging)
    return count


def is_frail(table: Table, unit: Unit) -> bool:
    """Whether it has no layer, wound marker or step left to lose."""
    has_step = table.world.types[unit.type].reduced is not None and not unit.reduced
    return not (has_step or unit.wounds or _top_layer(table, unit))


def severity(table: Table, unit: Unit) -> int:
    if is_shakable(table, unit):
        return SHAKES
    return KILLS if is_frail(table, unit) else WEAKENS


def take_hit(table: Table, unit: Unit, rule: str = "hit.ladder", in_assault: bool = False) -> Steps[None]:
    """One HE hit on a Soft Target, or one assault hit on anything."""
    if is_shakable(table, unit):
        # An assault's hits land together, so a passenger is Shaken only once its carrier has survived them all.
        shake(table, unit, rule, is_shared=not in_assault)
    else:
        yield from wound(table, unit, rule, in_assault)


def wound(table: Table, unit: Unit, rule: str, in_assault: bool = False) -> Steps[None]:
    """Take a walker's layer, a wound marker or a step, or else the unit."""
    kind = table.world.types[unit.type]
    if layer := _top_layer(table, unit):
        _strip(table, unit, layer)
    elif unit.wounds:
        unit.wounds -= 1
        table.tell_of(unit, "kedamono.wounds", f"loses a wound marker: {unit.wounds} left.", "harm", "Wounded")
    elif kind.reduced is not None and not unit.reduced:
        unit.reduced = True
        rule = {"spiderbot": "spider.steps", "kaiju": "kedamono.wounds"}.get(kind.nature, rule)
        table.tell_of(unit, rule, "is reduced.", "harm", "Reduced")
    else:
        yield from eliminate(table, unit, rule, in_assault)


def eliminate(table: Table, unit: Unit, rule: str, in_assault: bool = False) -> Steps[None]:
    square, profile = unit.square, table.profile(unit)
    table.lift(unit, "eliminated")
    is_wrecked = profile.is_vehicle and profile.type.nature in ("ordinary", "walker")
    if is_wrecked and square not in table.state.wrecks:
        table.state.wrecks.append(square)
    word = "destroyed" if is_wrecked else "eliminated"
    table.tell_of(unit, rule, f"is {word}.", "harm", word.capitalize())
    for spiderbot in table.spiderbots:
        if spiderbot.handler == unit.id and spiderbot.status not in ("eliminated", "exited"):
            if spiderbot.carrier:
                table.state.units[spiderbot.carrier].passenger = None
                spiderbot.carrier = None
            table.lift(spiderbot, "eliminated")
            table.tell_of(spiderbot, "spider.handler-lost", "is lost with its Handler.", "harm", "Lost")
    if unit.passenger:
        passenger = table.state.units[unit.passenger]
        unit.passenger = passenger.carrier = None
        yield from _bail_out(table, passenger, square, in_assault)


def _bail_out(table: Table, passenger: Unit, square: int, in_assault: bool) -> Steps[None]:
    table.place(passenger, square)
    table.tell_of(passenger, "transport.destroyed", f"is thrown from the wreck and takes {PASSENGER_HITS} hits.")
    for _ in range(PASSENGER_HITS):
        if passenger.status == "on-map":
            yield from take_hit(table, passenger, "transport.destroyed")
    if passenger.status == "on-map" and (in_assault or not table.has_room(passenger, square)):
        yield from fall_back(table, passenger, ways_out(table, passenger), "transport.destroyed")


def ways_out(table: Table, unit: Unit) -> list[int]:
    """The neighbours that a unit could retreat to."""
    assault = table.assaults.get(unit.square)
    is_defender = assault is not None and unit.side == ENEMY[table.state.active]
    barred = assault.entries.values() if assault and is_defender else ()
    links = table.field.links(table.world.types[unit.type].move_class)[unit.square]
    return [
        link.to for link in links if link.cost is not None and link.to not in barred and table.has_room(unit, link.to)
    ]


def fall_back(table: Table, unit: Unit, squares: list[int], rule: str) -> Steps[None]:
    """Retreat to one of these squares, as the owner chooses; with none, the unit is lost."""
    if not squares:
        table.tell_of(unit, "retreat.blocked", "has nowhere to retreat.")
        yield from eliminate(table, unit, "retreat.blocked")
        return
    picks = table.field.picks("retreat")
    pick = yield from settle(unit.side, "retreat", [picks[square] for square in squares], unit)
    table.place(unit, pick.square)
    table.tell_of(unit, rule, f"retreats to {table.names[pick.square]}.", "step", "Retreats")


def _top_layer(table: Table, unit: Unit) -> str | None:
    return next((each for each in unit.build or () if table.world.enhancements[each].layer), None)


def _strip(table: Table, unit: Unit, layer: str) -> None:
    enhancement = table.world.enhancements[layer]
    if enhancement.layer == "shields" and not unit.charging:
        unit.charging = True
        table.tell_of(unit, "walker.shields", "takes it on the Shields, now Charging.", "harm", "Shields hit")
        return
    unit.charging = False
    unit.build = [each for each in unit.build or () if each != layer]
    table.tell_of(unit, "walker.damage", f"loses its {enhancement.name}.", "harm", f"{enhancement.name} lost")
