"""The choice of a hex or a heading that a pick leads to, so that a screen or the computer can plan them as one."""

from holotable.engine.decisions import Decision
from holotable.games.centurion.chapters import guns, missions, smoke, sorties
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.support import ORDNANCE
from holotable.games.centurion.table import Table


def aiming_after(table: Table, decision: Decision[Pick], pick: Pick) -> Aiming | None:
    """An "aim" follows unless it has its hex already, and then a "heading" if `aiming.headings` lists any."""
    about = decision.about
    match decision.kind, pick.verb:
        case "plot", "plot" if pick.detail != "thor":
            payload = next(each for each in missions.payloads(table, about) if each == pick.detail)
            return missions.aim_to_plot(table, about, payload)
        case "gun", "plot":
            return guns.aim_of(table, about, next(each for each in ORDNANCE if each == pick.detail))
        case "smoke", "grenade":
            return smoke.grenade_aim(table.units[pick.unit])
        case "smoke", "smoke":
            unit = table.units[pick.unit]
            return smoke.aim_of(table, unit, smoke.launchers(table, unit)[pick.weapon])
        case "sortie", "sortie" if pick.detail != "duel":
            return sorties.aim_of(about, "strafe" if pick.detail == "strafe" else "bomb")
    return None
