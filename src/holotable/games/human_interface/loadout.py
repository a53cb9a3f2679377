"""A model's card and equipment, sorted for quick use. Models that are alike share one Loadout."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from holotable.engine.decisions import Term
from holotable.games.human_interface.components import BARE_HANDS, Equipment, Profile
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


class Loadout:
    """`equipment` is what is face up. OPFOR get no ability with a cost, and no Adrenaline skill."""

    def __init__(self, profile: Profile, crippled: bool, is_character: bool, equipment: Sequence[Equipment]) -> None:
        self.skills = profile.crippled if crippled else profile.healthy
        self.armour = profile.armour
        # Two cards of one name do not stack.
        cards = list({card.id: card for card in equipment}.values())
        self.keywords = {keyword for card in cards for keyword in card.keywords}
        arms = [card for card in cards if card.kind == "weapon"]
        self.grenades = [card for card in arms if "grenade" in card.keywords]
        self.mines = [card for card in arms if "mine" in card.keywords]
        self.weapons = [*(card for card in arms if not is_explosive(card)), BARE_HANDS]
        self.effective_range = max(card.effective.range for card in self.weapons if card.effective)
        # For each distance, the weapons that can attack at it.
        longest = max(band.range for card in self.weapons for band in (card.effective, card.maximum) if band)
        self.weapons_at = [[card for card in self.weapons if reaches(card, n)] for n in range(longest + 1)]
        self.modifiers: dict[str, list[Modifier]] = {}
        self.powers: dict[Trigger, list[Power]] = {}
        skills = {"skill": profile.skill, "adrenaline-skill": None if crippled else profile.adrenaline_skill}
        for key, skill in skills.items():
            if skill and (is_character or key == "skill"):
                name = f"{profile.short}'s {'skill' if key == 'skill' else 'Adrenaline skill'}"
                self._add(powers_of(key, name, "skill", [skill]), is_character, on_deck=False)
        for card in cards:
            # An explosive's last charge is gone by the time that it hits, so the world keeps those abilities.
            own = [ability for ability in card.abilities if ability.when != "hit" or not is_explosive(card)]
            powers = powers_of(card.id, card.name, "item", own, card.id if card in arms else "")
            self._add(powers, is_character, on_deck="deck" in card.keywords)

    def _add(self, powers: Iterable[Power], is_character: bool, on_deck: bool) -> None:
        for power in powers:
            if power.ability.when == "always":
                for effect in power.ability.effects:
                    weapon = power.weapon if effect.what in WEAPON_STATS else ""
                    modifier = Modifier(Term(power.name, effect.n, "ruling.modifiers"), power.needs, weapon, on_deck)
                    self.modifiers.setdefault(effect.what, []).append(modifier)
            elif is_character or power.ability.cost is None:
                self.powers.setdefault(power.ability.when, []).append(power)


def is_explosive(card: Equipment) -> bool:
    return "grenade" in card.keywords or "mine" in card.keywords


def reaches(weapon: Equipment, distance: int) -> bool:
    band = weapon.maximum or weapon.effective
    if band is None or not 1 <= distance <= band.range:
        return False
    return distance > 1 or "heavy" not in weapon.keywords
