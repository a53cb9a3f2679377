"""What a card does, in plain English made from its effect data."""

from collections.abc import Iterable

from holotable.engine.words import capital, counted, listed, signed
from holotable.games.human_interface.effects import (
    STAT_WORDS,
    TEAM_WIDE,
    Ability,
    Circumstance,
    Cost,
    Count,
    Counter,
    Effect,
    Target,
    Trigger,
)

TRIGGERS: dict[Trigger, str] = {
    "always": "",
    "action": "in its activation",
    "cyber": "as a cyber action",
    "test": "before a test",
    "drawn": "when drawn",
    "hit": "on a hit",
    "struck": "when hit",
    "attacked": "after attacking",
    "won": "when it wins",
    "startup": "each turn that it infects",
    "now": "",
    "end": "at the mission's end",
}
CIRCUMSTANCES: dict[Circumstance, str] = {
    "ranged": "at range",
    "close": "in close combat",
    "aimed": "when aiming",
    "fast": "in a Fast Attack",
    "dodge": "when Dodging",
    "cover": "when Taking Cover",
    "instinct": "when reacting instinctively",
    "effective": "within effective range",
    "vs-terminal": "against a terminal",
    "vs-virus": "against a Virus",
    "remote": "when hacking remotely",
    "purge": "when purging",
    "drone": "against a drone",
}
COUNTERS: dict[Counter, str] = {
    "kills": "enemies removed",
    "close-kills": "enemies removed in close combat",
    "captures": "terminals captured",
    "cripples": "members crippled",
    "alarms": "alarms raised",
    "turns": "turns played",
}
SUBJECTS: dict[Target, str] = {
    "holder": "",
    "victim": "the victim",
    "ally": "the user or an adjacent friend",
    "one": "one member",
    "team": "each team member",
    "characters": "each Character",
    "opfor": "each OPFOR model",
    "area": "each model in the area",
    "all": "every model",
    "doors": "",
}
RESOURCES = {"adrenaline": "Adrenaline card", "vp": "victory point", "credits": "credit", "alarm": "alarm"}
FREELY = "if you wish"
LASTING = {None: "", "turn": " this turn", "mission": " for the rest of the mission"}


def text_of(abilities: Iterable[Ability]) -> str:
    return " ".join(f"{each.name}. {sentence(each)}" if each.name else sentence(each) for each in abilities)


def sentence(ability: Ability) -> str:
    circumstances = [CIRCUMSTANCES[each] for each in ability.if_ if each != "conscious"]
    if not TRIGGERS[ability.when]:
        return capital(", ".join(filter(None, [outcome(ability) + _joined(circumstances), price(ability.cost)]))) + "."
    occasion = TRIGGERS[ability.when] + _joined(circumstances)
    terms = [occasion, *map(_count, ability.counts), price(ability.cost, is_drawn=ability.when == "drawn")]
    return f"{capital(', '.join(filter(None, terms)))}: {outcome(ability)}."


def gist(ability: Ability) -> str:
    """What it does and costs, for a button that is only there when it can be used."""
    cost = price(ability.cost, is_drawn=ability.when == "drawn")
    return capital(outcome(ability)) + (f" ({cost})" if cost != FREELY else "")


def outcome(ability: Ability) -> str:
    """The effects alone, with whom they reach and for how long."""
    subject = SUBJECTS[ability.target]
    if subject and all(effect.what in TEAM_WIDE for effect in ability.effects):
        subject = "each team" if ability.target in ("characters", "all") else "the team"
    if "conscious" in ability.if_:
        subject = f"{subject}, if conscious," if subject else ""
    clauses = [_clause(effect, bool(subject), ability.target) for effect in ability.effects]
    if any(effect.do == "extra" for effect in ability.effects):
        # The other effects apply to the extra action.
        extra = next(place for place, effect in enumerate(ability.effects) if effect.do == "extra")
        clauses = [" at ".join(filter(None, [clauses.pop(extra), listed(clauses)]))]
    elif not subject and len({effect.do == "mod" for effect in ability.effects}) > 1:
        clauses = [
            f"get {text}" if each.do == "mod" else text for each, text in zip(ability.effects, clauses, strict=True)
        ]
    proviso = ", if conscious" if "conscious" in ability.if_ and not subject else ""
    return f"{subject} {listed(clauses)}".strip() + LASTING[ability.lasts] + proviso


def price(cost: Cost | None, is_drawn: bool = False) -> str:
    """What using it takes; nothing for a compulsory ability."""
    if cost is None:
        return ""
    amounts = {"Adrenaline": cost.adrenaline, "AP": cost.ap, "SR": cost.sr}
    paid = [f"{amount} {name}" for name, amount in amounts.items() if amount]
    paid += ["a charge"] * cost.charge + ["a Cybershock test"] * cost.shocktest
    parts = [f"for {listed(paid)}" if paid else "", f"once a {cost.once}" if cost.once else ""]
    if cost.discard:
        parts.insert(0, FREELY if is_drawn else "discard this")
    return ", ".join(filter(None, parts)) or FREELY


def _joined(circumstances: list[str]) -> str:
    return f" {', '.join(circumstances)}" if circumstances else ""


def _count(count: Count) -> str:
    bounds = [f"at least {count.at_least}"] * (count.at_least is not None)
    bounds += ["no" if count.at_most == 0 else f"at most {count.at_most}"] * (count.at_most is not None)
    return f"with {listed(bounds)} {COUNTERS[count.counter]}"


def _clause(effect: Effect, has_subject: bool, target: Target) -> str:
    """An order to the holder, or what another does."""
    if effect.do == "mod":
        return f"{'gets ' * has_subject}{signed(effect.n)} {STAT_WORDS.get(effect.what, effect.what)}"
    if effect.do == "test" and effect.failure:
        failure = _clause(effect.failure, has_subject, target)
        return f"{'passes' if has_subject else 'pass'} a {effect.what.capitalize()} test or {failure}"
    verb, rest = _deed(effect, target)
    if has_subject:
        verb = "is" if verb == "be" else f"{verb}s"
    return f"{verb} {rest}"


def _deed(effect: Effect, target: Target) -> tuple[str, str]:
    size, gains = abs(effect.n), effect.n >= 0
    match effect.do, effect.what:
        case "gain", "alarm":
            return "raise" if gains else "cancel", counted(size, "alarm")
        case "gain", what:
            return "gain" if gains else "lose", f"{size} SR" if what == "sr" else counted(size, RESOURCES[what])
        case "wound", _:
            return "take", f"{counted(size, 'Wound')} through any armour"
        case "heal", _:
            return "heal", counted(size, "Wound")
        case "shock", _:
            return "gain" if gains else "lose", f"{size} Cybershock"
        case "status", "ready":
            return "lose", "the Reacted token"
        case "status", what:
            return "be", what
        case "redraw", _:
            return "draw", "a new card instead"
        case "set-card", _:
            return "count", f"this card as {size}"
        case "extra", "attack":
            return "attack", "again with the same weapon"
        case "extra", _:
            return "move", "2 more squares"
        case "door", what if target == "doors":
            return what, "every closed door"
        case "door", what:
            return what, "the adjacent door (locked or not)" if what == "open" else "the adjacent door"
        case "peek", _:
            return "look", f"at {counted(size, 'hidden program')}{' for each SR paid' * effect.per_sr}"
        case "disable", _:
            return "lose", "the use of its dearest gear"
        case _:
            return "bring", f"in {size} more OPFOR"
