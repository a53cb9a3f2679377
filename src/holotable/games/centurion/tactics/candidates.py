"""The choices worth considering at each decision, scored from what the deciding side may know."""

from collections.abc import Callable

from holotable.engine.decisions import Candidate, Decision
from holotable.games.centurion import movement, picks
from holotable.games.centurion.campaign import quartermaster
from holotable.games.centurion.components import SIDE
from holotable.games.centurion.movement import Move
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table
from holotable.games.centurion.tactics import (
    aviation,
    bombardment,
    lurking,
    manoeuvre,
    preparation,
    responses,
    shooting,
    siting,
    suggestions,
)
from holotable.games.centurion.tactics.outlook import outlook

Judge = Callable[[Table, Decision[Pick]], list[Candidate]]


def candidates(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """Never empty. Scores compare only within one decision. The state is left as it was."""
    if decision.is_forced:
        return responses.first("Has no other choice", decision)
    return JUDGES[decision.kind](table, decision)


def _move(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """Infantry and cheap vehicles go first, so that the tanks move when most is known."""
    units = [table.units[name] for name in dict.fromkeys(pick.unit for pick in decision.choices) if name]
    weights = {unit.platoon: sum(each.price for each in table.platoons[unit.platoon]) for unit in units}
    unit = min(units, key=lambda unit: (weights[unit.platoon], unit.platoon, unit.is_vehicle))
    return [Candidate(each.keys[0], each.value, each.why, each.keys[1:]) for each in manoeuvre.best_orders(table, unit)]


def _steer(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    intent = manoeuvre.best_continuation(table, decision.about)
    return [Candidate(intent.keys[0], intent.value, intent.why)]


def _brake(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    move: Move = decision.about
    unit, view = move.unit, outlook(table, move.unit)
    landings = movement.landings(table, unit, unit.hex, move.points > 0)

    def value(velocity: int) -> float:
        return max(
            manoeuvre.rest_value(view, unit.hex, unit.facing, velocity, each.verb, unit.mode) for each in landings
        )

    return [
        Candidate(pick.key, value(unit.velocity - pick.number), "That speed suits the next turn")
        for pick in decision.choices
    ]


def _landing(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    unit: Unit = decision.about.unit
    view = outlook(table, unit)
    return [
        Candidate(
            pick.key,
            manoeuvre.rest_value(view, unit.hex, unit.facing, unit.velocity, pick.verb, unit.mode),
            "Best weighs cover against speed",
        )
        for pick in decision.choices
    ]


def _dismount(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    if manoeuvre.wants_to_unload(outlook(table, decision.about), decision.about.hex):
        return responses.first("The squad is wanted here", decision)
    return responses.last("There is some way to go", decision)


def _paint(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    side = SIDE[decision.side]
    unpainted = shooting.still_unpainted(table, side)
    offered = [table.units[pick.unit] for pick in decision.choices if pick.unit]
    for unit in sorted(offered, key=lambda unit: unit.is_vehicle):
        if order := suggestions.paint_order(table, unit, unpainted):
            return [Candidate(picks.of_unit("painter", unit.id).key, order.value, order.why)]
    return responses.last("Nothing more is worth painting", decision)


def _paint_target(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    unit: Unit = decision.about
    order = suggestions.paint_order(table, unit, shooting.still_unpainted(table, unit.side))
    return _first_pick(order, decision)


def _fire(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """The heaviest guns choose first, and concealed squads last, when few enemies are left to answer."""
    offered = [(pick, table.units[pick.unit]) for pick in decision.choices if pick.unit]
    for pick, unit in sorted(offered, key=lambda pair: (bool(pair[1].concealed), -pair[1].price)):
        if shooting.usual_options(table, unit):
            return [Candidate(pick.key, 1.0, "Has a shot")]
    return responses.last("No shot is worth taking", decision)


def _weapons(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    return _first_pick(next(iter(suggestions.fire_orders(table, [decision.about])), None), decision)


def _opportunity(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    found = [Candidate(picks.DECLINE.key, 0.0, "Waits for a better shot")]
    for pick in decision.choices[:-1]:
        watcher = table.units[pick.unit]
        order = next(iter(suggestions.fire_orders(table, [watcher])), None)
        if order and responses.is_moment_to_fire(table, watcher, decision.about, order.value):
            found.append(Candidate(pick.key, order.value, order.why))
    return found


def _first_pick(order: suggestions.Order | None, decision: Decision[Pick]) -> list[Candidate]:
    if order is None:
        return responses.last("Nothing more is worth it", decision)
    return [Candidate(order.picks[0].key, order.value, order.why)]


JUDGES: dict[str, Judge] = {
    "refit": quartermaster.candidates,
    "buy": preparation.buy,
    "centurion": preparation.centurion,
    "crater": preparation.crater,
    "place": preparation.place,
    "face": preparation.face,
    "commit": lambda _, decision: responses.first("Moving last is worth every point", decision),
    "order": lambda _, decision: responses.last("Sees where the enemy goes first", decision),
    "release": lambda _, decision: responses.last("Moves as late as it can", decision),
    "move": _move,
    "steer": _steer,
    "brake": _brake,
    "landing": _landing,
    "dismount": _dismount,
    "split": responses.split,
    "opportunity": _opportunity,
    "paint": _paint,
    "paint-target": _paint_target,
    "fire": _fire,
    "weapons": _weapons,
    "resolve": responses.resolution_order,
    "hit-order": responses.hit_order,
    "vulcan": responses.engagement,
    "intercept": lambda _, decision: responses.first("An unused test is lost", decision),
    "recombine": lambda _, decision: responses.last("Two squads paint twice", decision),
    "aim": siting.hex_for,
    "heading": siting.heading,
    "smoke": siting.smoke,
    "plot": bombardment.call,
    "gun": bombardment.call,
    "observer": bombardment.observer,
    "launch": lambda _, decision: responses.first("Its targets are chosen on arrival", decision),
    "target": aviation.target,
    "shift": responses.shift,
    "ambush": lurking.ambush,
    "sortie": aviation.sortie,
    "run": aviation.run,
    "bombs": aviation.bombs,
    "paint-air": aviation.paint,
    "flak": aviation.return_fire,
    "air-defence": aviation.defend,
}
