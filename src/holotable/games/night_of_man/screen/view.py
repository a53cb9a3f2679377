"""What a side may see, listed piece by piece."""

from functools import lru_cache, partial

from msgspec import Struct
from msgspec.structs import astuple, replace

from holotable.engine import triggers
from holotable.engine.decisions import total
from holotable.games.night_of_man import victory
from holotable.games.night_of_man.battlefield import Battlefield
from holotable.games.night_of_man.components import SIDE, Ability, Components, Power, Side
from holotable.games.night_of_man.cues import Stance, stance
from holotable.games.night_of_man.facing import OUTWARD
from holotable.games.night_of_man.glossary import WORDS, Word
from holotable.games.night_of_man.profiles import Weapon
from holotable.games.night_of_man.scenario import Edge
from holotable.games.night_of_man.sight import Sight
from holotable.games.night_of_man.state import Phase, Purchase, Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.totals import square_cover
from holotable.games.night_of_man.world import World
from holotable.geometry.squares import squares_in


class Counter(Stance):
    name: str
    type: str
    side: Side
    passenger: str | None
    carrier: str | None
    edge: Edge | None
    mf: int
    tm: int
    # None for a Soft Target.
    af: int | None
    weapons: tuple[Weapon, ...]
    abilities: list[Ability]
    power: Power
    build: list[str]
    charging: bool
    wounds: int


class Border(Struct, frozen=True):
    square: int
    edge: Edge


class Map(Struct, frozen=True):
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    walls: tuple[Border, ...]
    red_borders: tuple[Border, ...]


class HandView(Struct):
    size: int
    # All of one's own cards; of the enemy's, those seen as bids.
    cards: list[int]
    has_bid: bool


class Objective(Struct):
    square: int
    # The side that a goal counts it for, as things stand.
    claimed_by: Side | None


class GoalView(Struct):
    text: str
    scorer: Side | None
    # The points that it has given, or else what it counts so far and the figure that it needs.
    count: int | None
    needed: int | None
    decides: bool


class View(Struct):
    side: Side | None
    phase: Phase
    turn: int
    turns: int
    end_turns: int
    end_turns_needed: int
    initiative: Side | None
    active: Side
    impulses: int
    moves: int
    deck: int
    discards: list[int]
    hands: dict[Side, HandView]
    bid: int | None
    purchases: list[Purchase]
    scores: dict[str, int]
    # The sides that can score, each with the score that wins for it, if one does.
    scorers: dict[str, int | None]
    goals: list[GoalView]
    map: Map | None
    cover: list[int]
    counters: list[Counter]
    objectives: list[Objective]
    stashes: list[int]
    wrecks: list[int]
    fires: list[int]
    assaults: list[int]
    exits: dict[Side, Edge]
    # In the replay of a finished game: both hands are face up.
    is_open: bool = False


class Scenery(Struct):
    components: Components
    words: dict[str, Word]
    # For a skirmish: each board by itself.
    boards: dict[str, Map]


def scenery(world: World) -> Scenery:
    boards = world.boards if world.scenario.skirmish else ()
    return Scenery(world.components, WORDS, {board: _map(*world.survey([board])) for board in boards})


def view(table: Table, side: Side | None, is_open: bool = False) -> View:
    state, scenario = table.state, table.world.scenario
    hands = {
        owner: HandView(
            len(hand.cards), [*(hand.cards if is_open or owner == side else hand.known)], hand.bid is not None
        )
        for owner, hand in state.hands.items()
    }
    return View(
        side=side,
        phase=state.phase,
        turn=state.turn,
        turns=scenario.turns,
        end_turns=len(state.end_turns),
        end_turns_needed=scenario.end_turns,
        initiative=state.initiative,
        active=state.active,
        impulses=state.impulses,
        moves=state.moves,
        deck=len(state.deck),
        discards=[*state.discards],
        hands=hands,
        bid=state.hands[side].bid if side else None,
        purchases=[replace(p, build=[*p.build]) for p in state.purchases.get(side, ())] if side else [],
        scores=victory.scores(table),
        scorers=_scorers(table),
        goals=_goals(table),
        map=_map(table.field, table.sight) if state.boards else None,
        cover=[total(square_cover(table, square)) for square in range(table.field.grid.size)],
        counters=[_counter(table, unit) for unit in state.units.values()],
        objectives=_objectives(table),
        stashes=[*state.stashes],
        wrecks=[*state.wrecks],
        fires=[*state.fires],
        assaults=[*table.assaults],
        exits=dict(state.exits),
        is_open=is_open,
    )


def _counter(table: Table, unit: Unit) -> Counter:
    profile = table.profile(unit)
    return Counter(  # type: ignore[misc]
        *astuple(stance(unit)),
        name=unit.name,
        type=unit.type,
        side=unit.side,
        passenger=unit.passenger,
        carrier=unit.carrier,
        edge=unit.edge,
        mf=profile.mf,
        tm=profile.tm,
        af=profile.af if profile.is_hard else None,
        weapons=profile.weapons,
        abilities=sorted(profile.abilities),
        power=profile.power,
        build=[*(unit.build or ())],
        charging=unit.charging,
        wounds=unit.wounds,
    )


def _objectives(table: Table) -> list[Objective]:
    claims = {
        square: measure.side
        for _, measure in table.world.scenario.measures()
        for square in table.world.area(measure)
        if victory.measure(table, replace(measure, area=(table.names[square],)))
    }
    return [Objective(square, claims.get(square)) for square in squares_in(table.world.objectives)]


def _scorers(table: Table) -> dict[str, int | None]:
    goals = table.world.scenario.goals
    scorers: dict[str, int | None] = {goal.then.score: None for goal in goals if goal.then.score}
    for goal in goals:
        for condition in goal.if_:
            if condition.of.count == "score" and (side := condition.of.side) and goal.then.win == side:
                scorers[side] = condition.at_least
    return scorers


def _goals(table: Table) -> list[GoalView]:
    measure, goals = partial(victory.measure, table), table.world.scenario.goals
    deciding = next((goal for goal in goals if goal.then.win and triggers.hold(goal.if_, measure)), None)
    views = []
    for goal in goals:
        scorer = SIDE.get(goal.then.score or "")
        count = needed = None
        if scorer and goal.when == "always":
            count = triggers.points([goal], goal.when, scorer, measure)
        elif scorer and sum(each.when == goal.when and each.then.score == scorer for each in goals) == 1:
            count = table.state.banked[scorer]
        elif goal.if_:
            count, needed = measure(goal.if_[0].of), goal.if_[0].at_least
        views.append(GoalView(goal.text, scorer, count, needed, goal is deciding))
    return views


@lru_cache(maxsize=64)
def _map(field: Battlefield, sight: Sight) -> Map:
    sides = [
        (Border(square, edge), field.grid.shifted(square, *way))
        for square in range(field.grid.size)
        for edge, way in OUTWARD.items()
    ]
    return Map(
        tuple(field.rows),
        tuple(field.columns),
        tuple(side for side, to in sides if (side.square, to) in field.walls and side.edge in ("east", "south")),
        tuple(side for side, to in sides if sight.has_border(side.square, to)),
    )
