"""An offer is a plan tied to the things on the screen that give it."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct, field

from holotable.engine.decisions import Outcome, Plan, Sum

# pick: done with one click. close: the way to decline. The rest are shown before they are confirmed.
Kind = Literal["pick", "close", "route", "attack", "battle", "deed"]
ThingKind = Literal["model", "square", "door", "terminal", "program", "slot", "network", "card"]
# What a standing order does with an optional ability.
Habit = Literal["ticked", "always", "never"]


def thing(kind: ThingKind, name: object) -> str:
    return f"{kind}:{name}"


class Remark(Struct, frozen=True):
    """A sentence with the rule behind it."""

    rule: str
    text: str


class Extra(Struct):
    """An optional ability that can be ticked on a preview."""

    key: str
    name: str
    text: str
    usually: Habit


class Offer(Plan, kw_only=True):
    kind: Kind = "pick"
    on: list[str] = field(default_factory=list)
    # The words of its own button in the panel, if it has one.
    listed: str = ""
    # It is offered only while this grenade, or this friend to drag, is picked.
    tool: str = ""
    model: str = ""
    detail: str = ""
    # How it differs from the other offers on the same thing, broadest difference first.
    facets: dict[str, str] = field(default_factory=dict)
    chance: float | None = None
    caption: str = ""
    worth: float = 0
    # Whether it answers an enemy's attack.
    incoming: bool = False
    extras: list[Extra] = field(default_factory=list)
    # The attack or battle for which ticks on `extras` hold.
    occasion: str = ""
    route: list[int] = field(default_factory=list)
    moves: int = 0
    seen: bool = False
    provokes: bool = False
    blast: list[int] = field(default_factory=list)
    # Whether it turns to another Character, which before any action is just a change of mind.
    switches: bool = False


class Preview(Struct, kw_only=True):
    heading: str
    title: str
    sums: list[Sum]
    chance: float
    caption: str
    outcomes: list[Outcome] = field(default_factory=list)
    note: str = ""
    warnings: list[Remark] = field(default_factory=list)
    # How good it is for the player, against the other ways of doing the same thing.
    worth: float = 0


# A preview, given the keys of the optional abilities that are ticked.
Previewer = Callable[[Sequence[str]], Preview]


class Menu:
    """The offers at one decision, with the means to preview them."""

    def __init__(self) -> None:
        self.offers: list[Offer] = []
        self.previewers: dict[tuple[str, ...], Previewer] = {}

    def add(self, offer: Offer, previewer: Previewer | None = None) -> None:
        self.offers.append(offer)
        if previewer:
            self.previewers[tuple(offer.choices)] = previewer
            usual = previewer([extra.key for extra in offer.extras if extra.usually == "always"])
            offer.chance, offer.caption, offer.worth = usual.chance, usual.caption, usual.worth
