"""The initiative roll and the Grid step."""

from holotable.engine.decisions import Term, total
from holotable.games.tomorrows_war import dice, hiding, victory
from holotable.games.tomorrows_war.cues import Cue, Throw
from holotable.games.tomorrows_war.dice import Pool
from holotable.games.tomorrows_war.table import Table

MOST_BASIC_DICE = 10
POINTS_FOR_A_DIE = 3


def pool(table: Table, side: str) -> Pool:
    state, units = table.state, table.fighting(side)
    kinds = [table.profile(unit).vehicle for unit in units]
    armoured = sum(kind is not None and kind.class_ != "soft-skin" for kind in kinds)
    qualities = [figure.leadership for unit in units for figure in unit.figures if figure.is_able]
    basic = (len(units) - armoured) // 2 + armoured
    terms = [
        Term("Infantry and soft-skins", basic - armoured, "initiative.basic"),
        Term("Armoured vehicles", armoured, "initiative.basic"),
        Term(f"At most {MOST_BASIC_DICE} dice", min(0, MOST_BASIC_DICE - basic), "initiative.basic"),
        Term("Held the initiative", int(state.initiative == side), "initiative.bonus"),
        Term("More units", int(len(units) > len(table.fighting(table.world.enemy[side]))), "initiative.bonus"),
        Term("VP gained last turn", max(0, state.gained[side]) // POINTS_FOR_A_DIE, "initiative.bonus"),
        Term("Positive leaders", qualities.count(1), "initiative.bonus"),
        Term("Negative leaders", -qualities.count(-1), "initiative.bonus"),
        Term("Grid up", int(state.grids[side] == "up"), "grid.state"),
    ]
    terms.append(Term("At least 1 die", max(0, 1 - total(terms)), "initiative.die"))
    return Pool.of(table.world.forces[side].initiative, [term for term in terms if term.value])


def roll_initiative(table: Table) -> None:
    state, names = table.state, table.world.names
    successes = {}
    for side, each in {side: pool(table, side) for side in table.world.sides}.items():
        thrown = dice.throw(table, names[side], side, each)
        count = successes[side] = sum(face >= dice.SUCCESS for face in thrown.faces)
        text = f"The {names[side]} rolled {each} for the initiative: {count or 'no'} success{'es' * (count != 1)}."
        table.tell(side, "initiative.basic", text, Cue("roll", throws=(thrown,), successes=count))
    challenger = table.world.enemy[state.initiative]
    if successes[challenger] > successes[state.initiative]:
        state.initiative = challenger


def grid_step(table: Table) -> None:
    state, world = table.state, table.world
    for side, army in world.armies.items():
        before = state.grids[side]
        holds_switch = army.grid_from is not None and victory.holder(table, army.grid_from) == side
        if holds_switch or before in ("up", "jammed"):
            state.grids[side] = "jammed" if _is_jammed(table, side) else "up"
        if state.grids[side] != before:
            rule = "grid.state" if state.grids[side] == "up" else "grid.jam"
            table.tell(side, rule, f"The Grid of the {army.name} is {state.grids[side]}.")
        for unit in table.hidden(world.enemy[side]) if state.grids[side] == "up" else ():
            hiding.reveal(table, unit, "hidden.grid", "is revealed by the Grid.")


def _is_jammed(table: Table, side: str) -> bool:
    die = table.world.forces[side].grid
    assert die is not None
    for unit in table.fighting(table.world.enemy[side]):
        if "jammer" in table.profile(unit).attributes:
            attempt = dice.single(table, unit)
            roll = dice.contest(attempt, Throw("Grid", side, die, (dice.roll(table, die),)))
            text = f"{'jams' if roll.successes else 'fails to jam'} the Grid, {dice.scores(roll)}."
            table.announce(unit, "grid.jam", text, cue=roll)
            if roll.successes:
                return True
    return False
