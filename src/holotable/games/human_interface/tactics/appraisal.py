"""What harm is worth: to give, and to take."""

from holotable.engine.decisions import total
from holotable.games.human_interface import grenades, movement, odds, reactions, stats, targeting
from holotable.games.human_interface.components import Equipment
from holotable.games.human_interface.effects import CLOSE, EFFECTIVE, RANGED
from holotable.games.human_interface.situations import Attack, Reaction, Throw
from holotable.games.human_interface.state import NEUTRAL, OPFOR, Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics import goals, stakes, weights
from holotable.games.human_interface.tactics.ground import distances

# One card of each location, with the values that give it.
LOCATION_CARDS = {1: slice(1, 5), 5: slice(5, 7), 7: slice(7, 10), 10: slice(10, 11)}


def life(table: Table, model: Model) -> int:
    """The Wounds that it can take before it falls."""
    has_two_sides = (table.is_character(model) or model.psychotic) and not model.crippled
    return model.wounds + (table.world.profiles[model.profile].crippled.wounds if has_two_sides else 0)


def whole_life(table: Table, model: Model) -> int:
    profile, has_two_sides = table.world.profiles[model.profile], table.is_character(model) or model.psychotic
    return profile.healthy.wounds + profile.crippled.wounds if has_two_sides else profile.opfor_wounds


def kill_worth(table: Table, side: str, enemy: Model) -> float:
    if enemy.profile in goals.aims_of(table.world, side).quarry:
        return table.weights.quarry_kill
    if table.is_character(enemy):
        aims = goals.aims_of(table.world, side)
        return table.weights.character_kill * (table.weights.brawling if aims.is_race else 1)
    return table.weights.opfor_kill + table.weights.toughness * (table.world.profiles[enemy.profile].opfor_wounds - 1)


def wound_worth(table: Table, side: str, model: Model, wounds: int, falls: bool = True) -> float:
    """To a side: of this many Wounds to an enemy, or, as a loss, to one of its own, and of a fall if it `falls`."""
    wounds, left, whole = min(wounds, model.wounds), life(table, model), whole_life(table, model)
    if model.team == NEUTRAL:
        return -wounds
    if model.team != side:
        return kill_worth(table, side, model) * (wounds / whole + (wounds == left) * (1 - left / whole) / 3)
    is_precious = "hacker" in model.roles or model.profile in goals.aims_of(table.world, side).captives
    plain = table.weights.skirmish_wound if table.world.scenario.is_skirmish else table.weights.wound
    frailty = table.weights.frailty * (1 - left / whole)
    fall = stakes.stake(table, model) if falls and wounds == left else 0
    return -wounds * ((table.weights.hacker_wound if is_precious else plain) + frailty) - fall


def odds_worth(table: Table, side: str, model: Model, chances: dict[int | None, float]) -> float:
    return sum(chance * wound_worth(table, side, model, wounds) for wounds, chance in chances.items() if wounds)


def _fires_again(table: Table, attack: Attack) -> bool:
    powers = table.loadouts[attack.attacker.id].powers.get("attacked", ())
    return any(power.weapon == attack.weapon.id and power.ability.effects[0].what == "attack" for power in powers)


class Appraisal:
    """Estimates for one side, on a full deck, kept for as long as one decision takes."""

    def __init__(self, table: Table, side: str) -> None:
        self.table, self.side, self.deck = table, side, odds.full_deck(table)
        self._hits: dict[tuple[str, str, str, int], float] = {}
        self._leads: dict[tuple[str, str, str, int], int] = {}
        self._blasts: dict[tuple[str, int], float] = {}

    def hit(self, attack: Attack) -> float:
        """The mean worth of a hit."""
        key = (attack.attacker.id, attack.target.id, attack.weapon.id, attack.circumstances)
        if key not in self._hits:
            table, target = self.table, attack.target
            self._hits[key] = sum(
                sum(self.deck[values]) * wound_worth(table, self.side, target, targeting.wounds_of(table, attack, card))
                for card, values in LOCATION_CARDS.items()
            ) / sum(self.deck)
            if not targeting.does_damage(attack.weapon):
                self._hits[key] = weights.STUN * wound_worth(table, self.side, target, 1)
        return self._hits[key]

    def chance(self, attack: Attack, reaction: Reaction) -> float:
        table = self.table
        key = (attack.attacker.id, attack.target.id, attack.weapon.id, attack.circumstances)
        tac = total(targeting.tac_terms(table, attack))
        if key not in self._leads:
            defence = total(targeting.defence_terms(table, attack, reaction)) - tac
            self._leads[key] = total(targeting.attack_terms(table, attack)) - defence
        return odds.chance_opposed(self.deck, self._leads[key] - tac)

    def attack(self, attack: Attack) -> float:
        """Spending the target's Dodge is worth something even on a miss, if a friend has yet to act."""
        is_ready = reactions.is_ready(attack.target)
        chance, worth = self.chance(attack, "dodge" if is_ready else "instinct"), self.hit(attack)
        is_followed = any(not each.activated and each is not attack.attacker for each in self.table.standing[self.side])
        if self.table.weights.second_shot and attack.circumstances & RANGED:
            worth *= 1 + self.table.weights.second_shot * _fires_again(self.table, attack)
        return worth * (chance + 0.12 * (is_ready and is_followed) * (1 - chance))

    def throw(self, model: Model, grenade: Equipment, origin: int, square: int) -> float:
        table, key = self.table, (grenade.id, square)
        if key not in self._blasts:
            covered = grenades.blast(table, square)
            victims = [m for team in table.standing.values() for m in team if m.square in covered and m is not model]
            self._blasts[key] = sum(self.hit(grenades.blast_attack(table, model, m, grenade, square)) for m in victims)
        bonus = total(grenades.throw_terms(table, Throw(model, grenade, square)))
        chance = odds.chance_to_beat(self.deck, bonus, total(grenades.difficulty(table, origin, square)))
        # A near miss often catches the same models.
        return self._blasts[key] * (chance + (1 - chance) / 2) - table.weights.grenade_charge


class Danger:
    """What the enemy might do to one Character before its next activation, square by square."""

    def __init__(self, appraisal: Appraisal, model: Model) -> None:
        self._appraisal, self._model, table = appraisal, model, appraisal.table
        self._enemies = []
        for enemy in table.enemies[model.team]:
            if not enemy.stunned:
                walk = distances(table.floor, 1 << enemy.square)
                friends = [walk[friend.square] for friend in table.standing[model.team] if friend is not model]
                reach = len(table.loadouts[enemy.id].weapons_at) - 1
                self._enemies.append(
                    (enemy, walk, movement.allowance(table, enemy, 0), reach, min(friends, default=99))
                )
        self._blows: dict[tuple[str, int], float] = {}

    def at(self, square: int, opened: int = 0) -> dict[str, float]:
        """The likely loss to each enemy. This rough reckoning overlooks the doors `opened` on the way."""
        table, losses = self._appraisal.table, {}
        for enemy, walk, move, reach, nearest_friend in self._enemies:
            if walk[square] > move + reach + 2:
                continue
            if walk[square] <= move + 1 or (reach > 2 and table.sees(enemy.team, enemy.square, square)):
                share = 1.0
            elif reach > 2 and walk[square] <= move + min(reach, 5):
                share = table.weights.unseen_threat
            else:
                continue
            if nearest_friend < walk[square]:
                share *= table.weights.screened_threat if enemy.team == OPFOR else table.weights.unseen_threat
            losses[enemy.id] = (
                share * (1 if enemy.team == OPFOR else table.weights.rival_threat) * self._blow(enemy, square)
            )
        return losses

    def _blow(self, enemy: Model, square: int) -> float:
        """Its first weapon, at effective range, against the cover of the square's own tile."""
        appraisal, model, table = self._appraisal, self._model, self._appraisal.table
        area = table.floor.area_of[square]
        if (enemy.id, area) not in self._blows:
            weapon = table.loadouts[enemy.id].weapons[0]
            is_gun = "cc" not in weapon.keywords
            attack = Attack(enemy, model, weapon, square, square, 1 + is_gun, EFFECTIVE | (RANGED if is_gun else CLOSE))
            lead = total(targeting.attack_terms(table, attack)) - stats.skill(table, model, "speed")
            chance = odds.chance_opposed(appraisal.deck, lead - 1 - table.floor.rooms[area].tac * is_gun)
            shots = 1 + chance * (is_gun and enemy.team == OPFOR)
            self._blows[enemy.id, area] = -chance * shots * appraisal.hit(attack)
        return self._blows[enemy.id, area]
