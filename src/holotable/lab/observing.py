"""What one seat knows, as arrays of the same shape in every game. docs/bots.md gives the layout."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from gymnasium.spaces import Box, Dict
from numpy.typing import NDArray

from holotable.engine.decisions import Choice, side_of
from holotable.engine.game import Game

Observation = dict[str, NDArray[Any]]
CHOICES = MORE = 255
UNITS, UNIT_FIELDS = 127, 8
WORDS, VOCABULARY = 8, 4096
LARGEST = 1e6


def space() -> Dict:
    return Dict(
        observation=Box(-LARGEST, LARGEST, (1 + UNITS, UNIT_FIELDS), np.float32),
        choices=Box(0, VOCABULARY - 1, (CHOICES + 1, WORDS), np.int16),
        action_mask=Box(0, 1, (CHOICES + 1,), np.int8),
    )


def observe(game: Game, seat: str, choices: Sequence[Choice]) -> Observation:
    words, mask = np.zeros((CHOICES + 1, WORDS), np.int16), np.zeros(CHOICES + 1, np.int8)
    kind = game.decision.kind if game.decision else ""
    for row, choice in enumerate(choices[: CHOICES + 1]):
        codes = _codes(kind, "more" if row == MORE else choice.key)
        words[row, : len(codes)], mask[row] = codes, 1
    return {"observation": _position(game, seat, bool(choices)), "choices": words, "action_mask": mask}


def _position(game: Game, seat: str, is_asked: bool) -> NDArray[np.float32]:
    side, census, view = side_of(seat), game.rules.census, game.view(seat)
    rows = np.zeros((1 + UNITS, UNIT_FIELDS), np.float32)
    rows[0, :3] = is_asked, game.sides.index(side), census.turn(view) if census else 0
    if census:
        scores = census.scores(view)
        rows[0, 3:5] = scores.get(side, 0), max((score for each, score in scores.items() if each != side), default=0)
        tokens = sorted(census.tokens(game.edition.world, view), key=lambda token: token.side != side)
        for row, token in enumerate(tokens[:UNITS], 1):
            allegiance = 1 if token.side == side else -1
            place = (1, *token.at) if token.at else (0, 0, 0)
            rows[row] = allegiance, *place, token.strength, token.price, code(token.id), code(token.kind)
    return rows.clip(-LARGEST, LARGEST)


@lru_cache(maxsize=8192)
def _codes(kind: str, key: str) -> list[int]:
    return [code(word) for word in [kind, *re.split(r"[\s,]+", key)][:WORDS]]


def code(word: str) -> int:
    """From 1, so that 0 means no word."""
    return 1 + crc32(word.encode()) % (VOCABULARY - 1)
