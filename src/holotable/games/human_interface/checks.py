"""Whether a scenario makes a playable game. A fault names its place and its cause."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from holotable.engine.decisions import Refusal
from holotable.engine.errors import Fault, known, unique
from holotable.engine.faults import Faults, gathering
from holotable.engine.options import check_defaults
from holotable.games.human_interface import gear, muster, teams
from holotable.games.human_interface.ceilings import ceiling
from holotable.games.human_interface.components import FIGHTERS, OFFENSIVE, Role
from holotable.games.human_interface.options import options_for
from holotable.games.human_interface.scenario import Force, Measure, Veteran
from holotable.games.human_interface.sniffing import DECK, NETWORK
from holotable.games.human_interface.state import ITEM_SLOTS, NEUTRAL, OPFOR, OPFOR_ITEM_SLOTS, PSYCHOSIS, SLOTS
from holotable.games.human_interface.world import World

MOST_DOORS = 16
MOST_BASIC_TERMINALS = 5


def check_world(world: World) -> None:
    scenario = world.scenario
    with gathering() as apart:
        with apart(""):
            check_defaults(options_for(scenario), scenario.options)
        for check in (_check_floor, _check_box, _check_forces, _check_opfor, _check_squares, _check_goals):
            with apart(""):
                check(world)
        for number, special in enumerate(scenario.specials):
            with apart(f"specials[{number}]"):
                if special.profile is not None:
                    known("profile", "profile", special.profile, world.profiles)
        if scenario.is_skirmish and (scenario.campaign or scenario.carried):
            raise Fault("campaign", "A campaign is co-operative: its missions have one force.")
        for name, veterans in (("members", world.carried.members), ("lost", world.carried.lost)):
            for number, veteran in enumerate(veterans):
                _check_veteran(world, veteran, f"carried.{name}[{number}]")


def _check_floor(world: World) -> None:
    if world.faults:
        raise Faults(world.faults)


def _check_forces(world: World) -> None:
    forces = world.scenario.forces
    unique("forces", "side", [force.side for force in forces] + [OPFOR, NEUTRAL, "all", "characters"])
    with gathering() as apart:
        for number, force in enumerate(forces):
            with apart(f"forces[{number}]"):
                _check_force(world, force)
    _check_stacking(world)


def _check_goals(world: World) -> None:
    scenario = world.scenario
    with gathering() as apart:
        for place, measure in scenario.measures():
            with apart(""):
                _check_measure(world, measure, place)
        scenario.check_running_scores(lambda measure: measure.count == "score")
    scenario.check_within_reach(partial(ceiling, world))


def _check_box(world: World) -> None:
    scenario = world.scenario
    unique("areas", "area", [area.name for area in scenario.areas])
    used = Counter(area.tile for area in scenario.areas)
    for tile in world.components.tiles:
        if used[tile.id] > tile.count:
            raise Fault("areas", f"It uses {used[tile.id]} of the tile {tile.name}, and the box has {tile.count}.")
    if sum(not door.lift for door in scenario.doors) > MOST_DOORS:
        raise Fault("doors", f"A mission has at most {MOST_DOORS} doors, besides lift entrances.")
    names = [each.id for each in scenario.terminals] + [each.id for each in scenario.objectives]
    unique("terminals", "terminal or objective", [*names, DECK, NETWORK])
    colours = [terminal.colour for terminal in scenario.terminals]
    unique("terminals", "Security Terminal of the colour", [colour for colour in colours if colour != "white"])
    if colours.count("white") > MOST_BASIC_TERMINALS:
        raise Fault("terminals", f"A mission has at most {MOST_BASIC_TERMINALS} Basic Terminals.")


def _check_force(world: World, force: Force) -> None:
    known("faction", "faction", force.faction, world.factions)
    if force.budget is None and not force.roster and not force.ready:
        raise Fault("roster", f"{force.name} needs a `roster` of Characters, or a `budget`.")
    if (force.budget is None) != bool(force.roster) or (force.budget is None) == bool(force.ready):
        raise Fault("", "Give either a `roster`, or a `budget` with at least one `ready` team.")
    if force.budget is not None and (force.reserves or world.scenario.campaign):
        raise Fault("budget", "Reserves and campaigns need a `roster`.")
    with gathering() as apart:
        for number, recruit in enumerate(force.roster):
            with apart(""):
                _check_model(world, recruit.profile, recruit.role, recruit.kit, ITEM_SLOTS, f"roster[{number}]")
                for card in recruit.issued:
                    known(f"roster[{number}].issued", "equipment", card, world.equipment)
    named = [each.profile for each in force.roster if world.profiles[each.profile].unique or world.scenario.campaign]
    unique("roster", "Character", named)
    if force.roster and all(recruit.unconscious for recruit in force.roster):
        raise Fault("roster", "Somebody must be conscious.")
    if sum(recruit.at is None for recruit in force.roster) > len(force.start):
        raise Fault("start", "There are fewer start squares than Characters.")
    for number, reserve in enumerate(force.reserves):
        _check_model(world, reserve.profile, None, None, ITEM_SLOTS, f"reserves[{number}]")
    for number, team in enumerate(force.ready):
        if isinstance(why := teams.parse(world, force.side, " ".join(team.members)), Refusal):
            raise Fault(f"ready[{number}].members", why.reason)
    if len(force.infected) > SLOTS:
        raise Fault("infected", f"A Network has {SLOTS} slots.")


def _check_model(
    world: World, profile: str, role: Role | None, kit: Sequence[str] | None, slots: int, place: str
) -> None:
    known(f"{place}.profile", "profile", profile, world.profiles)
    if role is not None:
        known(f"{place}.role", f"class of {profile} called", role, world.profiles[profile].roles)
    cards = muster.kit_of(world, profile, kit)
    for card in cards:
        known(f"{place}.kit", "equipment", card, world.equipment)
    if why := gear.kit_refusal(world, muster.roles_of(world, profile, role), cards, slots):
        raise Fault(f"{place}.kit", why.reason)
    if gear.starting_shock(world, profile, cards) >= PSYCHOSIS:
        raise Fault(f"{place}.kit", f"It would start at Cybershock {PSYCHOSIS} or more.")


def _check_veteran(world: World, veteran: Veteran, place: str) -> None:
    _check_model(world, veteran.profile, veteran.role, [kept.item for kept in veteran.kit], ITEM_SLOTS, place)


def _check_opfor(world: World) -> None:
    opfor = world.scenario.opfor
    with gathering() as apart:
        for number, post in enumerate(opfor.protocol):
            with apart(""):
                _check_model(world, post.profile, None, post.kit, OPFOR_ITEM_SLOTS, f"opfor.protocol[{number}]")
                if len(post.at) > post.count:
                    raise Fault(f"opfor.protocol[{number}].at", "It has more squares than models.")
        for number, other in enumerate(opfor.others):
            with apart(""):
                _check_model(world, other.profile, None, other.kit, OPFOR_ITEM_SLOTS, f"opfor.others[{number}]")
        for number, neutral in enumerate(world.scenario.neutrals):
            with apart(""):
                _check_model(world, neutral.profile, None, (), 0, f"neutrals[{number}]")
        if not opfor.entries and (opfor.protocol or any(other.at is None for other in opfor.others)):
            raise Fault("opfor.entries", "Give at least one entry point for OPFOR to come in by.")


def _check_squares(world: World) -> None:
    """Everybody starts on a square of their own."""
    scenario, placed = world.scenario, []
    for number, force in enumerate(scenario.forces):
        placed += [(f"forces[{number}].start", name) for name in force.start]
        placed += [(f"forces[{number}].roster[{n}].at", each.at) for n, each in enumerate(force.roster) if each.at]
    for number, post in enumerate(scenario.opfor.protocol):
        placed += [(f"opfor.protocol[{number}].at", name) for name in post.at]
    placed += [
        (f"opfor.others[{n}].at", each.at) for n, each in enumerate(scenario.opfor.others) if each.at is not None
    ]
    placed += [(f"neutrals[{n}].at", each.at) for n, each in enumerate(scenario.neutrals)]
    taken: dict[int, str] = {}
    with gathering() as apart:
        for place, name in placed:
            with apart(place):
                square = world.floor.square(name)
                if square in taken:
                    raise Fault("", f"{name} is taken already, by {taken[square]}.")
                taken[square] = place


def _check_stacking(world: World) -> None:
    scenario = world.scenario
    for deck, cards in scenario.stacked.items():
        _check_drawn(
            f"stacked.{deck}", cards, [each.id for each in world.components.deck(deck) for _ in range(each.count)]
        )
    guards = world.library_of(OPFOR)
    for number, force in enumerate(scenario.forces):
        _check_drawn(f"forces[{number}].hand", force.hand, world.library_of(force.side))
        _check_drawn(f"forces[{number}].infected", force.infected, guards)
        if any(world.programs[card].type not in OFFENSIVE for card in force.infected):
            raise Fault(f"forces[{number}].infected", "Only a Virus or a Worm infects.")
        for place, terminal in enumerate(scenario.terminals):
            _check_drawn(f"terminals[{place}].guards", terminal.guards, guards)
            if any(world.programs[card].type not in FIGHTERS for card in terminal.guards):
                raise Fault(f"terminals[{place}].guards", "Only an Offensive or a Defensive program guards.")
            if len(terminal.guards) > world.sites[terminal.id].strength:
                raise Fault(f"terminals[{place}].guards", "There are more of them than its Strength.")


def _check_drawn(place: str, cards: Iterable[str], deck: list[str]) -> None:
    """Takes the cards out of `deck`."""
    names = sorted(set(deck))
    for card in cards:
        known(place, "card left in that deck called", card, names)
        if card not in deck:
            raise Fault(place, f"The deck has no more copies of {card!r}.")
        deck.remove(card)


def _check_measure(world: World, measure: Measure, place: str) -> None:
    if measure.side is not None:
        known(f"{place}.side", "side", measure.side, world.sides)
    for name in measure.of:
        if measure.count in ("exited", "standing", "removed"):
            known(f"{place}.of", "profile", name, world.profiles)
        elif measure.count == "secured":
            known(f"{place}.of", "objective", name, [site.id for site in world.sites.values() if not site.is_security])
        elif measure.count in ("held", "manned"):
            known(f"{place}.of", "terminal", name, world.terminals)
        else:
            raise Fault(f"{place}.of", f"A count of {measure.count!r} cannot be narrowed.")
