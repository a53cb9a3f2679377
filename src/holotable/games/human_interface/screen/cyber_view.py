"""What one side may know of Networks, hands and terminals' guards. "" is a spectator's side."""

from msgspec import Struct

from holotable.engine.words import listed
from holotable.games.human_interface import (
    hacking,
    network,
)
from holotable.games.human_interface.sniffing import is_known
from holotable.games.human_interface.state import OPFOR, Program, Stack, Team
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import Site


class Slot(Struct):
    """A card's id is "" while it is hidden."""

    card: str
    face_up: bool
    booster: str | None
    banked: int
    hostile: bool


class Network(Struct):
    side: str
    sr: int
    credits: int
    # Only the seat's own, unless the view is open.
    hand: list[str]
    hand_size: int
    deck: int
    slots: list[Slot | None]


class Guarded(Struct):
    holder: str | None
    # For a Basic Terminal: the side that used it.
    used: str | None
    # Those that the seat's side would have to beat, or its own; "" for each that is unseen or undealt.
    guards: list[str]


def _shown(program: Program, owner: str, side: str, is_open: bool) -> str:
    return program.card if is_open or owner == side or is_known(program, side) else ""


def guarded(table: Table, site: Site, side: str, is_open: bool = False) -> Guarded:
    terminal = table.state.terminals.get(site.id)
    if terminal is None:
        return Guarded(None, table.state.secured.get(site.id), [])
    facing = side or table.world.sides[0]
    dealt = [_shown(stack.program, OPFOR, side, is_open) for stack in terminal.guards.get(facing, ())]
    if terminal.holder != facing and not (table.battle and table.battle.terminal == site.id and table.battle.fought):
        dealt += [""] * (hacking.strength(table, site) - len(dealt))
    garrison = [_shown(stack.program, stack.owner, side, is_open) for stack in terminal.garrison]
    return Guarded(terminal.holder, None, dealt + garrison)


def network_view(team: Team, side: str, is_open: bool = False) -> Network:
    def slot(stack: Stack) -> Slot:
        booster = _shown(stack.booster, stack.owner, side, is_open) if stack.booster else None
        card = _shown(stack.program, stack.owner, side, is_open)
        return Slot(card, stack.program.face_up, booster, stack.banked, stack.owner != team.side)

    hand = sorted(program.card for program in team.hand) if is_open or team.side == side else []
    deck = len(team.library.pile) + len(team.library.top)
    return Network(
        team.side,
        team.sr,
        team.credits,
        hand,
        len(team.hand),
        deck,
        [slot(each) if each else None for each in team.network],
    )


def sniffed(table: Table, side: str) -> list[str]:
    def names(programs: list[Program]) -> list[str]:
        return [network.card_of(table, program).name for program in programs if is_known(program, side)]

    if not side:
        return []
    rival = table.rival(side)
    top = names(network.library_of(table, rival or OPFOR).top)
    held = sorted(names(table.state.teams[rival].hand)) if rival else []
    places = {"On top of their deck": top, "In their hand": held}
    return [f"{place}: {listed(cards)}." for place, cards in places.items() if cards]
