"""What is stored beside a match's record."""

from typing import Any

from msgspec import Struct, field

from holotable.engine.record import Place
from holotable.server.room.messages import Vacancy

HUMAN = "human"
# The seat of those who only watch.
SPECTATOR = ""


class Seat(Struct, omit_defaults=True):
    player: str
    # Counts only the changes that this seat can see.
    version: int = 0
    orders: dict[str, Any] = field(default_factory=dict)
    plan: list[str] = field(default_factory=list)
    # Where the record stood before each click that might still be undone.
    clicks: list[Place] = field(default_factory=list)
    undos: int = 0
    # The same for its latest clicks, sealed or not, which a take-back can reach.
    history: list[Place] = field(default_factory=list)
    # How many of its events it has seen.
    seen: int = 0
    name: str = ""
    # The hash of its holder's personal key.
    person: str | None = None
    # Changes whenever the seat changes hands. A token opens it only for the tenure in which it was given.
    tenure: str = ""
    vacancy: Vacancy | None = None
    # The hash of the invitation that will fill it.
    invitation: str | None = None
    is_guest: bool = False
    agrees_by_mail: bool = False
    # The match is off its holder's list. The spectators' seat stands for the machine of a private server.
    put_away: bool = False


class Settings(Struct):
    quick: bool
    paced: bool
    # In a campaign, the match that this one follows.
    previous: str | None = None
    clock_seconds: int | None = None
    deadline_days: int | None = None
    # It was over when it came, from a file or the lab.
    played_elsewhere: bool = False


class Plea(Struct):
    """A seat's request to go back to a place in the record."""

    seat: str
    place: Place
    consents: list[str]


class Affairs(Struct, omit_defaults=True):
    # When a spectator last saw a change, so that the time of a secret choice is not told.
    updated: float = 0
    # When play came to the deciding seat, and when its clock was last wound.
    waiting_since: float = 0
    wound: float = 0
    # The alarms that have rung since play came to it.
    rung: list[str] = field(default_factory=list)
    # How many answers the clock has given since anybody clicked.
    lapses: int = 0
    plea: Plea | None = None
    # Why the server cannot answer for a bot or a clock.
    fault: str | None = None


class Grant(Struct, frozen=True):
    """What a token opens."""

    hash: str
    match_id: str
    seat: str
    tenure: str


class Revocation(Struct):
    seat: str


class Notice(Struct):
    """Made of public facts alone. `people` get it by e-mail; the host's other channels get every notice."""

    match_id: str
    subject: str
    text: str
    people: list[str]
    # The deliveries that have been made, so that a retry repeats none.
    done: list[str] = field(default_factory=list)
