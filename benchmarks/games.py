"""Which scenarios the figures are taken on."""

import holotable

# The one by which each game's speed is judged.
YARDSTICKS = {
    "night-of-man": "night-of-man/the-warehouse",
    "centurion": "centurion/race-for-the-ford",
    "human-interface": "human-interface/the-ledger",
    "tomorrows-war": "tomorrows-war/high-ground",
}


def scenarios_of(game: str) -> list[str]:
    return [scenario for scenario in holotable.scenarios() if scenario.startswith(f"{game}/")]
