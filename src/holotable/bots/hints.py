"""What the computer would do in a player's place, and why."""

from collections.abc import Sequence

from msgspec import Struct

from holotable.bots.regular import RegularBot
from holotable.engine.decisions import Choice
from holotable.engine.game import Game
from holotable.engine.words import capital

MOST_CHOICES = 60


class Advice(Struct):
    """Some deeds in a row that have one reason."""

    labels: list[str]
    why: str


class Hint(Struct):
    # The plan, by key. It holds if nobody interrupts.
    choices: list[str]
    advice: list[Advice]


class _Deed(Struct):
    verb: str
    label: str
    why: str


def hint(sample: Game, adviser: RegularBot) -> Hint:
    """Plays on in the sample, up to the next draw or the end of the step."""
    assert sample.decision is not None
    rules, table, seat, found = sample.rules, sample.table, sample.decision.seat, Hint([], [])
    deeds: list[_Deed] = []
    start, known = (table.chance.counter, sample.place[0]), len(sample.events(seat))
    while (decision := sample.decision) and (table.chance.counter, sample.place[0]) == start:
        if len(found.choices) == MOST_CHOICES or any(
            rules.interrupts(each, seat) for each in sample.events(seat)[known:]
        ):
            break
        if decision.seat != seat:
            sample.play(rules.default_answer(table, decision))
            continue
        best = adviser.prefer(sample)
        choice: Choice = sample.find(best.key)
        verb, _, rest = best.key.partition(" ")
        deed = _Deed(verb, rules.label(table, decision, choice), _sentence(best.why))
        if deeds and decision.is_forced:
            deed.why = ""
        if verb == "step" and verb in rules.strides:
            _arrive(deeds, rest, deed.why, rules.strides)
        elif not deeds or deed.label not in rules.unspoken:
            deeds.append(deed)
        found.choices.append(best.key)
        sample.play(choice)
        # What follows a pass is up to the enemy.
        if len(found.choices) == 1 and verb in rules.passing:
            break
    found.advice = _advice(deeds)
    return found


def _arrive(deeds: list[_Deed], place: str, why: str, strides: Sequence[str]) -> None:
    """Tells a route by its end alone: a step takes the place of the strides that led to it."""
    while deeds and deeds[-1].verb in strides:
        why = why or deeds[-1].why
        deeds.pop()
    deeds.append(_Deed("step", f"Move to {place}", why))


def _advice(deeds: list[_Deed]) -> list[Advice]:
    advice: list[Advice] = []
    last = _Deed("", "", "")
    for deed in deeds:
        if (last.verb, deed.verb) == ("move", "step"):
            # "Move Panther" and "Move to 2D1" are one deed.
            advice[-1].labels[-1] += deed.label.removeprefix("Move")
            advice[-1].why = deed.why or advice[-1].why
        elif advice and deed.why in ("", advice[-1].why):
            advice[-1].labels.append(deed.label)
        else:
            advice.append(Advice([deed.label], deed.why))
        last = deed
    return advice


def _sentence(words: str) -> str:
    return words and f"{capital(words).rstrip('.')}."
