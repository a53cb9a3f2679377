"""One side's impulse: draw, act, fight the assaults, discard."""

from msgspec import Struct

from holotable.engine.decisions import Decision, Steps
from holotable.games.night_of_man import actions, assault, deck, spiderbots
from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.cues import Cue
from holotable.games.night_of_man.picks import DONE, DRAW, NO_DRAW, PASS, Pick
from holotable.games.night_of_man.state import HAND_SIZE
from holotable.games.night_of_man.table import Table

MAX_DISCARDS = 2
COMMAND_OPS_ACTIONS = 2
PASSES_TO_END = 2


class Impulse(Struct):
    actions_left: int = 1
    discards_left: int = MAX_DISCARDS
    may_command_ops: bool = True
    # Anything has been drawn, played or discarded, so this is no pass.
    is_busy: bool = False


def play_impulse(table: Table) -> Steps[None]:
    state = table.state
    side, impulse = state.active, Impulse()
    state.impulses += 1
    if table.spiderbots:
        spiderbots.leash(table)
    pick: Pick = NO_DRAW
    if len(state.hands[side].cards) < HAND_SIZE:
        pick = yield Decision(side, "draw", [DRAW, NO_DRAW, PASS] if state.hands[side].cards else [DRAW, PASS])
    if pick.verb == "draw":
        impulse.is_busy = True
        deck.deal(table, side, "impulse.refill")
        if table.is_turn_over:
            table.tell(side, "ruling.end-turn-moment", "The turn ends on the draw, and the impulse is lost.")
    if pick.verb != "pass":
        yield from _play_cards(table, impulse)
    if table.assaults:
        yield from assault.fight_all(table)
    state.passes = 0 if impulse.is_busy else state.passes + 1
    if not impulse.is_busy:
        table.tell_player(side, "turn.pass", "passes.", Cue("hand", note="Passes"))
    state.active = ENEMY[side]


def _play_cards(table: Table, impulse: Impulse) -> Steps[None]:
    side = table.state.active
    while table.state.hands[side].cards and not table.is_turn_over:
        if table.assaults and not impulse.actions_left:
            yield from assault.fight_all(table)
            continue
        kind = "action" if impulse.actions_left else "discard"
        pick: Pick = yield Decision(side, kind, _choices(table, impulse), impulse)
        if pick.verb == "pass" or (pick.verb == "done" and not table.assaults):
            return
        impulse.is_busy = True
        if pick.verb == "done":
            impulse.actions_left = 0
        elif pick.verb == "discard":
            deck.discard(table, side, pick.card, "impulse.discard")
            impulse.actions_left = 0
            impulse.discards_left -= 1
            if not impulse.discards_left:
                return
        else:
            yield from _play(table, impulse, pick)


def _play(table: Table, impulse: Impulse, pick: Pick) -> Steps[None]:
    side = table.state.active
    if pick.verb == "command":
        deck.spend(table, side, pick.card, "ability.command", "discards a card for Command.", "command")
    else:
        deck.play(table, side, pick)
    if pick.detail == "reinforcements":
        deck.deal(table, side, "action.reinforcements", most=1)
    elif pick.detail == "command-ops":
        impulse.actions_left, impulse.may_command_ops = COMMAND_OPS_ACTIONS, False
    else:
        impulse.actions_left -= 1
        impulse.may_command_ops = False
        yield from actions.perform(table, actions.action_of(table, pick))


def _choices(table: Table, impulse: Impulse) -> list[Pick]:
    world, side = table.world, table.state.active
    hand = table.state.hands[side].cards
    picks = []
    # Cards alike have the same orders, and finding one is the dearest thing here.
    has_orders: dict[object, bool] = {}
    for card in hand:
        for block, play in world.plays[card].items():
            if block == "reinforcements":
                is_playable = impulse.discards_left == MAX_DISCARDS
            elif not impulse.actions_left:
                continue
            elif block == "command-ops":
                is_playable = impulse.may_command_ops
            elif block in actions.ORDERS:
                like: object = actions.ORDERS[block]
                if block in actions.SHOOTING:
                    like = block, table.cards[card].power, "bullet-storm" in world.plays[card]
                if like not in has_orders:
                    has_orders[like] = _has_orders(table, play)
                is_playable = has_orders[like]
            else:
                continue
            if is_playable:
                picks.append(play)
    commands = world.card_picks["command"]
    if impulse.actions_left and table.has_commander(side) and _has_orders(table, commands[hand[0]]):
        picks += [commands[card] for card in hand]
    # Discards close the impulse, so they wait for its assaults.
    if not table.assaults:
        discards = world.card_picks["discard"]
        picks += [discards[card] for card in hand]
    picks.append(DONE if impulse.is_busy else PASS)
    return picks


def _has_orders(table: Table, pick: Pick) -> bool:
    return any(actions.orders(table, actions.action_of(table, pick)))
