"""What a side may see, listed piece by piece. Secrets come only from the table as that side knows it."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine import triggers
from holotable.games.centurion import buildings, leadership, secrets, victory
from holotable.games.centurion.campaign import report
from holotable.games.centurion.chapters import hidden
from holotable.games.centurion.components import SIDES, Side, TerrainId
from holotable.games.centurion.counters import Counter, counter_of, public_counters
from holotable.games.centurion.offboard import Craft, Missile, Mission
from holotable.games.centurion.scenario import Arrival, Edge
from holotable.games.centurion.state import Phase, Purchase
from holotable.games.centurion.support import Support
from holotable.games.centurion.table import Table


class PlatoonView(Struct):
    name: str
    side: Side
    enters: Edge | None
    arrives: int
    delayed: bool
    by: Arrival | None
    # Which of the side's players answers for it, from 1.
    player: int


class LeaderView(Struct):
    # As it counts now: 0 while the Centurion is lost.
    rating: int
    # Advantage points left this turn.
    points: int
    seat: str | None


class BuildingView(Struct):
    hex: int
    armor: int
    # Its height in force; 0 is rubble.
    storeys: int
    # The levels that stand, from level 1 up, with bit n set once box n + 1 is gone.
    gone: list[int]
    painted: bool
    # The rating of an installation's shield that covers it.
    shield: int


class Minefield(Struct):
    hex: int
    side: Side
    is_secret: bool


class GoalView(Struct):
    text: str
    scorer: Side | None
    # What it gives as things stand.
    points: int


class View(Struct):
    side: Side | None
    phase: Phase
    stage: str
    turn: int
    turns: int
    initiative: Side | None
    side_a: Side
    moving: int | None
    leaders: dict[Side, LeaderView]
    platoons: list[PlatoonView]
    counters: list[Counter]
    craters: dict[int, int]
    buildings: list[BuildingView]
    scores: dict[str, int]
    goals: list[GoalView]
    # One's own, until both sides have bought.
    purchase: Purchase | None
    unspent: dict[Side, int]
    campaign: report.CampaignView | None
    # The viewer's place among the players of the side.
    player: int
    # Turns so far that do not count, and whether the count has yet to begin. `turns` includes them.
    prelude: int
    is_approaching: bool
    support: dict[Side, Support]
    # One's own, and of the enemy's those that are open or observed. An observed one shows no payload.
    missions: list[Mission]
    minefields: list[Minefield]
    # How many of each side's have yet to be found.
    secret_minefields: dict[Side, int]
    # Hexes whose terrain is no longer the map's, and those that will change in the End Phase.
    ground: dict[int, TerrainId]
    blasted: dict[int, TerrainId]
    smoke: list[int]
    # For a hex of woods or of mines, the neighbours from which a cleared way leads in.
    paths: dict[int, list[int]]
    lanes: dict[int, list[int]]
    craft: list[Craft]
    missiles: list[Missile]
    painted_craft: list[str]


def view(table: Table, side: Side | None, player: int = 1, public: Sequence[Counter] = ()) -> View:
    return open_view(secrets.known_to(table, side), side, player, public)


def open_view(table: Table, side: Side | None, player: int = 1, public: Sequence[Counter] = ()) -> View:
    """With every secret that this table holds."""
    state = table.state
    counters = [
        counter_of(table, hidden.in_place(table, state.units[each.id])) if each.id in state.lairs else each
        for each in public or public_counters(table)
    ]
    return View(
        side=side,
        phase=table.world.stages[state.stage].phase,
        stage=state.stage,
        turn=state.turn,
        turns=table.last_turn,
        initiative=state.initiative,
        side_a=state.side_a,
        moving=state.moving,
        leaders={each: _leader(table, each) for each in SIDES},
        platoons=[_platoon(table, number) for number in range(len(state.platoons))],
        counters=counters,
        craters={**state.craters},
        buildings=[_building(table, hex) for hex in table.built.buildings],
        scores=victory.scores(table),
        goals=_goals(table),
        purchase=next(iter(state.purchases.values()), None),
        unspent={**state.unspent},
        campaign=report.view(table, side),
        player=player,
        prelude=state.prelude,
        is_approaching=state.is_approaching,
        support={**state.support},
        missions=[replace(mission) for mission in state.missions if mission.payload or mission.observer],
        minefields=_minefields(table),
        secret_minefields={each: len(hexes) for each, hexes in state.secret_mines.items()},
        ground=_ground(table),
        blasted={**state.blasted},
        smoke=sorted({*state.smoke, *state.new_smoke}),
        paths=deepcopy(state.paths),
        lanes=deepcopy(state.lanes),
        craft=[deepcopy(craft) for craft in state.craft.values()],
        missiles=[replace(missile) for missile in state.missiles],
        painted_craft=[name for name in state.craft if name in state.painted],
    )


def _platoon(table: Table, number: int) -> PlatoonView:
    platoon, is_delayed = table.state.platoons[number], number in table.state.delayed
    arrives, by = platoon.arrives + table.state.prelude, table.world.arrival(platoon)
    name, player = table.platoon_name(number), table.player_of(number)
    return PlatoonView(name, platoon.side, platoon.enters, arrives, is_delayed, by, player)


def _ground(table: Table) -> dict[int, TerrainId]:
    built: dict[int, TerrainId] = dict.fromkeys(table.state.forts, "building")
    return built | table.state.ground


def _minefields(table: Table) -> list[Minefield]:
    state = table.state
    known = [Minefield(hex, side, False) for hex, sides in state.mines.items() for side in sides]
    return known + [Minefield(hex, side, True) for side, hexes in state.secret_mines.items() for hex in hexes if hex]


def _leader(table: Table, side: Side) -> LeaderView:
    return LeaderView(
        leadership.rating(table, side), leadership.points_left(table, side), table.state.leaders[side].seat
    )


def _building(table: Table, hex: int) -> BuildingView:
    state, built = table.state, table.built.buildings[hex]
    gone = [*state.buildings.get(hex, [0] * built.storeys)]
    storeys, is_painted = state.storeys.get(hex, built.storeys), f"{hex:04}" in state.painted
    return BuildingView(hex, built.armor, storeys, gone, is_painted, buildings.shield(table, hex) if storeys else 0)


def _goals(table: Table) -> list[GoalView]:
    measure, found = partial(victory.measure, table), []
    for goal in table.world.scenario.goals:
        scorer = next((side for side in SIDES if side == goal.then.score), None)
        found.append(GoalView(goal.text, scorer, triggers.points([goal], goal.when, scorer, measure) if scorer else 0))
    return found
