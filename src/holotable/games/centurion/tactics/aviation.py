"""Fighters, landings and drops, and what the ground does about them."""

from holotable.engine.decisions import Candidate, Decision, total
from holotable.games.centurion import picks, sight, targeting
from holotable.games.centurion.battlefield import INWARD
from holotable.games.centurion.chapters import aiming, air_attacks, flak, guns, sorties, track
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.chapters.strikes import Strike
from holotable.games.centurion.components import ENEMY, SIDE, Ordnance, Side
from holotable.games.centurion.offboard import Craft
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.state import Unit
from holotable.games.centurion.table import Table, chance
from holotable.games.centurion.tactics import bombardment, goals, responses, shooting
from holotable.geometry.hexes import DIRECTIONS, distance, neighbour, opposite

# The share of a kill for a fighter's guns on a vehicle and on infantry, and for a javelin on a vehicle or a building.
STRAFED, STRAFED_INFANTRY, JAVELIN, JAVELIN_ON_A_BUILDING = 0.15, 0.4, 0.7, 0.15
# A sortie must be worth this much, for the return fire that it draws.
WORTH_A_SORTIE = 1.5
# Piercing an aircraft's armor is worth this share of its points, and each unit may add only so much to that.
PIERCING, WORTH_FLAK = 0.5, 1.0
MOST_PAINTERS = 2
# Air defence gives up its ground fire only while no enemy vehicle is this near.
CLOSE = 6
LANDING_ZONE = 14


def sortie(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    fighter: Craft = decision.about
    side, found = fighter.side, [Candidate(picks.DECLINE.key, WORTH_A_SORTIE, "Stays out of reach")]
    if (
        "sss" in fighter.load
        and "dfm" not in fighter.load
        and table.state.turn < table.last_turn
        and table.on_map(side)
    ):
        return [Candidate(picks.DECLINE.key, 1.0, "Stands off with its missiles")]
    for pick in decision.choices[:-1]:
        if pick.detail == "duel":
            value = STRAFED * max(goals.worth(table, tank) for tank in sorties.flying_tanks(table, fighter))
        else:
            value = _best_run(table, side)[0] if pick.detail == "strafe" else _best_bombing(table, fighter)[0]
        found.append(Candidate(pick.key, value, "Does the most harm"))
    return found


def place_fighter(table: Table, aim: Aiming) -> int:
    if aim.rule == sorties.RULES["strafe"]:
        return _best_run(table, aim.side)[1]
    return _best_bombing(table, table.state.craft[table.state.finished[-1]])[1]


def run_value(table: Table, side: Side, hex: int, facing: int, hexes: int = air_attacks.SHORTEST_RUN) -> float:
    prizes, value = _prizes(table, side), 0.0
    for _ in range(hexes):
        if hex not in table.field.grid:
            break
        value += sum(prizes.get(each, 0.0) for each in air_attacks.abreast(table, hex, facing))
        hex = neighbour(hex, facing)
    return value


def run(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    fighter: Craft = decision.about
    side, marks = fighter.side, bombardment.forecast(table, fighter.side, 0)
    ahead = run_value(table, side, neighbour(fighter.hex, fighter.facing), fighter.facing, 3)

    def value(pick: Pick) -> float:
        if pick.verb != "dfm":
            return 1.0 if (pick == picks.FLY_ON) == (ahead > 0) else 0.5
        return bombardment.value_at(table, _bomb(fighter, "hafe-i"), pick.hex, marks)

    return [Candidate(pick.key, value(pick), "By what lies in the lane") for pick in decision.choices]


def bombs(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """It may not get another chance, so it lets go all that would not do its own side more harm."""
    fighter: Craft = decision.about
    marks = bombardment.forecast(table, fighter.side, 0)
    for bomb in sorties.bombs(table, fighter):
        if bombardment.value_at(table, _bomb(fighter, bomb), fighter.hex, marks) > 0 or bomb in ("adm", "smoke"):
            return [Candidate(f"bomb {bomb}", 1.0, "Has a target below")]
    return responses.last("Nothing more is worth a bomb", decision)


def target(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    strike: Strike = decision.about
    side = SIDE[decision.side]
    in_the_air = [missile.target for missile in table.state.missiles if missile.side == side]

    def value(name: str) -> float:
        units = [table.units[name]] if name in table.units else shooting.garrison(table, int(name))
        worth = sum(goals.worth(table, unit) * (-1 if unit.side == side else 1) for unit in units)
        share = JAVELIN if name in table.units else JAVELIN_ON_A_BUILDING
        is_wasted = strike.purpose == "pod" and name in table.state.painted
        repeats = [*strike.chosen, *in_the_air].count(name) + 4 * is_wasted
        return chance(strike.numbers[name]) * share * worth * 0.5**repeats

    return [Candidate(p.key, value(p.target) if p.target else 0.0, "Is worth most") for p in decision.choices]


def return_fire(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    craft: Craft = decision.about
    kind, found = table.world.aircraft[craft.type], [Candidate(picks.DECLINE.key, 0.0, "Keeps its fire")]
    for pick in () if craft.pierced and craft.kind == "fighter" else decision.choices[:-1]:
        unit = table.units[pick.unit]
        bursts = flak.volley(table, unit, craft, with_missiles=pick.detail == "all")
        boxes = sum(chance(total(burst.terms)) * len(burst.round.shape) for burst in bursts)
        facing = flak.facing_to(unit, craft)
        left = max(20, kind.armor[facing] - craft.damage.get(facing, 0))
        value = PIERCING * kind.points * min(1.0, boxes / left) / 2 - WORTH_FLAK * (1 + (pick.detail == "all"))
        instead = shooting.usual_worth(table, unit) if unit.now.shots else 0.0
        found.append(Candidate(pick.key, value - instead, "Has a fair shot at it"))
    return found


def paint(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    found = [Candidate(picks.DONE_MARKING.key, 0.0, "Its lasers are wanted on the ground")]
    for pick in decision.choices[:-1]:
        unit, craft = table.units[pick.unit], table.state.craft[pick.target]
        if (
            unit.is_vehicle
            and sum(each.now.paints_craft == craft.id for each in table.forces[unit.side]) < MOST_PAINTERS
        ):
            odds = chance(total(flak.paint_terms(table, unit, craft)))
            found.append(Candidate(pick.key, odds - 0.25 - unit.price / 1000, f"{odds:.0%} to paint it"))
    return found


def defend(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    found = [Candidate(picks.DONE_DEFENDING.key, 0.0, "Keeps its weapons for the ground")]
    chased = [missile.target for missile in table.state.missiles if missile.side == decision.side]
    for pick in decision.choices[:-1]:
        unit, prey = table.units[pick.unit], track.flying(table, pick.target)
        foes = (each for each in table.on_map(ENEMY[unit.side]) if each.is_vehicle)
        is_pressed = any(distance(foe.hex, unit.hex) <= CLOSE for foe in foes) and not unit.now.has_fired
        is_free = unit.kind == "installation" and pick.verb == "launch"
        if is_free or not (is_pressed or (unit.kind == "installation" and shooting.usual_options(table, unit))):
            worth = table.world.aircraft[prey.type].points if isinstance(prey, Craft) else 25
            found.append(Candidate(pick.key, worth / (1 + 2 * chased.count(pick.target)), "Is within reach"))
    return found


def drop_site(table: Table, vehicle: Unit) -> int:
    """On its side's own edge, as far as can be from the enemy's guns."""
    edge = table.state.platoons[vehicle.platoon].enters
    assert edge is not None
    hexes, foes = table.field.edge(edge), table.on_map(ENEMY[vehicle.side])
    return max(hexes[1:-1] or hexes, key=lambda hex: min((distance(hex, foe.hex) for foe in foes), default=0))


def drop_heading(table: Table, vehicle: Unit) -> int:
    """Straight off that edge, to come back by it."""
    edge = table.state.platoons[vehicle.platoon].enters
    assert edge is not None
    return opposite(INWARD[edge][len(INWARD[edge]) // 2])


def landing_site(table: Table, aim: Aiming) -> int:
    """Near the objective, where few can fire at it."""
    objective, foes = goals.objective(table.world, aim.side), table.on_map(ENEMY[aim.side])
    centre = objective.centre or aiming.suggestions(table, aim)[-1]

    def cost(hex: int) -> float:
        ranges = [distance(foe.hex, hex) for foe in foes if sight.sees(table.field, foe, hex)]
        return distance(hex, centre) + sum(max(0, targeting.LONGEST_RANGE - each) / 5 for each in ranges)

    near = [hex for hex in table.field.grid.within(centre, LANDING_ZONE) if not aiming.objection(table, aim, hex)]
    return min(near, key=cost, default=0)


def _bomb(fighter: Craft, bomb: Ordnance) -> Aiming:
    aim = sorties.aim_of(fighter, "bomb")
    aim.payload, aim.radius, aim.number = bomb, guns.RADIUS.get(bomb, 0), sorties.base_term(fighter).value
    return aim


def _best_bombing(table: Table, fighter: Craft) -> tuple[float, int]:
    marks = bombardment.forecast(table, fighter.side, 0)
    aims = [_bomb(fighter, bomb) for bomb in sorties.bombs(table, fighter) if bomb not in ("adm", "smoke")]
    hexes = dict.fromkeys(mark.hex for mark in marks if mark.weight > 0)
    scored = ((sum(max(0.0, bombardment.value_at(table, aim, hex, marks)) for aim in aims), hex) for hex in hexes)
    return max(scored, default=(0.0, 0))


def _best_run(table: Table, side: Side) -> tuple[float, int]:
    starts = [(hex, facing) for hex, prize in _prizes(table, side).items() if prize > 0 for facing in DIRECTIONS]
    return max(((run_value(table, side, hex, facing), hex) for hex, facing in starts), default=(0.0, 0))


def _prizes(table: Table, side: Side) -> dict[int, float]:
    """What strafing each hex is worth."""
    key = "strafing", side, table.weights
    if key not in table.known:
        prizes: dict[int, float] = {}
        for mark in bombardment.forecast(table, side, 0):
            if mark.unit.status == "on-map" and mark.unit.id in air_attacks.exposed_in(table, mark.hex):
                share = STRAFED if mark.unit.is_vehicle else STRAFED_INFANTRY
                prizes[mark.hex] = prizes.get(mark.hex, 0.0) + share * mark.weight
        table.known[key] = prizes
    found: dict[int, float] = table.known[key]
    return found
