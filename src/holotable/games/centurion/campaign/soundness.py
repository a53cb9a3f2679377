"""Whether what a scenario carries, and a state's refits, could have come from a campaign. Both raise Fault."""

from holotable.engine.errors import Fault, known
from holotable.games.centurion import muster
from holotable.games.centurion.campaign import roster
from holotable.games.centurion.campaign.ledger import Veteran
from holotable.games.centurion.components import SIDES
from holotable.games.centurion.state import State, Unit
from holotable.games.centurion.world import World


def check_carried(world: World) -> None:
    carried = world.scenario.carried
    if carried is None:
        return
    if world.scenario.budget:
        raise Fault("carried", "A Century that is carried on has its platoons, and no `budget`.")
    if any(recruit.at for platoon in world.scenario.platoons if roster.is_own(platoon) for recruit in platoon.units):
        raise Fault("carried", "A Century that is carried on sets up in zones or enters by edges, without `at`.")
    state = muster.start(world)
    for side in SIDES:
        units, place = roster.members(state, side), f"carried.centuries.{side}"
        if side not in carried.centuries or len(carried.centuries[side].veterans) != len(units):
            raise Fault(place, f"Give one of the `veterans` for each of the side's {len(units)} units.")
        for number, (unit, veteran) in enumerate(zip(units, carried.centuries[side].veterans, strict=True)):
            if not _fits(unit, veteran):
                raise Fault(f"{place}.veterans[{number}]", f"It does not fit {unit.name}.")


def audit_refits(world: World, state: State) -> None:
    if state.refits and (world.scenario.carried is None or set(state.refits) != set(SIDES)):
        raise Fault("refits", "Only a battle that follows another has them, and then for both sides.")
    depot = world.scenario.depot
    for side, refit in state.refits.items():
        units = {unit.id: unit for unit in roster.members(state, side)}
        for name in (*refit.missing, *refit.exploded, *refit.empty_seats):
            known(f"refits.{side}", "unit", name, units)
        amounts = [(refit.minutes, depot.minutes), (refit.men, depot.men), (refit.points, depot.points)]
        amounts += [(men, roster.personnel(units[name])) for name, men in refit.missing.items()]
        if any(not 0 <= amount <= most for amount, most in amounts):
            raise Fault(f"refits.{side}", "An amount is out of range.")


def _fits(unit: Unit, veteran: Veteran) -> bool:
    if unit.sheet is None:
        return not (veteran.gone or veteran.exploded)
    is_shaped = all(len(rows) == len(unit.sheet.gone[section]) for section, rows in veteran.gone.items())
    return is_shaped and veteran.missing <= roster.CREW
