"""Whether the optional chapters' components, and what a scenario gives for them, are playable. Raises Fault."""

from holotable.engine.errors import Fault, known, unique
from holotable.engine.faults import gathering
from holotable.engine.files import within
from holotable.games.centurion.chapters import aircraft, installations, landings, naval, strikes, thor, track
from holotable.games.centurion.components import Components, Side
from holotable.games.centurion.scenario import Platoon, Recruit
from holotable.games.centurion.support import Fighter, Ship, Support
from holotable.games.centurion.world import World

# The templates and casualty lines without which a chapter cannot be played.
_SHELLS = (strikes.GLAD_TEMPLATE,), ("hafe-i", strikes.GLAD_CASUALTIES)
_JAVELINS = (thor.TEMPLATE,), (thor.CASUALTIES,)
_NEEDS = (
    ("artillery", _SHELLS),
    ("mines", ((), ("minefield",))),
    ("thor", _JAVELINS),
    ("air", _SHELLS),
    ("air", _JAVELINS),
    ("air", ((track.SSS_TEMPLATE,), (track.SSS_CASUALTIES,))),
)


def check_components(parts: Components) -> None:
    for table in ("installations", "warships", "barrages", "aircraft", "guided"):
        unique(table, "id", [each.id for each in getattr(parts, table)])
    turreted = [each.id for each in parts.weapons if each.kind in ("laser", "mdc", "gauss", "vulcan", "ap-laser")]
    for number, installation in enumerate(parts.installations):
        for name in installation.weapons:
            known(f"installations[{number}].weapons", "turret weapon", name, turreted)
    for number, ship in enumerate(parts.warships):
        if ship.barrage or ship.salvos:
            known(f"warships[{number}].barrage", "barrage", ship.barrage, [each.id for each in parts.barrages])
    for number, rings in enumerate(parts.barrages):
        if not rings.destroyed <= rings.hell <= rings.aftershock:
            raise Fault(f"barrages[{number}]", "Each ring reaches at least as far as the one within it.")
    beams = [each.id for each in parts.weapons if each.kind in ("laser", "mdc")]
    for number, craft in enumerate(parts.aircraft):
        for name in craft.guns:
            known(f"aircraft[{number}].guns", "laser or MDC", name, beams)
        for facing in aircraft.FACINGS:
            known(f"aircraft[{number}].armor", "armor for the side", facing, craft.armor)


def check_chapters(world: World) -> None:
    """That the components hold what the chapters in play call for."""
    for chapter, (templates, lines) in _NEEDS:
        for name in templates if chapter in world.chapters else ():
            known("templates", "template", name, world.shapes)
        for name in lines if chapter in world.chapters else ():
            known("casualties", "casualty line", name, world.casualties)
    if "air" in world.chapters:
        known("aircraft", "landing craft", aircraft.CARRIER, _of_kind(world, "carrier"))
        for name in ("hell", "sss"):
            known("guided", "missile", name, world.guided)


def check_support(world: World, support: Support) -> None:
    with gathering() as apart:
        for number, battery in enumerate(support.artillery):
            with apart(f"artillery[{number}]"):
                for name in battery.stock:
                    known("stock", "round of this battery", name, battery.rounds)
        for number, ship in enumerate(support.ships):
            with apart(f"ships[{number}]"):
                _check_ship(world, ship)
        for number, fighter in enumerate(support.fighters):
            with apart(f"fighters[{number}]"):
                _check_fighter(world, fighter)
        with apart("thor"):
            _check_turns(world, support.thor)
        if support.satellite:
            with apart("satellite"):
                known("type", "satellite", support.satellite.type, _of_kind(world, "satellite"))
        with apart("mine_zone"):
            world.area(support.mine_zone)


def check_mine_zone(world: World, support: Support) -> None:
    if support.minefields and support.minefields > len(world.area(support.mine_zone) or world.everywhere):
        raise Fault("minefields", "The `mine_zone` has fewer hexes than that.")


def check_platoon(world: World, platoon: Platoon) -> None:
    if platoon.by and not platoon.enters:
        raise Fault("by", "Also give the edge that it `enters` by, for games without the air rules.")
    if (by := world.arrival(platoon)) and (why := landings.objection(world, platoon.units, by)):
        raise Fault("by", why.reason)


def check_recruit(world: World, platoon: Platoon, recruit: Recruit) -> None:
    design, is_fixed = world.designs.get(recruit.type), recruit.type in world.installations
    is_grav = design is not None and design.vehicle.drive == "grav"
    has_stance = recruit.facing or recruit.grounded or recruit.hull_down or recruit.storey or recruit.hidden
    is_down = recruit.grounded or recruit.hull_down or recruit.hidden
    for place, is_wrong, cause in (
        ("at", is_fixed and (not recruit.at or recruit.count > 1), "Give each installation a hex of its own."),
        ("", is_fixed and (has_stance or recruit.carrying or recruit.centurion), "An installation has only its `at`."),
        ("mode", recruit.mode != "nf" and (not is_grav or is_down), "Only a grav vehicle under way can be aloft."),
        ("mode", recruit.mode != "nf" and platoon.enters, "A platoon that `enters` comes on in normal flight."),
        (
            "hidden",
            recruit.hidden and (platoon.enters or recruit.velocity),
            "A hidden unit starts on the map, at rest.",
        ),
        ("officer", recruit.officer and not (design and naval.can_carry_officer(design)), naval.OFFICERS_VEHICLE),
        ("officer", recruit.officer and recruit.carrying, "The officer's gear fills the compartment."),
    ):
        if is_wrong:
            raise Fault(place, cause)
    if recruit.hidden and recruit.at and platoon.zone and int(recruit.at) not in world.area(platoon.zone):
        raise Fault("at", "A hidden unit starts within its platoon's zone.")


def check_garrisons(world: World, side: Side) -> None:
    recruits = [recruit for platoon in world.scenario.platoons if platoon.side == side for recruit in platoon.units]
    if why := installations.objection(world, recruits):
        raise Fault("platoons", why.reason)


def check_sites(world: World) -> None:
    recruits = (recruit for platoon in world.scenario.platoons for recruit in platoon.units)
    sites = [f"{int(each.at):04}" for each in recruits if each.type in world.installations and each.at]
    unique("platoons", "installation's hex", sites)


def _of_kind(world: World, kind: str) -> list[str]:
    return [each.id for each in world.aircraft.values() if each.kind == kind]


def _check_turns(world: World, turns: tuple[int, ...]) -> None:
    if max(turns, default=0) > world.scenario.turns:
        raise Fault("", f"The game is over after turn {world.scenario.turns}.")


def _check_ship(world: World, ship: Ship) -> None:
    known("type", "warship", ship.type, world.warships)
    kind = world.warships[ship.type]
    with within("turns"):
        _check_turns(world, ship.turns)
    if any(not 1 <= bay <= len(kind.bays) for bay in ship.bays or ()):
        raise Fault("bays", f"The {kind.name} has bays 1 to {len(kind.bays)}.")
    if ship.salvos > kind.salvos:
        raise Fault("salvos", f"The {kind.name} carries {kind.salvos or 'none'}.")


def _check_fighter(world: World, fighter: Fighter) -> None:
    known("type", "fighter", fighter.type, _of_kind(world, "fighter"))
    with within("turns"):
        _check_turns(world, fighter.turns)
    if not fighter.turns:
        raise Fault("turns", "Name at least one turn on which it may attack.")
    if len(fighter.load) > (hardpoints := world.aircraft[fighter.type].hardpoints):
        raise Fault("load", f"It has {hardpoints} hardpoints, each for one item.")
    if fighter.load.count("pod") > 1:
        raise Fault("load", "A ship carries at most one painting pod.")
