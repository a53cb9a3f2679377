"""One cyber battle: fielding programs, boosting, the reveal and the test."""

from collections.abc import Sequence

from holotable.engine.decisions import Steps, Term
from holotable.games.human_interface import abilities, adrenaline, cando, interpreter, network, stats
from holotable.games.human_interface.components import DEFENSIVE, OFFENSIVE, ProgramType
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.effects import PURGE, REMOTE, VS_TERMINAL, VS_VIRUS
from holotable.games.human_interface.picks import CONTINUE, Pick, of_number, pick
from holotable.games.human_interface.situations import Battle, Fighter, Occasion, Party, Test
from holotable.games.human_interface.state import Model, Stack, Team
from holotable.games.human_interface.table import Table

MOST_BOOST = 2
REMOTE_HACK = Term("Remote", -3, "hack.range")
REMOTE_INVASION = Term("Remote", -3, "ruling.remote-network")


def defending_types(table: Table) -> tuple[ProgramType, ...]:
    return (*DEFENSIVE, "blank", *(OFFENSIVE if table.world.options["offensive_defends"] == "yes" else ()))


def cost_of(table: Table, team: Team, choice: Pick) -> int:
    """The SR for a `field` choice: install costs from hand, running costs from the Network."""
    cards = table.world.programs
    if not choice.slot:
        return cards[choice.card].install + (cards[choice.other].install if choice.other else 0)
    stack = network.at_slot(team, choice.slot)
    if stack.booster or not choice.other:
        return running_cost(table, stack, boosted=bool(choice.other))
    return running_cost(table, stack, boosted=False) + cards[choice.other].install


def running_cost(table: Table, stack: Stack, boosted: bool) -> int:
    programs = (stack.program, stack.booster) if boosted and stack.booster else (stack.program,)
    return sum(network.card_of(table, program).run or 0 for program in programs)


def fieldings(table: Table, side: str, types: Sequence[ProgramType]) -> list[Pick]:
    """Each program of these types that the side can pay for, alone and with each booster."""
    team = table.state.teams[side]
    if not team.hacker:
        return []
    held = network.hand_cards(table, team)
    boosters = ["", *(card.id for card in held if card.type == "booster")]
    choices = [pick("field", "", card.id, "", booster) for card in held if card.type in types for booster in boosters]
    for slot, stack in network.own_stacks(team):
        if network.card_of(table, stack.program).type in types:
            fitting = ["", stack.booster.card] if stack.booster else boosters
            choices += [pick("field", other=booster, slot=slot) for booster in fitting]
    return [choice for choice in choices if cost_of(table, team, choice) <= team.sr]


def can_field(table: Table, side: str, types: Sequence[ProgramType]) -> bool:
    team, cards = table.state.teams[side], table.world.programs
    for program in team.hand:
        if cards[program.card].type in types and cards[program.card].install <= team.sr:
            return True
    for stack in team.network:
        card = cards[stack.program.card] if stack and stack.owner == side else None
        if card and card.type in types and (card.run or 0) <= team.sr:
            return True
    return False


def commit(table: Table, fighter: Fighter, choice: Pick) -> None:
    """Pay for a program and put it in the battle, still face down."""
    team = table.state.teams[fighter.team]
    cost = cost_of(table, team, choice)
    team.sr -= cost
    if choice.slot:
        stack = network.at_slot(team, choice.slot)
    else:
        stack = Stack(team.side, network.from_hand(team, choice.card, face_up=False))
    if choice.other and stack.booster is None:
        stack.booster = network.from_hand(team, choice.other, face_up=False)
    fighter.stack, fighter.boosted, fighter.running = stack, bool(choice.other), bool(choice.slot)
    if table.entry is not None:
        card = network.card_of(table, stack.program)
        own = (card.run or 0) if choice.slot else card.install
        what = f"runs slot {choice.slot}" if choice.slot else "plays a program from hand"
        booster = f", with a booster for {cost - own} SR" if choice.other else ""
        table.tell_team(team.side, "battle.cost", f"{what} for {own} SR{booster}.")


def continuations(table: Table, fighter: Fighter) -> list[Pick]:
    """Running the same program again, with its booster or without."""
    team, stack = table.state.teams[fighter.team], fighter.stack
    if stack is None or not team.hacker:
        return []
    choices = [pick("continue", other=stack.booster.card), CONTINUE] if stack.booster else [CONTINUE]
    return [choice for choice in choices if running_cost(table, stack, bool(choice.other)) <= team.sr]


def run_again(table: Table, fighter: Fighter, choice: Pick) -> None:
    assert fighter.stack is not None
    fighter.boosted, fighter.running = bool(choice.other), True
    cost = running_cost(table, fighter.stack, fighter.boosted)
    table.state.teams[fighter.team].sr -= cost
    table.tell_team(fighter.team, "ruling.pay-per-battle", f"presses on, for a running cost of {cost} SR.")


def hacker_of(table: Table, fighter: Fighter) -> Model | None:
    return table.hacker(fighter.team) if fighter.attended else None


def circumstances(table: Table, battle: Battle, fighter: Fighter) -> int:
    is_attacker = fighter is battle.attacker
    foe = (battle.defender if is_attacker else battle.attacker).stack
    found = VS_VIRUS if foe and network.card_of(table, foe.program).type == "virus" else 0
    if is_attacker:
        found |= {"terminal": VS_TERMINAL, "purge": PURGE}.get(battle.kind, 0) | (REMOTE if battle.remote else 0)
    return found


def strength_terms(table: Table, battle: Battle, fighter: Fighter) -> list[Term]:
    """Reads both sides' cards. A preview must stand its own guess in for one that is hidden."""
    stack, bits, terms = fighter.stack, circumstances(table, battle, fighter), []
    if stack:
        card = network.card_of(table, stack.program)
        terms.append(Term(card.name, card.strength, "battle.total"))
        cards = [card]
        if fighter.boosted and stack.booster:
            cards.append(network.card_of(table, stack.booster))
            terms.append(Term(cards[1].name, cards[1].strength, "battle.total"))
        if fighter.boost:
            terms.append(Term("SR boost", fighter.boost, "battle.boost"))
        terms += [
            Term(f"{power.name}'s text", effect.n, stats.RULE)
            for each in cards
            for power in table.world.powers[each.id]
            if power.ability.when == "always" and not power.needs & ~bits
            for effect in power.ability.effects
            if effect.what == "strength"
        ]
    if fighter.attended:
        hacker = table.hacker(fighter.team)
        terms += stats.team_terms(table, fighter.team, "strength", [hacker] if hacker else [], circumstances=bits)
        terms += [Term(boon.name, boon.n, stats.RULE) for boon in fighter.boons if boon.stat == "strength"]
    if bits & REMOTE:
        terms.append(REMOTE_HACK if battle.kind == "terminal" else REMOTE_INVASION)
    return terms


def fight(table: Table, battle: Battle) -> Steps[bool]:
    """From the boosts to the winner's reward; the caller sees to the cards. Returns whether the attacker won."""
    fighters = (battle.attacker, battle.defender)
    for fighter in fighters:
        fighter.boost, fighter.boons = 0, []
    for fighter in fighters:
        if fighter.attended and fighter.stack:
            yield from _boost(table, battle, fighter, fighter.stack)
    for fighter in fighters:
        _reveal(table, battle, fighter)
    for fighter in fighters:
        bits, hacker = circumstances(table, battle, fighter), hacker_of(table, fighter)
        yield from abilities.occur(
            table, Occasion("test", hacker, battle, bits, "", None, ("strength",), fighter.boons)
        )
    ours, theirs = (_party(table, battle, fighter) for fighter in fighters)
    yield from cando.run(table, Test("opposed", "cyber battle", "battle.total", [ours, theirs]))
    battle.fought += 1
    won = cando.score(ours) > cando.score(theirs)
    winner, loser = fighters if won else fighters[::-1]
    best, worst = (ours, theirs) if won else (theirs, ours)
    tie = ", as a defender wins ties" * (cando.score(best) == cando.score(worst))
    text = f"{best.name} wins the battle, {cando.score(best)} against {cando.score(worst)}{tie}."
    table.tell(winner.team, "battle.total", text, Cue("battle", target=battle.terminal, note="won" if won else "lost"))
    if winner.stack:
        bits = circumstances(table, battle, winner)
        occasion = Occasion("won", hacker_of(table, winner), battle, bits, victim=hacker_of(table, loser))
        yield from interpreter.run_card(table, winner.stack.program.card, occasion)
    if hacker := hacker_of(table, winner):
        yield from adrenaline.earn(table, hacker, "adrenaline.battle")
    return won


def lose_cards(table: Table, fighter: Fighter, rule: str = "battle.discard") -> None:
    if fighter.stack:
        table.tell(fighter.team, rule, f"{network.title(table, fighter.stack)} is discarded.")
        network.discard(table, fighter.stack)
        fighter.stack = None


def _boost(table: Table, battle: Battle, fighter: Fighter, stack: Stack) -> Steps[None]:
    team = table.state.teams[fighter.team]
    if most := min(MOST_BOOST, team.sr + stack.banked):
        choices = [of_number("boost", number) for number in range(most, -1, -1)]
        fighter.boost = (yield from table.ask_hacker(team.side, "boost", choices, battle)).number
    if fighter.boost:
        banked = min(stack.banked, fighter.boost)
        team.sr -= fighter.boost - banked
        stack.banked -= banked
        rule = "adv.stored-sr" if banked else "battle.boost"
        table.tell_team(
            team.side, rule, f"boosts by {fighter.boost}" + (f", {banked} of it banked." if banked else ".")
        )


def _reveal(table: Table, battle: Battle, fighter: Fighter) -> None:
    stack = fighter.stack
    if stack is None:
        return
    table.seal()
    stack.program.face_up, stack.banked = True, 0
    if stack.booster and fighter.boosted:
        stack.booster.face_up = True
    card = network.card_of(table, stack.program)
    booster = f" with {network.card_of(table, stack.booster).name}" if stack.booster and fighter.boosted else ""
    cue = Cue("battle", target=battle.terminal, card=card.id, note="reveal")
    table.tell_team(fighter.team, "battle.order", f"shows {card.name}{booster}.", cue)
    if card.type == "blank":
        network.discard(table, stack)
        fighter.stack, fighter.boost = None, 0


def _party(table: Table, battle: Battle, fighter: Fighter) -> Party:
    name = network.card_of(table, fighter.stack.program).name if fighter.stack else table.name_of(fighter.team)
    return Party(name, fighter.team, hacker_of(table, fighter), strength_terms(table, battle, fighter))
