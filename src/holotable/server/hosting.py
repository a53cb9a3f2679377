"""How a server is set up. The same settings reach each worker process through the environment."""

import os

import msgspec
from msgspec import Struct

VARIABLE = "HOLOTABLE_HOSTING"


class Limits(Struct, frozen=True, kw_only=True):
    """For one client address, in each worker process."""

    # To /api, on a shared server.
    requests_a_minute: int = 12_000
    matches_an_hour: int = 600
    players_an_hour: int = 60
    # Matches in which the computer is thinking for this client at one time.
    busy_bots: int = 8


class Hosting(Struct, frozen=True, kw_only=True):
    # None is the SQLite file in the user's data folder.
    database: str | None = None
    host_names: tuple[str, ...] = ()
    # On loopback only, where whoever is at the machine is the host.
    is_private: bool = True
    # Where players reach the server, for the links in notices.
    url: str = ""
    # Apprise URLs. A mailto one writes to each player's own address; any other gets every notice.
    notify: tuple[str, ...] = ()
    notice_after_seconds: float = 600
    # `module:Class` names that are offered beside the built-in bots.
    bots: tuple[str, ...] = ()
    bot_processes: int = 2
    bot_deadline_seconds: float = 5
    limits: Limits = Limits()

    def export(self) -> None:
        os.environ[VARIABLE] = msgspec.json.encode(self).decode()

    @classmethod
    def from_environment(cls) -> "Hosting":
        return msgspec.json.decode(os.environ[VARIABLE], type=cls)
