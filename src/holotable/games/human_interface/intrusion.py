"""Attacks on a Network, by a Hacker or by a terminal's guard, and purging what they leave."""

from holotable.engine.decisions import Steps
from holotable.games.human_interface import battles, network
from holotable.games.human_interface.components import DEFENSIVE, OFFENSIVE
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.picks import DECLINE, DEFEND, STOP, Pick, pick
from holotable.games.human_interface.situations import Battle, Fighter
from holotable.games.human_interface.state import OPFOR, Stack, Team
from holotable.games.human_interface.table import Table


def invade(table: Table, side: str) -> Steps[None]:
    victim = table.rival(side)
    assert victim is not None
    battle = table.battle = Battle("network", Fighter(side, True), Fighter(victim, True), remote=True)
    choice = yield from table.ask_hacker(side, "commit", battles.fieldings(table, side, OFFENSIVE), battle)
    table.tell_team(
        side, "battle.order", f"attacks the Network of {table.name_of(victim)}.", Cue("battle", target=victim)
    )
    battles.commit(table, battle.attacker, choice)
    yield from _break_in(table, battle)


def counter_attack(table: Table, side: str, guard: Stack, terminal: str) -> Steps[None]:
    """The guard has left its terminal, and ends in the Network or the discards."""
    battle = table.battle = Battle("counter", Fighter(OPFOR, False, guard), Fighter(side, True), terminal)
    text = f"{network.title(table, guard)} strikes back at the Network of {table.name_of(side)}."
    table.tell(OPFOR, "hack.lose-offensive", text, Cue("battle", target=side, card=guard.program.card))
    yield from _break_in(table, battle)


def needs_room(team: Team, fielding: Pick) -> bool:
    """Whether a purge with this program must first cost one that is installed."""
    return not fielding.slot and all(team.network) and bool(network.own_stacks(team))


def purge(table: Table, side: str, slot: int) -> Steps[None]:
    team = table.state.teams[side]
    hostile = network.at_slot(team, slot)
    battle = table.battle = Battle("purge", Fighter(side, True), Fighter(hostile.owner, False, hostile))
    choice = yield from table.ask_hacker(side, "commit", battles.fieldings(table, side, DEFENSIVE), battle)
    table.tell_team(side, "net.purge", f"tries to purge {network.title(table, hostile)}.", Cue("battle", target=side))
    battles.commit(table, battle.attacker, choice)
    if needs_room(team, choice):
        choices = [pick("remove", slot=own) for own, _ in network.own_stacks(team)]
        dropped = yield from table.ask_hacker(side, "room", choices, battle.attacker.stack)
        network.remove(table, team, dropped.slot, "net.purge")
    if (yield from battles.fight(table, battle)) and battle.attacker.stack:
        battles.lose_cards(table, battle.defender, "net.purge")
        yield from network.keep_survivor(table, battle.attacker.stack)
    else:
        battles.lose_cards(table, battle.attacker)


def _break_in(table: Table, battle: Battle) -> Steps[None]:
    """Battle after battle, until the attack fails or no defence is left."""
    attacker, defender = battle.attacker, battle.defender
    yield from _field_defence(table, battle, may_decline=True)
    while (yield from battles.fight(table, battle)):
        was_defended = defender.stack is not None
        battles.lose_cards(table, defender)
        if was_defended and (yield from _will_defend_again(table, battle)):
            if attacker.attended and not (yield from _presses_on(table, battle)):
                battles.lose_cards(table, attacker, "net.continue")
                return
            if (yield from _field_defence(table, battle, may_decline=False)):
                continue
        assert attacker.stack is not None
        yield from network.infect(table, defender.team, attacker.stack)
        return
    battles.lose_cards(table, attacker, "battle.discard" if attacker.attended else "hack.counter-fails")
    if defender.stack:
        yield from network.keep_survivor(table, defender.stack)


def _might_defend(table: Table, side: str) -> bool:
    """As far as anyone else can tell."""
    team = table.state.teams[side]
    return bool(team.hacker and (team.hand or network.own_stacks(team)))


def _field_defence(table: Table, battle: Battle, may_decline: bool) -> Steps[bool]:
    side = battle.defender.team
    if _might_defend(table, side):
        choices = battles.fieldings(table, side, battles.defending_types(table))
        choices += [DECLINE] if may_decline or not choices else []
        choice = yield from table.ask_hacker(side, "defence", choices, battle)
        if choice.verb == "field":
            battles.commit(table, battle.defender, choice)
            return True
    table.tell_team(side, "battle.bare", "fields no program.")
    return False


def _will_defend_again(table: Table, battle: Battle) -> Steps[bool]:
    side = battle.defender.team
    if _might_defend(table, side):
        choices = [DEFEND, DECLINE] if battles.can_field(table, side, battles.defending_types(table)) else [DECLINE]
        if (yield from table.ask_hacker(side, "layer", choices, battle)).verb == "defend":
            table.tell_team(side, "net.layers", "has another layer of defence.")
            return True
    table.tell_team(side, "ruling.last-layer", "fields no further defence.")
    return False


def _presses_on(table: Table, battle: Battle) -> Steps[bool]:
    side = battle.attacker.team
    if not (choices := battles.continuations(table, battle.attacker)):
        return False
    choice = yield from table.ask_hacker(side, "press", [*choices, STOP], battle)
    if choice.verb == "continue":
        battles.run_again(table, battle.attacker, choice)
    return choice.verb == "continue"
