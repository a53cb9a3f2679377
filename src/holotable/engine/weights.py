"""The figures of a game's tactics that differ between levels of the computer."""

from typing import Annotated

from msgspec import Meta, Struct

# Tuning keeps it from passing 1.
Share = Annotated[float, Meta(ge=0, le=1)]


class BaseWeights(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    """Each game adds its own. The defaults are the regular's, and `data/computer.toml` has the other levels'."""

    # How many plans a search compares. Where the tactics would list only the best, they list so many.
    breadth: int = 1
    # A search tries those that score within `margin` of the best, and plays out at most `work` decisions in all.
    margin: float = 0
    work: int = 0
    # A plan replaces the first if it makes up `trust` times the gap between their scores, over at least so many
    # samples, with `caution` standard errors to spare. Where one sample will do, more are taken only of dice.
    trust: float = 1
    least_samples: int = 5
    most_samples: int = 40
    caution: float = 1.3
