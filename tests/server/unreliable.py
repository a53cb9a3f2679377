"""Bots that let the table down. They run in the server's bot processes, and talk to a test through files."""

import json
import os
import time
from pathlib import Path

FOLDER = "HOLOTABLE_TEST_BOT_FOLDER"


class Waiting:
    """Notes what it was given, and answers once there is a file `go`."""

    def choose(self, game):
        folder = Path(os.environ[FOLDER])
        given = {"events": len(game.events("killers")), "key": game.table.chance.key.hex(), "process": os.getpid()}
        with (folder / "thoughts").open("a", encoding="utf-8") as file:
            file.write(json.dumps(given) + "\n")
        while not (folder / "go").exists():
            time.sleep(0.01)
        return game.decision.choices[0]


class Raising:
    def choose(self, game):
        return 1 / 0


class Illegal:
    def choose(self, game):
        return "bid 21"


class Dying:
    def choose(self, game):
        os._exit(1)
