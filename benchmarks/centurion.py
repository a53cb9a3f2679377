"""Centurion's own figures: the route planner, the regular's driving, and how a decision scales."""

import gc
import tempfile
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median
from time import process_time

import holotable
from holotable.games.centurion import routes

SCENARIOS = [name for name in holotable.scenarios() if name.startswith("centurion/")]
DRIVING_GAMES = 20
SCALING_TURNS = 2
SELF_HARM = ("speed.damage", "grounding.damage")
MOVING = ("move", "steer", "brake", "landing", "split")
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
    scaling()


if __name__ == "__main__":
    measure()
