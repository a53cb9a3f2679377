"""What a screen is told about a scene's decision."""

import msgspec

from holotable.games.human_interface.screen.orders import Orders
from holotable.games.human_interface.screen.queries import Query


def aids(scene):
    assert scene.kind
    return scene.game.rules.aids(scene.table, scene.game.decision)


def offer(scene, *keys):
    return next(each for each in aids(scene).offers if each.choices == list(keys))


def routes(scene):
    names = scene.table.floor.names
    return {names[each.route[-1]]: each for each in aids(scene).offers if each.kind == "route" and not each.tool}


def ask(scene, **query):
    return scene.game.rules.answer(scene.table, scene.seat, scene.game.decision, msgspec.convert(query, Query))


def preview(scene, *keys, using=()):
    return ask(scene, ask="preview", choices=keys, using=using).preview


def terms(total):
    return [(term.label, term.value) for term in total.terms]


def obey(scene, **orders):
    """Let standing orders answer for as long as they do. Returns their answers."""
    standing, answers = msgspec.convert(orders, Orders), []
    while scene.kind and (answer := scene.game.rules.standing_answer(scene.table, scene.game.decision, standing)):
        answers.append(answer.key)
        scene.game.play(answer)
    return answers
