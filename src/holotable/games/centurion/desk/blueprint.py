"""A vehicle design as it is saved: the designer's choices, and nothing that follows from them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from holotable.engine.desk import BaseDocument
from holotable.games.centurion.components import Place, Section, Side

KIND = "design"
FORMAT = 1
PLACES: tuple[Place, ...] = get_args(Place)
Shielded = Literal["stern", "left", "front", "right", "bottom"]
Rounding = Literal["up", "nearest"]
# More than any mount may hold, so that the rule can be named.
LONGEST_MOUNT = 12


class Blueprint(BaseDocument, frozen=True, kw_only=True, omit_defaults=False):
    role: Annotated[str, Meta(max_length=60)] = ""
    # None if either side may field it.
    side: Side | None = None
    drive: Literal["grav", "ground"] = "grav"
    engine: int
    # A section that is left out has none.
    shields: dict[Shielded, int] = {}  # noqa: RUF012
    armor: dict[Section, int] = {}  # noqa: RUF012
    weapons: dict[Place, Annotated[tuple[str, ...], Meta(max_length=LONGEST_MOUNT)]] = {}  # noqa: RUF012
    carries_squad: bool = False
    digger: bool = False
    engine_price: Literal[250, 500] = 250
    build_rounding: Rounding = "up"
