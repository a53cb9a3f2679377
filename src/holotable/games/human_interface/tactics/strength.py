"""What a Character with a given kit is worth in a scenario, from the cards alone. A plain fighter is worth about 1."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from statistics import fmean

from msgspec import Struct

from holotable.games.human_interface import gear, odds, targeting
from holotable.games.human_interface.components import Armour, Equipment, Role
from holotable.games.human_interface.effects import AIMED, CLOSE, DODGE, EFFECTIVE, INSTINCT, RANGED, Effect
from holotable.games.human_interface.loadout import Loadout
from holotable.games.human_interface.startup import AVERAGE_MENTAL
from holotable.games.human_interface.tactics import goals
from holotable.games.human_interface.tactics.ground import opens_doors
from holotable.games.human_interface.tactics.stakes import revives
from holotable.games.human_interface.tactics.weights import Weights
from holotable.games.human_interface.world import World

# The plain fighter.
SKILL, DAMAGE, LIFE, MOVE = 5, 6, 8, 4
ARMOUR = Armour(head=3, chest=3, arms=3, legs=3)
# What aiming adds to an attack, and a Dodge and cover to a defence, in the mean.
AIM, GUARD = 1, 2
# Enemies pick on whoever is easiest to hurt, and take their time over it.
ENEMY_AIM = 4
# The share of hits at each location.
SHARES = {"legs": 0.375, "arms": 0.3, "chest": 0.275, "head": 0.05}
# The attacks that a Character makes in a game, and the enemies that a blast catches.
ATTACKS = 4
CAUGHT = 1.3
# Beyond so much Cybershock, the share of its worth that is lost grows with the square.
HARMLESS_SHOCK, PSYCHOSIS_RISK = 4, 0.05


class Member(Struct, frozen=True):
    profile: str
    roles: tuple[Role, ...]
    kit: tuple[str, ...]


class Judge:
    """For one side of one scenario."""

    def __init__(self, world: World, side: str, weights: Weights) -> None:
        self._world, self._weights, self._deck = world, weights, odds.counts_of(world.cando)
        self._shock, self._aims = world.forces[side].shock, goals.aims_of(world, side)
        opfor = world.scenario.opfor
        guards = [post.profile for post in opfor.protocol for _ in range(post.count)]
        profiles = [world.profiles[name] for name in (*guards, *(other.profile for other in opfor.others))]
        # Each enemy's Speed and armour, and the most Wounds that a hit can use.
        self._foes = [(each.healthy.speed, each.armour, each.opfor_wounds) for each in profiles]
        if world.scenario.is_skirmish or not profiles:
            self._foes += [(MOVE, ARMOUR, SKILL)] * max(1, len(profiles))
        self._harm, self._member = lru_cache(1024)(self._harm_of), lru_cache(20_000)(self._member_of)
        self._is_locked_out = goals.is_locked_out(world, side)

    def team(self, members: Sequence[Member]) -> float:
        """What serves the whole team is worth less each time that it is repeated."""
        weights, loadouts = self._weights, [self._loadout(member) for member in members]
        worth = sum(self._member(member) for member in members)
        if self._is_locked_out:
            paces = sorted((_pace(each) for each in loadouts if opens_doors(each)), reverse=True)
            # A mission waits for its opener. In a race the quickest are needed for what lies in the open.
            haste = -0.1 if self._aims.is_race else 1
            worth += weights.lockpick * sum((max(1, pace) / MOVE) ** haste / 3**n for n, pace in enumerate(paces))
        if self._aims.captives or self._aims.manned or self._aims.vital:
            medics = sum(
                _revives(each) and "hacker" not in one.roles for one, each in zip(members, loadouts, strict=True)
            )
            worth += weights.lifeline * sum(1 / 3**n for n in range(medics))
        boosts = {each.term for loadout in loadouts for each in loadout.modifiers.get("sr", ())}
        minds = [
            (loadout.skills.mental + _bonus(loadout, "mental"), self._member(member))
            for member, loadout in zip(members, loadouts, strict=True)
            if "hacker" in member.roles
        ]
        mental, fighting = max(minds, default=(0, 0))
        sr = len(members) + max(0, mental - AVERAGE_MENTAL) + sum(term.value for term in boosts)
        if not (self._aims.vital or self._aims.rent):
            return worth + weights.spare_sr * sr / 3
        # The Main Hacker spends much of the game at a terminal.
        return worth + weights.spare_sr * sr - fighting / 3 * bool(self._aims.rent)

    def _loadout(self, member: Member) -> Loadout:
        return self._world.loadout(member.profile, False, True, tuple(sorted(member.kit)))

    def _member_of(self, member: Member) -> float:
        """Lanchester's law: a force is as strong as the root of what it deals times what it can take."""
        world, aims, loadout = self._world, self._aims, self._loadout(member)
        profile = world.profiles[member.profile]
        healing = sum(effect.n for effect in _actions(loadout) if effect.do == "heal")
        life = (profile.healthy.wounds + profile.crippled.wounds + healing) / LIFE
        staying = life * self._suffering(ARMOUR, MOVE) / self._suffering(_armour(loadout), _defence(loadout))
        worth = sqrt(staying * self._firepower(loadout) / self._harm(SKILL + AIM, DAMAGE))
        shock = gear.starting_shock(world, profile.id, member.kit) + self._shock
        worth *= max(0, 1 - PSYCHOSIS_RISK * max(0, shock - HARMLESS_SHOCK) ** 2)
        worth *= self._weights.brawling if aims.is_race else 1
        worth += self._weights.runner * (aims.exit_pays + bool(aims.sites))
        has_errands = aims.sites or aims.leaves
        return worth + self._weights.pace * (1 if has_errands else 0.3) * (_pace(loadout) - MOVE)

    def _firepower(self, loadout: Loadout) -> float:
        """Its best weapon, with grenades in its place while they last."""
        usual = max(self._weapon(loadout, card) for card in loadout.weapons)
        blasts = (
            (CAUGHT * self._harm(20, card.effective.damage) - usual) * min(1, card.charges / ATTACKS or 1)
            for card in loadout.grenades
            if card.effective and card.effective.damage
        )
        # A throw has a short range, and friends are often too near.
        return usual + max([0, *blasts]) * self._weights.grenadier

    def _weapon(self, loadout: Loadout, card: Equipment) -> float:
        if card.effective is None or not targeting.does_damage(card):
            return 0
        manner = EFFECTIVE | (CLOSE if "cc" in card.keywords else RANGED)
        skill = loadout.skills.physical + _bonus(loadout, "physical", manner)
        plain, aimed = (_bonus(loadout, "attack", manner | bit, card.id) for bit in (0, AIMED))
        damage = (card.effective.damage or 0) + _bonus(loadout, "damage", manner, card.id)
        harm = (self._harm(skill + AIM + plain, damage) * 2 + self._harm(skill + AIM + aimed, damage)) / 3
        for power in loadout.powers.get("attacked", ()):
            effects = power.ability.effects
            if power.weapon == card.id and effects[0].what == "attack":
                harm += self._harm(skill + AIM + plain, damage + sum(e.n for e in effects if e.what == "damage"))
        # The shorter its range, the more turns pass with nothing in it.
        return harm * min(1, 0.4 + card.effective.range / 10)

    def _harm_of(self, attack: int, damage: int) -> float:
        """Mean Wounds for each attack. It is never 0, as the head can always be hurt."""
        return fmean(
            max(0.01, odds.chance_opposed(self._deck, attack - speed - GUARD)) * _wounds(damage, armour, max(1, most))
            for speed, armour, most in self._foes
        )

    def _suffering(self, armour: Armour, defence: int) -> float:
        chance = max(0.01, odds.chance_opposed(self._deck, SKILL + ENEMY_AIM - defence - GUARD))
        return chance * fmean(_wounds(damage, armour, SKILL) for damage in (DAMAGE - 1, DAMAGE, DAMAGE + 1))


def _wounds(damage: int, armour: Armour, most: int) -> float:
    through: dict[str, int] = {place: max(0, damage - getattr(armour, place)) for place in SHARES}
    return sum(share * min(most, through[place] + (place == "head")) for place, share in SHARES.items())


def _bonus(loadout: Loadout, stat: str, circumstances: int = 0, weapon: str = "") -> int:
    modifiers = loadout.modifiers.get(stat, ())
    return sum(each.term.value for each in modifiers if not each.needs & ~circumstances and each.weapon in ("", weapon))


def _actions(loadout: Loadout) -> list[Effect]:
    return [power.ability.effects[0] for power in loadout.powers.get("action", ())]


def _revives(loadout: Loadout) -> bool:
    return any(revives(power) for power in loadout.powers.get("action", ()))


def _pace(loadout: Loadout) -> int:
    return loadout.skills.speed + _bonus(loadout, "move")


def _defence(loadout: Loadout) -> int:
    """What holds however it reacts to a shot."""
    return loadout.skills.speed + min(_bonus(loadout, "defence", RANGED | bit) for bit in (DODGE, INSTINCT))


def _armour(loadout: Loadout) -> Armour:
    extra = {place: _bonus(loadout, "armour") + _bonus(loadout, f"armour-{place}") for place in SHARES}
    return Armour(**{place: getattr(loadout.armour, place) + extra[place] for place in SHARES})


@lru_cache(maxsize=32)
def judge_for(world: World, side: str, weights: Weights) -> Judge:
    return Judge(world, side, weights)
