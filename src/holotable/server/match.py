"""A game with people and bots in its seats: versions, plans, standing orders and undo by the click."""

import time
from functools import cached_property
from typing import Any

import msgspec

from holotable.engine import files
from holotable.engine.chance import commitment
from holotable.engine.decisions import Decision, side_of
from holotable.engine.errors import IllegalChoice
from holotable.engine.game import Game
from holotable.engine.record import Event, Place
from holotable.engine.tutorial import coaching
from holotable.server.errors import Stale
from holotable.server.logs import Log
from holotable.server.messages import Document, Question
from holotable.server.room.messages import Line
from holotable.server.seats import HUMAN, SPECTATOR, Affairs, Grant, Notice, Revocation, Seat, Settings

MOST_TAKEN_BACK = 20


class Match:
    def __init__(self, match_id: str, game: Game, seats: dict[str, Seat], settings: Settings) -> None:
        self.id = match_id
        self.game = game
        self.seats = seats
        self.settings = settings
        now = time.time()
        self.affairs = Affairs(updated=now, waiting_since=now, wound=now)
        self.lines: list[Line] = []
        # When the server must next act for a bot, a clock or a notice.
        self.due: float | None = None
        # To be stored with the next change, or not at all.
        self.unsaved: list[Grant | Revocation | Notice] = []
        # Kept by the store: its count of writes, and how much of the record and the chat it already holds.
        self.revision = 0
        self.stored: Place = (0, 0)
        self.stored_lines = 0
        self.is_rewound = False
        self._logs = {name: Log(name or None) for name in seats}
        self.look_again()

    @property
    def place(self) -> Place:
        return self.game.place

    @property
    def players(self) -> dict[str, str]:
        return {name: seat.player for name, seat in self.seats.items() if name != SPECTATOR}

    @property
    def people(self) -> dict[str, Seat]:
        """The seats that no bot plays, vacant ones among them."""
        return {name: seat for name, seat in self.seats.items() if name != SPECTATOR and seat.player == HUMAN}

    @property
    def has_bots(self) -> bool:
        return any(seat.player != HUMAN for seat in self.seats.values())

    @property
    def is_by_mail(self) -> bool:
        return bool(self.people) and all(seat.agrees_by_mail for seat in self.people.values())

    @property
    def is_quick(self) -> bool:
        return self.settings.quick or self.is_by_mail

    @property
    def waiting_for(self) -> str | None:
        return self.game.decision.seat if self.game.decision else None

    @property
    def bot_to_move(self) -> str | None:
        player = self.seats[self.waiting_for].player if self.waiting_for else HUMAN
        return None if player == HUMAN else player

    def decision_of(self, seat: str) -> Decision[Any] | None:
        return self.game.decision if self.waiting_for == seat else None

    def events_of(self, seat: str) -> list[Event[Any]]:
        return self._logs[seat].read(self.game.record.steps)

    def choose(self, seat: str, version: int, choice: str, then: list[str]) -> None:
        self.require_turn(seat, version)
        click, mine = self.place, self.seats[seat]
        self.play(choice)
        mine.plan = [*then]
        mine.clicks.append(click)
        mine.history = [*mine.history, click][-MOST_TAKEN_BACK:]
        self.affairs.lapses = 0
        self.run_orders()
        mine.seen = len(self.events_of(seat))

    def queue(self, seat: str, version: int, plan: list[str]) -> None:
        """Leave choices for the seat's next decisions, such as its bid while the enemy is still bidding."""
        self._require_current(seat, version)
        self.seats[seat].plan = [*plan]
        self.seats[seat].version += 1
        self.run_orders()

    def play(self, choice: str) -> None:
        before, seat = self.place, self.waiting_for
        self.game.play(choice)
        events, moved = self._events_since(before), self._changed_views()
        for name, each in self.seats.items():
            seen = [event for event in events if event.is_seen_by(name or None)]
            if name == seat or seen or name in moved or self.waiting_for != seat:
                self._tell(name)
            if name and any(self.game.rules.interrupts(event, name) for event in seen):
                each.plan = []
        if seat and not self.game.can_undo:
            self.seats[seat].clicks = []
        self.affairs.wound, self.affairs.fault = time.time(), None
        if self.waiting_for != seat:
            self.restart_wait()

    def run_orders(self) -> None:
        """Answer for people, for as long as their plans and standing orders do."""
        while (decision := self.game.decision) and not self.bot_to_move:
            seat, rules, table = self.seats[decision.seat], self.game.rules, self.game.table
            if seat.plan and self.game.is_legal(seat.plan[0]):
                self.play(seat.plan.pop(0))
                continue
            seat.plan = []
            if seat.vacancy:
                return
            orders = self.orders_of(decision.seat)
            answer = rules.idle_answer(table, decision, orders) if self.is_quick else None
            answer = answer or rules.standing_answer(table, decision, orders)
            if answer is None:
                return
            self.play(answer.key)

    def restart_wait(self) -> None:
        self.affairs.waiting_since = self.affairs.wound = time.time()
        self.affairs.rung = []

    def can_undo(self, seat: str) -> bool:
        clicks = self.seats[seat].clicks
        return self.waiting_for == seat and bool(clicks) and self.game.can_undo and not self._is_sealed(clicks[-1])

    def undo(self, seat: str, version: int) -> None:
        """Take back the last click, with all that its plan and standing orders went on to do."""
        self.require_turn(seat, version)
        if not self.can_undo(seat):
            raise IllegalChoice("table.undo", "A draw, a reveal or another seat's decision has sealed that.")
        click = self.seats[seat].clicks.pop()
        undone = self._events_since(click)
        while self.place > click:
            self.game.undo()
        self.stored, self.is_rewound = min(self.stored, self.place), True
        self._forget_from(click)
        moved = self._changed_views()
        for name, each in self.seats.items():
            if name == seat or name in moved or any(event.is_seen_by(name or None) for event in undone):
                self._tell(name)
                each.undos += 1
                each.seen = min(each.seen, len(self.events_of(name)))

    def take_back(self, place: Place) -> None:
        """No order answers the decision there: whoever asked for it wants to make it."""
        self.game.take_back(place)
        self._forget_from(place)
        for each in self.seats.values():
            each.plan, each.clicks = [], []
        self.affairs.fault = None
        self.restart_wait()
        self.tell_all()

    def resign(self, seat: str, forfeit: bool = False) -> None:
        self.game.resign(side_of(seat), forfeit)
        self.tell_all()

    def tell_all(self) -> None:
        self._changed_views()
        for name in self.seats:
            self._tell(name)

    def look_again(self) -> None:
        """Nobody is sent a bot's view."""
        names = [name for name, seat in self.seats.items() if seat.player == HUMAN]
        views = self.game.rules.views(self.game.table, [name or None for name in names])
        self._views = dict(zip(names, views, strict=True))

    def orders_of(self, seat: str) -> Any:
        return files.convert(self.seats[seat].orders, self.game.rules.types.orders)

    def set_orders(self, seat: str, orders: dict[str, Any]) -> None:
        files.convert(orders, self.game.rules.types.orders)
        self.seats[seat].orders = orders
        self.seats[seat].version += 1
        self.run_orders()

    def document(self, seat: str, since: int | None) -> Document:
        game, viewer = self.game, seat or None
        events = self.events_of(seat)
        first = len(events) if since is None else min(since, len(events))
        keys = game.record.keys
        may_queue = viewer is not None and self.waiting_for != seat
        return Document(
            version=self.seats[seat].version,
            seat=viewer,
            view=self._views[seat],
            decision=self.question if self.waiting_for == seat else None,
            result=game.result,
            waiting_for=self.waiting_for,
            events_from=first,
            events=events[first:],
            can_undo=self.can_undo(seat),
            orders=self.orders_of(seat),
            quick=self.is_quick,
            lesson=coaching(game, viewer),
            commitments=[commitment(bytes.fromhex(key)) for key in keys],
            keys=keys if game.result else [],
            plan=[*self.seats[seat].plan],
            ahead=list(game.rules.ahead(game.table, seat, game.decision.kind)) if game.decision and may_queue else [],
        )

    @cached_property
    def question(self) -> Question | None:
        """For the deciding seat alone."""
        decision, rules, table = self.game.decision, self.game.rules, self.game.table
        if decision is None:
            return None
        choices = [
            {**msgspec.to_builtins(choice), "label": rules.label(table, decision, choice)}
            for choice in decision.choices
        ]
        return Question(
            decision.kind, decision.open, rules.prompt(table, decision), choices, rules.aids(table, decision)
        )

    def fingerprint(self) -> bytes:
        """Differs after any change that must be stored."""
        counts = (self.place, len(self.lines), len(self.unsaved))
        return msgspec.json.encode((counts, self.game.result, self.seats, self.settings, self.affairs, self.due))

    def _tell(self, seat: str) -> None:
        self.seats[seat].version += 1
        if seat == SPECTATOR:
            self.affairs.updated = time.time()

    def _forget_from(self, place: Place) -> None:
        for each in self.seats.values():
            each.history = [click for click in each.history if click < place]
        if self.affairs.plea and self.affairs.plea.place >= place:
            self.affairs.plea = None

    def _changed_views(self) -> list[str]:
        """The seats that see a change since the last call. Not every change has a log line."""
        vars(self).pop("question", None)
        before = self._views
        self.look_again()
        return [name for name, view in self._views.items() if view != before[name]]

    def _require_current(self, seat: str, version: int) -> None:
        if version != self.seats[seat].version:
            raise Stale("The game has moved on since then, so nothing was changed.")
        if self.game.result:
            raise IllegalChoice("table.over", "The game is over.")

    def require_turn(self, seat: str, version: int) -> None:
        self._require_current(seat, version)
        if self.waiting_for != seat:
            raise IllegalChoice("table.choice", "It is not your decision.")

    def _entries_since(self, place: Place) -> list[Any]:
        first, *later = self.game.record.steps[place[0] - 1 :]
        return first.entries[place[1] :] + [entry for step in later for entry in step.entries]

    def _events_since(self, place: Place) -> list[Event[Any]]:
        return [event for entry in self._entries_since(place) for event in entry.events]

    def _is_sealed(self, place: Place) -> bool:
        return any(entry.sealed or entry.draws for entry in self._entries_since(place))
