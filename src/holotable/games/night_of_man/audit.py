"""What is true of every state between steps. Saved games are held to it, and so is every test game."""

from collections import Counter
from functools import lru_cache

from holotable.engine.decisions import Refusal
from holotable.engine.errors import known, require
from holotable.engine.files import within
from holotable.games.night_of_man import muster, skirmish, walkers
from holotable.games.night_of_man.checks import check_boards
from holotable.games.night_of_man.components import SIDES
from holotable.games.night_of_man.scenario import MAX_UNITS
from holotable.games.night_of_man.state import HAND_SIZE, NOWHERE, STACK_LIMIT, State, Unit
from holotable.games.night_of_man.world import World

BEFORE_MUSTER = ("purchase", "battlefield")


def audit(world: World, state: State) -> None:
    require("turn", 1 <= state.turn <= world.scenario.turns, "It is past the scenario's turns.")
    for name, by_side in (("hands", state.hands), ("entered", state.entered), ("banked", state.banked)):
        require(name, len(by_side) == len(SIDES), "Both sides need an entry.")
    has_bid = state.initiative is not None
    require("initiative", has_bid == (state.phase in ("impulse", "reserve", "clean-up")), "It does not fit the phase.")
    _audit_cards(world, state)
    if state.phase in BEFORE_MUSTER:
        _audit_purchases(world, state)
        return
    require("purchases", not state.purchases, "They are gone once the forces are mustered.")
    check_boards(world, state.boards)
    require(
        "boards",
        bool(world.scenario.skirmish) or state.boards == list(world.scenario.boards),
        "They are not the scenario's.",
    )
    field = world.survey(state.boards)[0]
    marked = [*state.wrecks, *state.fires, *state.stashes, *state.held]
    require("", all(0 <= square < field.grid.size for square in marked), "A marker is off the map.")
    require("units", len(state.units) <= MAX_UNITS, f"A game has at most {MAX_UNITS} units.")
    require("units", {unit.side for unit in state.units.values()} == set(SIDES), "Both sides need units.")
    if not world.scenario.skirmish:
        require("units", set(_roster(state)) == set(_first_roster(world)), "They are not the scenario's.")
    require("units", _is_in_order(world, state), "Their order matters in play, and it has been changed.")
    for key, unit in state.units.items():
        with within(f"units.{key}"):
            require("id", unit.id == key, "It differs from the name that it is filed under.")
            _audit_unit(world, state, unit)
            if unit.status == "on-map":
                move_class = world.types[unit.type].move_class
                is_legal = 0 <= unit.square < field.grid.size and field.admits(move_class, unit.square)
                require("square", is_legal, "It is off the map or on prohibited terrain.")
    stacks = Counter((unit.square, unit.side) for unit in state.units.values() if unit.status == "on-map")
    require("units", max(stacks.values(), default=0) <= STACK_LIMIT, "A square is overstacked.")
    require("units", len({square for square, _ in stacks}) == len(stacks), "Enemies share a square.")


def _is_in_order(world: World, state: State) -> bool:
    if not world.scenario.skirmish:
        return _roster(state) == _first_roster(world)
    forces = [unit.force for unit in state.units.values() if not unit.handler]
    return forces == sorted(forces)


def _roster(state: State) -> list[tuple[object, ...]]:
    """What no rule changes."""
    return [(u.id, u.type, u.side, u.price, u.handler, u.force, u.edge) for u in state.units.values()]


@lru_cache(maxsize=32)
def _first_roster(world: World) -> list[tuple[object, ...]]:
    return _roster(muster.start(world))


def _audit_cards(world: World, state: State) -> None:
    held = [card for hand in state.hands.values() for card in hand.cards]
    everywhere = sorted([*state.deck, *state.discards, *state.end_turns, *held])
    require("deck", everywhere == sorted(world.cards), "A card is missing, unknown or there twice.")
    left = sum(card in world.end_turns for card in state.deck)
    laid = sum(card in world.end_turns for card in state.end_turns)
    require("end_turns", left + laid == len(world.end_turns) and laid == len(state.end_turns), "An End Turn is astray.")
    for side, hand in state.hands.items():
        is_sound = len(hand.cards) <= HAND_SIZE and len(set(hand.known) & set(hand.cards)) == len(hand.known)
        require(f"hands.{side}", is_sound and hand.bid is None and not hand.tied, "It is not a possible hand.")
    if state.piles:
        is_whole = sum(pile.size for pile in state.piles) == len(state.deck) and min(p.size for p in state.piles) > 0
        require("piles", is_whole and sum(p.has_end_turn for p in state.piles) == left, "They are not the deck.")


def _audit_purchases(world: World, state: State) -> None:
    require("phase", world.scenario.skirmish is not None, "Only a skirmish has this phase.")
    require("units", not state.units and not state.boards, "There are no units or boards yet.")
    bought = SIDES if state.phase == "battlefield" else SIDES[: min(len(state.purchases), 1)]
    require("purchases", set(state.purchases) == set(bought), "They do not fit the phase.")
    for side, purchases in state.purchases.items():
        listed = skirmish.interpret(world, side, ", ".join(f"{p.type}+{p.wounds}" for p in purchases))
        require(f"purchases.{side}", not isinstance(listed, Refusal), "It is not a legal force.")
        for each in purchases:
            refusal = walkers.why_not_build(world, world.types[each.type], each.build)
            require(f"purchases.{side}", refusal is None, "A walker's build is not legal.")


def _audit_unit(world: World, state: State, unit: Unit) -> None:
    known("type", "unit", unit.type, world.types)
    kind, is_on_map = world.types[unit.type], unit.status == "on-map"
    refusal = walkers.why_not_build(world, kind, unit.build or ())
    require("build", refusal is None and (unit.build is not None or state.phase == "build"), "It is not legal.")
    require("square", is_on_map or unit.square == NOWHERE, "Only a unit on the map has a square.")
    require("facing", not is_on_map or (unit.facing is None) == (kind.af is None), "Only Hard Targets face.")
    require("edge", unit.status != "waiting" or unit.edge is not None, "A waiting unit needs an edge.")
    require("wounds", 0 <= unit.wounds <= kind.max_wounds, "It cannot have that many.")
    require("carrier", (unit.status == "riding") == (unit.carrier is not None), "It does not fit the status.")
    if unit.status == "unplaced":
        has_zone = unit.edge or (
            0 <= unit.force < len(world.scenario.forces) and world.scenario.forces[unit.force].zone
        )
        require("status", bool(has_zone) and state.phase in ("build", "set-up"), "It cannot be set up now.")
    for place, other in (("passenger", unit.passenger), ("carrier", unit.carrier), ("handler", unit.handler)):
        if other is not None:
            known(place, "unit", other, state.units)
    require("passenger", not unit.passenger or state.units[unit.passenger].carrier == unit.id, "It is not aboard.")
    require("carrier", not unit.carrier or state.units[unit.carrier].passenger == unit.id, "It is not aboard.")
