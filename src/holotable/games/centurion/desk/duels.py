"""Scenarios for the lab that set a design against stock vehicles of about equal points."""

from itertools import product
from typing import Any

import tomli_w
from msgspec import Struct, to_builtins
from msgspec.structs import replace

from holotable.engine.packs import PACK
from holotable.games.centurion.components import ENEMY, RENEGADE, SIDES, TOG, Side
from holotable.games.centurion.designs import Design
from holotable.games.centurion.desk.blueprint import Blueprint
from holotable.games.centurion.desk.fielding import with_designs
from holotable.games.centurion.desk.stock import GAME, armory
from holotable.games.centurion.points import OPTIONAL_GEAR, PLATOON_VEHICLES

OPPONENTS, MOST_A_SIDE, TURNS = 3, 6, 6
# Each further vehicle on the map must close the gap in points by this share.
CROWDING = 0.02
EDGES = {RENEGADE: "west", TOG: "east"}
FIELD = {"id": "proving-ground", "name": "Proving ground", "columns": 17, "rows": 11}


class ScenarioFile(Struct):
    name: str
    text: str


class Duels(Struct):
    files: list[ScenarioFile]
    # To play them with: a component pack that holds the design as a vehicle.
    documents: list[dict[str, Any]]


def duels(plan: Blueprint) -> Duels:
    """The design is on the first side. Raises Fault if it is not legal."""
    vehicle = replace(with_designs(armory().components, [plan]).vehicles[-1], side=None)
    design = armory().design(vehicle)
    fighters = [each for each in armory().designs.values() if not _has_support_gear(each)]
    opponents = sorted(fighters, key=lambda each: _gap(each.points, design.points))[:OPPONENTS]
    tables = {"vehicles": [to_builtins(vehicle)]}
    pack = {"format": 1, "game": GAME, "kind": PACK, "title": vehicle.name, "tables": tables}
    return Duels([_duel(design, opponent) for opponent in opponents], [pack])


def _has_support_gear(design: Design) -> bool:
    return any(mount.weapon.kind in OPTIONAL_GEAR for mount in design.mounts.values())


def _gap(one: int, other: int) -> float:
    return abs(one - other) / max(one, other)


def _duel(design: Design, opponent: Design) -> ScenarioFile:
    own, theirs = min(
        product(range(1, MOST_A_SIDE + 1), repeat=2),
        key=lambda counts: _gap(counts[0] * design.points, counts[1] * opponent.points) + CROWDING * sum(counts),
    )
    scenario = {
        "format": 1,
        "game": GAME,
        "title": f"{own} {design.vehicle.name[:40]} against {theirs} {opponent.vehicle.name}",
        "briefing": f"{own * design.points} points against {theirs * opponent.points}, on open ground.",
        "turns": TURNS,
        "sheets": [[FIELD["id"]]],
        "maps": [FIELD],
        "platoons": [*_platoons(RENEGADE, design, own), *_platoons(TOG, opponent, theirs)],
        "goals": [
            *map(_kills, SIDES),
            {"text": "The higher score wins.", "when": "game-end", "then": {"win": "higher-score"}},
        ],
    }
    return ScenarioFile(f"duel-{opponent.vehicle.id}.toml", tomli_w.dumps(scenario))


def _platoons(side: Side, design: Design, vehicles: int) -> list[dict[str, Any]]:
    counts = (min(PLATOON_VEHICLES, vehicles - placed) for placed in range(0, vehicles, PLATOON_VEHICLES))
    return [{"side": side, "enters": EDGES[side], "units": [{"type": design.vehicle.id, "count": n}]} for n in counts]


def _kills(side: Side) -> dict[str, Any]:
    kills = {"count": "lost", "side": ENEMY[side], "by_price": True}
    return {
        "text": "Each enemy vehicle destroyed scores its points.",
        "when": "always",
        "then": {"score": side, "per": kills},
    }
