"""Scenario points: what things cost, and reading and writing a purchase."""

from collections.abc import Sequence
from functools import lru_cache

from holotable.engine.decisions import Refusal
from holotable.engine.errors import no_such
from holotable.games.centurion.components import Prices, Side
from holotable.games.centurion.designs import Design
from holotable.games.centurion.scenario import SQUAD_TYPES, Platoon, Recruit, SquadType
from holotable.games.centurion.state import Purchase
from holotable.games.centurion.world import World

PLATOON_VEHICLES = PLATOON_SQUADS = 3
MOST_PLATOONS = 30
LONGEST_TEXT = 4000
SQUADS: dict[str, SquadType] = {name.removesuffix("-squad"): name for name in SQUAD_TYPES}
# Gear that only the optional rules give a use.
OPTIONAL_GEAR = ("engineering", "artillery", "air-defence", "hardpoint")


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
        if design.vehicle.side in (None, side)
        and all(mount.weapon.kind not in OPTIONAL_GEAR for mount in design.mounts.values())
    ]


def price(world: World, purchase: Purchase) -> int:
    prices = world.components.prices
    units = sum(price_of(world, recruit) for platoon in purchase.platoons for recruit in platoon.units)
    return units + defence_price(prices, purchase.on_objective, purchase.craters)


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
    return purchase if isinstance(purchase, Refusal) else _objection(world, purchase, world.budget.points) or purchase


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
    for group in groups:
        units = []
        for word in (word for word in group if word not in ("objective", "crater")):
            recruit = _recruit(world, side, word)
            if isinstance(recruit, Refusal):
                return recruit
            units.append(recruit)
        if is_oversized(units):
            return Refusal("core.platoon", "A platoon has at most 3 vehicles and 3 squads.")
        if units and purchase.on_objective:
            purchase.platoons.append(Platoon(side, tuple(units), zone=budget.objective))
        elif units:
            purchase.platoons.append(Platoon(side, tuple(units), enters=budget.edges[side], velocity=budget.velocity))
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
    """Some legal forces: one built round each vehicle of the side's own, and a dug-in one for a defender."""
    budget = world.budget
    assert budget is not None
    designs = sorted(for_sale(world, side), key=lambda design: -design.points)
    own = [design for design in designs if design.vehicle.side == side] or designs
    forces = [fill(world, [*own[first:], *own[:first]], budget.points) for first in range(len(own))]
    if side == budget.defender and designs:
        left = budget.points - defence_price(world.components.prices, on_objective=True, craters=2)
        forces.append(f"{fill(world, designs[::-1], left)}/objective,crater,crater")
    return [text for text in dict.fromkeys(forces) if isinstance(parse(world, side, text), Purchase)]


def _recruit(world: World, side: Side, word: str) -> Recruit | Refusal:
    name, plus, squad = word.partition("+")
    if name in SQUADS and not plus:
        return Recruit(SQUADS[name])
    names = [design.vehicle.id for design in for_sale(world, side)]
    if name not in names:
        return Refusal("points.units", no_such("vehicle for sale called", name, names))
    if plus and squad not in SQUADS:
        return Refusal("inf.squad", no_such("kind of squad called", squad, SQUADS))
    return Recruit(name, carrying=SQUADS.get(squad))


def _objection(world: World, purchase: Purchase, points: int) -> Refusal | None:
    if (cost := price(world, purchase)) > points:
        return Refusal("points.budget", f"That force costs {cost} points, and the budget is {points}.")
    if all(unit.type in SQUAD_TYPES for platoon in purchase.platoons for unit in platoon.units):
        return Refusal("leader.seat", "A force needs at least one vehicle, for its Centurion.")
    if len(purchase.platoons) > MOST_PLATOONS:
        return Refusal("core.platoon", f"A force has at most {MOST_PLATOONS} platoons.")
    return None
