"""The matches in memory, their computer seats, and who is listening to them.

Every change to a match is made and stored within one turn of the event loop, so none needs a lock.
"""

import asyncio
import logging
import secrets
from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import blake2b

from msgspec.structs import replace

from holotable.bots.catalog import BOTS, bot
from holotable.engine.catalog import Edition
from holotable.engine.chance import key_from
from holotable.engine.decisions import side_of
from holotable.engine.errors import Fault, HolotableError, IllegalChoice, UnknownName, no_such
from holotable.engine.game import Game, start
from holotable.engine.tutorial import scripted_reply
from holotable.server.match import HUMAN, SPECTATOR, Match, Seat, Settings, Stale
from holotable.server.messages import NewMatch, Tickets
from holotable.server.store import Store, StoreFailed

MATCHES_IN_MEMORY = 64
BOT_DEADLINE_SECONDS = 5
RETRY_SECONDS = 2
log = logging.getLogger("holotable")


class NoSuchMatch(HolotableError):
    pass


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._matches: OrderedDict[str, Match] = OrderedDict()
        self._listeners: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._thinking: dict[str, asyncio.Task[None]] = {}
        self._bot_threads = ThreadPoolExecutor(2, "bot")

    def create(self, edition: Edition, request: NewMatch) -> Match:
        for name, player in request.seats.items():
            if name not in edition.seats:
                raise UnknownName(no_such("side", name, edition.seats))
            if player == "invite":
                raise UnknownName("This version has no invitations. Seat a 'human' or a bot.")
            if player not in (HUMAN, *BOTS):
                raise UnknownName(no_such("player", player, (HUMAN, *BOTS)))
        if missing := [name for name in edition.sides if name not in request.seats]:
            raise UnknownName(f"Say who plays {' and '.join(missing)}: 'human', or one of {', '.join(BOTS)}.")
        seats = _seats(edition, request.seats)
        people = [name for name, seat in seats.items() if name != SPECTATOR and seat.player == HUMAN]
        is_one_party = len({side_of(name) for name in people}) < 2
        settings = Settings(is_one_party if request.quick is None else request.quick, request.paced and not people)
        match = Match(secrets.token_urlsafe(9), start(edition, key_from(None)), seats, settings)
        for name in people:
            seats[name].orders = request.orders
            match.orders_of(name)
        return self._admit(match)

    def sequel(self, match: Match) -> Match:
        """The next battle of a campaign. Its id follows from this one's, so that it is only ever made once."""
        sequel_id = blake2b(match.id.encode(), digest_size=8).hexdigest()
        with suppress(NoSuchMatch):
            return self.get(sequel_id)
        game = match.game.sequel()
        seats = _seats(game.edition, match.players)
        for name in seats.keys() & match.seats.keys():
            seats[name].orders = match.seats[name].orders
        return self._admit(Match(sequel_id, game, seats, replace(match.settings, previous=match.id)))

    def _admit(self, match: Match) -> Match:
        match.run_orders()
        self.store.save(match)
        self._matches[match.id] = match
        return self.get(match.id)

    def tickets(self, match: Match, holder: str | None = None) -> Tickets:
        """For every human seat, or for those that one seat's holder has a right to."""
        names = [name for name, seat in match.seats.items() if seat.player == HUMAN]
        if holder is not None:
            earlier = self.get(match.settings.previous or match.id).seats
            # A seat that is new in this battle goes to the first player of its side.
            names = [name for name in names if (name if name in earlier else side_of(name)) in (holder, SPECTATOR)]

        tokens = self.store.issue_tokens(match.id, names)
        spectator = tokens.pop(SPECTATOR)
        return Tickets(match.id, tokens, spectator)

    def get(self, match_id: str) -> Match:
        """The match, with its computer seats set going if it is their turn."""
        match = self._matches.get(match_id) or self.store.load(match_id)
        if match is None:
            raise NoSuchMatch("There is no such match.")
        self._matches[match_id] = match
        self._matches.move_to_end(match_id)
        if len(self._matches) > MATCHES_IN_MEMORY:
            self._matches.popitem(last=False)
        if not match.settings.paced:
            self.wake_bots(match)
        return match

    @contextmanager
    def changing(self, match: Match) -> Iterator[None]:
        """Store a change before anybody is shown it. If that fails, forget it ever happened."""
        before = match.place
        try:
            yield
            self.store.save(match)
        except BaseException as error:
            is_clean_refusal = isinstance(error, IllegalChoice | Stale | Fault) and match.place == before
            if not is_clean_refusal:
                self._matches.pop(match.id, None)
            raise
        for listener in self._listeners.get(match.id, ()):
            listener.set()
        if not match.settings.paced:
            self.wake_bots(match)

    @contextmanager
    def listening(self, match_id: str) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        self._listeners[match_id].add(changed)
        try:
            yield changed
        finally:
            self._listeners[match_id].discard(changed)
            if not self._listeners[match_id]:
                del self._listeners[match_id]

    def wake_bots(self, match: Match) -> asyncio.Task[None] | None:
        if match.bot_to_move and match.id not in self._thinking:
            self._thinking[match.id] = asyncio.create_task(self._run_bots(match.id))
        return self._thinking.get(match.id)

    def close(self) -> None:
        for task in self._thinking.values():
            task.cancel()
        self._bot_threads.shutdown(wait=False, cancel_futures=True)

    async def _run_bots(self, match_id: str) -> None:
        try:
            steps = self.get(match_id).place[0]
            while name := (match := self.get(match_id)).bot_to_move:
                if match.settings.paced and match.place[0] > steps:
                    break
                revision = match.revision
                choice = scripted_reply(match.game) or await self._think(name, match.game)
                if (match := self.get(match_id)).revision == revision:
                    with self.changing(match):
                        match.play(choice)
                        match.run_orders()
        except StoreFailed as error:
            log.error("Match %s: %s", match_id, error)
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._retry, match_id)
        except Exception:
            log.exception("Match %s stays at its last stored decision.", match_id)
        finally:
            del self._thinking[match_id]

    def _retry(self, match_id: str) -> None:
        """A player who only listens would otherwise wait for ever. Any request wakes the bots by itself."""
        if match_id in self._listeners and match_id not in self._thinking:
            self._thinking[match_id] = asyncio.create_task(self._run_bots(match_id))

    async def _think(self, name: str, game: Game) -> str:
        """The bot sees only a sample. If it is late or wrong, the last listed choice stands in."""
        assert game.decision is not None
        fallback = str(game.decision.choices[-1])
        if game.decision.is_forced:
            return fallback
        seed = secrets.randbits(64)
        thought = asyncio.get_running_loop().run_in_executor(self._bot_threads, _choose, name, game.sample(seed), seed)
        try:
            return await asyncio.wait_for(thought, BOT_DEADLINE_SECONDS)
        except Exception:
            log.exception("The %s bot gave no legal answer in time.", name)
            return fallback


def _seats(edition: Edition, players: Mapping[str, str]) -> dict[str, Seat]:
    seats = {name: Seat(players.get(name) or players[side_of(name)]) for name in edition.seats}
    return seats | {SPECTATOR: Seat(HUMAN)}


def _choose(name: str, sample: Game, seed: int) -> str:
    choice = str(bot(name, seed).choose(sample))
    # Raises here, away from the real game, if the choice is illegal.
    sample.play(choice)
    return choice
