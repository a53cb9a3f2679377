"""What the generic panel draws a game from, if the client has no screen of that game's own."""

from msgspec import Struct

from holotable.engine.decisions import Outcome, Plan, Sum
from holotable.engine.triggers import Data


class Nothing(Data, frozen=True):
    """The components, queries or standing orders of a game that has none."""


class GenericView(Struct):
    sketch: str
    progress: str
    scores: dict[str, int]
    # What this seat alone knows. The rest is public.
    secrets: list[str]


class Forecast(Struct):
    """What a choice may lead to, and the sums behind that."""

    outcomes: list[Outcome]
    sums: list[Sum]


class GenericAids(Struct):
    # By the choice's key.
    forecasts: dict[str, Forecast]
    plans: list[Plan]
