"""Offers in cyberwarfare. A whole hack, from its target to its boost, is one offer."""

from collections import Counter
from functools import partial

from msgspec.structs import replace

from holotable.engine.decisions import Decision
from holotable.games.human_interface import battles, hacking, intrusion, network
from holotable.games.human_interface.components import DEFENSIVE, OFFENSIVE
from holotable.games.human_interface.picks import Pick, of_number
from holotable.games.human_interface.screen import battle_previews, powers
from holotable.games.human_interface.screen.battle_previews import Guess, guesses, own_fighter, stack_of
from holotable.games.human_interface.screen.labels import card_name, label, program_of
from holotable.games.human_interface.screen.offer import Menu, Offer, thing
from holotable.games.human_interface.situations import Battle, Fighter
from holotable.games.human_interface.state import OPFOR
from holotable.games.human_interface.table import Table

# Decisions within a battle. Their offers are all tied to this one thing, which the screen picks by itself.
IN_BATTLE = ("commit", "defence", "boost", "press")
THE_BATTLE = thing("card", "battle")


def add(menu: Menu, table: Table, decision: Decision[Pick], pick: Pick) -> bool:
    """False for a choice that is none of its business."""
    side = decision.side
    if pick.verb in ("hack", "invade", "purge"):
        battle, target = _declared(table, side, pick)
        foes = _foes(table, battle, side, is_committed=False)
        for fielding in battles.fieldings(table, side, DEFENSIVE if pick.verb == "purge" else OFFENSIVE):
            start = Offer([pick.key, fielding.key], label(table, decision, pick), on=[target])
            start.facets["Do"] = start.label
            _add_fielding(menu, table, side, battle, foes, fielding, start)
    elif decision.kind in IN_BATTLE and pick.verb in ("field", "continue"):
        start = Offer([pick.key], label(table, decision, pick), on=[THE_BATTLE])
        foes = _foes(table, decision.about, side, is_committed=decision.kind == "defence")
        _add_fielding(menu, table, side, decision.about, foes, pick, start)
    elif pick.verb == "boost":
        battle, foes = decision.about, _foes(table, decision.about, side, is_committed=True)
        offer = Offer(
            [pick.key], label(table, decision, pick), on=[THE_BATTLE], facets={"Boost": _boost_name(pick.number)}
        )
        own = replace(own_fighter(battle, side), boost=pick.number)
        _add_battle(
            menu, table, side, battle, own, foes, max(0, pick.number - (own.stack.banked if own.stack else 0)), offer
        )
    elif decision.kind == "cyber" and pick.verb in ("install", "attach", "remove", "bank", "run", "sniff", "guard"):
        menu.add(_housekeeping(table, decision, pick))
    else:
        return False
    return True


def _declared(table: Table, side: str, pick: Pick) -> tuple[Battle, str]:
    own = Fighter(side, True)
    if pick.verb == "hack":
        is_remote = hacking.is_remote(table, side, table.world.terminals[pick.target])
        return Battle("terminal", own, Fighter(OPFOR, False), pick.target, is_remote), thing("terminal", pick.target)
    if pick.verb == "purge":
        hostile = network.at_slot(table.state.teams[side], pick.slot)
        return Battle("purge", own, Fighter(hostile.owner, False, hostile)), thing("slot", f"{side} {pick.slot}")
    rival = table.rival(side) or side
    return Battle("network", own, Fighter(rival, True), remote=True), thing("network", rival)


def _foes(table: Table, battle: Battle, side: str, is_committed: bool) -> Counter[Guess]:
    """`is_committed`: the other side has already fielded whatever it will."""
    foe = battle.defender if own_fighter(battle, side) is battle.attacker else battle.attacker
    if battle.kind == "terminal" and not is_committed:
        return battle_previews.next_guard(table, side, battle.terminal)
    if battle.kind == "network" and not is_committed:
        return battle_previews.likely_defence(table, side, foe.team)
    return guesses(table, side, foe)


def _add_fielding(
    menu: Menu, table: Table, side: str, battle: Battle, foes: Counter[Guess], pick: Pick, start: Offer
) -> None:
    team, before = table.state.teams[side], own_fighter(battle, side).stack
    if pick.verb == "continue" and before:
        card, cost, banked = before.program.card, battles.running_cost(table, before, bool(pick.other)), 0
        name = f"{card_name(table, card)} again"
    else:
        card, cost = program_of(table, side, pick), battles.cost_of(table, team, pick)
        banked = network.at_slot(team, pick.slot).banked if pick.slot else 0
        name = card_name(table, card) + f", slot {pick.slot}" * bool(pick.slot)
        start.on.append(thing("slot", f"{side} {pick.slot}") if pick.slot else thing("program", card))
        start.on += [thing("program", pick.other)] * bool(pick.other)
    start.facets |= {"Program": name, "Booster": card_name(table, pick.other) if pick.other else "None"}
    own = Fighter(side, True, stack_of(side, (card, pick.other)), boosted=bool(pick.other))
    # Against a rival, boosts wait until both programs are down. So they do if a slot may have to be freed first.
    waits = battle.kind == "network" or (pick.verb == "field" and battle.fought > 0 and all(team.network))
    needs_room = battle.kind == "purge" and intrusion.needs_room(team, pick)
    waits |= needs_room
    most = 0 if waits else min(battles.MOST_BOOST, team.sr - cost + banked)
    battle = replace(battle, **{role: replace(getattr(battle, role), boost=0) for role in ("attacker", "defender")})
    for boost in range(most + 1):
        boosting = [of_number("boost", boost).key] * bool(most)
        offer = replace(start, choices=start.choices + boosting, facets=start.facets | {"Boost": _boost_name(boost)})
        price = cost + max(0, boost - banked)
        _add_battle(menu, table, side, battle, replace(own, boost=boost), foes, price, offer, not waits, needs_room)


def _add_battle(
    menu: Menu,
    table: Table,
    side: str,
    battle: Battle,
    own: Fighter,
    foes: Counter[Guess],
    cost: int,
    offer: Offer,
    has_ticks: bool = True,
    needs_room: bool = False,
) -> None:
    is_attacker = own_fighter(battle, side) is battle.attacker
    battle = replace(battle, attacker=own) if is_attacker else replace(battle, defender=own)
    offer.kind, offer.detail, offer.model = "battle", f"{cost} SR", table.state.teams[side].hacker
    if has_ticks:
        offer.extras = powers.extras_at(table, [battle_previews.occasion_of(table, battle, side)])
        offer.occasion = powers.stamp(table, None, battle)
    menu.add(offer, partial(battle_previews.of_battle, table, battle, side, foes, cost, needs_room))


def _boost_name(boost: int) -> str:
    return f"+{boost}" if boost else "None"


def _housekeeping(table: Table, decision: Decision[Pick], pick: Pick) -> Offer:
    side, cards = decision.side, table.world.programs
    offer = Offer([pick.key], label(table, decision, pick), kind="deed")
    offer.on = [thing("program", card) for card in (pick.card, pick.other) if card]
    offer.on += (
        [thing("terminal", pick.target)] if pick.target else [thing("slot", f"{side} {pick.slot}")] * bool(pick.slot)
    )
    offer.facets = {"Do": offer.label}
    if pick.verb == "install":
        booster = cards[pick.other].name if pick.other else "None"
        offer.facets = {"Do": "Install", "Program": cards[pick.card].name, "Booster": booster}
    cost = sum(cards[card].install for card in (pick.card, pick.other) if card)
    if pick.verb == "run" and pick.slot:
        cost = cards[program_of(table, side, pick)].run or 0
    offer.label += f" for {cost} SR" * bool(cost)
    return offer
