"""Two idle squads in a hex exchange men and gear in the End Phase."""

from itertools import permutations

from holotable.engine.decisions import Decision, Steps
from holotable.games.centurion import infantry, picks
from holotable.games.centurion.components import SIDES, Side
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.scenario import FULL_SQUAD
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table

ITEMS = {"man": "a man", "tvlg": "a TVLG", "mortar": "a mortar"}


def recombine(table: Table) -> Steps[bool]:
    for side in SIDES:
        made: list[Pick] = []
        while choices := [pick for pick in transfers(table, side) if not _undoes(pick, made)]:
            pick = yield Decision(side, "recombine", [*choices, picks.DONE_RECOMBINING])
            if pick.verb == "done":
                break
            made.append(pick)
            _transfer(table, table.units[pick.unit], table.units[pick.target], pick.detail)
    return False


def transfers(table: Table, side: Side) -> list[Pick]:
    together: dict[tuple[int, int], list[Unit]] = {}
    for unit in table.on_map(side):
        if unit.kind == "squad" and not (unit.now.busy or unit.withdraws):
            together.setdefault((unit.hex, unit.storey), []).append(unit)
    return [
        Pick(f"transfer {giver.id} {taker.id} {item}", "transfer", giver.id, taker.id, detail=item)
        for squads in together.values()
        for giver, taker in permutations(squads, 2)
        for item in ITEMS
        if _held(giver, item) and _held(taker, item) < _cap(taker, item)
    ]


def _undoes(pick: Pick, made: list[Pick]) -> bool:
    """Each squad only gives or only takes each kind of thing, so that this cannot go on for ever."""
    return any(each.detail == pick.detail and (each.unit == pick.target or each.target == pick.unit) for each in made)


def _held(squad: Unit, item: str) -> int:
    return squad.men if item == "man" else squad.mortars if item == "mortar" else squad.missiles.get("tvlg", 0)


def _cap(squad: Unit, item: str) -> int:
    return {"man": FULL_SQUAD, "mortar": infantry.MOST_MORTARS, "tvlg": infantry.MOST_TVLGS}[item]


def _transfer(table: Table, giver: Unit, taker: Unit, item: str) -> None:
    for squad, change in ((giver, -1), (taker, 1)):
        if item == "man":
            squad.men += change
        elif item == "mortar":
            squad.mortars += change
        else:
            squad.missiles["tvlg"] = _held(squad, item) + change
    table.tell_of(taker, "inf.recombine", f"takes over {ITEMS[item]} from {giver.name}.")
    if giver.men:
        return
    for gear in ("tvlg", "mortar"):
        # The last man brings along whatever there is room for.
        carried = min(_held(giver, gear) + _held(taker, gear), _cap(taker, gear))
        if gear == "mortar":
            taker.mortars, giver.mortars = carried, 0
        elif carried:
            taker.missiles["tvlg"], giver.missiles = carried, {}
    infantry.remove(table, giver)
    giver.status = "merged"
    table.tell_of(giver, "inf.recombine", f"has joined {taker.name}.")
