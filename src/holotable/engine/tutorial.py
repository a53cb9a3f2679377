"""Where a tutorial stands. It keeps no state: the record shows how far the script has been followed."""

from msgspec import Struct

from holotable.engine.decisions import side_of
from holotable.engine.game import Game
from holotable.engine.triggers import hold


class Coaching(Struct):
    """What to tell the learner now. `play` is what the lesson still expects; a tip expects nothing."""

    title: str
    say: str
    play: list[str]
    number: int
    count: int


def coaching(game: Game, seat: str | None) -> Coaching | None:
    tutorial, decision = game.edition.scenario.tutorial, game.decision
    if tutorial is None or decision is None or decision.seat != seat or decision.side != tutorial.side:
        return None
    scripted = [lesson.then for lesson in tutorial.lessons if lesson.then.play]
    if place := _place(game):
        done = place[0]
        for number, lesson in enumerate(scripted, 1):
            if done < len(lesson.play):
                return Coaching(lesson.title, lesson.say, list(lesson.play[done:]), number, len(scripted))
            done -= len(lesson.play)
    for tip in tutorial.lessons:
        fits = not tip.then.play and tip.when in (None, decision.kind)
        if fits and hold(tip.if_, lambda measure: game.rules.measure(game.table, measure)):
            return Coaching(tip.then.title, tip.then.say, [], 0, len(scripted))
    return None


def scripted_reply(game: Game) -> str | None:
    """The opponent's next choice in the script, while the game still follows it."""
    tutorial, decision = game.edition.scenario.tutorial, game.decision
    if tutorial is None or decision is None or decision.side == tutorial.side or not (place := _place(game)):
        return None
    replies = [key for lesson in tutorial.lessons for key in lesson.then.reply][place[1] :]
    return replies[0] if replies and game.is_legal(replies[0]) else None


def _place(game: Game) -> tuple[int, int] | None:
    """How many scripted choices the learner and the opponent have made; None once either has strayed."""
    tutorial = game.edition.scenario.tutorial
    assert tutorial is not None
    scripts = (
        [key for lesson in tutorial.lessons for key in lesson.then.play],
        [key for lesson in tutorial.lessons for key in lesson.then.reply],
    )
    made = [0, 0]
    for step in game.record.steps:
        for entry in step.entries:
            if entry.seat is not None:
                who = 0 if side_of(entry.seat) == tutorial.side else 1
                if made[who] < len(scripts[who]) and scripts[who][made[who]] != entry.choice:
                    return None
                made[who] += 1
    return made[0], made[1]
