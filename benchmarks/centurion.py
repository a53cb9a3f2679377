"""Centurion's own figures: the route planner, the regular's driving and use of support, and how a decision scales."""

import gc
import sys
import tempfile
import tracemalloc
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from pathlib import Path
from statistics import mean, median
from time import process_time

import holotable
from benchmarks import strength
from holotable.games.centurion import routes

SCENARIOS = [name for name in holotable.scenarios() if name.startswith("centurion/")]
DRIVING_GAMES = 20
SCALING_TURNS = 2
SELF_HARM = ("speed.damage", "grounding.damage")
MOVING = ("move", "steer", "brake", "landing", "split")
SUPPORTED = (
    "race-for-the-ford",
    "the-quiet-wood",
    "knock-on-the-citadel",
    "eyes-on-the-sky",
    "hard-landing",
    "the-counterstroke",
)
# These have no support, but are of the optional rules too.
CAMPAIGNING = ("the-last-street", "pickets-at-verrow", "the-pumping-station", "verrow-bridge")
SUPPORT_GAMES = 10
# What each use of support is, by the kind of decision and how its key begins.
USES = {
    ("plot", "plot thor"): "Thor calls",
    ("plot", "plot bay"): "laser bays",
    ("plot", "plot barrage"): "barrages",
    ("plot", "plot"): "missions",
    ("observer", "observe"): "observers",
    ("gun", "plot"): "direct artillery shots",
    ("smoke", "grenade"): "smoke grenades",
    ("ambush", "reveal"): "ambushes",
    ("steer", "jump"): "squad drops",
    ("steer", "circle"): "circlings",
    ("move", "withdraw"): "withdrawing moves",
    ("sortie", "sortie strafe"): "strafing runs",
    ("sortie", "sortie bomb"): "dive bombings",
    ("sortie", "sortie duel"): "attacks on flying tanks",
    ("flak", "flak"): "volleys at aircraft",
    ("air-defence", "launch"): "tries to lock on",
    ("air-defence", "shoot"): "lasers fired aloft",
    ("launch", "plot"): "satellite launches",
}
# And those that the log shows best, by its rule and a word of its text.
LOGGED = {
    ("flight.change", "thrust"): "changes of flight mode",
    ("mine.visibility", "lays"): "minefields laid",
    ("mine.visibility", "found"): "of its minefields met",
    ("eng.trees", "cuts"): "paths cut",
    ("eng.mines", "tests"): "tests to clear mines",
    ("quality.shift", "shifts"): "hits shifted",
    ("air.standoff", "launches"): "stand-off missiles",
    ("air.land", "lands"): "landings",
    ("air.drop", "dropped"): "vehicles dropped",
}
VALLEY_COLUMNS, VALLEY_ROWS = 30, 22
# Race for the Ford as the forces come into range: each platoon's side, vehicle and row.
PLATOONS = (
    ("renegade", "liberator", 9),
    ("renegade", "wolverine", 12),
    ("renegade", "viper", 5),
    ("tog", "horatius", 9),
    ("tog", "aeneas", 12),
    ("tog", "lupis", 15),
)


def new_game(across: int, down: int, platoons: str, seed: int = 0) -> holotable.Game:
    """On so many Valley sheets."""
    fords = [f"{15 + VALLEY_COLUMNS * x:02}{11 + VALLEY_ROWS * y:02} r2" for x in range(across) for y in range(down)]
    text = f"""
        format = 1
        game = "centurion"
        title = "Benchmark"
        turns = {SCALING_TURNS}
        sheets = {[["valley"] * across] * down}
        platoons = [{platoons}]
        [[goals]]
        text = "Hold a ford."
        when = "game-end"
        if = [{{ of = {{ count = "standing", side = "tog", area = {fords} }}, at_least = 1 }}]
        then = {{ win = "tog" }}
    """
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "benchmark.toml")
        path.write_text(text, encoding="utf-8")
        return holotable.new(path, seed=seed)


def platoon(side: str, *units: str) -> str:
    return f'{{ side = "{side}", units = [{", ".join(f"{{ {unit} }}" for unit in units)}] }},'


def battle(across: int, down: int, seed: int) -> holotable.Game:
    """The same 18 vehicles and 6 squads on every sheet."""
    platoons = ""
    for x in range(across):
        for y in range(down):
            for side, vehicle, row in PLATOONS:
                column, facing = (8, "se") if side == "renegade" else (22, "nw")
                hexes = [f"{column + VALLEY_COLUMNS * x:02}{row + n + VALLEY_ROWS * y:02}" for n in range(3)]
                squad = ', carrying = "tvlg-squad"' if vehicle in ("viper", "lupis") else ""
                units = [f'type = "{vehicle}", at = "{hex}", facing = "{facing}", velocity = 4{squad}' for hex in hexes]
                platoons += platoon(side, *units)
    return new_game(across, down, platoons, seed)


def planner() -> None:
    print("\nEvery end position of a vehicle at velocity 20, at all of its accelerations (median of 9)")
    for vehicle, across, down, hex in (
        ("liberator", 1, 1, "0211"),
        ("wolverine", 1, 1, "0211"),
        ("wolverine", 3, 3, "3133"),
    ):
        ours = platoon("renegade", f'type = "{vehicle}", at = "{hex}", facing = "se", velocity = 20')
        table = new_game(across, down, ours + platoon("tog", 'type = "mule", at = "0101"')).table
        seconds = []
        for _ in range(9):
            start = process_time()
            endings = routes.endings(table, table.forces["renegade"][0])
            seconds.append(process_time() - start)
        places = len({(ending.hex, ending.facing) for ending in endings})
        print(
            f"  {vehicle} on {across} x {down} sheets: {places:,} hexes and facings in {1000 * median(seconds):.0f} ms"
        )


def driving() -> None:
    """A grounding that enemy fire brings about is not the driver's doing."""
    counts = Counter[str]()
    for seed in range(DRIVING_GAMES):
        game = holotable.new(SCENARIOS[seed % len(SCENARIOS)], seed=seed)
        bot = holotable.bot("regular", seed=seed)
        while decision := game.decision:
            key = str(bot.choose(game))
            name = key.split()[1] if key.startswith("move ") else ""
            counts["moves"] += bool(name) and game.table.units[name].kind == "grav"
            steps = len(game.record.steps)
            game.play(key)
            rules = [event.rule for event in game.record.steps[steps - 1].entries[-1].events]
            counts["harmful"] += decision.kind in MOVING and any(rule in SELF_HARM for rule in rules)
    share = counts["harmful"] / counts["moves"]
    print(f"\nRegular against regular, {DRIVING_GAMES} games: {counts['harmful']} crashes and damaging groundings")
    print(f"  in {counts['moves']:,} moves of grav vehicles ({share:.2%})")


def support_used(game: holotable.Game, seed: int) -> Iterator[tuple[str, str]]:
    """Play it out between regulars, and give the side and kind of each use."""
    bot = holotable.bot("regular", seed=seed)
    while decision := game.decision:
        key = str(bot.choose(game))
        if use := next(
            (use for (kind, start), use in USES.items() if kind == decision.kind and key.startswith(start)), ""
        ):
            yield decision.side, use
        game.play(key)
    for event in game.events(None):
        yield from (
            (str(event.side), use) for (rule, word), use in LOGGED.items() if rule == event.rule and word in event.text
        )


def support(games: int = SUPPORT_GAMES) -> None:
    print(f"\nSupport used, regular against regular, in {games} games of each scenario")
    for name in SUPPORTED:
        counts, winners = Counter[tuple[str, str]](), Counter[str]()
        for seed in range(games):
            game = holotable.new(f"centurion/{name}", seed=seed)
            counts.update(support_used(game, seed))
            winners[(game.result and game.result.winner) or "drawn"] += 1
        print(f"  {name} ({', '.join(f'{winner} {count}' for winner, count in sorted(winners.items()))})")
        for side in ("renegade", "tog"):
            print(
                f"    {side}: {', '.join(f'{n} {use}' for (own, use), n in counts.most_common() if own == side)}",
                flush=True,
            )


def against_random(games: int = SUPPORT_GAMES, names: Sequence[str] = ()) -> None:
    print(f"\nRegular against random, {games} games of each scenario with the sides swapped on shared seeds")
    for name in names or (*SUPPORTED, *CAMPAIGNING):
        pairings = product(range(games // 2), permutations(strength.BOTS))
        lost = [(seed, bots) for seed, bots in pairings if not strength.regular_wins(f"centurion/{name}", seed, bots)]
        print(f"  {name:<24}{games - len(lost):>4} of {games}", *lost, flush=True)


def decisions(game: holotable.Game, bot: str, traced: bool) -> Iterator[float]:
    """For each decision, choosing and playing: the seconds, or the most bytes allocated."""
    player = holotable.bot(bot, seed=1)
    while game.decision:
        if traced:
            tracemalloc.clear_traces()
        start = process_time()
        game.play(player.choose(game))
        yield tracemalloc.get_traced_memory()[1] if traced else process_time() - start


def scaling() -> None:
    """After a game to fill the tables of sight lines, and with the collector off: its pauses belong to no decision."""
    list(decisions(battle(5, 2, 0), "random", traced=False))
    gc.disable()
    print(f"\nOne decision in {SCALING_TURNS} recorded turns: 18 vehicles on one sheet, then 180 on ten")
    for bot in ("random", "regular"):
        for traced, unit, scale in ((False, "ms", 1000), (True, "kB", 0.001)):
            small_games, large_game = [battle(1, 1, seed) for seed in range(3)], battle(5, 2, 0)
            if traced:
                tracemalloc.start()
            small = [list(decisions(game, bot, traced)) for game in small_games]
            large = list(decisions(large_game, bot, traced))
            tracemalloc.stop()
            figures = {"mean": (mean(map(mean, small)), mean(large)), "largest": (median(map(max, small)), max(large))}
            shown = [
                f"{name} {scale * a:,.2f} to {scale * b:,.2f} {unit} ({b / a:.1f}x)" for name, (a, b) in figures.items()
            ]
            print(f"  {bot}: {'; '.join(shown)}")
    gc.enable()


def measure() -> None:
    planner()
    driving()
    support()
    scaling()


if __name__ == "__main__":
    if sys.argv[1:2] == ["support"]:
        support(*map(int, sys.argv[2:]))
    elif sys.argv[1:2] == ["random"]:
        against_random(int(sys.argv[2]) if sys.argv[2:] else SUPPORT_GAMES, sys.argv[3:])
    else:
        measure()
