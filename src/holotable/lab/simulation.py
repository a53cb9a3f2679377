"""Many games between bots. Each game depends on the seed and its own number alone."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from msgspec import Struct

from holotable.bots.catalog import bot
from holotable.engine.catalog import find_edition
from holotable.engine.decisions import Result, side_of
from holotable.engine.errors import HolotableError
from holotable.engine.opening import new


class Outcome(Struct):
    number: int
    seed: int
    decisions: int
    result: Result


class Simulation(Struct, frozen=True):
    scenario: str
    # A bot's name for each side.
    bots: dict[str, str]
    seed: int
    options: dict[str, str]

    def play(self, number: int) -> Outcome:
        seed = self.seed + number
        game = new(self.scenario, seed=seed, options=self.options, record=False)
        players = {side: bot(name, seed=f"{seed}/{side}") for side, name in self.bots.items()}
        decisions = 0
        while decision := game.decision:
            game.play(players[side_of(decision.seat)].choose(game))
            decisions += 1
        assert game.result is not None
        return Outcome(number + 1, seed, decisions, game.result)

    def run(self, games: int, jobs: int) -> Iterator[Outcome]:
        if jobs == 1:
            yield from map(self.play, range(games))
            return
        with ProcessPoolExecutor(jobs, mp_context=get_context("spawn")) as pool:
            yield from pool.map(self.play, range(games), chunksize=max(1, min(20, games // jobs // 4)))


def prepare(scenario: str, bots: Sequence[str], seed: int, options: Mapping[str, str]) -> Simulation:
    """Check everything before the first game is played."""
    sides = find_edition(scenario, options).sides
    if len(bots) != len(sides):
        raise HolotableError(f"Name one bot for each side, in the order {','.join(sides)}.")
    for name in bots:
        bot(name)
    return Simulation(scenario, dict(zip(sides, bots, strict=True)), seed, dict(options))
