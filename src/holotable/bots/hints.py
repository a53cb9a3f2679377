"""What the computer would do in a player's place, and why."""

from msgspec import Struct

from holotable.bots.regular import RegularBot
from holotable.engine.decisions import Choice
from holotable.engine.game import Game
from holotable.engine.words import capital

MOST_CHOICES = 60


class Advice(Struct):
    """Some choices in a row that have one reason."""

    labels: list[str]
    why: str


class Hint(Struct):
    # The plan, by key. It holds if nobody interrupts.
    choices: list[str]
    advice: list[Advice]


def hint(sample: Game, adviser: RegularBot) -> Hint:
    """Plays on in the sample, up to the next draw or the end of the step."""
    assert sample.decision is not None
    rules, table, seat, found = sample.rules, sample.table, sample.decision.seat, Hint([], [])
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
        label, why = rules.label(table, decision, choice), _sentence(best.why)
        if found.advice and (decision.is_forced or why in ("", found.advice[-1].why)):
            found.advice[-1].labels.append(label)
        else:
            found.advice.append(Advice([label], why))
        found.choices.append(best.key)
        sample.play(choice)
        # What follows a pass is up to the enemy.
        if len(found.choices) == 1 and best.key.partition(" ")[0] in rules.passing:
            break
    return found


def _sentence(words: str) -> str:
    return words and f"{capital(words).rstrip('.')}."
