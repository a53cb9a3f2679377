"""The choices of the optional chapters in words, and the details and odds by which a player tells them apart."""

from collections import Counter
from math import prod

from holotable.engine.decisions import Decision, total
from holotable.games.centurion import targeting
from holotable.games.centurion.chapters import air_defence, flak, flight, hidden, missions, smoke, track
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.screen.effects import sentence
from holotable.games.centurion.screen.previews import column_of
from holotable.games.centurion.support import LOAD_NAMES
from holotable.games.centurion.table import Table, chance
from holotable.geometry.hexes import distance, name_of

PLAIN = {
    "spare": "Switch the cutter off here",
    "circle": "Circle off the map, to come back",
    "pass": "Leave this move to the next player",
    "fly": "Fly on",
    "pull": "Pull out",
}
DECLINING = {
    "plot": "No mission",
    "gun": "Hold fire",
    "observer": "No observer",
    "target": "No target",
    "smoke": "No more smoke",
    "ambush": "Stay hidden",
    "sortie": "Stay aloft",
    "launch": "Not this turn",
    "bombs": "Release no more",
    "paint-air": "Paint no aircraft",
    "flak": "Hold fire",
    "air-defence": "Engage no more",
}
_SORTIES = {"strafe": "Strafe", "bomb": "Dive-bomb", "duel": "Attack a flying tank"}


def label(table: Table, decision: Decision[Pick], pick: Pick) -> str | None:
    match pick.verb:
        case "withdraw":
            mode = flight.mode_of(table.units[pick.unit], pick)
            return f"Withdraw in {flight.NAMES[mode]}" if pick.detail else "Withdraw"
        case "jump":
            return f"Drop {pick.unit} {'on the roof' if pick.detail else 'here'}"
        case "plot" if pick.detail == "thor":
            return "Launch a cluster" if decision.kind == "launch" else "Call Thor"
        case "plot" | "bomb":
            return sentence(LOAD_NAMES[pick.detail]) if pick.verb == "plot" else f"Release {LOAD_NAMES[pick.detail]}"
        case "aim" | "dfm":
            return f"{'Aim' if pick.verb == 'aim' else 'DFM'} at {name_of(pick.hex)}"
        case "observe":
            return f"Observe with {pick.unit}"
        case "attack":
            return sentence(table.name_of(pick.target))
        case "column":
            return f"{'Keep' if pick.number == decision.about.column else 'Shift to'} column {pick.number}"
        case "grenade":
            return f"A grenade from {pick.unit}"
        case "smoke":
            mount = smoke.launchers(table, table.units[pick.unit])[pick.weapon]
            return f"Smoke from the {mount.weapon.name} of {pick.unit}"
        case "sortie":
            return _SORTIES[pick.detail]
        case "flak":
            return f"{pick.unit} fires {'its guns' if pick.detail == 'guns' else 'everything'}"
        case "paint" if decision.kind == "paint-air":
            return f"{pick.unit} paints {pick.target}"
        case "launch" | "shoot" if decision.kind == "air-defence":
            return f"{pick.unit}: {_defending_weapon(table, pick)} at {pick.target}"
    return PLAIN.get(pick.verb)


def details(table: Table, decision: Decision[Pick], pick: Pick) -> tuple[str, float | None]:
    """Nothing for a choice whose label says all."""
    about, unit = decision.about, table.units.get(pick.unit)
    if pick.verb == "attack":
        target = table.units.get(pick.target)
        needs = f"needs {about.numbers[pick.target]}"
        return f"In {name_of(target.hex)}: {needs}" if target else sentence(needs), chance(about.numbers[pick.target])
    if pick.verb == "column":
        struck = column_of(table, about.target, about.hit, about.section, pick.number)
        widowed = [f"{len(struck.widowed)} widowed"] if struck.widowed else []
        return ", ".join([f"{len(struck.marked)} boxes", *widowed, *struck.parts]), None
    if unit is None:
        return "", None
    match decision.kind:
        case "observer":
            return f"{unit.name}, in {name_of(unit.hex)}", chance(missions.OBSERVED_NUMBER)
        case "ambush":
            lurker = hidden.in_place(table, unit)
            if about:
                return f"In {name_of(lurker.hex)}, at range {max(1, distance(lurker.hex, about.hex))}", None
            aims = (aim.sighting for aim in targeting.aims(table, lurker))
            targets = ", ".join(dict.fromkeys(each.target for each in aims if each.unit))
            return f"In {name_of(lurker.hex)}, with {f'a shot at {targets}' if targets else 'no shot'}", None
        case "paint-air":
            craft = table.state.craft[pick.target]
            return f"{unit.name} at {craft.name}", chance(total(flak.paint_terms(table, unit, craft)))
        case "flak":
            bursts = flak.volley(table, unit, about, pick.detail == "all")
            odds = [chance(total(burst.terms)) for burst in bursts]
            counts = Counter(f"{burst.mount.weapon.name} {each:.0%}" for burst, each in zip(bursts, odds, strict=True))
            words = ", ".join(f"{n} \N{MULTIPLICATION SIGN} " * (n > 1) + name for name, n in counts.items())
            return f"{words}. At least one hit:", 1 - prod(1 - each for each in odds)
        case "air-defence":
            flying = track.flying(table, pick.target)
            assert flying is not None
            if pick.verb == "launch":
                count, fails = tries(table, pick), 1 - chance(air_defence.LOCK_ON_NUMBER)
                within = f" in {count} tries" * (count > 1)
                return f"{flying.name}, row {flying.row}. To lock on{within}:", 1 - fails**count
            terms = air_defence.laser_terms(table, unit, table.state.craft[pick.target])
            return f"{flying.name}, row {flying.row}. To hit:", chance(total(terms))
    return "", None


def tries(table: Table, launch: Pick) -> int:
    """How often one click tries to lock on: until it has, unless further tries would then launch further missiles."""
    unit = table.units[launch.unit]
    ready = unit.missiles.get(launch.weapon, unit.launchers - unit.now.fired_aloft.count(air_defence.LAUNCHER))
    return air_defence.MOST_TRIES - unit.now.tries if ready == 1 else 1


def _defending_weapon(table: Table, pick: Pick) -> str:
    unit = table.units[pick.unit]
    if pick.verb == "shoot":
        return targeting.mount_of(table, unit, pick.weapon).weapon.name
    return track.NAMES["hell" if air_defence.launchers(table, unit)[pick.weapon] == "hell" else "sss"]
