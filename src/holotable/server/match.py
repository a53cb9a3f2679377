"""A game with people and bots in its seats: versions, plans, standing orders and undo by the click."""

import time
from typing import Any

import msgspec
from msgspec import Struct, field

from holotable.engine import files
from holotable.engine.chance import commitment
from holotable.engine.decisions import Decision, side_of
from holotable.engine.errors import HolotableError, IllegalChoice
from holotable.engine.game import Game
from holotable.engine.record import Event
from holotable.engine.tutorial import coaching
from holotable.server.messages import Document, Question, Summary

HUMAN = "human"
# The seat of those who only watch.
SPECTATOR = ""
# How many steps a record has, and how many entries its last one.
Place = tuple[int, int]


class Stale(HolotableError):
    """The request was made for a position that has since changed."""


class Seat(Struct):
    player: str
    # Counts only the changes that this seat can see.
    version: int = 0
    orders: dict[str, Any] = field(default_factory=dict)
    plan: list[str] = field(default_factory=list)
    # Where the record stood before each click that might still be undone.
    clicks: list[Place] = field(default_factory=list)
    undos: int = 0


class Settings(Struct):
    quick: bool
    paced: bool
    # In a campaign, the match that this one follows.
    previous: str | None = None


class Match:
    def __init__(self, match_id: str, game: Game, seats: dict[str, Seat], settings: Settings) -> None:
        self.id = match_id
        self.game = game
        self.seats = seats
        self.settings = settings
        # Kept by the store: its count of writes, and how much of the record it already holds.
        self.revision = 0
        self.stored: Place = (0, 0)
        self._views = self._look()

    @property
    def place(self) -> Place:
        steps = self.game.record.steps
        return len(steps), len(steps[-1].entries)

    @property
    def players(self) -> dict[str, str]:
        return {name: seat.player for name, seat in self.seats.items() if name != SPECTATOR}

    @property
    def waiting_for(self) -> str | None:
        return self.game.decision.seat if self.game.decision else None

    @property
    def bot_to_move(self) -> str | None:
        player = self.seats[self.waiting_for].player if self.waiting_for else HUMAN
        return None if player == HUMAN else player

    def decision_of(self, seat: str) -> Decision[Any] | None:
        return self.game.decision if self.waiting_for == seat else None

    def choose(self, seat: str, version: int, choice: str, then: list[str]) -> None:
        self._require_turn(seat, version)
        click = self.place
        self.play(choice)
        self.seats[seat].plan = then
        self.seats[seat].clicks.append(click)
        self.run_orders()

    def queue(self, seat: str, version: int, plan: list[str]) -> None:
        """Leave choices for the seat's next decisions, such as its bid while the enemy is still bidding."""
        self._require_current(seat, version)
        self.seats[seat].plan = plan
        self.seats[seat].version += 1
        self.run_orders()

    def play(self, choice: str) -> None:
        before, seat = self.place, self.waiting_for
        self.game.play(choice)
        events, moved = self._events_since(before), self._changed_views()
        for name, each in self.seats.items():
            seen = [event for event in events if event.is_seen_by(name or None)]
            if name == seat or seen or name in moved or self.waiting_for != seat:
                each.version += 1
            if name and any(self.game.rules.interrupts(event, name) for event in seen):
                each.plan = []
        if seat and not self.game.can_undo:
            self.seats[seat].clicks = []

    def run_orders(self) -> None:
        """Answer for people, for as long as their plans and standing orders do."""
        while (decision := self.game.decision) and not self.bot_to_move:
            seat = self.seats[decision.seat]
            if seat.plan and self.game.is_legal(seat.plan[0]):
                self.play(seat.plan.pop(0))
                continue
            seat.plan = []
            answer = self.game.rules.standing_answer(self.game.table, decision, self.orders_of(decision.seat))
            if answer is None and self.settings.quick and decision.is_forced:
                answer = decision.choices[0]
            if answer is None:
                return
            self.play(answer.key)

    def can_undo(self, seat: str) -> bool:
        clicks = self.seats[seat].clicks
        return self.waiting_for == seat and bool(clicks) and self.game.can_undo and not self._is_sealed(clicks[-1])

    def undo(self, seat: str, version: int) -> None:
        """Take back the last click, with all that its plan and standing orders went on to do."""
        self._require_turn(seat, version)
        if not self.can_undo(seat):
            raise IllegalChoice("table.undo", "A draw, a reveal or another seat's decision has sealed that.")
        click = self.seats[seat].clicks.pop()
        undone = self._events_since(click)
        while self.place > click:
            self.game.undo()
        self.stored = min(self.stored, self.place)
        moved = self._changed_views()
        for name, each in self.seats.items():
            if name == seat or name in moved or any(event.is_seen_by(name or None) for event in undone):
                each.version += 1
                each.undos += 1

    def resign(self, seat: str) -> None:
        self.game.resign(side_of(seat))
        for each in self.seats.values():
            each.version += 1

    def orders_of(self, seat: str) -> Any:
        return files.convert(self.seats[seat].orders, self.game.rules.types.orders)

    def set_orders(self, seat: str, orders: dict[str, Any]) -> None:
        files.convert(orders, self.game.rules.types.orders)
        self.seats[seat].orders = orders
        self.seats[seat].version += 1
        self.run_orders()

    def document(self, seat: str, since: int | None) -> Document:
        game, viewer = self.game, seat or None
        events = game.events(viewer)
        first = len(events) if since is None else min(since, len(events))
        keys = game.record.keys
        return Document(
            version=self.seats[seat].version,
            seat=viewer,
            view=game.view(viewer),
            decision=self._question(seat),
            result=game.result,
            waiting_for=self.waiting_for,
            events_from=first,
            events=events[first:],
            can_undo=self.can_undo(seat),
            orders=self.orders_of(seat),
            quick=self.settings.quick,
            lesson=coaching(game, viewer),
            commitments=[commitment(bytes.fromhex(key)) for key in keys],
            keys=keys if game.result else [],
        )

    def summary(self) -> Summary:
        game = self.game
        return Summary(
            id=self.id,
            game=game.rules.id,
            title=game.edition.scenario.title,
            sides=game.edition.sides,
            players=self.players,
            progress=game.rules.progress(game.table),
            waiting_for=self.waiting_for,
            result=game.result,
            updated=time.time(),
            campaign=game.edition.scenario.campaign,
            previous=self.settings.previous,
        )

    def _question(self, seat: str) -> Question | None:
        decision, rules, table = self.decision_of(seat), self.game.rules, self.game.table
        if decision is None:
            return None
        choices = [
            {**msgspec.to_builtins(choice), "label": rules.label(table, decision, choice)}
            for choice in decision.choices
        ]
        return Question(
            decision.kind, decision.open, rules.prompt(table, decision), choices, rules.aids(table, decision)
        )

    def _look(self) -> dict[str, Any]:
        return {name: self.game.view(name or None) for name in self.seats}

    def _changed_views(self) -> list[str]:
        """The seats that see a change since the last call. Not every change has a log line."""
        before, self._views = self._views, self._look()
        return [name for name in self.seats if self._views[name] != before[name]]

    def _require_current(self, seat: str, version: int) -> None:
        if version != self.seats[seat].version:
            raise Stale("The game has moved on since then, so nothing was changed.")
        if self.game.result:
            raise IllegalChoice("table.over", "The game is over.")

    def _require_turn(self, seat: str, version: int) -> None:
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
