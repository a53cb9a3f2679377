"""Why something that a player tried is not allowed."""

from msgspec.structs import replace

from holotable.engine.decisions import Decision, Refusal
from holotable.games.night_of_man import actions, movement, opportunity, rally, reserve, targeting
from holotable.games.night_of_man.components import SIDE, Side
from holotable.games.night_of_man.facing import OUTWARD
from holotable.games.night_of_man.glossary import WORDS
from holotable.games.night_of_man.movement import Move
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.routes import routes
from holotable.games.night_of_man.screen.prompts import prompt
from holotable.games.night_of_man.sight import Obstacle
from holotable.games.night_of_man.state import NOWHERE, Unit
from holotable.games.night_of_man.table import Action, Table
from holotable.games.night_of_man.targeting import Aim

MOVE_BLOCKS = ("move", "fast-move", "lets-get-em", "move-and-fire", "command")
FIRE_BLOCKS = ("fire", "reload-and-fire", "move-and-fire", "command")
RALLY_BLOCKS = ("rally", "rally-2", "bloodlust")
# Short enough to print on a card.
NOT_NOW = {
    "fire": "No target",
    "move": "No unit free",
    "fast-move": "No unit free",
    "move-and-fire": "No unit free",
    "lets-get-em": "No Leg unit free",
    "reload-and-fire": "No shot yet",
    "rally": "Nobody to rally",
    "rally-2": "Nobody to rally",
    "bloodlust": "Nobody to rally",
    "second-wind": "Nobody marked",
    "artillery": "No spotter",
    "command-ops": "Already in use",
    "reinforcements": "Before discards",
    "bullet-storm": "With an attack",
    "ambush": "In an assault",
    "aimed-shot": "With an AP shot",
    "critical-hit": "After an AP hit",
    "heavy-artillery": "With Artillery",
    "glancing-shot": "When AP hits",
    "first-fire": "When shot at",
    "light-wounds": "When hit",
    "countermeasures": "When attacked",
}
OUT_OF_TURN = Refusal("impulse.one-action", "Not now")
UNARMED = Refusal("ruling.zero-hef", "It has no weapon.")
SHAKEN = Refusal("shaken.no-attack", "A Shaken unit cannot fire.")


def why_not_block(table: Table, decision: Decision[Pick], block: str) -> Refusal:
    word = WORDS[block]
    if decision.kind == "action" and block in RALLY_BLOCKS:
        reasons = [rally.why_no_rally(table, unit) for unit in table.on_map[SIDE[decision.side]]]
        for refusal, words in ((rally.MARKED, "Unit is marked"), (rally.IN_SIGHT, "In enemy sight")):
            if refusal in reasons:
                return Refusal(refusal.rule, words)
    if word.kind != "action" or decision.kind == "action":
        return Refusal(word.rule, NOT_NOW[block])
    if decision.kind == "opportunity-fire" and block == "fire":
        return Refusal("opfire.trigger", NOT_NOW[block])
    return Refusal("impulse.one-action", "Action taken") if decision.kind == "discard" else OUT_OF_TURN


def block_notice(table: Table, decision: Decision[Pick], block: str, refusal: Refusal) -> str:
    """The few words on the card, as a whole sentence."""
    asked = prompt(table, decision)
    why = f"{asked.lead} {asked.text}".strip() if refusal is OUT_OF_TURN else f"{refusal.reason}."
    return f"{WORDS[block].name} cannot be played now. {why}"


def why_not_unit(table: Table, decision: Decision[Pick], unit: Unit, block: str) -> Refusal:
    """Why a unit can be given no order, with this block or with any."""
    refusal = None
    if unit.side != decision.side:
        return Refusal("table.choice", f"{unit.name} is not yours.")
    if unit.status in ("eliminated", "exited"):
        return Refusal("unit.eligible", f"{unit.name} is out of the game.")
    if decision.kind == "reserve":
        refusal = reserve.why_no_reserve_move(table, unit)
    elif decision.kind == "spiderbots" and unit.handler and not unit.marker:
        refusal = Refusal("spider.leash", "It was not within 2 squares of the Handler when the impulse began.")
    elif block in RALLY_BLOCKS:
        refusal = rally.why_no_rally(table, unit)
    elif block == "second-wind":
        refusal = rally.NO_MARKER
    elif block == "reload-and-fire":
        refusal = Refusal("action.reload", "Only a unit marked Fired can shoot again, at the same target.")
    elif decision.kind in ("action", "order", "second-unit", "opportunity-fire", "target", "declare"):
        refusal = _why_idle(table, decision, unit, block)
    return Refusal(refusal.rule, f"{unit.name}: {refusal.reason}") if refusal else not_now(table, decision)


def _why_idle(table: Table, decision: Decision[Pick], unit: Unit, block: str) -> Refusal:
    if unit.marker:
        return rally.MARKED
    if unit.handler:
        return rally.SPIDERBOT
    if unit.carrier:
        return Refusal("transport.fire", "A passenger cannot act; move its carrier to unload it.")
    if block == "lets-get-em":
        return Refusal("action.lets-get-em", "This moves only Leg units that start within 2 squares of each other.")
    if block == "command":
        return Refusal("ability.command", "It is not with or next to another unit that has Command.")
    if block == "fire" or decision.kind != "action":
        return SHAKEN if unit.shaken else Refusal("los.needed", "It has no target that it can see and harm.")
    return Refusal("card.blocks", "No card in your hand gives it anything to do.")


def why_not_target(table: Table, aim: Aim, firer: Unit, target: Unit) -> Refusal | None:
    if firer.shaken:
        return SHAKEN
    if NOWHERE in (firer.square, target.square) or firer.side == target.side:
        return Refusal("fire.pick-target", "Only an enemy on the map can be shot at, by a unit on the map.")
    if aim.movers and target not in aim.movers:
        return Refusal("opfire.mover-only", "Opportunity fire goes at the moving unit only.")
    if obstacle := table.sight.obstacle(firer.square, target.square):
        return Refusal(obstacle.rule, f"No line of sight: {blocked_by(table, obstacle)}.")
    ways = list(targeting.shots_at(table, aim, firer, target))
    if not ways:
        is_reload = aim.action.block == "reload-and-fire"
        return Refusal("ruling.reload", "It can only shoot again at its last target.") if is_reload else UNARMED
    refusals = [way for way in ways if isinstance(way, Refusal)]
    return refusals[0] if len(refusals) == len(ways) else None


def blocked_by(table: Table, obstacle: Obstacle) -> str:
    field = table.field
    what = f"{table.names[obstacle.square]} ({field.chart[field.terrain[obstacle.square][0]].name.lower()})"
    if obstacle.across is None:
        return f"in the shadow of {what}"
    way = field.grid.offset(obstacle.square, obstacle.across)
    return f"blocked by the {next(edge for edge in OUTWARD if OUTWARD[edge] == way)} border of {what}"


def why_not_square(table: Table, move: Move, square: int) -> Refusal:
    """The last step's own refusal, from a square next to it if the unit can get that far."""
    if square == move.at.square:
        return Refusal("move.cost", f"{move.unit.name} is already there.")
    refusals = [
        cost
        for route in routes(table, move)
        for link in movement.links_from(table, move, route.at)
        if link.to == square and not route.at.is_over
        if isinstance(cost := movement.step_cost(table, move, route.at, link), Refusal)
    ]
    if not table.field.admits(table.world.types[move.unit.type].move_class, square):
        return movement.PROHIBITED
    for refusal in refusals:
        if refusal not in (movement.TOO_FAR, movement.NOT_FACING):
            return refusal
    if move.mode == "near":
        return Refusal("reserve.near", "It began the phase within 3 of an enemy, so it moves one square.")
    if move.mode == "far":
        return Refusal("reserve.far", f"A reserve move is {move.allowance} MP, and halts within 3 of an enemy.")
    return Refusal("move.cost", f"Too far: {move.unit.name} has {move.allowance - move.at.spent} MP for this move.")


def why_not(
    table: Table, decision: Decision[Pick], unit: Unit, square: int, target: Unit | None, play: Pick | None
) -> Refusal:
    """Why a chosen unit cannot go to a square or fire at a target, with the chosen card or with any."""
    about, side = decision.about, unit.side
    if unit.status not in ("on-map", "waiting"):
        return why_not_unit(table, decision, unit, "")
    if decision.kind == "move" and not target:
        return why_not_square(table, about, square)
    if decision.kind == "reserve" and not reserve.why_no_reserve_move(table, unit):
        return why_not_square(table, movement.reserve_move(table, unit), target.square if target else square)
    usable = _actions(table, decision, side, play)
    if target:
        for action in [action for action in usable if action.block in FIRE_BLOCKS]:
            aim = about if isinstance(about, Aim) else Aim(action, False, action.block == "move-and-fire")
            aim = replace(aim, action=action, storm=targeting.has_storm(table, action))
            if refusal := why_not_target(table, aim, unit, target):
                return refusal
        if decision.kind == "action" and not play:
            return Refusal("action.fire", f"No card in your hand lets {unit.name} fire at {target.name}.")
        square = target.square
    if decision.kind == "move":
        return why_not_square(table, about, square)
    moves = [
        movement.card_move(table, action, unit, "moving-fire" if action.block == "move-and-fire" else "card")
        for action in usable
        if action.block in MOVE_BLOCKS or decision.kind == "spiderbots"
    ]
    if moves and not unit.marker and square != NOWHERE:
        return why_not_square(table, max(moves, key=lambda move: move.allowance), square)
    if decision.kind == "action":
        return Refusal(
            "action.move", f"{'That card does not move' if play else 'No card in your hand moves'} {unit.name}."
        )
    return not_now(table, decision)


def _actions(table: Table, decision: Decision[Pick], side: Side, play: Pick | None) -> list[Action]:
    """The actions that the hand or the decision allows, whether or not they have any order to give."""
    about, plays = decision.about, table.world.plays
    if decision.kind == "action":
        held = [pick for card in table.state.hands[side].cards for pick in plays[card].values()]
        return [actions.action_of(table, pick) for pick in ([play] if play else held)]
    if decision.kind == "opportunity-fire":
        return [opportunity.aim_with(table, about, pick.card).action for pick in decision.choices[:-1]]
    action = actions.action_in(decision)
    return [action] if action else []


def not_now(table: Table, decision: Decision[Pick]) -> Refusal:
    asked = prompt(table, decision)
    return Refusal(asked.rule, f"That is not a choice now. {asked.lead} {asked.text}".strip())


def of_key(table: Table, decision: Decision[Pick], key: str) -> Refusal:
    """Why a key that is not listed is refused, as exactly as its words allow."""
    verb, first, second, *_ = [*key.split(), "", "", ""]
    units, about = table.state.units, decision.about
    hand = table.state.hands[SIDE[decision.side]]
    if verb in ("play", "bid", "discard", "keep", "command"):
        card = next((card for card in hand.cards if str(card) == first), None)
        if card is None:
            return Refusal("card.blocks", f"Card {first[:20]!r} is not in your hand.")
        if verb == "play" and second not in table.world.plays[card]:
            return Refusal("card.blocks", f"Card {card} has no block {second[:20]!r}.")
        if verb == "play":
            refusal = why_not_block(table, decision, second)
            return Refusal(refusal.rule, block_notice(table, decision, second, refusal))
    elif verb in ("step", "enter") and decision.kind == "move" and first in table.field.squares:
        for link in movement.links_from(table, about, about.at):
            cost = movement.step_cost(table, about, about.at, link)
            if link.to == table.field.squares[first] and isinstance(cost, Refusal):
                return cost
        return Refusal("move.cost", "A unit moves one square at a time, to a neighbour.")
    elif first in units:
        unit, action = units[first], actions.action_in(decision)
        may_act = any(pick.unit == unit.id for pick in decision.choices) or not (unit.marker or unit.handler)
        if verb == "fire" and second in units and unit.side == decision.side and may_act and action:
            return why_not(table, decision, unit, NOWHERE, units[second], None)
        return why_not_unit(table, decision, unit, action.block if action else "")
    return not_now(table, decision)
