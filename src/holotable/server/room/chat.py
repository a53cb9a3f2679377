"""What people say, and what the server announces. Lines are numbered for each reader, who counts only their own."""

import re
import time

from holotable.engine.decisions import side_of
from holotable.server.errors import Refused, TooLarge, TooMany
from holotable.server.match import Match
from holotable.server.room.messages import MOST_CHAT_CHARACTERS, MOST_NAME_CHARACTERS, Chat, Line

# For each seat, so that a refusal tells nothing of the other side's talk.
MOST_LINES = 2000
MOST_LINES_A_MINUTE = 30
# Control codes, and those that turn the direction of the text round them.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    return " ".join(_UNSEEN.sub(" ", text).split())


def tidy_name(name: str) -> str:
    if len(name) > MOST_NAME_CHARACTERS:
        raise TooLarge(f"A name has at most {MOST_NAME_CHARACTERS} characters.")
    return one_line(name)


def seat_title(match: Match, seat: str) -> str:
    side, _, number = seat.partition("/")
    title = match.game.edition.sides[side]
    return f"{title}, player {number}" if number else title


def called(match: Match, seat: str) -> str:
    name, title = match.seats[seat].name, seat_title(match, seat)
    return f"{name} ({title})" if name else title


def say(match: Match, seat: str, text: str, to_side: bool) -> None:
    if len(text) > MOST_CHAT_CHARACTERS:
        raise TooLarge(f"A message has at most {MOST_CHAT_CHARACTERS} characters.")
    if not (text := one_line(text)):
        raise Refused("The message is empty.")
    require_room(match, seat)
    name = match.seats[seat].name or seat_title(match, seat)
    match.lines.append(Line(seat, name, text, side_of(seat) if to_side else None, time.time()))


def announce(match: Match, text: str, side: str | None = None) -> None:
    match.lines.append(Line(None, "", text, side, time.time()))


def require_room(match: Match, seat: str | None) -> None:
    """For one more line by a seat, or with None for one more public announcement."""
    times = [line.at for line in match.lines if line.seat == seat and (seat is not None or line.side is None)]
    if len(times) >= MOST_LINES:
        raise TooMany(f"A match keeps at most {MOST_LINES} such messages.")
    if len(times) >= MOST_LINES_A_MINUTE and times[-MOST_LINES_A_MINUTE] > time.time() - 60:
        raise TooMany(f"That is more than {MOST_LINES_A_MINUTE} messages in a minute. Wait a little.")


def read(match: Match, seat: str, since: int = 0) -> Chat:
    lines = [line for line in match.lines if line.side in (None, side_of(seat))]
    return Chat(since, lines[since:])
