"""What the games' tests of scenario files share."""

import msgspec
import pytest

import holotable
from tests.suite import kit
from tests.suite.mutating import mutated


def course(folder, text, **saving):
    """How a random game of this scenario goes."""
    path = folder / "raid.toml"
    path.write_text(text, **{"encoding": "utf-8", **saving})
    game = kit.play_out(holotable.new(path, seed=1), kit.at_random(1))
    return game.edition.setup.scenario_id, game.view(None), game.events(None)


def mistyped(text, right, wrong):
    assert right in text
    return text.replace(right, wrong, 1)


def refusal_of(folder, text, encoding="utf-8"):
    """Every line of it names the file."""
    path = folder / "raid.toml"
    path.write_text(text, encoding=encoding)
    with pytest.raises(holotable.BadFile) as refusal:
        holotable.new(path)
    assert all(line.startswith(f"{path}: ") for line in str(refusal.value).split("\n"))
    return refusal.value


def assert_a_change_is_refused_or_plays(folder, scenario, random):
    path, data = folder / "changed.toml", mutated(scenario, random)
    path.write_text("\n".join(f"{_toml(key)} = {_toml(item)}" for key, item in data.items()), encoding="utf-8")
    try:
        game = holotable.new(path, seed=1)
    except holotable.BadFile as refusal:
        assert refusal.file == str(path) and refusal.cause
    else:
        assert kit.play_out(game, kit.at_random(random.random())).result and game.view(None)
        game.rules.audit(game.edition.world, game.edition.decode_state(game.record.steps[-1].state))


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(_toml, value))}]" if isinstance(value, list) else msgspec.json.encode(value).decode()
