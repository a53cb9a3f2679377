"""What scenario points buy beside units: fire support, fighters and the defender's works."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from holotable.engine.decisions import Refusal
from holotable.games.centurion.chapters.missions import THOR_DELAY
from holotable.games.centurion.components import Load, Prices, Side
from holotable.games.centurion.support import MOST_MINEFIELDS, MOST_OF_A_KIND, Battery, Fighter, Ship, Support, joined
from holotable.games.centurion.world import World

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


def support_in(on_sale: Mapping[str, Ware], words: Sequence[str]) -> Support | Refusal:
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
