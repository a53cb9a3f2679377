"""Answers within a combat: support and reaction cards, who takes a hit, and where to retreat."""

from collections.abc import Callable

from msgspec.structs import replace

from holotable.engine.decisions import Candidate, Decision
from holotable.games.night_of_man import gunnery
from holotable.games.night_of_man.artillery import Strike
from holotable.games.night_of_man.assault import Melee
from holotable.games.night_of_man.components import ENEMY
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.tactics import harm, melee, shelling, shooting, talents
from holotable.games.night_of_man.tactics.outlook import Outlook
from holotable.games.night_of_man.tactics.readiness import cost_of_marking
from holotable.games.night_of_man.totals import Shot


def _window(outlook: Outlook, decision: Decision[Pick], gain: Callable[[Pick], float], why: str) -> list[Candidate]:
    """Play the card if it gains more than it is worth in the hand."""
    return [
        Candidate(pick.key, gain(pick) - outlook.holding.cost(pick.card), why)
        if pick.verb == "play"
        else Candidate(pick.key, 0.0, "Saves its cards")
        for pick in decision.choices
    ]


def modifier(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """Countermeasures, Critical Hit, Glancing Shot and Heavy Artillery."""
    about, block = decision.about, decision.kind
    if isinstance(about, Shot):
        has_hit = block != "countermeasures"
        changed = shooting.worth(outlook, replace(about, cards=(*about.cards, block)), has_hit)
        gain = abs(changed - shooting.worth(outlook, about, has_hit))
    elif isinstance(about, Melee):
        countered = replace(about, countered=[*about.countered, ENEMY[outlook.side]])
        gain = _melee(outlook, countered) - _melee(outlook, about)
    else:
        # Countermeasures takes away the one card that Heavy Artillery adds.
        squares = about.squares if about.current is None else [about.current]
        light, heavy = (Strike(about.action, about.squares, is_heavy) for is_heavy in (False, True))
        gain = sum(shelling.worth(outlook, heavy, n) - shelling.worth(outlook, light, n) for n in squares)
        gain *= -1 if block == "countermeasures" else 1
    return _window(outlook, decision, lambda _: gain, "Shifts the odds by more than the card is worth")


def light_wounds(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    about = decision.about
    units = [about] if isinstance(about, Unit) else outlook.table.units_in(about.square, outlook.side)
    return _window(outlook, decision, lambda _: max(_next_hit(outlook, unit) for unit in units), "Cancels the hit")


def first_fire(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    replies = {reply.weapon.id: reply for reply in gunnery.first_fire_replies(outlook.table, decision.about)}

    def gain(pick: Pick) -> float:
        reply = replies[pick.weapon]
        return shooting.worth(outlook, reply) - outlook.table.weights.later_move * cost_of_marking(outlook, reply.firer)

    return _window(outlook, decision, gain, "Shoots back while it can")


def assault_support(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    fight: Melee = decision.about

    def gain(pick: Pick) -> float:
        support = "explosive-rounds" if pick.detail == "fire" else pick.detail
        supported = replace(fight, supports={**fight.supports, pick.unit: support})
        return _melee(outlook, supported) - _melee(outlook, fight)

    return _window(outlook, decision, gain, "Tips the assault")


def hit(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    units, why = outlook.table.state.units, "Loses least by the hit"
    return [Candidate(pick.key, -_next_hit(outlook, units[pick.unit]), why) for pick in decision.choices]


def ricochet(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    units, why = outlook.table.state.units, "Has most to lose by a hit"
    return [Candidate(pick.key, _next_hit(outlook, units[pick.unit]), why) for pick in decision.choices]


def retreat(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    ground, facing = outlook.ground(decision.about), decision.about.facing
    return [
        Candidate(pick.key, ground.value(pick.square, facing) + outlook.claims.get(pick.square, 0.0), "Is best there")
        for pick in decision.choices
    ]


def retreat_order(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    units, why = outlook.table.state.units, "Saves the better unit first"
    return [Candidate(pick.key, outlook.worth(units[pick.unit]), why) for pick in decision.choices]


def square_order(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    """Of assaults and of artillery."""
    table, enemy, why = outlook.table, ENEMY[outlook.side], "Takes the best target first"
    return [
        Candidate(pick.key, sum(outlook.worth(unit) for unit in table.units_in(pick.square, enemy)), why)
        for pick in decision.choices
    ]


def teleporter(outlook: Outlook, decision: Decision[Pick]) -> list[Candidate]:
    why = "Suits its own side best"
    return [Candidate(p.key, talents.of_warp(outlook, decision.about, p.square), why) for p in decision.choices]


def _next_hit(outlook: Outlook, unit: Unit) -> float:
    return harm.ladder(outlook.table, unit)[1] * outlook.worth(unit)


def _melee(outlook: Outlook, fight: Melee) -> float:
    """What an assault that is under way is worth to the deciding side."""
    forecast = melee.forecast(outlook, fight, outlook.table.units_in(fight.square, fight.attacker), [])
    prize = sum(post.worth for post in outlook.posts[outlook.side] if post.square == fight.square)
    return (forecast.balance + forecast.chance * prize) * (1 if fight.attacker == outlook.side else -1)
