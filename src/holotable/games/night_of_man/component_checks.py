"""Whether a set of components makes sense. A fault names its place and its cause."""

from typing import get_args

from holotable.engine.errors import Fault, known, unique
from holotable.engine.files import within
from holotable.games.night_of_man import walkers
from holotable.games.night_of_man.battlefield import LEGEND, WALL
from holotable.games.night_of_man.components import Board, MoveClass, TerrainId, UnitType
from holotable.games.night_of_man.world import World

DECK_SIZE = 54
END_TURN_CARDS = 4
FEATURES = ("climb", "junkyard", "wall", "wreck")


def check_components(world: World) -> None:
    parts = world.components
    unique("cards", "card numbered", [card.number for card in parts.cards])
    for number, card in enumerate(parts.cards):
        if card.lower and "end-turn" in (card.upper, card.lower):
            raise Fault(f"cards[{number}].lower", "End Turn is a card's upper block, and that card has no other.")
    if len(parts.cards) != DECK_SIZE or len(world.end_turns) != END_TURN_CARDS:
        found = f"This one has {len(parts.cards)} and {len(world.end_turns)}."
        raise Fault("cards", f"The deck has {DECK_SIZE} cards, {END_TURN_CARDS} of them End Turn. {found}")
    if sorted(row.id for row in parts.terrain) != sorted(get_args(TerrainId)):
        raise Fault("terrain", f"The chart has one row for each of: {', '.join(get_args(TerrainId))}.")
    for number, row in enumerate(parts.terrain):
        for move_class in get_args(MoveClass):
            if move_class not in row.cost or (row.id not in FEATURES and row.cost[move_class] == 0):
                cause = "Every class needs a cost, and no square is free to enter."
                raise Fault(f"terrain[{number}].cost.{move_class}", cause)
    unique("units", "unit", [kind.id for kind in parts.units])
    for number, kind in enumerate(parts.units):
        with within(f"units[{number}]"):
            _check_unit(world, kind)
    unique("enhancements", "enhancement", [each.id for each in parts.enhancements])
    if not parts.boards:
        raise Fault("boards", "There must be a board.")
    for number, board in enumerate(parts.boards):
        with within(f"boards[{number}]"):
            check_board(board)


def _check_unit(world: World, kind: UnitType) -> None:
    for brought in kind.brings:
        known("brings", "Spiderbot", brought, [each.id for each in world.types.values() if each.nature == "spiderbot"])
    if refusal := walkers.why_not_build(world, kind, kind.build):
        raise Fault("build", refusal.reason)
    if kind.carrier and kind.move_class == "L":
        raise Fault("carrier", "A Leg unit is carried, and carries nothing.")
    if kind.nature == "spiderbot" and kind.brings:
        raise Fault("brings", "A Spiderbot brings nothing.")


def check_board(board: Board) -> None:
    width = len(board.rows[0])
    for number, row in enumerate(board.rows):
        if len(row) != width:
            raise Fault(f"rows[{number}]", f"It has {len(row)} squares, and the first row has {width}.")
        for letter in row:
            known(f"rows[{number}]", "terrain letter", letter, LEGEND)
    for number, wall in enumerate(board.walls):
        parts = WALL.fullmatch(wall)
        if not parts or ord(parts[1]) - ord("A") >= width or not 1 <= int(parts[2]) <= len(board.rows):
            raise Fault(f"walls[{number}]", f"{wall[:40]!r} is not a side of a square on it, such as 'B3 east'.")
