"""OPFOR coming onto the map."""

import pytest

from tests.games.human_interface.kit import step_6


def guarded(*protocol, entries=("X1",), **setting):
    """Nobody sees or hears the squad."""
    defence = {"protocol": protocol, "entries": entries, **setting.pop("defence", {})}
    return step_6("morgan A1", rooms=["A1 2x2", "M1 12x12"], defence=defence, **setting)


def present(scene):
    return {model.id: scene.at(model.id) for model in scene.table.standing["opfor"]}


@pytest.mark.rule("opfor.reinforce", "ruling.opfor-entry", "opfor.entry")
def test_missing_models_enter_in_protocol_order_by_the_highest_card_and_do_not_act():
    protocol = {"profile": "agent", "count": 2, "at": ["P5"]}, {"profile": "tanken"}
    scene = guarded(*protocol, entries=["X1", "X12", "M12"]).alarm(0, 1).deal(4, 7, 7, 3, 8, 9, 2, 2).play()
    assert present(scene) == {"agent-1": "P5", "agent-2": "M12", "tanken-3": "X1"}


@pytest.mark.rule("opfor.crowded", "opfor.reinforce", "cleanup.tokens", "ruling.opfor-entry")
def test_at_a_taken_entry_a_model_stands_beside_it_with_minus_1_speed_for_one_turn():
    defence = {"protocol": [{"profile": "agent", "count": 2}], "entries": ["X1"]}
    scene = step_6("the-can A1", rooms=["A1 12x1", "M1 12x1"], doors=["L1 east lift"], defence=defence).play()
    assert present(scene) == {"agent-1": "X1", "agent-2": "W1"}
    scene.table.set_status(scene["agent-1"], "removed")
    assert scene.until("opfor").until("clean-up").at("agent-2") == "R1"
    assert scene.until("opfor").until("clean-up").at("agent-2") == "L1"


@pytest.mark.rule("opfor.crowded", "ruling.opfor-entry")
def test_a_model_crowded_out_at_set_up_is_slow_in_turn_1_only():
    defence = {"protocol": [{"profile": "agent", "count": 2}], "entries": ["X1"]}
    setting = {"rooms": ["A1 12x1", "M1 12x1"], "doors": ["L1 east lift"], "phase": "opening"}
    scene = step_6("the-can A1", defence=defence, **setting).play()
    assert present(scene) == {"agent-1": "X1", "agent-2": "W1"}
    scene.table.set_status(scene["agent-1"], "removed")
    assert scene.until("clean-up").at("agent-2") == "R1"
    assert scene.until("opfor").until("clean-up").at("agent-2") == "L1"


@pytest.mark.rule("ruling.opfor-entry", "ruling.opfor-order")
def test_a_removed_model_is_replaced_under_a_new_number_unless_it_is_unique():
    scene = guarded({"profile": "agent", "at": ["P5"]}, {"profile": "kamakiri", "at": ["P7"]})
    for model in ("agent-1", "kamakiri-2"):
        scene.table.set_status(scene[model], "removed")
    assert present(scene.play()) == {"agent-3": "X1"}


@pytest.mark.rule("adv.protocol", "ruling.harder")
@pytest.mark.parametrize(("level", "agents"), [("normal", 1), ("protocol_1", 2), ("protocol_2", 3), ("random", 2)])
def test_a_harder_protocol_copies_the_first_listed_type(level, agents):
    scene = guarded({"profile": "agent"}, {"profile": "tanken"}, phase="opening", options={"difficulty": level})
    profiles = [model.profile for model in scene.deal("protocol_1").play().table.standing["opfor"]]
    assert profiles == ["agent"] * agents + ["tanken"]
