"""Twins with the secret right in a mover's way: every route, shading and refusal must be the same in both."""

import msgspec
import pytest

import holotable
from holotable.games.centurion import secrets
from holotable.games.centurion.screen.queries import Query
from tests.games.centurion.chapters.kit import BATTERY, falling, hiding
from tests.games.centurion.kit import position
from tests.suite import kit

MOVER, IN_THE_WAY, FAR_OFF = "horatius 1013 v=3", 1011, 2525


def lurking(hex):
    return position(f"badger {hex} / badger 0101", MOVER, chapters="hidden", edit=hiding("D1"))


def mined(hex):
    return position(
        "badger 0101", MOVER, chapters="mines", support=BATTERY, edit=lambda s: s.secret_mines.update(renegade=[hex])
    )


def plotted(hex):
    return position("badger 0101", MOVER, support=BATTERY, edit=falling("hell", hex))


def refusal(game, key):
    with pytest.raises(holotable.IllegalChoice) as refused:
        game.play(key)
    return refused.value.rule, refused.value.reason


def learnt(scene):
    game = scene.to_move("H1").game
    rules, table, decision = game.rules, game.table, game.decision
    queries = [{"ask": "reach", "unit": "H1"}, {"ask": "suggestion", "unit": "H1"}, {"ask": "sight", "hex": 1013}]
    queries += [{"ask": ask, "unit": "H1", "hex": hex} for ask in ("course", "why") for hex in (1011, 1010, FAR_OFF)]
    queries += [{"ask": ask, "unit": "H1", "target": name} for ask in ("preview", "why") for name in ("D1", "1011")]
    found = [rules.answer(table, "tog", decision, msgspec.convert(query, Query)) for query in queries]
    found += [game.view("tog"), game.events("tog"), kit.help_shown(game), rules.candidates(table, decision)]
    game = scene.play("move H1 at 3", "step 1012").game
    found += [game.plans(), refusal(game, "step 1010"), refusal(game, "shoot H1 150mm D1 heap")]
    return msgspec.json.encode([*found, game.decision.choices, game.can_undo])


@pytest.mark.parametrize("secret", [lurking, mined, plotted])
def test_nothing_that_a_mover_is_shown_betrays_what_lies_ahead(secret, monkeypatch):
    assert learnt(secret(IN_THE_WAY)) == learnt(secret(FAR_OFF))
    monkeypatch.setattr(secrets, "known_to", lambda table, side: table)
    assert learnt(secret(IN_THE_WAY)) != learnt(secret(FAR_OFF))


def test_aiming_and_its_advice_take_no_account_of_a_hidden_enemy():
    def sights(hex):
        support = {"support": {"tog": BATTERY}}
        scene = position(
            f"badger {hex} / badger 0101", "horatius 1013", chapters="hidden", edit=hiding("D1"), scenario=support
        )
        assert scene.until("plot")
        game, query = scene.game, msgspec.convert({"ask": "fall", "way": "plot hell", "hex": IN_THE_WAY}, Query)
        fall = game.rules.answer(game.table, "tog", game.decision, query).fall
        assert fall.zones
        return msgspec.json.encode([fall, kit.help_shown(game)])

    assert sights(IN_THE_WAY) == sights(FAR_OFF)
