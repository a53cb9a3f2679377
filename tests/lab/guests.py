"""Bots as users write them, good and bad."""

import os
import time
from pathlib import Path

import holotable


class First:
    def choose(self, game):
        return game.decision.choices[0]


class Seeded:
    def __init__(self, seed):
        self.inner = holotable.bot("random", seed)

    def choose(self, game):
        return self.inner.choose(game)


class Prying(First):
    def choose(self, game):
        try:
            game.record  # noqa: B018
        except holotable.NotRecorded:
            return super().choose(game)
        raise AssertionError("It was handed the game itself.")


class Crashing(First):
    """Fails on its fourth decision."""

    def __init__(self):
        self.count = 0

    def choose(self, game):
        self.count += 1
        return super().choose(game) if self.count < 4 else self.fail()

    def fail(self):
        return 1 / 0


class Cheating(Crashing):
    def fail(self):
        return "win the game"


class Dying(Crashing):
    def fail(self):
        os._exit(7)


class Hanging(Crashing):
    def fail(self):
        time.sleep(600)


class Gated(Seeded):
    """Plays only as many games as the folder has tickets, and then waits until there is a file `open`."""

    def __init__(self, seed):
        super().__init__(seed)
        gate = Path(os.environ["GATE"])
        with (gate / "begun").open("a") as begun:
            begun.write(f"{os.getpid()}\n")
        while len((gate / "begun").read_text().split()) > int(os.environ["TICKETS"]) and not (gate / "open").exists():
            time.sleep(0.02)
