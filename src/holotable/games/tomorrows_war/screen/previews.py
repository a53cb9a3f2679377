"""Both sides' dice and the exact odds, from the sums that the rules themselves roll."""

from holotable.engine.decisions import Outcome, total
from holotable.games.tomorrows_war import hiding, missiles, morale, odds, pools, reactions
from holotable.games.tomorrows_war.damage_table import GUN_NAMES, RESULT_NAMES
from holotable.games.tomorrows_war.dice import Pool
from holotable.games.tomorrows_war.pools import Attack
from holotable.games.tomorrows_war.screen.forms import Dice, Preview
from holotable.games.tomorrows_war.screen.words import percent, weapon_name
from holotable.games.tomorrows_war.state import Unit
from holotable.games.tomorrows_war.table import Table

LASTING = ("crew-hit", "weapon-out", "immobilised", "destroyed")
# Greater losses are counted with this one.
MOST_DOWN_SHOWN = 4


def _pool(label: str, unit: Unit, pool: Pool) -> Dice:
    return Dice(label, unit.side, pool.die, pool.dice, pool.terms)


def _losses(chances: dict[int, float]) -> list[Outcome]:
    most = min(max(chances), MOST_DOWN_SHOWN)
    exact = [Outcome(f"{count} down" if count else "None", chances.get(count, 0)) for count in range(most)]
    rest = sum(chance for count, chance in chances.items() if count >= most)
    return [*exact, Outcome(f"{most}{'+' * (max(chances) > most)} down", rest)]


def of_attack(table: Table, unit: Unit, attack: Attack) -> Preview:
    target, chances = attack.target, odds.of_attack(table, attack)
    title = f"{weapon_name(table, attack.shot)} at {target.name}"
    dice = [_pool("Firepower", unit, attack.firepower), _pool("Defence", target, attack.defence)]
    note = " ".join(_notes(table, unit, attack))
    if attack.gun is None:
        losses = _losses({int(count): chance for count, chance in chances.items()})
        return Preview(title, 1 - chances.get("0", 0), "to hit", dice, losses, note)
    outcomes = [Outcome("No effect", chances.get(odds.MISS, 0) + chances.get("no-effect", 0))]
    outcomes += [
        Outcome(RESULT_NAMES[each], chances[each]) for each in RESULT_NAMES if each in chances and each != "no-effect"
    ]
    return Preview(title, sum(chances.get(each, 0) for each in LASTING), "to damage", dice, outcomes, note)


def _notes(table: Table, unit: Unit, attack: Attack) -> list[str]:
    """What the odds leave out."""
    notes, check = [], percent(odds.of_check(table.profile(unit).quality))
    if attack.is_launch and attack.shot.weapon in unit.spent:
        notes.append(f"It must first rearm: {check}.")
    if attack.shot.without:
        notes.append(f"It must pass a check to split its fire: {check}.")
    for guard in missiles.interceptors(table, attack.target) if attack.is_launch else ():
        chance = percent(missiles.intercept_chance(table, guard, unit))
        notes.append(f"Point defence on {guard.name} may shoot it down first: {chance}.")
    if attack.gun:
        terms = "".join(f", {term.value:+} ({term.label})" for term in attack.damage_terms)
        notes.append(f"Damage is read under {GUN_NAMES[attack.gun]}{terms}.")
    if attack.shot.is_suppressive:
        notes.append("Any die of 4 or more forces a morale check.")
    if unit.hidden:
        notes.append("It stays hidden." if attack.is_suppressed else "Firing reveals it.")
    return notes


def of_test(table: Table, reactor: Unit, kind: str, enemy: Unit) -> Preview:
    terms = reactions.test_terms(table, reactor, kind)
    if reactor.hidden and kind not in reactions.MOVING:
        terms += (reactions.AMBUSH,)
    dice = [
        Dice(reactor.name, reactor.side, table.profile(reactor).quality, None, terms),
        Dice(enemy.name, enemy.side, table.profile(enemy).quality, None, reactions.test_terms(table, enemy)),
    ]
    return Preview("Reaction test", reactions.winning_chance(table, reactor, enemy, kind), "to act first", dice)


def of_intercept(table: Table, vehicle: Unit, shooter: Unit) -> Preview:
    kind = table.profile(vehicle).vehicle
    assert kind is not None and kind.point_defence is not None
    dice = [
        Dice(vehicle.name, vehicle.side, kind.point_defence, None, missiles.intercept_terms(table, vehicle, shooter)),
        Dice(shooter.name, shooter.side, table.profile(shooter).quality, None, ()),
    ]
    note = "It takes the place of this vehicle's other reactions to the launch."
    return Preview(
        "Point defence", missiles.intercept_chance(table, vehicle, shooter), "to shoot it down", dice, note=note
    )


def of_spotting(table: Table, unit: Unit) -> list[Preview]:
    """For each hidden enemy, as if it were in range, in sight and in cover: where it really is plays no part."""
    own, found = table.profile(unit).quality, []
    senses = tuple(hiding.sense_terms(table, unit))
    for quarry in table.hidden(table.world.enemy[unit.side]):
        theirs, stealth = table.profile(quarry).quality, tuple(hiding.stealth_terms(table, quarry))
        dice = [Dice(unit.name, unit.side, own, None, senses), Dice(quarry.name, quarry.side, theirs, None, stealth)]
        note = "If it is in range and in sight. Add 2 if it is Exposed."
        found.append(
            Preview(f"Spot {quarry.name}", odds.of_contest(own, senses, theirs, stealth), "to find it", dice, note=note)
        )
    return found


def of_assault(table: Table, unit: Unit, quarry: Unit) -> list[Preview]:
    """The first round of the fight, each way."""
    charge = percent(odds.of_check(table.profile(unit).quality))
    nerve = percent(odds.of_morale(len(quarry.able), quarry.morale, total(morale.terms(table, quarry))))
    found = []
    for striker, struck in ((unit, quarry), (quarry, unit)):
        blows, guard = pools.melee(table, striker, struck)
        chance = 1 - odds.hits(blows.dice, blows.die, guard.dice, guard.die)[0]
        dice = [_pool("Blows", striker, blows), _pool("Defence", struck, guard)]
        found.append(Preview(f"{striker.name} strikes", chance, "to hit", dice))
    found[0].note = f"It must pass a check to charge: {charge}. {quarry.name} then stands and fights: {nerve}."
    return found
