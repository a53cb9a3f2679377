"""How often play changes hands in a whole game between regular bots, without standing orders and by mail.

python -m benchmarks.hands [GAMES_OF_EACH_SCENARIO] [GAME ...]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import Literal, get_args

import holotable
from benchmarks.games import scenarios_of
from holotable.engine.catalog import rulesets, shipped_edition
from holotable.engine.game import Game

Way = Literal["no orders", "plans", "preset", "preset and plans"]
# Where Centurion's screen drafts the orders of a whole force, and sends them as one plan.
PLANNED_PHASES = {"centurion": ("paint", "fire")}


def changes(scenario: str, seed: int, way: Way) -> Counter[str]:
    """Each time that the player who must be asked is not the last one asked, by the kind of decision."""
    game, bot = holotable.new(scenario, seed=seed), holotable.bot("regular", seed=seed)
    rules, orders, counts = game.rules, game.rules.mail_orders(), Counter[str]()
    present: str | None = None
    plans: dict[str, list[str]] = {}
    # What a seat could have queued as it left the table. It queues what it would go on to choose.
    queueable: dict[str, list[str]] = {}
    while decision := game.decision:
        seat, plan = decision.seat, plans.pop(decision.seat, [])
        if plan and game.is_legal(plan[0]):
            plans[seat] = plan[1:]
            _play(game, plan[0], plans)
            continue
        if "preset" in way:
            answer = rules.idle_answer(game.table, decision, orders)
            if answer := answer or rules.standing_answer(game.table, decision, orders):
                _play(game, answer.key, plans)
                continue
        key = str(bot.choose(game))
        if key not in queueable.pop(seat, ()):
            if present not in (None, seat):
                counts[decision.kind] += 1
            if present and present != seat and "plans" in way:
                queueable[present] = [each.choices[0] for each in rules.ahead(game.table, present, decision.kind)]
            present = seat
        if "plans" in way and decision.kind in PLANNED_PHASES.get(rules.id, ()) and (drafts := game.plans()):
            key, *plans[seat] = drafts[-1].choices
        _play(game, key, plans)
    return counts


def _play(game: Game, key: str, plans: dict[str, list[str]]) -> None:
    """As at the server, a plan is dropped when something happens that its owner would want to reconsider."""
    steps, entries = game.place
    game.play(key)
    first, *later = game.record.steps[steps - 1 :]
    written = first.entries[entries:] + [entry for step in later for entry in step.entries]
    for seat in [*plans]:
        if any(e.is_seen_by(seat) and game.rules.interrupts(e, seat) for entry in written for e in entry.events):
            del plans[seat]


def two_sided(game: str) -> Iterator[str]:
    """Tutorials are not played by mail."""
    for scenario in scenarios_of(game):
        edition = shipped_edition(scenario, {})
        if len(edition.sides) == 2 and edition.scenario.tutorial is None:
            yield scenario


def measure(game: str, games: int = 10) -> None:
    print(f"\nChanges of hands in a game of {rulesets()[game].title}, the mean of {games} games of each scenario")
    totals = {way: Counter[str]() for way in get_args(Way)}
    scenarios = list(two_sided(game))
    for scenario in scenarios:
        found = {way: sum((changes(scenario, seed, way) for seed in range(games)), Counter[str]()) for way in totals}
        print(f"  {scenario}: {_line(found, games)}")
        for way, counts in found.items():
            totals[way] += counts
    played = games * len(scenarios)
    print(f"  all: {_line(totals, played)}")
    left = ", ".join(f"{kind} {count / played:.1f}" for kind, count in totals["preset and plans"].most_common(8))
    print(f"  still asked: {left}")


def _line(found: dict[Way, Counter[str]], games: int) -> str:
    before = found["no orders"].total()
    means = {way: f"{counts.total() / games:.0f}" for way, counts in found.items()}
    cuts = {way: f" (cut {1 - counts.total() / before:.0%})" * (way != "no orders") for way, counts in found.items()}
    return ", ".join(f"{way} {means[way]}{cuts[way]}" for way in found)


if __name__ == "__main__":
    for name in sys.argv[2:] or rulesets():
        measure(name, int(sys.argv[1]) if sys.argv[1:] else 10)
