"""What needs everyone's consent: the by-mail preset, and take-backs. Bots agree to anything."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from holotable.engine.errors import IllegalChoice
from holotable.server.errors import Stale
from holotable.server.match import Match
from holotable.server.room.chat import announce, called, require_room
from holotable.server.seats import Plea

TAKE_BACK = "table.take-back"


@contextmanager
def minding_by_mail(match: Match) -> Iterator[None]:
    """Bring the preset into force, or end it, if what is done meanwhile makes or breaks the agreement."""
    before = match.is_by_mail
    yield
    if match.is_by_mail == before:
        return
    if match.is_by_mail:
        give_preset(match)
        announce(match, "Everyone has agreed to play by mail: prompts with nothing to play are now skipped.")
    else:
        announce(match, "The by-mail preset is off until everyone agrees again. Standing orders stay as they are.")
    match.tell_all()


def give_preset(match: Match) -> None:
    """Orders that a player has set for themselves stand."""
    rules = match.game.rules
    usual, preset = msgspec.to_builtins(rules.types.orders()), msgspec.to_builtins(rules.mail_orders())
    for name, seat in match.people.items():
        own = msgspec.to_builtins(match.orders_of(name))
        orders = preset | {order: value for order, value in own.items() if value != usual.get(order)}
        seat.orders = msgspec.json.decode(msgspec.json.encode(orders))


def agree_by_mail(match: Match, seat: str, agreed: bool) -> None:
    if match.seats[seat].agrees_by_mail == agreed:
        return
    require_room(match, None)
    announce(match, f"{called(match, seat)} {'agrees' if agreed else 'no longer agrees'} to the by-mail preset.")
    with minding_by_mail(match):
        match.seats[seat].agrees_by_mail = agreed
    match.run_orders()


def pending_plea(match: Match) -> Plea | None:
    return None if match.game.result else match.affairs.plea


def lacking_consent(match: Match, plea: Plea) -> list[str]:
    return [name for name in match.people if name not in plea.consents]


def can_ask_take_back(match: Match, seat: str) -> bool:
    return bool(match.seats[seat].history) and not match.game.result and not match.affairs.plea


def ask_take_back(match: Match, seat: str) -> None:
    if pending_plea(match):
        raise Stale("A take-back has been asked for already. It must be answered first.")
    if not can_ask_take_back(match, seat):
        raise IllegalChoice(TAKE_BACK, "You have made no choice that can be taken back.")
    require_room(match, None)
    match.affairs.plea = plea = Plea(seat, match.seats[seat].history[-1], [seat])
    if lacking_consent(match, plea):
        announce(match, f"{called(match, seat)} asks to take back their last choice.")
    _conclude(match, plea)


def answer_take_back(match: Match, seat: str, agreed: bool) -> None:
    plea = pending_plea(match)
    if plea is None:
        raise Stale("No take-back is waiting for an answer.")
    if not agreed:
        match.affairs.plea = None
        announce(match, f"{called(match, seat)} has {'withdrawn' if seat == plea.seat else 'refused'} the take-back.")
    elif seat not in plea.consents:
        plea.consents.append(seat)
        announce(match, f"{called(match, seat)} agrees to the take-back.")
        _conclude(match, plea)


def _conclude(match: Match, plea: Plea) -> None:
    if not lacking_consent(match, plea):
        match.take_back(plea.place)
        announce(match, f"{called(match, plea.seat)} has taken back a choice. Chance from there on is fresh.")
