"""What each fighter does with its turn, and what it does with painting: its own pod, and stand-off missiles."""

from holotable.engine.decisions import Decision, Steps, Term, total
from holotable.games.centurion import leadership, picks, targeting, to_hit
from holotable.games.centurion.chapters import aiming, aircraft, guns, strikes, track
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.chapters.strikes import Strike
from holotable.games.centurion.components import ENEMY, Ordnance
from holotable.games.centurion.offboard import Craft, Task
from holotable.games.centurion.scenario import COMPASS_NAMES
from holotable.games.centurion.state import Unit
from holotable.games.centurion.support import ORDNANCE, SURFACE
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import distance, name_of

# A pilot's number is this and his gunnery skill.
BASE = 4
RULES: dict[Task, str] = {"strafe": "air.strafe-path", "bomb": "air.bomb-attack", "duel": "air.hit-laf"}


def base_term(craft: Craft) -> Term:
    return Term(f"Gunnery skill {craft.gunnery}", BASE + craft.gunnery, "ruling.strafe-number")


def bombs(table: Table, fighter: Craft) -> list[Ordnance]:
    return guns.in_play(table, (each for each in ORDNANCE if each in fighter.load))


def as_firer(table: Table, craft: Craft) -> Unit:
    firer = strikes.stand_in(table, craft.name, craft.side, craft.hex, craft.facing)
    firer.id, firer.mode = craft.id, "nf" if craft.task == "land" else "laf"
    return firer


def flying_tanks(table: Table, fighter: Craft) -> list[Unit]:
    return [unit for unit in table.on_map(ENEMY[fighter.side]) if unit.mode == "laf"]


def duel_terms(table: Table, fighter: Craft, tank: Unit) -> list[Term]:
    """The two meet head on."""
    is_painted = strikes.is_painted_by(table, fighter.side, tank.id)
    return [base_term(fighter), to_hit.PAINTED if is_painted else to_hit.shield_term(table, tank, "front")]


def aim_of(fighter: Craft, task: Task) -> Aiming:
    return Aiming(purpose="fighter", side=fighter.side, title=fighter.name, rule=RULES[task])


def order_one(table: Table) -> Steps[bool]:
    fighter = next(iter(_on_call(table)), None)
    if fighter is None:
        return False
    table.state.finished.append(fighter.id)
    has_guns = bool(table.world.aircraft[fighter.type].guns)
    able = {"strafe": has_guns, "bomb": bombs(table, fighter), "duel": has_guns and flying_tanks(table, fighter)}
    tasks = {f"sortie {task}": task for task in RULES if able[task]}
    choices = [picks.of_text("sortie", task) for task in tasks.values()]
    task = tasks.get((yield Decision(fighter.side, "sortie", [*choices, picks.DECLINE], fighter)).key)
    if task == "duel":
        numbers = {tank.id: total(duel_terms(table, fighter, tank)) for tank in flying_tanks(table, fighter)}
        target = yield from strikes.choose_target(
            fighter.side, Strike("duel", fighter.name, RULES[task], numbers), False
        )
        fighter.task, fighter.target, fighter.row = task, target, SURFACE
        aircraft.tell(table, fighter, RULES[task], f"goes after {table.name_of(target)}.")
    elif task:
        aim = aim_of(fighter, task)
        hex = yield from aiming.ask(table, aim)
        fighter.facing = yield from aiming.ask_heading(aim)
        fighter.task, fighter.hex, fighter.row = task, hex, SURFACE
        text = f"comes in to {task} at {name_of(hex)}, heading {COMPASS_NAMES[fighter.facing]}."
        aircraft.tell(table, fighter, "air.attacker", text)
    return True


def use_paint(table: Table) -> Steps[bool]:
    """Fighters over the map use their pods first, so that those above can fire at what they paint."""
    for fighter in sorted(_on_call(table), key=lambda craft: not craft.hex):
        if fighter.hex and "pod" in fighter.load:
            table.state.finished.append(fighter.id)
            yield from _paint(table, fighter)
            return True
        if fighter.task is None and "sss" in fighter.load:
            if not (yield from _stand_off(table, fighter)):
                table.state.finished.append(fighter.id)
            return True
    return False


def _on_call(table: Table) -> list[Craft]:
    """Those that may attack this turn, and have yet to have their go. The loser of the initiative goes first."""
    state = table.state
    fighters = [
        fighter
        for fighter in aircraft.aloft(table, "fighter")
        if table.is_scheduled(fighter.turns) and fighter.id not in state.finished
        if leadership.is_active(table, fighter.side)
    ]
    return sorted(fighters, key=lambda fighter: fighter.side == state.initiative)


def _paint(table: Table, fighter: Craft) -> Steps[None]:
    firer, numbers = as_firer(table, fighter), {}
    for unit in table.on_map(ENEMY[fighter.side]):
        range_ = max(1, distance(fighter.hex, unit.hex))
        if unit.kind in ("grav", "ground") and not unit.submerged and range_ <= targeting.LONGEST_RANGE:
            shield = to_hit.shield_term(table, unit, to_hit.shielding_side(firer, unit))
            numbers[unit.id] = to_hit.base(range_) + total([*to_hit.cover_terms(table, unit), shield])
    pod = Strike("pod", f"the painting pod of {fighter.name}", "air.paint", numbers)
    target = yield from strikes.choose_target(fighter.side, pod)
    if target and strikes.attempt(
        table, firer, f"{fighter.name} points its pod", target, numbers[target], pod.rule, "laser"
    ):
        table.state.painted.setdefault(target, []).append(fighter.id)


def _stand_off(table: Table, fighter: Craft) -> Steps[bool]:
    """Says whether it has fired one."""
    side = fighter.side
    vehicles = [unit for unit in table.on_map(ENEMY[side]) if unit.kind in ("grav", "ground") and unit.mode != "laf"]
    painted = [unit.id for unit in vehicles if strikes.is_painted_by(table, side, unit.id)]
    numbers = {name: total(track.stand_off_terms(table, side, name)) for name in painted}
    target = yield from strikes.choose_target(
        side, Strike("stand-off", f"an SSS from {fighter.name}", "air.standoff", numbers)
    )
    if target:
        fighter.load.remove("sss")
        missile = track.launch(table, "stand-off", side, fighter.row, target)
        aircraft.tell(table, fighter, "air.standoff", f"launches {missile.name} at {table.name_of(target)}.")
    return bool(target)
