"""The scenario's forces as units with ids and names."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from holotable.games.tomorrows_war.profiles import Profile
from holotable.games.tomorrows_war.scenario import Recruit, Scenario
from holotable.games.tomorrows_war.state import Altitude, Unit

FACING_FROM = {"south": 0, "west": 90, "north": 180, "east": 270}


class Enlisted(Struct, frozen=True):
    """A unit's line in the scenario. A passenger has its carrier's `recruit`."""

    id: str
    number: int
    name: str
    type: str
    side: str
    group: int
    recruit: Recruit
    # The place of that line in the file.
    place: str
    facing: int
    carrier: str | None


def roll(scenario: Scenario, profiles: Mapping[str, Profile]) -> dict[str, Enlisted]:
    """Every unit by id, in the file's order. Units of one type are numbered if there are several."""
    lines = [
        (f"forces[{g}].units[{r}]", g, recruit)
        for g, group in enumerate(scenario.forces)
        for r, recruit in enumerate(group.units)
        for _ in range(recruit.count)
    ]
    totals = Counter(kind for _, _, recruit in lines for kind in (recruit.type, *recruit.carries))
    homes = {army.id: army.home for army in scenario.sides}
    counts, found = Counter[str](), dict[str, Enlisted]()
    for place, group, recruit in lines:
        side, carrier = scenario.forces[group].side, None
        facing = FACING_FROM[homes[side]] if recruit.facing is None else recruit.facing
        for kind in (recruit.type, *recruit.carries):
            unit, name = kind, profiles[kind].name
            while unit in found or (unit == kind and totals[kind] > 1):
                counts[kind] += 1
                unit, name = f"{kind}-{counts[kind]}", f"{profiles[kind].name} {counts[kind]}"
            found[unit] = Enlisted(unit, len(found), name, kind, side, group, recruit, place, facing, carrier)
            carrier = carrier or unit
    return found


def fresh_unit(line: Enlisted, profile: Profile) -> Unit:
    altitude: Altitude = "ground"
    if profile.moves in ("noe", "flier"):
        altitude = "noe" if profile.moves == "noe" or line.recruit.noe else "high"
    return Unit(
        line.id,
        line.name,
        line.type,
        line.side,
        profile.morale,
        figures=profile.roster,
        carrier=line.carrier,
        facing=line.facing if profile.vehicle else 0,
        altitude=altitude,
        crew=profile.vehicle.crew if profile.vehicle else 0,
    )
