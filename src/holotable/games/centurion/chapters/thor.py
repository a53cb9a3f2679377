"""Thor: javelins from orbit, and the satellite's launches."""

from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import buildings, fire, leadership, picks
from holotable.games.centurion.chapters import aircraft, strikes, track
from holotable.games.centurion.chapters.strikes import Strike
from holotable.games.centurion.components import ENEMY, Side
from holotable.games.centurion.offboard import Craft
from holotable.games.centurion.rounds import Round
from holotable.games.centurion.table import Table
from holotable.games.centurion.vulcan import Salvo
from holotable.geometry.hexes import name_of

JAVELINS, NUMBER = 3, 6
TEMPLATE, CASUALTIES = "javelin", "20"
FIRE_CONTROL = ("sensors", "scanner", "locking", "tracking", "range-finder", "computer")
LAUNCH = picks.of_text("plot", "thor")


def targets(table: Table, side: Side) -> list[str]:
    vehicles = [unit.id for unit in table.on_map(ENEMY[side]) if unit.kind in ("grav", "ground")]
    return vehicles + [name_of(hex) for hex in table.field.buildings if buildings.standing(table, hex)]


def strike(table: Table, side: Side, number: int) -> Steps[None]:
    """All three are aimed before any is rolled for."""
    table.tell(side, "thor.mission", "Three Thor javelins arrive.")
    aimed: list[str] = []
    for count in range(1, JAVELINS + 1):
        javelin = Strike(
            "javelin", f"javelin {count} of {JAVELINS}", "thor.targets", dict.fromkeys(targets(table, side), number)
        )
        javelin.chosen = tuple(aimed)
        aimed.append((yield from strikes.choose_target(side, javelin)))
    firer, hit = (
        strikes.stand_in(table, "Thor", side),
        Round("javelin", "artillery", table.world.shapes[TEMPLATE], CASUALTIES),
    )
    for target in filter(None, aimed):
        if not strikes.attempt(table, firer, "A javelin falls", target, number, "thor.hit", "thor"):
            hex = strikes.scatter(table, table.units[target].hex if target in table.units else int(target))
            table.tell(side, "thor.miss", f"It scatters {f'to {name_of(hex)}' if hex else 'off the map'}.")
            if hex not in table.field.buildings:
                continue
            target = name_of(hex)
        yield from fire.strike(table, Salvo(firer, target, [hit]), strikes.from_above)


def number_of(satellite: Craft) -> int:
    return NUMBER - sum(each in satellite.breakdowns for each in FIRE_CONTROL)


def launch_one(table: Table) -> Steps[bool]:
    state = table.state
    for satellite in aircraft.aloft(table, "satellite"):
        is_ready = satellite.clusters and satellite.silenced != state.turn and satellite.id not in state.finished
        is_in_time = state.turn + track.turns_to_fall(satellite.row) <= table.last_turn
        if is_ready and is_in_time and leadership.is_active(table, satellite.side):
            state.finished.append(satellite.id)
            if (yield Decision(satellite.side, "launch", (LAUNCH, picks.DECLINE), satellite)) == LAUNCH:
                satellite.clusters -= 1
                cluster = track.launch(table, "cluster", satellite.side, satellite.row + 1)
                cluster.speed, cluster.number = 1, number_of(satellite)
                aircraft.tell(table, satellite, "satellite.clusters", f"launches {cluster.name}.")
            return True
    return False
