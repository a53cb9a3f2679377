"""A Character's activation: where to go, and what to do there. It is worked out afresh at every step."""

from collections.abc import Iterator
from heapq import nlargest

from holotable.engine.decisions import Candidate, Decision, total
from holotable.games.human_interface import abilities, actions, doors, harm, objectives, odds, routes, targeting
from holotable.games.human_interface.effects import AIMED
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.routes import Route
from holotable.games.human_interface.situations import Activation, Move
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics import goals, stakes, weights
from holotable.games.human_interface.tactics.appraisal import Appraisal, Danger
from holotable.games.human_interface.tactics.ground import opens_doors
from holotable.games.human_interface.tactics.peril import Escort, Peril
from holotable.geometry.squares import mask_of

# What a deed is worth, its key, and why.
Deed = tuple[float, str, str]


class Outlook:
    """One Character's view of the map."""

    def __init__(self, table: Table, model: Model) -> None:
        self.table, self.model = table, model
        self.task = goals.task_of(table, model)
        self.appraisal = Appraisal(table, model.team)
        self.danger = (Peril if table.weights.downfall else Danger)(self.appraisal, model)
        self._escort = Escort(self.appraisal, model)
        self._barred = doors.barred(table, model.team)
        self.sites = goals.open_sites(table, model.team)
        powers = [power for power in abilities.borne(table, model, "action") if power.ability.cost]
        self._revives = any(map(stakes.revives, powers))
        self._reserved = _door_squares(table, model, self._barred) if table.weights.shares_work else 0
        self._openers = [power for power in powers if power.ability.effects[0].what == "open"]

    def standing(self, square: int) -> float:
        """The worth of ending the activation on a square."""
        return self.task.worth(square) - sum(self.danger.at(square).values())

    def best_deed(self, square: int, actions_left: int, ap: int, may_do_more: bool = True, opened: int = 0) -> Deed:
        """With the worth of standing there."""
        losses = self.danger.at(square, opened)
        deeds = [(0.0, "done", "it is the best place to be")]
        if may_do_more:
            deeds += self._free_deeds(square, actions_left)
        if actions_left:
            deeds += self._paid_deeds(square, actions_left)
            deeds += self._attacks(square, ap, self._escort.with_wards(losses))
            deeds += self._ambushes(square, ap)
        worth, key, why = max(deeds)
        if self.table.weights.downfall and key.startswith("exit"):
            losses = {}
        if self._reserved >> square & 1 and not key.startswith("use"):
            worth -= weights.IN_THE_WAY
        worth += self._escort.cover(square)
        return self.task.worth(square) - sum(losses.values()) + worth, key, why

    def _free_deeds(self, square: int, actions_left: int) -> Iterator[Deed]:
        table, task, spare = self.table, self.task, actions_left * weights.SPARE_ACTION
        if task.may_leave and table.world.exits >> square & 1:
            yield weights.LEAVING + spare, f"exit {task.load.id}" if task.load else "exit", "the way out is here"
        for friend in table.fallen if self._revives else ():
            if friend.team == self.model.team and table.is_adjacent(square, friend.square):
                yield (
                    stakes.revival(table, friend) * harm.can_heal(table, friend) + spare,
                    "done",
                    f"{friend.name} can be revived",
                )

    def _paid_deeds(self, square: int, actions_left: int) -> Iterator[Deed]:
        table, model, task = self.table, self.model, self.task
        spare = 2 * task.weight * (actions_left - 1)
        for site in objectives.within_reach(table, square):
            yield (
                (table.weights.securing if site in self.sites else 2.0) + spare,
                f"secure {site.id}",
                "it is an objective",
            )
        for to, bit in table.floor.steps[square] if table.floor.doors_at[square] else ():
            saved = min(weights.LOCKED_DOOR, task.distance[square] - task.distance[to] - 1)
            if bit & self._barred and saved >= table.weights.short_cut:
                number, gain = bit.bit_length() - 1, task.weight * saved
                for power in self._openers:
                    yield gain + spare, f"use {power.key} door-{number}", "the locked door is in the way"
                if doors.can_force(table, model):
                    chance = odds.chance_to_beat(
                        self.appraisal.deck, total(doors.force_terms(table, model)), doors.DEFENCE
                    )
                    yield chance * (gain + spare), f"force door-{number}", "the locked door is in the way"
        mines = table.loadouts[model.id].mines
        if mines and not model.laid_mine and table.floor.doors_at[square] and table.enemies[model.team]:
            yield table.weights.mine, f"mine {mines[0].id}", "the enemy may come through this door"

    def _ambushes(self, square: int, ap: int) -> Iterator[Deed]:
        """Opening a door to attack through it."""
        table, model, closed = self.table, self.model, self.table.state.closed
        by_distance, manner = table.loadouts[model.id].weapons_at, AIMED if ap >= actions.AIMING_AP else 0
        for door in table.floor.doors_at[square]:
            for enemy in table.enemies[model.team] if door.bit & closed & ~self._barred else ():
                line, distance = table.lines[square, enemy.square], table.distance[square][enemy.square]
                if line and line.doors & closed == door.bit and not line.between & table.strangers(model.team):
                    for weapon in by_distance[distance] if distance < len(by_distance) else ():
                        worth = self.appraisal.attack(targeting.attack_of(table, model, enemy, weapon, manner, square))
                        yield (
                            worth * self._urgency(square, enemy),
                            f"open door-{door.number}",
                            f"{enemy.name} is behind it",
                        )

    def _urgency(self, square: int, enemy: Model) -> float:
        way = self.task.distance
        is_in_the_way = self.table.distance[square][enemy.square] + way[enemy.square] <= way[square]
        return 1 + self.table.weights.clearing * self.task.weight * is_in_the_way

    def _attacks(self, square: int, ap: int, losses: dict[str, float]) -> Iterator[Deed]:
        table, model, appraisal = self.table, self.model, self.appraisal
        verb, manner = ("aim", AIMED) if ap >= actions.AIMING_AP else ("attack", 0)
        for enemy in table.enemies[model.team]:
            # An enemy that falls does not strike back.
            relief = 1 + (enemy.wounds == 1) * losses.get(enemy.id, 0) / table.weights.opfor_kill
            relief *= self._urgency(square, enemy)
            for weapon in targeting.weapons_against(table, model, square, enemy.square):
                worth = appraisal.attack(targeting.attack_of(table, model, enemy, weapon, manner, square))
                yield worth * relief, f"{verb} {weapon.id} {enemy.id}", f"{enemy.name} is the best target"
            for grenade in table.loadouts[model.id].grenades:
                distance, band = table.distance[square][enemy.square], grenade.maximum or grenade.effective
                if band and 2 <= distance <= band.range and table.sees(model.team, square, enemy.square):
                    worth = appraisal.throw(model, grenade, square, enemy.square)
                    yield worth * relief, f"throw {grenade.id}", f"{enemy.name} would be in the blast"


def _door_squares(table: Table, model: Model, barred: int) -> int:
    """The squares at locked doors, if a friend can open them and this Character cannot."""
    openers = [each for each in table.standing[model.team] if opens_doors(table.loadouts[each.id])]
    if not openers or model in openers:
        return 0
    return mask_of(
        square
        for door in table.floor.doors.values()
        if door.bit & barred and len(door.edges) == 1
        for square in door.edges[0]
    )


def plan(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """The best routes and deeds, each by its first choice."""
    about: Activation | Move = decision.about
    activation = about.activation if isinstance(about, Move) else about
    outlook, listed = Outlook(table, activation.model), {choice.key for choice in decision.choices}
    load = outlook.task.load
    ways = routes.routes(table, about, load)
    if isinstance(about, Activation):
        ways[activation.model.square] = Route([], [], 0)
    left, ap = actions.actions_left(table, activation), actions.ap_left(table, activation)
    # It must not wander off from a load that it is not dragging.
    if load and isinstance(about, Move) and about.dragged is None:
        ways = {square: way for square, way in ways.items() if not way.squares} or ways
    found: dict[tuple[str, int], Candidate] = {}
    for square, way in ways.items():
        worth, deed, why = outlook.best_deed(
            square, left - way.moves, ap - way.moves, not activation.has_attacked, way.opened
        )
        key = way.keys[0] if way.keys else deed
        if key in listed:
            worth = worth - table.weights.risk * way.risks - 0.01 * len(way.squares)
            # A route that ends in the same deed on the same tile is much the same plan.
            alike = deed, table.floor.area_of[square]
            if alike not in found or worth > found[alike].score:
                found.pop(alike, None)
                found[alike] = Candidate(key, worth, why, way.keys[1:])
    best = nlargest(table.weights.breadth, found.values(), key=lambda each: each.score)
    return best or [Candidate(decision.choices[-1].key, 0, "nothing else is left to do")]


def next_to_act(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """Those in front go first, and clear the way; one who can open locked doors before all; the Hacker last."""
    found = []
    for choice in decision.choices:
        model = table.state.models[choice.model]
        task, powers = goals.task_of(table, model), abilities.borne(table, model, "action")
        opens = any(power.ability.effects[0].what == "open" for power in powers)
        score = 20 * opens - 10 * ("hacker" in model.roles) - task.distance[model.square]
        found.append(Candidate(choice.key, score, "it is best placed to lead"))
    return found


def throw_where(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    appraisal, model, grenade = Appraisal(table, decision.side), decision.about.thrower, decision.about.grenade
    return [
        Candidate(choice.key, appraisal.throw(model, grenade, model.square, choice.square), "it does most harm there")
        for choice in decision.choices
    ]


def extra_attack(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    appraisal, model, found = Appraisal(table, decision.side), decision.about.model, []
    for choice in decision.choices:
        target, weapon = table.state.models[choice.target], targeting.weapon_of(table, choice.card)
        attack = targeting.attack_of(table, model, target, weapon)
        attack.boons = decision.about.boons
        found.append(Candidate(choice.key, appraisal.attack(attack), "it is the best target"))
    return found


def shut_doors(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """Close and lock what it can, once no friend still needs to see through."""
    actor = decision.about.model if decision.about else None
    is_last = all(model.activated or model is actor for model in table.standing[decision.side])
    worth = {"close": 1.0 if is_last else -1.0, "lock": 1.0, "done": 0.0}
    return [Candidate(choice.key, worth.get(choice.verb, -1.0), "doors are cover") for choice in decision.choices]
