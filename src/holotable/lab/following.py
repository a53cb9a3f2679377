"""Follows each unit through a game: where it goes, what it loses, and who gets the credit."""

from collections import Counter, defaultdict
from math import dist

from msgspec import Struct

from holotable.engine.census import Blow, Spot, Token
from holotable.engine.game import Game


class Service(Struct, array_like=True):
    """One unit's game."""

    side: str
    kind: str
    price: int
    strength: float
    # What it destroyed: in whole units, and in their prices.
    units: float
    points: float


class Mark(Struct, array_like=True):
    side: str
    x: float
    y: float
    weight: float


class Detail(Struct):
    services: list[Service]
    moves: list[Mark]
    losses: list[Mark]
    # Units destroyed by attacks that no unit made.
    by_support: float


class Follower:
    def __init__(self, game: Game) -> None:
        assert game.rules.census is not None
        self._game, self._census = game, game.rules.census
        self._place = len(game.record.steps) - 1, len(game.record.steps[-1].entries)
        self._tokens: dict[str, Token] = {}
        # The latest attacks on places, and those that named each unit since it last suffered.
        self._volley: list[Blow] = []
        self._aimed: defaultdict[str, list[Blow]] = defaultdict(list)
        # Those that last harmed each unit, which may succumb only as the turn ends.
        self._struck: dict[str, list[Blow]] = {}
        self._units: defaultdict[str, float] = defaultdict(float)
        self._points: defaultdict[str, float] = defaultdict(float)
        self._moves: Counter[tuple[str, Spot]] = Counter()
        self._losses: defaultdict[tuple[str, Spot], float] = defaultdict(float)
        self._count()

    def look(self) -> None:
        """Call it after each choice."""
        (step, entry), steps = self._place, self._game.record.steps
        entries = steps[step].entries[entry:] + [each for later in steps[step + 1 :] for each in later.entries]
        self._place = len(steps) - 1, len(steps[-1].entries)
        events = [event for each in entries for event in each.events]
        if not events:
            return
        world = self._game.edition.world
        blows = [blow for event in events for blow in self._census.blows(world, self._view, event)]
        for blow in blows:
            if blow.on:
                self._aimed[blow.on].append(blow)
        self._volley = [blow for blow in blows if not blow.on] or self._volley
        self._count()
        if len(steps) - 1 > step:
            self._volley = []

    def detail(self) -> Detail:
        services = [
            Service(each.side, each.kind, each.price, each.strength, self._units[name], self._points[name])
            for name, each in self._tokens.items()
        ]
        moves, losses = (
            [Mark(side, *at, weight) for (side, at), weight in marks.items()] for marks in (self._moves, self._losses)
        )
        return Detail(services, moves, losses, self._units[""])

    def _count(self) -> None:
        """Each side's units are taken from its own view, where none is hidden."""
        game, now = self._game, {}
        for side in game.sides:
            self._view = game.view(side)
            for token in self._census.tokens(game.edition.world, self._view):
                if token.side == side or token.side not in game.sides:
                    now[token.id] = token
        for name, before in self._tokens.items():
            after = now.setdefault(name, Token(name, before.kind, before.side, before.price, None, 0))
            if after.at and before.at and after.at != before.at:
                self._moves[after.side, _cell(after.at)] += 1
            if after.strength < before.strength:
                self._suffer(before, after.at or before.at, before.strength - after.strength)
        self._tokens = now

    def _suffer(self, victim: Token, at: Spot | None, loss: float) -> None:
        if at:
            self._losses[victim.side, _cell(at)] += loss
        blows = self._aimed.pop(victim.id, None) or self._nearest(victim, at) or self._struck.get(victim.id, [])
        self._struck[victim.id] = blows
        for blow in blows:
            self._units[blow.by] += loss / len(blows)
            self._points[blow.by] += victim.price * loss / len(blows)

    def _nearest(self, victim: Token, at: Spot | None) -> list[Blow]:
        ranges = [
            (dist(blow.at, at), blow)
            for blow in self._volley
            if blow.at and at and (blow.by not in self._tokens or self._tokens[blow.by].side != victim.side)
        ]
        least = min((far for far, _ in ranges), default=0)
        return [blow for far, blow in ranges if far == least]


def _cell(at: Spot) -> Spot:
    return round(at[0], 1), round(at[1], 1)
