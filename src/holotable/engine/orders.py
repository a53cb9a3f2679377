"""What the standing orders of all games share."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from holotable.engine.decisions import C, Candidate, Decision

Percent = Annotated[int, Meta(ge=0, le=100)]
# A sum of chances may fall short of a round figure by its last bit.
_ROUNDING = 1e-9


def reaches(chance: float | None, percent: int) -> bool:
    """Whether a shot is as good as an order asks. One that cannot succeed never is."""
    return chance is not None and chance > 0 and chance + _ROUNDING >= percent / 100


def listed(decision: Decision[C], key: str) -> C:
    return next(choice for choice in decision.choices if choice.key == key)


def best_of(decision: Decision[C], candidates: Iterable[Candidate]) -> C:
    """The listed choice that scores highest."""
    return listed(decision, max(candidates, key=lambda candidate: candidate.score).key)
