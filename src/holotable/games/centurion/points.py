"""Scenario points: what things cost, and reading and writing a purchase."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple, replace

from holotable.engine.decisions import Refusal
from holotable.engine.errors import no_such
from holotable.games.centurion.chapters import installations, landings, naval
from holotable.games.centurion.chapters.missions import THOR_DELAY
from holotable.games.centurion.components import Load, Prices, Side
from holotable.games.centurion.designs import Design
from holotable.games.centurion.scenario import SQUAD_TYPES, Platoon, Recruit, SquadType
from holotable.games.centurion.state import Purchase
from holotable.games.centurion.support import MOST_MINEFIELDS, MOST_OF_A_KIND, Battery, Fighter, Ship, Support, joined
from holotable.games.centurion.world import World

PLATOON_VEHICLES = PLATOON_SQUADS = 3
MOST_PLATOONS = 30
LONGEST_TEXT = 4000
SQUADS: dict[str, SquadType] = {name.removesuffix("-squad"): name for name in SQUAD_TYPES}
# Gear that has a use only with an optional chapter.
OPTIONAL_GEAR = {"engineering": "engineers", "artillery": "artillery", "air-defence": "air", "hardpoint": "air"}
OFFICER = "officer"
# Half of what a side may have, as the scenario may give the rest.
MOST_BOUGHT, MOST_BOUGHT_MINEFIELDS = MOST_OF_A_KIND // 2, MOST_MINEFIELDS // 2
# A bought fighter attacks with this load, on every third turn from the second.
FIGHTER_LOAD: tuple[Load, ...] = ("hafe-i", "glad", "pod")
FIRST_SORTIE, TURNS_BETWEEN_SORTIES = 2, 3


class Ware(Struct, frozen=True):
    """Support that one word of a purchase buys."""

    word: str
    name: str
    price: int
    rule: str
    support: Support


def fighter_price(prices: Prices, cost: int) -> int:
    return -(-2 * cost // prices.cost_per_point)


def support_price(
    prices: Prices, fire_missions: int = 0, thor_turns: int = 0, naval: Sequence[tuple[int, int]] = ()
) -> int:
    """`naval` lists each mission's damage value and the number of turns that it is available."""
    bays = sum(damage * turns for damage, turns in naval)
    return fire_missions * prices.fire_mission + thor_turns * prices.thor_turn + bays


def defence_price(
    prices: Prices, on_objective: bool = False, craters: int = 0, minefields: int = 0, installations: int = 0
) -> int:
    works = craters * prices.crater + minefields * prices.minefield + installations * prices.installation
    return on_objective * prices.objective + works


def for_sale(world: World, side: Side) -> list[Design]:
    return [
        design
        for design in world.designs.values()
        if design.vehicle.side in (None, side) and design.vehicle.id not in world.installations
        if all(OPTIONAL_GEAR.get(mount.weapon.kind, "") in ("", *world.chapters) for mount in design.mounts.values())
    ]


@lru_cache(maxsize=64)
def wares(world: World, side: Side) -> list[Ware]:
    """The support that the chapters in play let a side buy. Fire from orbit is bought by the turn of its call."""
    assert world.budget is not None
    turns, found = world.scenario.turns, []

    def offer(chapter: str, word: str, name: str, support: Support, rule: str = "points.support") -> None:
        if chapter in world.chapters:
            found.append(Ware(word, name, price_of_support(world, support), rule, support))

    offer("artillery", "artillery", "An artillery mission each turn", Support(artillery=(Battery(),)))
    if side == world.budget.defender:
        offer("mines", "minefield", "A hidden minefield", Support(minefields=1), "points.defender")
    sorties = tuple(range(min(FIRST_SORTIE, turns), turns + 1, TURNS_BETWEEN_SORTIES))
    for kind in (each for each in world.aircraft.values() if each.kind == "fighter"):
        fighter = Fighter(sorties, kind.id, FIGHTER_LOAD[: kind.hardpoints])
        offer("air", kind.id, f"A {kind.name.lower()}, every third turn", Support(fighters=(fighter,)), "points.units")
    for turn in range(1, turns - THOR_DELAY + 1):
        offer("thor", f"thor@{turn}", f"Thor, called on turn {turn}", Support(thor=(turn,)))
    for ship in (each for each in world.warships.values() if each.side == side):
        for bay, damage in enumerate(ship.bays, 1):
            for turn in range(1, turns) if damage < world.budget.points else ():
                name = f"The {ship.name}'s bay of {damage}, called on turn {turn}"
                offer("naval", f"{ship.id}.{bay}@{turn}", name, Support(ships=(Ship(ship.id, (turn,), (bay,)),)))
    return found


def price_of_support(world: World, support: Support) -> int:
    prices = world.components.prices
    bays = [(world.warships[ship.type].bays[n - 1], len(ship.turns)) for ship in support.ships for n in ship.bays or ()]
    fighters = sum(world.aircraft[fighter.type].points for fighter in support.fighters)
    fire = support_price(prices, len(support.artillery), len(support.thor), bays)
    return fire + fighters + defence_price(prices, minefields=support.minefields)


def own_designs(world: World, side: Side) -> list[Design]:
    """The home-built vehicles of which this battle makes a side field one: those that it could."""
    budget = world.budget
    assert budget is not None
    brought = [each for each in for_sale(world, side) if budget.home_built and each.vehicle.home_built]
    by = world.arrival(Platoon(side, (), by=budget.by.get(side)))
    fit = (each for each in brought if not (by and landings.objection(world, [Recruit(each.vehicle.id)], by)))
    return [each for each in fit if each.points <= budget.points]


def price(world: World, purchase: Purchase) -> int:
    prices = world.components.prices
    units = sum(price_of(world, recruit) for platoon in purchase.platoons for recruit in platoon.units)
    return (
        units
        + defence_price(prices, purchase.on_objective, purchase.craters)
        + price_of_support(world, purchase.support)
    )


def price_of(world: World, recruit: Recruit) -> int:
    squad, design = world.components.prices.squad, world.designs.get(recruit.type)
    return recruit.count * ((design.points if design else squad) + squad * bool(recruit.carrying))


def is_oversized(units: Sequence[Recruit]) -> bool:
    vehicles = sum(unit.count for unit in units if unit.type not in SQUAD_TYPES)
    squads = sum(unit.count for unit in units if unit.type in SQUAD_TYPES or unit.carrying)
    return vehicles > PLATOON_VEHICLES or squads > PLATOON_SQUADS


def parse(world: World, side: Side, text: str) -> Purchase | Refusal:
    """A force that may be fielded, or why not."""
    assert world.budget is not None
    purchase = read(world, side, text)
    return (
        purchase
        if isinstance(purchase, Refusal)
        else _objection(world, side, purchase, world.budget.points) or purchase
    )


def read(world: World, side: Side, text: str) -> Purchase | Refusal:
    """Platoons are split by "/" and their units by ",": `liberator,viper+tvlg/mortar/objective,crater`."""
    budget = world.budget
    assert budget is not None
    groups = [[word for word in group.split(",") if word] for group in "".join(text.lower().split()).split("/")]
    words = [word for group in groups for word in group]
    if len(text) > LONGEST_TEXT:
        return Refusal("points.budget", "That list is too long to be a force.")
    purchase = Purchase([], "objective" in words, words.count("crater"))
    if (purchase.on_objective or purchase.craters) and side != budget.defender:
        return Refusal("points.defender", "Only the defender may buy craters, or a start on the objective.")
    on_sale = {ware.word: ware for ware in wares(world, side)}
    bought = _support(on_sale, words)
    if isinstance(bought, Refusal):
        return bought
    purchase.support = bought
    for group in groups:
        units = []
        for word in (word for word in group if word not in ("objective", "crater") and word not in on_sale):
            recruit = _recruit(world, side, word)
            if isinstance(recruit, Refusal):
                return recruit
            units.append(recruit)
        if is_oversized(units):
            return Refusal("core.platoon", "A platoon has at most 3 vehicles and 3 squads.")
        if units and (purchase.on_objective or any(unit.type in world.installations for unit in units)):
            purchase.platoons.append(Platoon(side, tuple(units), zone=budget.objective))
        elif units:
            platoon = Platoon(side, tuple(units), enters=budget.edges[side], velocity=budget.velocity)
            purchase.platoons.append(replace(platoon, by=budget.by.get(side)))
    return purchase


def fill(world: World, designs: Sequence[Design], points: int) -> str:
    """Platoons of each design in turn, with a squad in every carrier, for as long as the points last."""
    platoons: list[str] = []
    costs = [design.points + world.components.prices.squad * design.vehicle.carries_squad for design in designs]
    while points >= min(costs) and len(platoons) + len(designs) <= MOST_PLATOONS:
        for design, cost in zip(designs, costs, strict=True):
            if count := min(PLATOON_VEHICLES, points // cost):
                platoons.append(",".join([design.vehicle.id + "+tvlg" * design.vehicle.carries_squad] * count))
                points -= count * cost
    return "/".join(platoons)


@lru_cache(maxsize=64)
def ready_made(world: World, side: Side) -> list[str]:
    """Some legal forces: one built round each vehicle of the side's own, a dug-in one, and one with support."""
    budget = world.budget
    assert budget is not None
    designs = sorted(for_sale(world, side), key=lambda design: -design.points)
    if budget.by.get(side) == "drop":
        designs = [design for design in designs if design.vehicle.drive == "grav"]
    own = [design for design in designs if design.vehicle.side == side] or designs
    forces = [fill(world, [*own[first:], *own[:first]], budget.points) for first in range(len(own))]
    if built := own_designs(world, side):
        forces = [fill(world, [design, *own], budget.points) for design in built]
    if side == budget.defender and designs:
        left = budget.points - defence_price(world.components.prices, on_objective=True, craters=2)
        forces.append(f"{fill(world, designs[::-1], left)}/objective,crater,crater")
    if supported := _supported(world, side, own):
        forces.append(supported)
    return [text for text in dict.fromkeys(forces) if isinstance(parse(world, side, text), Purchase)]


def _supported(world: World, side: Side, designs: Sequence[Design]) -> str:
    """The cheapest ware of each kind, for up to half the budget, and vehicles for the rest."""
    assert world.budget is not None
    kinds: dict[tuple[bool, ...], Ware] = {}
    for ware in sorted(wares(world, side), key=lambda ware: ware.price):
        kinds.setdefault(tuple(map(bool, astuple(ware.support))), ware)
    left, words = world.budget.points, []
    for ware in kinds.values():
        if left - ware.price >= world.budget.points // 2:
            left -= ware.price
            words.append(ware.word)
    return f"{fill(world, designs, left)}/{','.join(words)}" if words and designs else ""


def _support(on_sale: Mapping[str, Ware], words: Sequence[str]) -> Support | Refusal:
    support = Support()
    for ware in (on_sale[word] for word in words if word in on_sale):
        if (ware.support.thor or ware.support.ships) and words.count(ware.word) > 1:
            return Refusal("points.support", f"{ware.name}: that can be bought only once.")
        support = joined(support, ware.support)
    counts = len(support.artillery), len(support.ships), len(support.fighters)
    if max(counts) > MOST_BOUGHT or support.minefields > MOST_BOUGHT_MINEFIELDS:
        most = f"{MOST_BOUGHT} each of missions, bays and fighters, and {MOST_BOUGHT_MINEFIELDS} minefields"
        return Refusal("house.bought-support", f"A side buys at most {most}.")
    return support


def _recruit(world: World, side: Side, word: str) -> Recruit | Refusal:
    assert world.budget is not None
    name, plus, squad = word.partition("+")
    if word in world.installations and word in world.designs:
        is_defender = side == world.budget.defender
        return Recruit(word) if is_defender else Refusal("points.defender", "Only the defender may buy installations.")
    if word == "minefield" and "mines" in world.chapters:
        return Refusal("points.defender", "Only the defender may buy minefields.")
    if name in SQUADS and not plus:
        return Recruit(SQUADS[name])
    names = [design.vehicle.id for design in for_sale(world, side)]
    if name not in names:
        names += [ware.word for ware in wares(world, side)]
        return Refusal("points.units", no_such("vehicle for sale called", name, names))
    if squad == OFFICER and "naval" in world.chapters:
        is_fit = naval.can_carry_officer(world.designs[name])
        return Recruit(name, officer=True) if is_fit else Refusal("naval.officer", naval.OFFICERS_VEHICLE)
    if plus and squad not in SQUADS:
        return Refusal("inf.squad", no_such("kind of squad called", squad, SQUADS))
    return Recruit(name, carrying=SQUADS.get(squad))


def _objection(world: World, side: Side, purchase: Purchase, points: int) -> Refusal | None:
    if (cost := price(world, purchase)) > points:
        return Refusal("points.budget", f"That force costs {cost} points, and the budget is {points}.")
    recruits = [unit for platoon in purchase.platoons for unit in platoon.units]
    if all(unit.type in (*SQUAD_TYPES, *world.installations) for unit in recruits):
        return Refusal("leader.seat", "A force needs at least one vehicle, for its Centurion.")
    if len(purchase.platoons) > MOST_PLATOONS:
        return Refusal("core.platoon", f"A force has at most {MOST_PLATOONS} platoons.")
    for platoon in purchase.platoons:
        if (by := world.arrival(platoon)) and (why := landings.objection(world, platoon.units, by)):
            return why
    assert world.budget is not None
    designs = own_designs(world, side)
    if designs and all(unit.type != design.vehicle.id for unit in recruits for design in designs):
        return Refusal("house.own-design", "This battle calls for at least one vehicle of your own design.")
    sites = sum(world.field.terrain[hex].ground is not None for hex in world.area(world.budget.objective))
    if sum(unit.type in world.installations for unit in recruits) > sites:
        return Refusal("install.body", "The objective has too few dry hexes for that many installations.")
    return installations.objection(world, recruits)
