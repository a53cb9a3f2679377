"""A team's Tactical Network and its hand of programs."""

from holotable.engine.decisions import Steps
from holotable.games.human_interface import harm
from holotable.games.human_interface.components import ProgramCard
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.picks import DECLINE, pick
from holotable.games.human_interface.state import Library, Program, Stack, Team
from holotable.games.human_interface.table import Table


def card_of(table: Table, program: Program) -> ProgramCard:
    return table.world.programs[program.card]


def hand_cards(table: Table, team: Team) -> list[ProgramCard]:
    """Each different card in hand."""
    return [table.world.programs[card] for card in sorted({program.card for program in team.hand})]


def own_stacks(team: Team) -> list[tuple[int, Stack]]:
    """With their slots, from 1."""
    return [(slot, stack) for slot, stack in enumerate(team.network, 1) if stack and stack.owner == team.side]


def hostile_stacks(team: Team) -> list[tuple[int, Stack]]:
    return [(slot, stack) for slot, stack in enumerate(team.network, 1) if stack and stack.owner != team.side]


def at_slot(team: Team, slot: int) -> Stack:
    stack = team.network[slot - 1]
    assert stack is not None
    return stack


def is_installed(team: Team, stack: Stack) -> bool:
    return any(each is stack for each in team.network)


def library_of(table: Table, owner: str) -> Library:
    return table.state.teams[owner].library if owner in table.state.teams else table.state.guard_library


def from_hand(team: Team, card: str, face_up: bool) -> Program:
    """A card that leaves face down could be any of them, so a sniffer loses track of the whole hand."""
    copies = [place for place, program in enumerate(team.hand) if program.card == card]
    program = team.hand.pop(max(copies, key=lambda place: len(team.hand[place].seen_by)))
    if not face_up:
        for other in team.hand:
            other.seen_by = []
    program.face_up, program.seen_by = face_up, []
    return program


def lift(table: Table, stack: Stack) -> None:
    """Take a stack out of whichever Network holds it."""
    for team in table.state.teams.values():
        team.network[:] = [None if each is stack else each for each in team.network]


def discard(table: Table, stack: Stack) -> None:
    """Discards lie face up. A blank goes back to its owner's hand."""
    lift(table, stack)
    discard_booster(table, stack)
    table.seal()
    if card_of(table, stack.program).type == "blank":
        team = table.state.teams[stack.owner]
        team.hand.append(Program(stack.program.card, seen_by=[s for s in table.world.sides if s != team.side]))
        team.rested_blanks += 1
        table.tell_team(team.side, "ruling.blanks", "takes a blank back into its hand.")
    else:
        library_of(table, stack.owner).discards.append(stack.program.card)


def discard_booster(table: Table, stack: Stack) -> None:
    if stack.booster:
        library_of(table, stack.owner).discards.append(stack.booster.card)
        stack.booster = None


def title(table: Table, stack: Stack) -> str:
    """Only for a stack that is, or is about to be, face up."""
    return " with ".join(card_of(table, program).name for program in (stack.program, stack.booster) if program)


def remove(table: Table, team: Team, slot: int, rule: str = "cyber.remove") -> None:
    stack = at_slot(team, slot)
    table.tell_team(team.side, rule, f"drops {title(table, stack)} from slot {slot}.")
    discard(table, stack)


def keep_survivor(table: Table, stack: Stack) -> Steps[None]:
    """A winner that came from hand takes a slot, if there is one or its owner makes one."""
    team = table.state.teams[stack.owner]
    if is_installed(team, stack):
        return
    if all(team.network) and (own := own_stacks(team)):
        choices = [*(pick("remove", slot=slot) for slot, _ in own), DECLINE]
        if slot := (yield from table.ask_hacker(team.side, "room", choices, stack)).slot:
            remove(table, team, slot, "ruling.survivors")
    if all(team.network):
        table.tell_team(team.side, "ruling.survivors", f"has no slot for {title(table, stack)}, and discards it.")
        discard(table, stack)
    else:
        slot = team.network.index(None)
        team.network[slot] = stack
        table.tell_team(team.side, "ruling.survivors", f"keeps {title(table, stack)} face up in slot {slot + 1}.")


def infect(table: Table, side: str, stack: Stack) -> Steps[None]:
    team = table.state.teams[side]
    lift(table, stack)
    discard_booster(table, stack)
    stack.banked, card = 0, card_of(table, stack.program)
    if all(team.network) and (own := own_stacks(team)):
        remove(table, team, own[-1][0], "net.full")
    cue = Cue("infect", target=side, card=card.id)
    table.tell(stack.owner, "net.infect", f"{card.name} infects the Network of {table.name_of(side)}.", cue)
    if all(team.network):
        table.tell(stack.owner, "ruling.infection", f"Every slot is hostile already, so {card.name} is discarded.")
        discard(table, stack)
    else:
        team.network[team.network.index(None)] = stack
    # The battle is over, and its cards are back where a view finds them.
    table.battle = None
    for model in [member for member in table.standing[side] if not member.disconnected]:
        yield from harm.wound(table, model, 1, "net.infect-harm")
        harm.shock(table, model, 1, "net.infect-harm")
