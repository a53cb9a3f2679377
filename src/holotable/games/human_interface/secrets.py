"""Drawing afresh what one seat cannot see: hands, face-down programs, sniffed decks, bids and agendas."""

from collections.abc import Callable, Iterator, Sequence

from holotable.engine.chance import Chance
from holotable.engine.decisions import player_in, side_of
from holotable.games.human_interface import battles, network
from holotable.games.human_interface.components import DEFENSIVE, FIGHTERS, OFFENSIVE, ProgramCard, ProgramType
from holotable.games.human_interface.situations import Battle, Fighter
from holotable.games.human_interface.sniffing import is_known
from holotable.games.human_interface.startup import MOST_BID
from holotable.games.human_interface.state import OPFOR, Program, Stack
from holotable.games.human_interface.table import Table

# Whether a card could be the one in some hidden place, for all that has been seen.
Fits = Callable[[ProgramCard], bool]


def unseen(table: Table, side: str | None, owner: str) -> list[str]:
    """The cards of one deck that a side cannot place, in order of name. None is a spectator."""
    hidden = [program.card for program, _ in _hidden(table, side or "", owner)]
    return sorted(hidden + network.library_of(table, owner).pile)


def possibilities(table: Table, side: str, owner: str, program: Program) -> list[str]:
    """The cards that one of the owner's programs could be for all that the side knows, one entry for each copy."""
    fits = next((fits for hidden, fits in _hidden(table, side, owner) if hidden is program), None)
    if fits is None:
        return [program.card]
    return [card for card in unseen(table, side, owner) if fits(table.world.programs[card])]


def resample(table: Table, seat: str, chance: Chance) -> None:
    state, side, cards = table.state, side_of(seat), table.world.programs
    for owner in (*table.world.sides, OPFOR):
        pool = unseen(table, side, owner)
        for program, fits in list(_hidden(table, side, owner)):
            program.card = chance.pick([card for card in pool if fits(cards[card])] or pool)
            pool.remove(program.card)
        network.library_of(table, owner).pile[:] = pool
    agendas = []
    for team in state.teams.values():
        if team.side != side:
            team.hand.sort(key=lambda program: (not is_known(program, side), program.card))
            team.bid = None if team.bid is None else chance.pick(range(min(MOST_BID, team.sr) + 1))
        others = [each for each in team.agendas if (team.side, each.player) != (side, player_in(seat))]
        agendas += [agenda for agenda in others if not agenda.revealed]
    deck = state.decks["agendas"]
    deck.pile[:] = sorted(deck.pile + [agenda.card for agenda in agendas])
    for agenda in agendas:
        agenda.card = chance.take(deck.pile)


def _hidden(table: Table, side: str, owner: str) -> Iterator[tuple[Program, Fits]]:
    """The owner's cards that the side has not seen, those of which most is known first."""
    places: list[tuple[Program, Fits]] = []
    if owner != side:
        places += _in_play(table, owner)
        places += [(program, _any) for program in table.state.teams[owner].hand] if owner != OPFOR else []
    places += [(program, _any) for program in network.library_of(table, owner).top]
    listed: set[int] = set()
    for program, fits in places:
        if not is_known(program, side) and id(program) not in listed:
            listed.add(id(program))
            yield program, fits


def _in_play(table: Table, owner: str) -> Iterator[tuple[Program, Fits]]:
    state, battle = table.state, table.battle
    if owner == OPFOR:
        for terminal in state.terminals.values():
            for side in table.world.sides:
                yield from ((guard.program, _is_fighter) for guard in terminal.guards.get(side, ()))
        return
    for fighter in (battle.attacker, battle.defender) if battle else ():
        if battle and fighter.attended and fighter.team == owner and fighter.stack:
            yield from _of_stack(table, fighter.stack, _fielded_types(table, battle, fighter), fighter.running)
    for terminal in state.terminals.values():
        for stack in terminal.garrison if terminal.holder == owner else ():
            yield from _of_stack(table, stack, FIGHTERS, False)
    for _, stack in network.own_stacks(state.teams[owner]):
        yield from _of_stack(table, stack, (*FIGHTERS, "blank"), False)


def _fielded_types(table: Table, battle: Battle, fighter: Fighter) -> Sequence[ProgramType]:
    if fighter is battle.defender:
        return battles.defending_types(table)
    return DEFENSIVE if battle.kind == "purge" else OFFENSIVE


def _of_stack(table: Table, stack: Stack, types: Sequence[ProgramType], ran: bool) -> Iterator[tuple[Program, Fits]]:
    """What was paid for a card is public."""
    paid = network.card_of(table, stack.program)
    yield (
        stack.program,
        lambda card: card.type in types and card.install == paid.install and (not ran or card.run == paid.run),
    )
    if stack.booster:
        price = network.card_of(table, stack.booster).install
        yield stack.booster, lambda card: card.type == "booster" and card.install == price


def _is_fighter(card: ProgramCard) -> bool:
    return card.type in FIGHTERS


def _any(card: ProgramCard) -> bool:
    return True
