"""Why something may not be done, worded for a player."""

from holotable.engine.decisions import Decision, Refusal
from holotable.games.centurion import criticals, movement, painting, sight, targeting
from holotable.games.centurion.components import ENEMY
from holotable.games.centurion.movement import Move
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen.prompts import prompt
from holotable.games.centurion.screen.sightlines import blocked_by
from holotable.games.centurion.state import IN_PLAY, Shot, Unit
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import distance, name_of

MOVE_VERBS = ("move", "hold", "watch", "mount", "ride", "conceal", "reveal", "storey", "withdraw")
_IN_A_MOVE = {
    "dig": Refusal("crater.dig", "Digging takes a working digging cannon with a charge left, and no lake."),
    "face": Refusal("grav.spin", "Only a vehicle that began the turn at velocity 0 may spin, before it moves off."),
    "exit": Refusal("ruling.map-edge", "It is not heading off the map with a point to spend."),
    "back": Refusal("ground.one-hex", "Only a ground vehicle may back up, one hex and as its whole move."),
    "stop": Refusal("crit.driver", "A vehicle out of control goes straight on for as long as it can."),
    "jump": Refusal("flight.jump", "A squad jumps only from tree-top or low-altitude flight, and not into a lake."),
    "spare": Refusal("eng.trees", "Only an engineer at work in woods has a cutter to switch off."),
    "circle": Refusal("ruling.map-edge", "Only a vehicle that leaves the map at low altitude may come back."),
}
_BY_KIND = {
    "plot": Refusal("arty.plot", "That round is not among those that it has left."),
    "gun": Refusal("arty.onboard", "The gun cannot fire that round at any hex that it sees."),
    "observer": Refusal("arty.observer", "An observer must see the hex, and have its comm and its painting laser."),
    "target": Refusal("fire.targets", "That is not among the targets open to it."),
    "shift": Refusal("ruling.quality-edge", "A hit shifts by one column at most, and never off the grid."),
    "smoke": Refusal("smoke.who", "Smoke takes a grenade, or a cannon, mortar or gun that has not fired this turn."),
    "ambush": Refusal("hidden.declare", "That is not a hidden unit of yours that may show itself now."),
    "run": Refusal("air.strafe-path", "A run is at least 10 hexes long, and a DFM falls abreast of the fighter."),
    "bombs": Refusal("air.bomb-load", "It carries no such bomb."),
    "flak": Refusal("air.return-fire", "That unit has fired, or has no such weapon that bears."),
    "air-defence": Refusal("air.defence-missiles", "That unit has no such launcher or laser left for that target."),
    "brake": Refusal("grav.thrust", "It can brake only with the thrust that accelerating has left."),
    "landing": Refusal(
        "grav.spend-all", "With VP unspent it must ground, and it goes hull down only in a free crater."
    ),
    "vulcan": Refusal("vulcan.table", "This Vulcan cannot engage that many missiles."),
    "commit": Refusal("leader.advantage", "You have not that many advantage points."),
    "place": Refusal("house.set-up", "It must set up in its own zone, on ground that it may enter."),
    "crater": Refusal("points.defender", "A bought crater goes on the objective, and not in a lake."),
}


def of_key(table: Table, decision: Decision[Pick], key: str) -> Refusal:
    """For a key that is not among the choices."""
    verb, *words = key.split() or [""]
    unit, about = table.units.get(words[0]) if words else None, decision.about
    if decision.kind == "move" and verb in MOVE_VERBS and unit:
        return of_unit(table, decision, unit) or _of_start(table, unit, verb)
    if decision.kind == "steer":
        return _of_steering(table, about, verb, words) or not_now(table, decision)
    if decision.kind in ("paint", "fire", "opportunity") and verb in ("painter", "fire") and unit:
        return of_unit(table, decision, unit) or not_now(table, decision)
    if decision.kind == "weapons" and verb == "shoot" and unit and unit is about and len(words) in (3, 4):
        return of_shot(table, unit, Shot(*words[1:]), unit.now.shots) or not_now(table, decision)
    if decision.kind == "paint-target" and verb == "paint" and unit and unit is about and len(words) == 2:
        return of_painting(table, unit, words[1]) or not_now(table, decision)
    is_its_verb = any(pick.verb == verb for pick in decision.choices) or verb in ("hover", "hull-down")
    return (is_its_verb and _BY_KIND.get(decision.kind)) or not_now(table, decision)


def not_now(table: Table, decision: Decision[Pick]) -> Refusal:
    asked = prompt(table, decision)
    return Refusal(asked.rule, f"That is not on offer now. {asked.lead} {asked.text}")


def of_unit(table: Table, decision: Decision[Pick], unit: Unit) -> Refusal | None:
    """Why a unit has no part in this decision."""
    if any(pick.unit == unit.id for pick in decision.choices) or getattr(decision.about, "unit", None) is unit:
        return None
    if unit.side != decision.side:
        return Refusal("table.choice", f"{unit.name} is the enemy's.")
    if unit.status not in IN_PLAY:
        return Refusal("damage.destroyed-unit", f"{unit.name} is out of the battle.")
    if table.player_of(unit.platoon) != decision.player:
        return Refusal("house.players", f"{unit.name} is player {table.player_of(unit.platoon)}'s.")
    if unit.status == "aboard":
        return Refusal("air.land", f"{unit.name} is still in its landing craft.")
    if unit.status == "hidden" and decision.kind != "move":
        return Refusal("hidden.reveal", f"{unit.name} is hidden. It must show itself at the ambush step to fight.")
    if unit.carrier:
        return Refusal("inf.mounted", f"{unit.name} is aboard {unit.carrier}, and does nothing until it dismounts.")
    if decision.kind == "move":
        return _of_mover(table, unit)
    if decision.kind == "opportunity" and not unit.now.watching:
        return Refusal("opfire.declare", f"{unit.name} did not give up its move to watch.")
    if decision.kind in ("paint", "fire", "opportunity"):
        return _of_declarer(table, unit, decision.kind)
    return not_now(table, decision)


def of_hex(table: Table, decision: Decision[Pick], unit: Unit | None, hex: int) -> Refusal:
    """Why a click on a hex does nothing."""
    if unit is None or decision.kind not in ("move", "steer"):
        return _BY_KIND.get(decision.kind) or not_now(table, decision)
    if decision.kind == "move" and (why := of_unit(table, decision, unit)):
        return why
    terrain, where = table.field.terrain[hex], name_of(hex)
    if decision.kind == "move" and not any(pick.verb == "move" and pick.unit == unit.id for pick in decision.choices):
        return _of_start(table, unit, "move")
    if unit.kind != "grav" and terrain.ground is None:
        return Refusal("terrain.water", f"Only grav vehicles may enter the {terrain.name.lower()} in {where}.")
    if unit.kind != "grav":
        rule = "ground.mp" if unit.is_vehicle else "inf.move"
        return Refusal(rule, f"{unit.name} has too few movement points to reach {where}.")
    if not criticals.is_in_control(*table.record(unit)):
        return Refusal("crit.driver", f"{unit.name} is out of control, and can only go straight on.")
    if unit.status == "waiting":
        platoon = table.state.platoons[unit.platoon]
        speed = "" if unit.edge else f" at velocity {platoon.velocity} or less"
        text = f"comes on by the {unit.edge or platoon.enters} edge{speed}"
        return Refusal("grav.afford", f"{unit.name} {text}, and cannot reach {where}.")
    most = decision.about.points if decision.about else max(abs(pick.number) for pick in movement.starts(table, unit))
    if distance(unit.hex, hex) > most:
        return Refusal(
            "grav.afford", f"{where} is {distance(unit.hex, hex)} hexes off, and {unit.name} has {most} VP at most."
        )
    spacing = movement.turn_spacing(unit.velocity)
    text = f"No route ends in {where}: it goes at least {spacing} straight before each turn, and pays for terrain."
    return Refusal("grav.turn-spacing", text)


def of_target(table: Table, decision: Decision[Pick], unit: Unit, target: str) -> Refusal:
    """Why a unit can do nothing to a target. Its farthest-reaching weapon speaks for all."""
    if why := of_unit(table, decision, unit):
        return why
    if decision.kind == "opportunity" and target != decision.about.id:
        return Refusal("opfire.resolve", "Opportunity fire goes only at the unit that is moving.")
    if decision.kind == "paint":
        return of_painting(table, unit, target) or not_now(table, decision)
    mounts = sorted(targeting.weapons(table, unit), key=lambda mount: (-mount.weapon.range, mount.place != "turret"))
    why = of_shot(table, unit, Shot(mounts[0].key, target)) if mounts and decision.kind != "move" else None
    return why or not_now(table, decision)


def of_shot(table: Table, unit: Unit, shot: Shot, declared: list[Shot] | None = None) -> Refusal | None:
    why = targeting.refusal(table, unit, shot, declared or ())
    if why is targeting.OUT_OF_SIGHT:
        return _unseen(table, unit, shot.target)
    if why is targeting.OUT_OF_RANGE:
        aim = targeting.aim_of(table, unit, shot)
        return Refusal(why.rule, f"Range {aim.sighting.range}, and it reaches {aim.mount.weapon.range}.")
    return why


def of_painting(table: Table, unit: Unit, target: str) -> Refusal | None:
    if not is_target(table, unit, target):
        return targeting.NO_TARGET
    found, reach = targeting.sighting(table, unit, target), painting.reach(table, unit)
    rule = "paint.vehicle" if unit.is_vehicle else "paint.infantry"
    if not reach:
        return Refusal(rule, f"{unit.name} cannot paint now.")
    if found.unit and not found.unit.is_vehicle:
        return Refusal("inf.as-target", "Infantry has no shields, so nothing is gained by painting it.")
    if found.range > reach:
        return Refusal(rule, f"Range {found.range}, and it paints to {reach}.")
    return targeting.shelter(table, unit, found.unit, found.hex) or (
        None if found.seen else _unseen(table, unit, target)
    )


def is_target(table: Table, unit: Unit, target: str) -> bool:
    if other := table.units.get(target):
        return other.side == ENEMY[unit.side] and other.status == "on-map" and other.kind != "installation"
    return any(name_of(hex) == target for hex in table.field.buildings)


def _unseen(table: Table, unit: Unit, target: str) -> Refusal:
    found = targeting.sighting(table, unit, target)
    up = found.unit.height if found.unit else table.field.buildings[found.hex].storeys
    by = sight.blocker(table.field, unit.hex, found.hex, unit.height, up)
    return blocked_by(table, by, unit.hex, found.hex, unit.height, up)


def _of_mover(table: Table, unit: Unit) -> Refusal:
    state = table.state
    if unit.kind == "installation":
        return Refusal("install.body", "An installation does not move.")
    if unit.returns > state.turn:
        return Refusal("ruling.map-edge", f"{unit.name} is circling off the map, and cannot come back yet.")
    if unit.now.has_moved:
        return Refusal("turn.alternate", f"{unit.name} has had its move this turn.")
    if (arrives := state.platoons[unit.platoon].arrives) > table.clock:
        return Refusal("turn.alternate", f"{unit.name} comes on in turn {arrives}.")
    if state.moving is None:
        return Refusal("leader.reorder", f"{table.platoon_name(unit.platoon)} is held back until another has moved.")
    return Refusal("turn.alternate", f"{table.platoon_name(state.moving)} must finish its move first.")


def _of_declarer(table: Table, unit: Unit, kind: str) -> Refusal:
    if unit.kind == "crew":
        return Refusal("inf.crew", "An escaped crew can neither attack nor paint.")
    if unit.submerged:
        return targeting.UNDER_WATER
    if unit.now.has_declared:
        return Refusal("turn.declare-order", f"{unit.name} has already declared.")
    if unit.now.dropping:
        return Refusal("air.drop", f"{unit.name} was dropped this turn, and can neither paint nor fire.")
    if table.is_withdrawing(unit):
        return (
            Refusal("morale.limits", "A withdrawing unit cannot paint.") if kind == "paint" else targeting.WITHDRAWING
        )
    if kind == "paint" and unit.now.observes:
        return Refusal("arty.observer", f"{unit.name} is observing for artillery, and cannot paint.")
    if kind == "paint":
        return Refusal("paint.vehicle", f"{unit.name} has nothing that it can paint.")
    if unit.now.has_fired:
        if not unit.now.shots:
            return Refusal("air.return-fire", f"{unit.name} has fired at an aircraft this turn.")
        return Refusal("opfire.cost", f"{unit.name} has taken its opportunity fire this turn.")
    if unit.now.is_painting and not unit.is_vehicle:
        return Refusal("inf.action", f"{unit.name} painted, and a squad takes one action a turn.")
    return Refusal("fire.range", f"{unit.name} has no target within its range, arcs and sight.")


def _of_start(table: Table, unit: Unit, verb: str) -> Refusal:
    if unit.status == "hidden":
        return Refusal("hidden.reveal", f"{unit.name} must come out of hiding first.")
    if table.is_withdrawing(unit):
        return Refusal("morale.withdraw", f"{unit.name} has broken, and can only withdraw.")
    if unit.concealed:
        return Refusal("inf.concealed-limits", f"{unit.name} must come out of hiding first.")
    if verb == "move" and unit.storey:
        return Refusal("building.enter", f"{unit.name} must spend a move to leave the building first.")
    if verb == "move" and unit.sheet and not movement.starts(table, unit):
        rule = (
            "crit.driver"
            if not criticals.is_immobile(unit.sheet)
            else "crit.drive"
            if unit.kind == "grav"
            else "crit.engine"
        )
        return Refusal(rule, f"{unit.name} is too damaged to move.")
    return {
        "move": Refusal("grav.thrust", "Before moving, a grav vehicle may only accelerate, and by its thrust at most."),
        "watch": Refusal("opfire.declare", "Only an armed unit that starts on the map at velocity 0 may watch."),
        "hold": Refusal("grav.spend-all", "A vehicle that is under way must move."),
        "storey": Refusal("building.enter", "A squad enters a building at level 1 to 3, and changes one level a turn."),
        "withdraw": Refusal("morale.withdraw", "Only a unit that has failed its morale test withdraws."),
        "conceal": Refusal("inf.conceal", "Only infantry can conceal itself."),
        "reveal": Refusal("inf.reveal", f"{unit.name} is not concealed."),
    }.get(
        verb, Refusal("inf.mount", "Infantry boards a vehicle with room that began the phase in its hex at velocity 0.")
    )


def _of_steering(table: Table, move: Move, verb: str, words: list[str]) -> Refusal | None:
    unit = move.unit
    if verb == "step" and unit.kind != "grav":
        return Refusal("ground.mp", "It enters only a neighbouring hex that is open to it, and that it can pay for.")
    if verb == "step" and unit.hex:
        ahead = table.field.steps_from(unit.hex)[movement.heading(move, unit.facing)]
        if ahead is None or words != [name_of(ahead.hex)]:
            return Refusal("grav.facing", "A grav vehicle enters only the hex ahead of it.")
        return Refusal("grav.afford", f"With {move.points} VP left, it cannot enter {name_of(ahead.hex)}.")
    if verb == "turn" and unit.kind == "grav":
        if not criticals.is_in_control(*table.record(unit)):
            return Refusal("crit.driver", "A vehicle out of control cannot turn.")
        if move.straight >= (spacing := movement.turn_spacing(move.velocity)):
            return Refusal("crit.vane", "Without that vane it cannot turn that way.")
        return Refusal("grav.turn-spacing", f"At velocity {move.velocity} it goes {spacing} straight before each turn.")
    return _IN_A_MOVE.get(verb)
