"""The companion for a real table: the book's examples, and the same hits as in a game."""

import json
import re
from pathlib import Path

import msgspec
import pytest

import holotable
from holotable.cli.checking import check_file
from holotable.engine import documents, files
from holotable.games.centurion.desk.companion import tool
from holotable.games.centurion.desk.companion.battle import MOST_UNDONE
from tests.games.centurion import kit
from tests.games.centurion.desk.blueprints import EXAMPLE

COMPANION = documents.tool("centurion", "companion")
STORED = Path(__file__).parents[3] / "released/files/centurion.battle-format-1.json"


class Pad:
    """The page's part: every query and answer goes through JSON."""

    def __init__(self, *units, **options):
        self.battle = {**json.loads(msgspec.json.encode(tool.kit().blank)), **options}
        for unit in units:
            self.do("add", side="tog", unit=unit)

    def ask(self, ask, **query):
        text = json.dumps({"ask": ask, "battle": self.battle, **query}).encode()
        self.sheets = COMPANION.answer(files.parse_json(text, COMPANION.query_type)).sheets
        self.battle = json.loads(msgspec.json.encode(self.sheets.battle))
        return self

    def do(self, do, *answers, **fields):
        return self.ask("sheets", action={"do": do, **fields}, answers=answers)

    def hit(self, harm, *answers, record=1, **fields):
        return self.do("hit", *answers, record=record, harm=harm, **fields)

    def card(self, record=1):
        return next(card for card in self.sheets.cards if card.record.id == record)

    def gone(self, record=1):
        counts = {section: sum(map(int.bit_count, rows)) for section, rows in self.card(record).marks.gone.items()}
        return {section: count for section, count in counts.items() if count}

    def facts(self, record=1):
        return [line.text for line in self.card(record).facts]

    @property
    def rules(self):
        return [line.rule for line in self.sheets.lines]


def test_the_books_three_hits_mark_sixteen_boxes_and_waste_two():
    pad = Pad("horatius").hit("1.5/4 laser", 3).hit("1.5/4 laser", 5).hit("MDC 8", 6)
    assert pad.gone() == {"front": 5 + 5 + 6}
    assert "spared 2 boxes" in pad.sheets.lines[1].text and pad.rules[:2] == ["damage.column", "damage.lost"]


def test_a_hit_without_its_die_asks_for_it_and_changes_nothing():
    pad = Pad("viper")
    before = pad.battle
    question = pad.hit("SMLM").sheets.question
    assert (question.kind, question.rule, pad.battle) == ("die", "damage.column", before)


def test_internal_damage_waits_for_the_end_of_fire_and_then_asks_for_the_gunners_test():
    # 7 rows of armor, then ballistic protection, the comm and one box of the gunner.
    pad = Pad("horatius").hit("7.5/6 laser", 2, section="turret")
    assert pad.card().is_pending and pad.facts() == ["Thrust 6"]
    assert "gunner to stay conscious, and needs 7 or less" in pad.do("end-fire").sheets.question.text
    assert "The gunner is unconscious" in pad.do("end-fire", 8).facts()
    assert pad.do("end-turn").sheets.question is None
    assert pad.do("end-turn").sheets.question.rule == "crit.wake"
    assert "The gunner is wounded" in pad.do("end-turn", 7).facts() and pad.battle["turn"] == 3


def test_opportunity_fire_takes_effect_at_once():
    pad = Pad("horatius").hit("7.5/6 laser", 2, 7, section="turret", at_once=True)
    assert pad.card().marks.lost == {"comm": 1, "gunner": 1}


def test_widowed_armor_is_shown_at_once_and_falls_at_the_end_of_the_turn():
    # Two Hammer Heads' bars meet under the four columns between their shafts, which are four rows deep.
    pad = Pad("horatius").hit("100 mm Hammer Head", 3).hit("100 mm Hammer Head", 8)
    assert "damage.widow" in pad.rules and len(pad.card().marks.doomed) == 8 * 4
    assert pad.gone() == {"front": 18} and pad.do("end-turn").gone() == {"front": 50}


@pytest.mark.parametrize(
    ("harm", "answers", "damage"),
    [
        ("crash", [4], {"front": 20, "bottom": 20}),
        ("crash", [3, 1], {"front": 20, "bottom": 10}),
        ("grounding", [2], {"bottom": 20}),
        ("lake", [2], {"bottom": 10}),
        ("hafe", [], dict.fromkeys(("turret", "stern", "left", "front", "right"), 10)),
        ("hell", [1], {"turret": 30, "stern": 30, "left": 40, "front": 30, "right": 40, "bottom": 10}),
        ("naval", [70], {"left": 10, "right": 10}),
        ("rows", [13], {"front": 13}),
        ("mine", [5], {"bottom": 13}),
        ("GLAD", [5], {"front": 15}),
        ("Thor javelin", [5], {"front": 45}),
    ],
)
def test_other_harm_marks_what_the_book_says(harm, answers, damage):
    assert Pad("horatius").hit(harm, *answers).gone() == damage


def test_every_harm_can_be_marked_and_cites_rules_of_the_reference():
    cited = set()
    for harm in tool.kit().harms:
        pad, answers = Pad("viper" if harm.target == "vehicle" else "tvlg-squad"), []
        while question := pad.hit(harm.id, *answers, at_once=True).sheets.question:
            answers.append(min(5, question.most))
            cited.add(question.rule)
        cited |= {*pad.rules, *(each.rule for each in (*pad.card().facts, *pad.card().stores))}
        assert len(pad.battle["log"]) == 2
    assert cited <= kit.STOCK.rules.reference.keys()


def test_a_squads_casualties_follow_the_table_and_its_cover():
    pad = Pad("tvlg-squad").hit("Mortar at a squad", 2, 10)
    assert (pad.card().record.dying, pad.card().record.stores["men"]) == (4, 8)
    pad.hit("riding", 1).do("end-fire")
    assert pad.card().record.stores == {"men": 3, "tvlg": 3, "mortars": 0}
    assert pad.facts() == ["Small arms: IWF3", "It scores as a kill, and fights on"]
    assert Pad("tvlg-squad", remove_squad_at_five=True).hit("riding", 5).do("end-fire").card().is_out


def test_an_explosion_asks_for_the_velocity_and_each_escape():
    pad = Pad("viper", "tvlg-squad").do("board", record=2, carrier=1).do("count", record=1, store="velocity", amount=3)
    pad.hit("7.5/6 laser", 5, section="stern")
    assert "stern ammo, and needs 6 or less" in pad.do("end-fire").sheets.question.text
    assert pad.do("end-fire", 7).sheets.question.usual == 3
    assert "Squad 1 tests for escape, and needs 5 or less" in pad.do("end-fire", 7, 3, 5).sheets.question.text
    pad.do("end-fire", 7, 3, 5, 6)
    assert [card.state for card in pad.sheets.cards] == ["Blown up", "Eliminated"]


def test_the_same_hits_and_dice_leave_the_same_sheet_and_squad_as_in_a_game():
    scene = kit.battle("bulwark 0506 s", "viper 0508 carrying=squad")
    # Both lasers and the cannon hit the front, in columns 5, 6 and 4.
    scene.declare("B1", "200mm V1 apds", "laser-7.5/6 V1", "laser-7.5/6#2 V1").resolve(1, 1, 1, 9, 5, 6, 4)
    pad = Pad("viper", "tvlg-squad").do("board", record=2, carrier=1)
    pad.hit("200 mm APDS", 5).hit("7.5/6 laser", 6).hit("7.5/6 laser", 4).do("end-turn")
    assert pad.card().record.sheet == scene["V1"].sheet and scene["V1"].sheet.lost == {"infantry": 8}
    assert pad.card(2).record.stores["men"] == scene["S1"].men == 6


@pytest.mark.rule("house.companion")
def test_a_correction_by_hand_counts_at_once_and_asks_for_no_test():
    ammo, thrust = {"record": 1, "box": ["stern", 7 + 4, 5]}, {"record": 1, "box": ["stern", 7 + 2, 5]}
    pad = Pad("horatius").do("toggle", **ammo).do("toggle", **thrust)
    assert pad.sheets.question is None and pad.facts() == ["Thrust 3 of 6"]
    assert pad.do("toggle", **thrust).card().marks.lost == {"stern-ammo": 1}
    assert pad.do("flip", record=1, what="exploded").card().state == "Blown up"


def test_every_action_is_undone_exactly():
    pad, earlier = Pad(), []
    for do, answers, fields in (
        ("add", [], {"side": "tog", "unit": "lupis"}),
        ("add", [], {"side": "tog", "unit": "mortar-squad"}),
        ("board", [], {"record": 2, "carrier": 1}),
        ("hit", [2], {"record": 1, "harm": "7.5/6 laser", "section": "turret"}),
        ("end-turn", [9], {}),
        ("flip", [], {"record": 1, "what": "gunner"}),
        ("rename", [], {"record": 1, "name": "Old Faithful"}),
        ("count", [], {"record": 1, "store": "smlm-2", "amount": 1}),
        ("remove", [], {"record": 1}),
    ):
        earlier.append({**pad.battle, "vehicles": None})
        pad.do(do, *answers, **fields)
    for battle in reversed(earlier):
        assert {**pad.ask("undo").battle, "vehicles": None} == battle
    assert not pad.sheets.can_undo


def test_only_the_newest_entries_keep_what_undoes_them():
    pad = Pad("viper")
    for _ in range(MOST_UNDONE + 5):
        pad.do("end-turn")
    assert sum("earlier" in entry for entry in pad.battle["log"]) == MOST_UNDONE


def test_a_design_is_kept_as_it_was_added():
    pad = Pad(EXAMPLE, EXAMPLE, {**EXAMPLE, "engine": 2000})
    assert [(card.record.name, card.facts[0].text) for card in pad.sheets.cards] == [
        ("Anvil 1", "Thrust 4"),
        ("Anvil 2", "Thrust 4"),
        ("Anvil 3", "Thrust 5"),
    ]
    assert len(pad.battle["vehicles"]) == 2


@pytest.mark.parametrize(
    ("action", "answers", "fault"),
    [
        ({"do": "hit", "record": 1, "harm": "SMLM"}, [11], "11 is not from 1 to 10"),
        ({"do": "hit", "record": 9, "harm": "SMLM"}, [], "no such record"),
        ({"do": "hit", "record": 2, "harm": "SMLM"}, [], "strikes only a vehicle"),
        ({"do": "hit", "record": 1, "harm": "SMLN"}, [], "Did you mean 'SMLM'"),
        ({"do": "hit", "record": 1, "harm": "grounding"}, [], "neither crashes nor grounds"),
        ({"do": "toggle", "record": 1, "box": ["front", -1, 1]}, [], "no such box"),
        ({"do": "count", "record": 2, "store": "men", "amount": 9}, [], "from 0 to 8"),
        ({"do": "board", "record": 2, "carrier": 1}, [], "no room inside"),
        ({"do": "flip", "record": 1, "what": "driver"}, [], "Only a wounded man"),
        ({"do": "add", "side": "tog", "unit": {**EXAMPLE, "engine": 300}}, [], "build.engine"),
    ],
)
def test_a_senseless_action_is_refused_with_its_cause(action, answers, fault):
    with pytest.raises(holotable.HolotableError, match=re.escape(fault)):
        Pad("badger", "tvlg-squad").ask("sheets", action=action, answers=answers)


def test_a_battle_exported_in_format_1_is_checked_and_goes_on(tmp_path, capsys):
    path = tmp_path / "sent.json"
    path.write_text("\N{BYTE ORDER MARK}" + STORED.read_text(encoding="utf-8"), encoding="utf-8", newline="\r\n")
    check_file(path)
    assert "a valid companion battle, 'The ford' for Centurion: turn 2, 1 vehicle, 1 squad." in capsys.readouterr().out
    pad = Pad()
    pad.battle = json.loads(STORED.read_bytes())
    assert "The gunner is unconscious" in pad.ask("sheets").facts() and pad.ask("undo").card().is_pending


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"type": "lupis"', '"type": "lupus"', "records[0].type: There is no unit type 'lupus'"),
        ('"comm": 1', '"comm": 2', "records[0].sheet.lost: It does not agree with the boxes."),
        ('"men": 8', '"men": 9', "records[1].stores.men: It is from 0 to 8."),
        ('"carrier": 1', '"carrier": 2', "records[1].carrier: No vehicle has that id."),
        ('"25mm"', '"26mm"', "vehicles[0].weapons.turret: There is no weapon '26mm'"),
        ('"turn": 2', '"trun": 2', "There is no field 'trun'"),
    ],
)
def test_a_bad_battle_file_is_refused_with_its_place(old, new, fault, tmp_path):
    path = tmp_path / "sent.json"
    path.write_text(STORED.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(holotable.HolotableError, match=re.escape(fault)):
        check_file(path)
