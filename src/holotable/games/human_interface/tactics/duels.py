"""The odds of cyber battles, from what a side may know of the other side's cards."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct

from holotable.engine.decisions import total
from holotable.games.human_interface import battles, hacking, network, odds, secrets
from holotable.games.human_interface.components import DEFENSIVE, FIGHTERS, OFFENSIVE
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.situations import Battle, Fighter
from holotable.games.human_interface.state import OPFOR, Program, Stack
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import Site

# The strengths that one defending program may have, with the chance of each.
Layer = tuple[tuple[int, float], ...]


class Weapon(Struct, frozen=True):
    """A program ready to fight: its strength and its running cost, alone and with its booster."""

    strength: int
    run: int
    booster: int = 0
    booster_run: int = 0


def layer_of(table: Table, cards: list[str], bonus: int = 0) -> Layer:
    found = Counter(table.world.programs[card].strength + bonus for card in cards)
    return tuple((strength, count / len(cards)) for strength, count in sorted(found.items())) or ((0, 1.0),)


def guard_cards(table: Table, side: str, site: Site) -> list[list[str]]:
    """For each guard that must be beaten, the cards that it could be."""
    terminal, cards = table.state.terminals[site.id], table.world.programs
    dealt = terminal.guards.get(side, [])
    unseen = [card for card in secrets.unseen(table, side, OPFOR) if cards[card].type in FIGHTERS]
    own = [secrets.possibilities(table, side, OPFOR, guard.program) for guard in dealt]
    undealt = [unseen] * (hacking.strength(table, site) - len(dealt)) if not dealt else []
    return own + undealt + [secrets.possibilities(table, side, each.owner, each.program) for each in terminal.garrison]


def offensive_share(table: Table, cards: list[str]) -> float:
    return sum(table.world.programs[card].type in OFFENSIVE for card in cards) / max(1, len(cards))


def network_layer(table: Table, side: str, victim: str) -> Layer:
    """A guess at the defence of a rival Network: one of the programs that its SR could pay for, or nothing."""
    team, cards = table.state.teams[victim], table.world.programs
    unseen = [card for card in secrets.unseen(table, side, victim) if cards[card].type in DEFENSIVE]
    ready = [card for card in unseen if cards[card].install <= team.sr]
    for _, stack in network.own_stacks(team):
        could = secrets.possibilities(table, side, victim, stack.program)
        ready += [card for card in could if cards[card].type in DEFENSIVE and (cards[card].run or 0) <= team.sr]
    return layer_of(table, ready if team.hacker else [], min(1, team.sr))


def stack_for(table: Table, side: str, choice: Pick) -> Stack:
    """What a `field` choice would put into battle."""
    card = network.at_slot(table.state.teams[side], choice.slot).program.card if choice.slot else choice.card
    return Stack(side, Program(card), Program(choice.other) if choice.other else None)


def weapon_of(table: Table, battle: Battle, stack: Stack, attacks: bool = True) -> Weapon:
    """Against an unknown program, so with no bonus that depends on it."""
    fighter, nobody = Fighter(stack.owner, True, stack), Fighter(OPFOR, False)
    pair = (fighter, nobody) if attacks else (nobody, fighter)
    strength = total(battles.strength_terms(table, Battle(battle.kind, *pair, remote=battle.remote), fighter))
    card, booster = network.card_of(table, stack.program), stack.booster and network.card_of(table, stack.booster)
    return Weapon(strength, card.run or 0, *((booster.strength, booster.run or 0) if booster else ()))


def chance_against(deck: odds.Counts, strength: int, layer: Layer) -> float:
    return sum(chance * odds.chance_opposed(deck, strength - theirs) for theirs, chance in layer)


@lru_cache(maxsize=20_000)
def chances_by_boost(
    deck: odds.Counts, weapon: Weapon, boosted: bool, layers: tuple[Layer, ...], sr: int
) -> list[float]:
    """Of beating every layer, for each boost in the first battle, which is paid for already."""
    strength = weapon.strength + weapon.booster * boosted
    return [
        chance_against(deck, strength + boost, layers[0]) * chance_of_rest(deck, weapon, layers[1:], sr - boost)
        for boost in range(min(battles.MOST_BOOST, sr) + 1)
    ]


def chance_of_rest(deck: odds.Counts, weapon: Weapon, layers: tuple[Layer, ...], sr: int) -> float:
    """Of beating these layers too, at running costs."""
    if not layers:
        return 1.0
    costs = {False: weapon.run, True: weapon.run + weapon.booster_run}
    ways = [chances_by_boost(deck, weapon, boosted, layers, sr - cost) for boosted, cost in costs.items() if cost <= sr]
    return max(map(max, ways), default=0.0)
