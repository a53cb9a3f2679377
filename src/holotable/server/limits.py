"""How often one client may do something costly."""

import time
from collections import OrderedDict, deque

from holotable.server.errors import TooMany

MOST_CLIENTS = 10_000
PERIODS = {"a minute": 60, "an hour": 3600}


class Allowance:
    """At most `count` uses in any `seconds`, for each client."""

    def __init__(self, count: int, seconds: float) -> None:
        self._count, self._seconds = count, seconds
        self._uses: OrderedDict[str, deque[float]] = OrderedDict()

    def take(self, client: str = "") -> bool:
        now, uses = time.monotonic(), self._uses.setdefault(client, deque())
        self._uses.move_to_end(client)
        if len(self._uses) > MOST_CLIENTS:
            self._uses.popitem(last=False)
        while uses and uses[0] <= now - self._seconds:
            uses.popleft()
        if len(uses) >= self._count:
            return False
        uses.append(now)
        return True


class Quota(Allowance):
    def __init__(self, count: int, things: str, period: str = "an hour") -> None:
        super().__init__(count, PERIODS[period])
        self._refusal = f"This server allows {count:,} {things} {period} from one address. Try again later."

    def spend(self, client: str) -> None:
        if not self.take(client):
            raise TooMany(self._refusal)
