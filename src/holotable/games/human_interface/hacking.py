"""Terminals: their guards, attacks on them, and holding them."""

from holotable.engine.decisions import Steps
from holotable.engine.words import counted
from holotable.games.human_interface import alarms, battles, decks, incidents, intrusion, network, objectives, victory
from holotable.games.human_interface.components import FIGHTERS, OFFENSIVE
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.picks import DECLINE, LEAVE, STOP, Pick, pick
from holotable.games.human_interface.situations import Battle, Fighter
from holotable.games.human_interface.state import OPFOR, Stack, Team
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import Site


def strength(table: Table, site: Site) -> int:
    if not site.is_security:
        return site.strength
    changes = sum(victory.size_of(table, special) for special in table.world.specials if special.stat == "guards")
    return max(1, site.strength + changes) + (table.state.difficulty == "guards")


def is_remote(table: Table, side: str, site: Site) -> bool:
    hacker = table.hacker(side)
    return hacker is None or not table.is_adjacent(hacker.square, site.square)


def guards_against(table: Table, side: str, site: Site) -> list[Stack]:
    """Those already dealt, and then the holder's, in the order in which they fight."""
    terminal = table.state.terminals[site.id]
    return [*terminal.guards.get(side, ()), *terminal.garrison]


def deal_guards(table: Table, side: str, site: Site, rule: str = "hack.guards") -> None:
    """Bring the side's own guards at a terminal up to its Strength."""
    guards, library = table.state.terminals[site.id].guards.setdefault(side, []), table.state.guard_library
    cards, before = table.world.programs, len(guards)
    while len(guards) < strength(table, site):
        left = (*library.pile, *library.discards, *(program.card for program in library.top))
        if not any(cards[card].type in FIGHTERS for card in left) or not (
            program := decks.draw_program(table, library)
        ):
            break
        if cards[program.card].type in FIGHTERS:
            guards.append(Stack(OPFOR, program))
        else:
            library.discards.append(program.card)
            table.tell(OPFOR, "ruling.guard-draw", f"{cards[program.card].name} cannot guard, and is discarded.")
    if dealt := len(guards) - before:
        table.tell(OPFOR, rule, f"{site.name} is dealt {counted(dealt, 'guard')}, face down.")


def hack(table: Table, side: str, site: Site) -> Steps[None]:
    attacker = Fighter(side, True)
    battle = table.battle = Battle("terminal", attacker, Fighter(OPFOR, False), site.id, is_remote(table, side, site))
    choice = yield from table.ask_hacker(side, "commit", battles.fieldings(table, side, OFFENSIVE), battle)
    cue = Cue("battle", target=site.id, square=site.square)
    table.tell_team(side, "hack.range", f"hacks {site.name} {'remotely' if battle.remote else 'directly'}.", cue)
    battles.commit(table, attacker, choice)
    deal_guards(table, side, site)
    while guards := guards_against(table, side, site):
        guard = guards[0]
        battle.defender = Fighter(guard.owner, False, guard, boosted=True)
        if not (yield from battles.fight(table, battle)):
            yield from _repelled(table, battle, site, guard)
            return
        _withdraw(table, side, site, guard)
        battles.lose_cards(table, battle.defender, "hack.win")
        if len(guards) > 1 and not (yield from _goes_on(table, battle)):
            deal_guards(table, side, site, "hack.stop")
            return
    yield from _capture(table, battle, site)


def garrison_picks(table: Table, team: Team) -> list[Pick]:
    """Adding a guard from hand to a held terminal, or swapping one. Only a rival team would ever meet them."""
    picks: list[Pick] = []
    cards = [card.id for card in network.hand_cards(table, team) if card.type in FIGHTERS and card.install <= team.sr]
    for name, terminal in table.state.terminals.items():
        if terminal.holder == team.side:
            is_full = len(terminal.garrison) >= strength(table, table.world.terminals[name])
            places = range(1 if is_full else 0, len(terminal.garrison) + 1)
            picks += [pick("guard", "", card, name, slot=place) for card in cards for place in places]
    return picks


def post_guard(table: Table, team: Team, choice: Pick) -> None:
    garrison, cost = table.state.terminals[choice.target].garrison, table.world.programs[choice.card].install
    if choice.slot:
        old = garrison.pop(choice.slot - 1)
        table.tell_team(team.side, "hack.replace", f"discards its guard, {network.title(table, old)}.")
        network.discard(table, old)
    team.sr -= cost
    garrison.append(Stack(team.side, network.from_hand(team, choice.card, face_up=False)))
    name = table.world.terminals[choice.target].name
    table.tell_team(team.side, "hack.replace", f"puts a guard face down on {name}, for {cost} SR.")


def _withdraw(table: Table, side: str, site: Site, guard: Stack) -> None:
    terminal = table.state.terminals[site.id]
    (terminal.guards[side] if guard.owner == OPFOR else terminal.garrison).pop(0)


def _repelled(table: Table, battle: Battle, site: Site, guard: Stack) -> Steps[None]:
    side = battle.attacker.team
    battles.lose_cards(table, battle.attacker)
    if guard.owner == OPFOR and network.card_of(table, guard.program).type in OFFENSIVE:
        _withdraw(table, side, site, guard)
        yield from intrusion.counter_attack(table, side, guard, site.id)
    else:
        table.tell(guard.owner, "hack.lose-defensive", f"{network.title(table, guard)} stays in place, face up.")
    deal_guards(table, side, site, "ruling.guard-refill")


def _goes_on(table: Table, battle: Battle) -> Steps[bool]:
    """With the same program at its running cost, or with another, once the first has been put away."""
    attacker, team = battle.attacker, table.state.teams[battle.attacker.team]
    stack = attacker.stack
    assert stack is not None
    choice = STOP
    if team.hacker:
        fresh = battles.fieldings(table, team.side, OFFENSIVE)
        others = [each for each in fresh if not each.slot or network.at_slot(team, each.slot) is not stack]
        choices = [*battles.continuations(table, attacker), *others, STOP]
        choice = yield from table.ask_hacker(team.side, "press", choices, battle)
    if choice.verb == "continue":
        battles.run_again(table, attacker, choice)
        return True
    wanted = team.network[choice.slot - 1] if choice.slot else None
    yield from network.keep_survivor(table, stack)
    attacker.stack = None
    # Making room may have cost the very program that was to go on.
    if choice.verb == "stop" or (wanted and not network.is_installed(team, wanted)):
        return False
    battles.commit(table, attacker, choice)
    return True


def _capture(table: Table, battle: Battle, site: Site) -> Steps[None]:
    side, stack, terminal = battle.attacker.team, battle.attacker.stack, table.state.terminals[site.id]
    assert stack is not None
    terminal.holder = side
    terminal.guards.pop(side, None)
    table.count(side, "captures")
    table.tell_team(side, "hack.control", f"takes {site.name}.", Cue("capture", target=site.id, square=site.square))
    victory.apply_specials(table)
    is_contested = table.world.scenario.is_skirmish
    if is_contested and (yield from table.ask_hacker(side, "garrison", [LEAVE, DECLINE], battle)).verb == "leave":
        network.lift(table, stack)
        terminal.garrison.append(stack)
        table.tell_team(side, "hack.control", "leaves its program there as a guard.")
    else:
        yield from network.keep_survivor(table, stack)
    table.battle = None
    if hacker := table.hacker(side):
        alarms.sound(table, hacker, "alarm.takeover", "The takeover")
        if not site.is_security and site.id not in table.state.secured:
            yield from objectives.secure(table, hacker, site)
        yield from incidents.collateral(table, "capture", hacker, site.square)
