"""The bodies of requests and replies about the people at a match. Times are seconds since 1970, by the server."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

MOST_NAME_CHARACTERS = 40
MOST_CHAT_CHARACTERS = 500

Name = Annotated[str, Meta(description=f"At most {MOST_NAME_CHARACTERS} characters.")]
SeatName = Annotated[str, Meta(max_length=100)]
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Vacancy = Literal["invite", "open"]


class SeatInfo(Struct):
    seat: str
    side: str
    # "human", or a bot's name.
    player: str
    # Empty if the person gave none.
    name: str
    # How the seat is to be filled, while nobody sits in it.
    vacancy: Vacancy | None
    # Filled by invitation or as an open seat, and so never the creator's.
    is_guest: bool
    agrees_by_mail: bool


class Terms(Struct):
    # For each decision, after which a safe answer is given.
    clock_seconds: int | None
    # For each time that play changes hands, after which a forfeit may be claimed.
    deadline_days: int | None
    # Every person has agreed to the by-mail preset.
    by_mail: bool
    # Prompts with one answer are skipped.
    quick: bool


class TakeBack(Struct):
    """A request that waits for everyone's consent."""

    seat: str
    waiting_for: list[str]
    # The reader's events from this number on would be taken back.
    events_from: int


class Room(Struct, tag="room"):
    """What a seat may know of a match besides the game. It changes without the document's version."""

    seats: list[SeatInfo]
    terms: Terms
    take_back: TakeBack | None
    can_ask_take_back: bool
    # Only the deciding seat is told, as each choice winds the clock and some choices are secret.
    clock_ends: float | None
    deadline: float | None
    can_claim_forfeit: bool
    # The seats that the reader may hand to a bot without being the host.
    can_replace: list[str]
    # How many of its events the seat has seen.
    seen: int
    # Why the computer cannot play on, and how to report it.
    fault: str | None
    now: float = 0


class Line(Struct):
    # None for the server's own announcements.
    seat: str | None
    name: str
    text: str
    # The one side that may read it; None for everyone.
    side: str | None
    at: float


class Chat(Struct, tag="chat"):
    """The lines that the reader may see, from number `lines_from` on."""

    lines_from: int
    lines: list[Line]


class Presence(Struct, tag="presence"):
    seats: list[str]
    spectators: int


class Point(Struct, tag="point", forbid_unknown_fields=True):
    """What a seat sends on its socket: a place on the board, in the board's own units."""

    x: Coordinate
    y: Coordinate
    to_side: bool = False


class Pointing(Struct, tag="pointing"):
    seat: str
    x: float
    y: float
    to_side: bool


class Say(Struct, forbid_unknown_fields=True):
    text: Annotated[str, Meta(description=f"At most {MOST_CHAT_CHARACTERS} characters.")]
    to_side: bool = False


class Agree(Struct, forbid_unknown_fields=True):
    agreed: bool


class Seen(Struct, forbid_unknown_fields=True):
    events: Annotated[int, Meta(ge=0, lt=2**31)]


class Scene(Struct):
    """The position once the events before number `events_to` have happened."""

    view: Any
    events_to: int


class Join(Struct, forbid_unknown_fields=True):
    # The default is the name that goes with the personal key.
    name: Name = ""
    by_mail: bool = False


class Sit(Join):
    seat: SeatName = ""


class Reissue(Struct, forbid_unknown_fields=True):
    seat: SeatName


class Reissued(Struct):
    seat: str
    invitation: str


class Replace(Struct, forbid_unknown_fields=True):
    seat: SeatName
    bot: SeatName = "regular"


class Profile(Struct, forbid_unknown_fields=True):
    name: Name
    # Where notices go. Empty for none.
    email: Annotated[str, Meta(max_length=254)] = ""


class Player(Struct):
    name: str
    email: str
    # The personal key, given only when the player is made.
    key: str | None = None


class Standing(Struct):
    """What this server is, and what the caller is to it."""

    is_private: bool
    is_host: bool
    sends_mail: bool
