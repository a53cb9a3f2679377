"""The sums and odds of a cyber battle, against every program that a hidden one could be."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from holotable.engine.decisions import Outcome, Sum, total
from holotable.games.human_interface import battles, hacking, network, odds, secrets
from holotable.games.human_interface.components import DEFENSIVE, FIGHTERS, OFFENSIVE
from holotable.games.human_interface.screen import powers
from holotable.games.human_interface.screen.offer import Preview, Remark
from holotable.games.human_interface.screen.previews import deck_note
from holotable.games.human_interface.situations import Battle, Fighter, Occasion
from holotable.games.human_interface.sniffing import is_known
from holotable.games.human_interface.state import OPFOR, Program, Stack
from holotable.games.human_interface.table import Table

# A program and its booster, by id; "" for none.
Guess = tuple[str, str]
BARE: Guess = ("", "")
HEADINGS = {"terminal": "Hack preview", "network": "Network battle", "counter": "Counter-attack", "purge": "Purge"}
LOSS = Remark("battle.discard", "If you lose, your cards are discarded.")
ROOM = Remark("net.purge", "Your Network is full: one of your programs must first make room, win or lose.")
INFECTION = Remark("net.infect-harm", "An infection gives every member 1 Wound and 1 Cybershock.")


def stack_of(owner: str, guess: Guess) -> Stack | None:
    return Stack(owner, Program(guess[0]), Program(guess[1]) if guess[1] else None) if guess[0] else None


def next_guard(table: Table, side: str, terminal: str) -> Counter[Guess]:
    """What a hack on this terminal may meet next."""
    state, cards = table.state, table.world.programs
    dealt = state.terminals[terminal].guards.get(side)
    is_under_way = table.battle is not None and table.battle.fought > 0
    if dealt or is_under_way:
        guard = hacking.guards_against(table, side, table.world.terminals[terminal])[0]
        return guesses(table, side, Fighter(guard.owner, False, guard, boosted=True))
    for program in state.guard_library.top:
        if not is_known(program, side):
            break
        if cards[program.card].type in FIGHTERS:
            return Counter([(program.card, "")])
    pools = (secrets.unseen(table, side, OPFOR), state.guard_library.discards)
    fighters = (Counter((card, "") for card in pool if cards[card].type in FIGHTERS) for pool in pools)
    return next(filter(None, fighters), Counter([BARE]))


def likely_defence(table: Table, side: str, rival: str) -> Counter[Guess]:
    """Before the rival has fielded anything: the known defenders that it can pay for, or else any unseen."""
    cards, team = table.world.programs, table.state.teams[rival]
    installed = [stack.program for _, stack in network.own_stacks(team)]
    known = [program.card for program in installed if is_known(program, side)]
    may_be_installed = len(known) < len(installed)
    pools = (
        [card for card in known if (cards[card].run or 0) <= team.sr],
        [
            card
            for card in secrets.unseen(table, side, rival)
            if cards[card].install <= team.sr or (may_be_installed and (cards[card].run or 0) <= team.sr)
        ],
    )
    defenders = (Counter((card, "") for card in pool if cards[card].type in DEFENSIVE) for pool in pools)
    return next(filter(None, defenders), Counter([BARE]))


def guesses(table: Table, side: str, foe: Fighter) -> Counter[Guess]:
    stack = foe.stack
    if stack is None:
        return Counter([BARE])
    programs = secrets.possibilities(table, side, stack.owner, stack.program)
    boosters = secrets.possibilities(table, side, stack.owner, stack.booster) if stack.booster and foe.boosted else [""]
    is_blank = {card: table.world.programs[card].type == "blank" for card in programs}
    return Counter(BARE if is_blank[card] else (card, booster) for card in programs for booster in boosters)


def own_fighter(battle: Battle, side: str) -> Fighter:
    return battle.attacker if battle.attacker.team == side and battle.attacker.attended else battle.defender


def occasion_of(table: Table, battle: Battle, side: str) -> Occasion:
    """Before the cards are drawn. It reads nothing of the other program, which may be hidden."""
    own = own_fighter(battle, side)
    alone = _against(battle, own, BARE)
    bits = battles.circumstances(table, alone, own)
    return Occasion("test", battles.hacker_of(table, own), battle, bits, "", None, ("strength",), own.boons)


def of_battle(
    table: Table, battle: Battle, side: str, foes: Counter[Guess], cost: int, needs_room: bool, using: Sequence[str]
) -> Preview:
    """`battle` has the side's own fighter as it would stand."""
    is_attacker = own_fighter(battle, side) is battle.attacker
    own = replace(own_fighter(battle, side), boons=[*own_fighter(battle, side).boons])
    battle = replace(battle, attacker=own) if is_attacker else replace(battle, defender=own)
    powers.tick(table, [occasion_of(table, battle, side)], using)
    fights = {guess: _fight(table, _against(battle, own, guess), own) for guess in sorted(foes)}
    chance = sum(foes[guess] * fight[0] for guess, fight in fights.items()) / foes.total()
    weakest, strongest = (pick(fights.values(), key=lambda fight: fight[2].total) for pick in (min, max))
    outcomes, sums = [], [weakest[1], weakest[2]]
    foe, guards = (battle.defender if is_attacker else battle.attacker).stack, _guards_left(table, battle, side)
    # What was paid may leave only one card that it could be, but a face-down card is still not named.
    is_hidden = len(fights) > 1 or (foe is not None and not is_known(foe.program, side))
    if is_hidden:
        outcomes = [Outcome(f"Against strength {fight[2].total}", fight[0]) for fight in (weakest, strongest)]
        del outcomes[1 + (weakest[2].total < strongest[2].total) :]
        sums = [_fight(table, _against(battle, own, BARE), own)[1]]
    if battle.kind == "terminal":
        fierce = [guess for guess in fights if guess[0] and table.world.programs[guess[0]].type in OFFENSIVE]
        # A rival's own guards, which are met last, never strike back.
        if fierce and (not battle.fought or table.state.terminals[battle.terminal].guards.get(side)):
            risk = sum(foes[guess] * (1 - fights[guess][0]) for guess in fierce) / foes.total()
            outcomes.append(Outcome("The guard strikes back", risk))
    elif battle.kind == "network" and is_attacker and battle.defender.stack is None and BARE not in foes:
        outcomes.append(Outcome("If nothing defends", _fight(table, _against(battle, own, BARE), own)[0]))
    return Preview(
        heading=HEADINGS[battle.kind],
        title=f"Costs {cost} of your {table.state.teams[side].sr} SR",
        sums=sums,
        chance=chance,
        caption=_caption(battle, guards),
        outcomes=outcomes,
        note=_note(table, battle, side, is_hidden, guards),
        warnings=[ROOM] * needs_room + [LOSS if is_attacker else INFECTION],
        worth=chance - cost / 100,
    )


def _against(battle: Battle, own: Fighter, guess: Guess) -> Battle:
    is_attacker = own is battle.attacker
    real = battle.defender if is_attacker else battle.attacker
    foe = replace(real, stack=stack_of(real.team, guess), boosted=bool(guess[1]))
    return replace(battle, defender=foe) if is_attacker else replace(battle, attacker=foe)


def _fight(table: Table, battle: Battle, own: Fighter) -> tuple[float, Sum, Sum]:
    """The chance that `own` wins, its sum and the other's."""
    attack, defence = (battles.strength_terms(table, battle, each) for each in (battle.attacker, battle.defender))
    chance = odds.chance_opposed(odds.values_left(table), total(attack) - total(defence))
    ours, theirs = (attack, defence) if own is battle.attacker else (defence, attack)
    return (
        chance if own is battle.attacker else 1 - chance,
        Sum.of("Yours, plus a card", ours),
        Sum.of("Theirs, plus a card", theirs),
    )


def _guards_left(table: Table, battle: Battle, side: str) -> int:
    if battle.kind != "terminal":
        return 0
    site = table.world.terminals[battle.terminal]
    undealt = hacking.strength(table, site) - len(table.state.terminals[site.id].guards.get(side, ()))
    return len(hacking.guards_against(table, side, site)) + (0 if battle.fought else max(0, undealt))


def _caption(battle: Battle, guards: int) -> str:
    """The odds of a capture turn on choices yet to be made, so only this battle's are given."""
    return f"to beat the {'next' if battle.fought else 'first'} of {guards} guards" if guards > 1 else "to win"


def _note(table: Table, battle: Battle, side: str, is_hidden: bool, guards: int) -> str:
    parts = ["These odds are for one battle; to capture it, you fight and pay again for each guard."] * (guards > 1)
    parts += ["Averaged over what the hidden program could be."] * is_hidden
    parts += ["The defender may still boost."] * (battle.kind == "network" and battle.attacker.team == side)
    return " ".join([*parts, "Ties go to the defender.", deck_note(table)])
