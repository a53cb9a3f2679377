"""Looking at hidden programs."""

from holotable.engine.decisions import Steps
from holotable.games.human_interface import hacking, network
from holotable.games.human_interface.picks import DONE, Pick, pick
from holotable.games.human_interface.state import OPFOR, Program, Stack
from holotable.games.human_interface.table import Table

DECK = "deck"
NETWORK = "network"


def is_known(program: Program, side: str) -> bool:
    """To a side that does not own it."""
    return program.face_up or side in program.seen_by


def looks(table: Table, side: str) -> list[Pick]:
    """Each place where a card lies that the side has not seen."""
    state, rival, picks = table.state, table.rival(side), []
    for name, site in table.world.terminals.items():
        terminal = state.terminals[name]
        if terminal.holder != side:
            is_undealt = len(terminal.guards.get(side, ())) < hacking.strength(table, site)
            if is_undealt or _first_unknown(hacking.guards_against(table, side, site), side):
                picks.append(pick("peek", target=name))
    if rival:
        stacks = network.own_stacks(state.teams[rival])
        picks += [pick("peek", target=NETWORK, slot=slot) for slot, stack in stacks if _first_unknown([stack], side)]
    if network.library_of(table, rival or OPFOR).pile:
        picks.append(pick("peek", target=DECK))
    return picks


def can_look(table: Table, side: str) -> bool:
    return bool(network.library_of(table, table.rival(side) or OPFOR).pile or looks(table, side))


def peek(table: Table, side: str, number: int, per_sr: bool) -> Steps[None]:
    """Look at `number` cards, or at that many for each SR that the side goes on to pay."""
    team = table.state.teams.get(side)
    paid_for = 0 if per_sr else number
    while team and (paid_for or (per_sr and team.sr)) and (choices := looks(table, side)):
        price = 0 if paid_for else 1
        choice = yield from table.ask_hacker(side, "peek", [*choices, DONE], price)
        if choice.verb == "done":
            return
        team.sr -= price
        paid_for += price * number - 1
        _look(table, side, choice)


def _look(table: Table, side: str, choice: Pick) -> None:
    owner = table.rival(side) or OPFOR
    program: Program | None
    if choice.target == DECK:
        library = network.library_of(table, owner)
        library.top.append(program := Program(table.chance.take(library.pile)))
        place = f"card {len(library.top)} of the deck of {table.name_of(owner)}"
    elif choice.target == NETWORK:
        program = _first_unknown([network.at_slot(table.state.teams[owner], choice.slot)], side)
        place = f"a card in slot {choice.slot} of the enemy Network"
    else:
        site = table.world.terminals[choice.target]
        hacking.deal_guards(table, side, site)
        program, place = _first_unknown(hacking.guards_against(table, side, site), side), f"a guard of {site.name}"
    if program:
        program.seen_by.append(side)
        table.seal()
        table.tell_team(side, "cyber.sniffer", f"looks at {place}.")
        table.tell(side, "cyber.sniffer", f"It is {network.card_of(table, program).name}.", to=side)


def _first_unknown(stacks: list[Stack], side: str) -> Program | None:
    cards = (program for stack in stacks for program in (stack.program, stack.booster) if program)
    return next((program for program in cards if not is_known(program, side)), None)
