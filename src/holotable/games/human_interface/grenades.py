"""Grenades and mines."""

from holotable.engine.decisions import Steps, Term, total
from holotable.games.human_interface import (
    abilities,
    alarms,
    attacks,
    cando,
    gear,
    incidents,
    reactions,
    stats,
    targeting,
)
from holotable.games.human_interface.components import Equipment
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.effects import EFFECTIVE
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.situations import Activation, Attack, Occasion, Party, Test, Throw
from holotable.games.human_interface.state import Mine, Model
from holotable.games.human_interface.table import Table
from holotable.geometry.squares import DIRECTIONS

LEAST_DISTANCE = 2
OVERSHOOTING = (1, 9, 10)
THROWING = ("physical", "throw")


def throw_squares(table: Table, model: Model, grenade: Equipment, origin: int) -> list[int]:
    band, distance = grenade.maximum or grenade.effective, table.distance[origin]
    near = table.floor.within(origin, band.range if band else 0)
    return [square for square in near if distance[square] >= LEAST_DISTANCE and table.sees(model.team, origin, square)]


def can_throw(table: Table, model: Model, grenade: Equipment) -> bool:
    """A line to a farther square passes one at the least distance, so only those need be tried."""
    band, origin = grenade.maximum or grenade.effective, model.square
    distance = table.distance[origin]
    for square in table.floor.within(origin, LEAST_DISTANCE) if band and band.range >= LEAST_DISTANCE else ():
        if distance[square] == LEAST_DISTANCE and table.sees(model.team, origin, square):
            return True
    return False


def throw_terms(table: Table, throw: Throw) -> list[Term]:
    physical = stats.skill_terms(table, throw.thrower, "physical", "grenade.test", 0, throw.boons)
    return physical + stats.terms(table, throw.thrower, "throw", 0, throw.grenade.id, throw.boons)


def difficulty(table: Table, origin: int, square: int) -> list[Term]:
    """What a throw must exceed."""
    line = table.lines[origin, square]
    terms = [Term("Base", 3, "grenade.test"), Term("Distance", table.distance[origin][square], "grenade.test")]
    if line and (crossed := (line.between & table.crowd).bit_count()):
        terms.append(Term("Models in the way", crossed, "ruling.grenade-test"))
    return terms


def scatter(table: Table, origin: int, square: int, card: int) -> int:
    """Where a miss lands, by the value of the scatter card."""
    turns = 0 if card in OVERSHOOTING else card - 1
    direction = DIRECTIONS[(DIRECTIONS.index(table.floor.bearing(origin, square)) + turns) % len(DIRECTIONS)]
    landing = table.floor.grid.shifted(square, *direction)
    return landing if landing in table.floor.area_of and table.is_adjacent(square, landing) else square


def blast(table: Table, square: int) -> list[int]:
    """In reading order."""
    return [other for other in table.floor.within(square, 1) if table.is_adjacent(square, other)]


def blast_attack(table: Table, thrower: Model, victim: Model, explosive: Equipment, square: int) -> Attack:
    return Attack(thrower, victim, explosive, square, victim.square, 0, EFFECTIVE | targeting.nature_of(victim))


def throw_grenade(table: Table, activation: Activation, grenade: Equipment) -> Steps[Throw]:
    model, names, origin = activation.model, table.floor.names, activation.model.square
    throw = Throw(model, grenade, origin)
    squares = throw_squares(table, model, grenade, origin)
    choices = [Pick(f"at {names[square]}", "at", card=grenade.id, square=square) for square in squares]
    throw.square = square = (yield from table.ask(model, "throw", choices, throw)).square
    text = f"throws a {grenade.name} at {names[square]}."
    table.tell_of(model, "grenade.target", text, "aim", origin=origin, square=square, card=grenade.id)
    alarms.sound(table, model, "alarm.ranged", "The grenade")
    yield from reactions.window(table, activation, throw)
    if not table.can_act(activation) or not table.sees(model.team, origin, square):
        table.tell(activation.team, "ruling.bystander", f"{model.name}'s throw is lost.")
        return throw
    yield from abilities.occur(table, Occasion("test", model, throw, 0, grenade.id, None, THROWING, throw.boons))
    party, against = Party(model.name, model.team, model, throw_terms(table, throw)), difficulty(table, origin, square)
    gear.use_up(table, model, grenade.id)
    yield from cando.run(table, Test("beat", "throw", "grenade.test", [party], total(against)))
    if cando.score(party) <= total(against):
        card = cando.draw_value(table)
        square = scatter(table, origin, square, card)
        rule = "grenade.walls" if square == throw.square else "grenade.scatter"
        table.tell(activation.team, rule, f"The throw is wide. Scatter card {card}: it lands on {names[square]}.")
    cue = Cue("blast", square=square, card=grenade.id)
    table.tell(activation.team, "ruling.blast", f"The {grenade.name} goes off on {names[square]}.", cue)
    standing = {each.square: each for team in table.standing.values() for each in team}
    for victim in [standing[each] for each in blast(table, square) if each in standing]:
        table.tell_of(victim, "ruling.blast", "is in the blast.", "hit")
        yield from attacks.strike(table, blast_attack(table, model, victim, grenade, square), None)
    yield from incidents.collateral(table, "explosion", model, square)
    return throw


def lay_mine(table: Table, model: Model, mine: Equipment) -> None:
    gear.use_up(table, model, mine.id)
    model.laid_mine = True
    table.state.mines.append(Mine(mine.id, model.square, model.team, model.id))
    table.tell_of(model, "mine.place", f"lays a {mine.name} on {table.floor.names[model.square]}.")


def mine_under(table: Table, team: str, square: int) -> Mine | None:
    """The mine that a model of this team would set off there."""
    for mine in table.state.mines:
        if mine.square == square and mine.live and mine.team != team:
            return mine
    return None


def set_off(table: Table, mine: Mine, victim: Model) -> Steps[None]:
    layer, card = table.state.models[mine.layer], table.world.equipment[mine.card]
    table.state.mines.remove(mine)
    table.tell_of(victim, "ruling.mine", f"sets off a {card.name}.", "blast", square=mine.square, card=card.id)
    attack = blast_attack(table, layer, victim, card, mine.square)
    yield from reactions.choose_defence(table, attack)
    yield from attacks.resolve(table, attack)
    yield from incidents.collateral(table, "explosion", layer, mine.square)
