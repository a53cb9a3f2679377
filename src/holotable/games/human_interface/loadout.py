"""A model's card and equipment, sorted for quick use. Models that are alike share one Loadout."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Term
from holotable.games.human_interface.components import BARE_HANDS, Armour, Equipment, Keyword, Profile, Skills
from holotable.games.human_interface.effects import Ability, Trigger, needs_of

Bearer = Literal["skill", "item", "adrenaline", "card"]
# A weapon's abilities of these kinds work only when it is the weapon used.
WEAPON_STATS = ("attack", "damage", "throw")
WEAPON_TRIGGERS = ("test", "hit", "attacked")


class Power(Struct, frozen=True):
    """An ability with the card that bears it."""

    # The card's id, or "skill" or "adrenaline-skill"; a card's later optional abilities add "-2" and so on.
    key: str
    name: str
    card: str
    bearer: Bearer
    ability: Ability
    needs: int
    # The weapon that it needs in use, if any.
    weapon: str = ""


class Modifier(Struct, frozen=True):
    """One effect of an `always` ability."""

    term: Term
    needs: int
    weapon: str
    on_deck: bool


def powers_of(card: str, name: str, bearer: Bearer, abilities: Iterable[Ability], weapon: str = "") -> list[Power]:
    powers, optional = [], 0
    for ability in abilities:
        optional += ability.cost is not None
        key = f"{card}-{optional}" if ability.cost and optional > 1 else card
        needed = weapon if ability.when in (*WEAPON_TRIGGERS, "always") else ""
        powers.append(Power(key, ability.name or name, card, bearer, ability, needs_of(ability), needed))
    return powers


class Part:
    """What one card adds to a Loadout. OPFOR get no ability with a cost."""

    def __init__(self, powers: Iterable[Power], is_character: bool, keywords: Sequence[Keyword] = ()) -> None:
        self.keywords, on_deck = keywords, "deck" in keywords
        self.modifiers: list[tuple[str, Modifier]] = []
        self.powers: list[tuple[Trigger, Power]] = []
        for power in powers:
            if power.ability.when == "always":
                for effect in power.ability.effects:
                    term = Term(power.name, effect.n, "ruling.modifiers")
                    weapon = power.weapon if effect.what in WEAPON_STATS else ""
                    self.modifiers.append((effect.what, Modifier(term, power.needs, weapon, on_deck)))
            elif is_character or power.ability.cost is None:
                self.powers.append((power.ability.when, power))


class Arms:
    """A set of weapon cards."""

    def __init__(self, cards: Sequence[Equipment]) -> None:
        self.grenades = [card for card in cards if "grenade" in card.keywords]
        self.mines = [card for card in cards if "mine" in card.keywords]
        self.weapons = [card for card in cards if not is_explosive(card)] + [BARE_HANDS]
        self.effective_range = max(card.effective.range for card in self.weapons if card.effective)
        longest = max(band.range for card in self.weapons for band in (card.effective, card.maximum) if band)
        # For each distance, the weapons that can attack at it.
        self.weapons_at = [[card for card in self.weapons if reaches(card, n)] for n in range(longest + 1)]


class Loadout:
    def __init__(self, skills: Skills, armour: Armour, arms: Arms, parts: Sequence[Part]) -> None:
        self.skills = skills
        self.armour = armour
        self.grenades, self.mines, self.weapons = arms.grenades, arms.mines, arms.weapons
        self.effective_range, self.weapons_at = arms.effective_range, arms.weapons_at
        self.keywords: set[Keyword] = set()
        self.modifiers: dict[str, list[Modifier]] = {}
        self.powers: dict[Trigger, list[Power]] = {}
        for part in parts:
            self.keywords.update(part.keywords)
            for stat, modifier in part.modifiers:
                self.modifiers.setdefault(stat, []).append(modifier)
            for trigger, power in part.powers:
                self.powers.setdefault(trigger, []).append(power)


class Armoury:
    """Makes Loadouts, and keeps the latest."""

    def __init__(self, profiles: Mapping[str, Profile], equipment: Mapping[str, Equipment]) -> None:
        self._profiles, self._equipment = profiles, equipment
        self.loadout = lru_cache(maxsize=8192)(self._loadout)
        self._arms = lru_cache(maxsize=2048)(lambda names: Arms([equipment[name] for name in names]))
        self._of_item = cache(self._item_part)
        self._of_skills = cache(self._skills_part)

    def _loadout(self, name: str, crippled: bool, is_character: bool, face_up: tuple[str, ...]) -> Loadout:
        # Two cards of one name do not stack.
        profile, cards = self._profiles[name], dict.fromkeys(face_up)
        parts = [self._of_skills(name, crippled, is_character), *(self._of_item(card, is_character) for card in cards)]
        skills = profile.crippled if crippled else profile.healthy
        weapons = tuple([card for card in cards if self._equipment[card].kind == "weapon"])
        return Loadout(skills, profile.armour, self._arms(weapons), parts)

    def _skills_part(self, name: str, crippled: bool, is_character: bool) -> Part:
        profile = self._profiles[name]
        powers = powers_of("skill", f"{profile.short}'s skill", "skill", [profile.skill] if profile.skill else [])
        if profile.adrenaline_skill and is_character and not crippled:
            title = f"{profile.short}'s Adrenaline skill"
            powers += powers_of("adrenaline-skill", title, "skill", [profile.adrenaline_skill])
        return Part(powers, is_character)

    def _item_part(self, name: str, is_character: bool) -> Part:
        card = self._equipment[name]
        # An explosive's last charge is gone by the time that it hits, so the world keeps those abilities.
        own = [ability for ability in card.abilities if ability.when != "hit" or not is_explosive(card)]
        powers = powers_of(card.id, card.name, "item", own, card.id if card.kind == "weapon" else "")
        return Part(powers, is_character, card.keywords)


def is_explosive(card: Equipment) -> bool:
    return "grenade" in card.keywords or "mine" in card.keywords


def reaches(weapon: Equipment, distance: int) -> bool:
    band = weapon.maximum or weapon.effective
    if band is None or not 1 <= distance <= band.range:
        return False
    return distance > 1 or "heavy" not in weapon.keywords
