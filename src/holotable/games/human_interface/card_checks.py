"""Whether a set of components makes sense. A fault names its place and its cause."""

from collections.abc import Iterator
from typing import get_args

from holotable.engine.errors import Fault, known, unique
from holotable.games.human_interface.components import BARE_HANDS, DECKS, Components, Equipment, Row
from holotable.games.human_interface.effects import Ability, DoorOp, Effect, Extra, Resource, Skill, Stat, Status

WHATS: dict[str, tuple[str, ...]] = {
    "mod": get_args(Stat),
    "gain": get_args(Resource),
    "test": get_args(Skill),
    "status": get_args(Status),
    "extra": get_args(Extra),
    "door": get_args(DoorOp),
}
# Effects that mean something at one trigger only.
ONLY_WHEN = {"redraw": "drawn", "set-card": "drawn", "extra": "attacked"}
ON_MODELS = ("always", "action", "cyber", "test", "hit", "struck", "attacked")
TRIGGERS = {
    "profiles": ON_MODELS,
    "equipment": ON_MODELS,
    "adrenaline": ON_MODELS[1:],
    "cando_texts": ("drawn",),
    "programs": ("always", "cyber", "won", "startup"),
    "agendas": ("end",),
    **dict.fromkeys(("responses", "collateral", "events", "hidden"), ("always", "now")),
}
LEAST_CANDO = 10


def check_components(components: Components) -> None:
    cards: list[Row] = [card for deck in DECKS for card in components.deck(deck)]
    cards += [*components.equipment, *components.cando_texts, *components.programs, BARE_HANDS]
    unique("", "card", [card.id for card in cards] + ["skill", "adrenaline-skill"])
    for table in ("factions", "profiles", "tiles"):
        unique(table, "row", [row.id for row in getattr(components, table)])
    factions, equipment = [each.id for each in components.factions], [each.id for each in components.equipment]
    for number, profile in enumerate(components.profiles):
        known(f"profiles[{number}].faction", "faction", profile.faction, factions)
        if profile.one_role and not profile.roles:
            raise Fault(f"profiles[{number}].roles", "Name the classes that it takes one of.")
        for card in profile.kit:
            known(f"profiles[{number}].kit", "equipment", card, equipment)
    for number, program in enumerate(components.programs):
        if program.faction is not None:
            known(f"programs[{number}].faction", "faction", program.faction, factions)
    for number, item in enumerate(components.equipment):
        _check_equipment(item, f"equipment[{number}]")
    for place, table, ability in _abilities(components):
        _check_ability(ability, table, place)
    _check_cando(components)


def _check_cando(components: Components) -> None:
    for number, row in enumerate(components.cando):
        if len(row.texts) > row.count:
            raise Fault(f"cando[{number}].texts", "There are more texts than cards.")
    # With one value only, no tie could ever be broken.
    values = {row.value for row in components.cando if row.count}
    if sum(row.count for row in components.cando) < LEAST_CANDO or len(values) < 2:
        raise Fault("cando", f"The deck needs at least {LEAST_CANDO} cards, of at least 2 values.")


def _check_equipment(item: Equipment, place: str) -> None:
    if (item.kind == "weapon") != (item.effective is not None):
        raise Fault(f"{place}.effective", "A weapon, and only a weapon, has an effective range.")
    if item.effective and item.maximum and item.maximum.range < item.effective.range:
        raise Fault(f"{place}.maximum", "It is shorter than the effective range.")
    if not item.charges and any(ability.cost and ability.cost.charge for ability in item.abilities):
        raise Fault(f"{place}.charges", "An ability costs a charge, so give the item some.")


def _abilities(components: Components) -> Iterator[tuple[str, str, Ability]]:
    for number, profile in enumerate(components.profiles):
        for name in ("skill", "adrenaline_skill"):
            if ability := getattr(profile, name):
                yield f"profiles[{number}].{name}", "profiles", ability
    for table in TRIGGERS:
        for number, row in enumerate(getattr(components, table) if table != "profiles" else ()):
            yield from ((f"{table}[{number}].abilities[{n}]", table, each) for n, each in enumerate(row.abilities))


def _check_ability(ability: Ability, table: str, place: str) -> None:
    known(f"{place}.when", "trigger for such a card", ability.when, TRIGGERS[table])
    cost, is_borne = ability.cost, table in ("profiles", "equipment", "adrenaline")
    if ability.when == "always":
        if cost or any(effect.do != "mod" for effect in ability.effects):
            raise Fault(place, "An `always` ability has no cost, and only `mod` effects.")
        if is_borne and ability.target != "holder":
            raise Fault(f"{place}.target", "A model's `always` ability works on that model alone.")
    elif ability.when in ("action", "drawn") and cost is None:
        raise Fault(f"{place}.cost", f"An ability used at `{ability.when}` is a choice, so it needs a cost.")
    elif is_borne and ability.when == "cyber" and not (cost and (cost.once or cost.adrenaline or cost.discard)):
        raise Fault(f"{place}.cost", "Give `once`, `adrenaline` or `discard`, or it could be used without end.")
    if cost and ((cost.charge and table != "equipment") or (cost.discard and table == "profiles")):
        raise Fault(f"{place}.cost", "This card has no charge to spend, or cannot be discarded.")
    if ability.target == "ally" and ability.when != "action":
        raise Fault(f"{place}.target", "Only an `action` picks an ally.")
    for number, effect in enumerate(ability.effects):
        _check_effect(effect, ability, f"{place}.effects[{number}]")


def _check_effect(effect: Effect, ability: Ability, place: str) -> None:
    if effect.do in WHATS:
        known(f"{place}.what", f"`what` for {effect.do} called", effect.what, WHATS[effect.do])
    if ONLY_WHEN.get(effect.do, ability.when) != ability.when:
        raise Fault(f"{place}.do", f"`{effect.do}` works only when `{ONLY_WHEN[effect.do]}`.")
    if (effect.do == "test") != (effect.failure is not None):
        raise Fault(f"{place}.failure", "A test, and only a test, says what a failure brings.")
    if effect.do in ("peek", "set-card", "spawn", "wound", "heal") and effect.n < 1:
        raise Fault(f"{place}.n", "It must be 1 or more.")
    if effect.do == "mod" and ability.when in ("action", "cyber", "now", "startup", "won") and not ability.lasts:
        raise Fault(place, "Nothing is being tested at that moment, so say how long the modifier `lasts`.")
    if effect.failure:
        _check_effect(effect.failure, ability, f"{place}.failure")
