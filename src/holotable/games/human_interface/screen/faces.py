"""Every card as it is shown, with each value marked as the rulebook's or a stand-in."""

from typing import Literal

from msgspec import Struct

from holotable.engine.words import capital, listed, signed
from holotable.games.human_interface.components import (
    DECKS,
    DEFENSIVE,
    OFFENSIVE,
    ROLE_NAMES,
    Card,
    DeckName,
    Equipment,
    Profile,
    ProgramCard,
    Row,
    Skills,
)
from holotable.games.human_interface.screen.card_text import TRIGGERS, sentence, text_of
from holotable.games.human_interface.world import World

DECK_NAMES: dict[DeckName, str] = {
    "adrenaline": "Adrenaline",
    "responses": "Tactical Response",
    "agendas": "Secret Agenda",
    "collateral": "Collateral Damage",
    "events": "Unexpected Event",
    "hidden": "Hidden Objective",
}
PROGRAM_NAMES = {"ice": "ICE", "ids": "IDS", "sr-booster": "SR booster"}
KEYWORD_ICONS = {"cc": "hi-blade", "grenade": "hi-grenade", "mine": "hi-mine", "medical": "hi-medical"}
KIND_ICONS = {"weapon": "hi-gun", "gear": "hi-gear", "chip": "hi-chip"}
KEYWORD_TEXTS = {
    "heavy": "Heavy: no use in close combat.",
    "cyberarm": "A cyberarm.",
    "cyberlegs": "Cyberlegs.",
    "deck": "A cyberdeck.",
}


class Value(Struct):
    label: str
    value: str
    official: bool


class Face(Struct):
    name: str
    kind: str
    icon: str
    values: list[Value]
    text: str
    cost: int = 0
    role: Literal["offensive", "defensive", "other"] = "other"


class Sheet(Struct):
    """An ID card."""

    name: str
    short: str
    symbol: str
    faction: str
    role: str
    cost: int
    healthy: list[Value]
    crippled: list[Value]
    armour: list[Value]
    skills: list[Face]
    kit: list[str]


def faces(world: World) -> dict[str, Face]:
    found = {card.id: _equipment(card) for card in world.equipment.values()}
    found |= {card.id: _program(card) for card in world.programs.values()}
    found |= {card.id: _card(card, DECK_NAMES[deck]) for deck in DECKS for card in world.components.deck(deck)}
    return found | {card.id: _card(card, "CanDo text") for card in world.components.cando_texts}


def sheet(world: World, profile: Profile) -> Sheet:
    roles = [ROLE_NAMES[role] for role in profile.roles]
    skills = {
        ("Skill", "marker-claimed"): profile.skill,
        ("Adrenaline skill", "marker-power"): profile.adrenaline_skill,
    }
    locations = ("head", "chest", "arms", "legs")
    return Sheet(
        name=profile.name,
        short=profile.short,
        symbol=profile.symbol,
        faction=world.factions[profile.faction].name,
        role=" or ".join(roles) if profile.one_role else listed(roles),
        cost=profile.cost,
        healthy=_side(profile, "healthy", profile.healthy),
        crippled=_side(profile, "crippled", profile.crippled),
        armour=[_value(profile, f"armour.{at}", at.capitalize(), getattr(profile.armour, at)) for at in locations],
        skills=[
            Face(each.name or kind, kind, icon, [], sentence(each)) for (kind, icon), each in skills.items() if each
        ],
        kit=list(profile.kit),
    )


def _value(row: Row, path: str, label: str, value: object) -> Value:
    marked = {path, path.partition(".")[0]} & {*row.rulebook}
    return Value(label, str(value), row.origin == "rulebook" or bool(marked))


def _side(profile: Profile, name: str, skills: Skills) -> list[Value]:
    fields = skills.__struct_fields__
    return [_value(profile, f"{name}.{field}", field.capitalize(), getattr(skills, field)) for field in fields]


def _equipment(card: Equipment) -> Face:
    values = []
    if band := card.effective:
        if band.damage is not None:
            values.append(_value(card, "effective.damage", "damage", band.damage))
        if band.range:
            values.append(_value(card, "effective.range", "to range" if values else "range", band.range))
    if band := card.maximum:
        values += [_value(card, "maximum.damage", "then", band.damage), _value(card, "maximum.range", "to", band.range)]
    if card.attack:
        values.append(_value(card, "attack", "attack", card.attack))
    if card.charges:
        values.append(_value(card, "charges", "charges", card.charges))
    if card.shock:
        values.append(_value(card, "shock", "Cybershock", signed(card.shock)))
    icon = next((KEYWORD_ICONS[word] for word in card.keywords if word in KEYWORD_ICONS), KIND_ICONS[card.kind])
    lines = [text_of(card.abilities), *(KEYWORD_TEXTS.get(word, "") for word in card.keywords)]
    lines += [f"Only for: {listed([ROLE_NAMES[role] for role in card.roles])}."] * bool(card.roles)
    kind = "Neurochip" if card.kind == "chip" else card.kind.capitalize()
    return Face(card.name, kind, icon, values, " ".join(filter(None, lines)), card.cost)


def _program(card: ProgramCard) -> Face:
    values = []
    if card.strength:
        values.append(
            _value(card, "strength", "Strength", signed(card.strength) if card.type == "booster" else card.strength)
        )
    if card.type not in ("sniffer", "blank"):
        values.append(_value(card, "install", "Cost", card.install))
    if card.run is not None and card.type != "blank":
        values.append(_value(card, "run", "Run", card.run))
    text = "A bluff: it counts as no program." if card.type == "blank" else text_of(card.abilities)
    # Running a program is always a cyber action, and its card is small.
    text = capital(text.removeprefix(f"{capital(TRIGGERS['cyber'])}: "))
    face = Face(card.name, PROGRAM_NAMES.get(card.type, card.type.capitalize()), f"hi-{card.type}", values, text)
    face.role = "offensive" if card.type in OFFENSIVE else "defensive" if card.type in DEFENSIVE else "other"
    return face


def _card(card: Card, kind: str) -> Face:
    values = [_value(card, "points", "points", card.points)] if card.points else []
    return Face(
        card.name, kind, "marker-power" if values else "icon-info", values, text_of(card.abilities) or "No effect."
    )
