"""The count of stand-ins falls with each real value, and with nothing else."""

import pytest

from holotable.workshop.packs import exchange, origins, revising, rows
from holotable.workshop.packs.columns import layouts
from holotable.workshop.packs.revising import Revision, TableDraft
from tests.workshop.packs import kit
from tests.workshop.packs.kit import CENTURION, INTERFACE, NIGHT, WAR, changed, empty, row_of


def left(pack):
    return origins.count_all(pack.game, revising.components_of(pack.game, pack))


def stand_ins(pack, table, key):
    return [column.title for column in origins.stand_ins(layouts(pack.game)[table], row_of(pack, table, key))]


def test_what_is_printed_on_a_card_counts_even_a_zero():
    assert stand_ins(empty(NIGHT), "cards", "14") == ["Upper block", "Lower block", "TN", "APF bonus"]


@pytest.mark.parametrize(
    ("game", "table", "key", "column", "value"),
    [
        (NIGHT, "units", "mg", "Price", "11"),
        (CENTURION, "vehicles", "wolverine", "Armor front", "60"),
        (INTERFACE, "profiles", "len-ka", "Healthy speed", "5"),
        (INTERFACE, "cando", "2", "Count", "4"),
        (WAR, "infantry", "marine-fireteam", "Morale", "12"),
    ],
)
def test_one_entered_value_is_one_stand_in_fewer(game, table, key, column, value):
    pack = changed(empty(game), table, {key: {column: value}})
    assert set(stand_ins(empty(game), table, key)) - set(stand_ins(pack, table, key)) == {column}
    assert left(pack) == left(empty(game)) - 1


@kit.every_game
def test_confirming_every_row_leaves_none(game):
    pack = empty(game)
    for table in layouts(game):
        pack = kit.imported(pack, table, [line | {"Stand-in": "no"} for line in kit.exported(pack, table)]).pack
    assert left(pack) == 0 < left(empty(game))


def test_a_typed_value_is_real_though_it_agrees_with_the_stand_in():
    layout = layouts(NIGHT)["cards"]
    lines = [rows.line_of(layout, row) for row in revising.components_of(NIGHT)["cards"]]
    pack = Revision(empty(NIGHT), {"cards": TableDraft(lines, confirmed=[(13, 1), (13, 2), (13, 5)])}).pack()
    assert stand_ins(pack, "cards", "14") == ["APF bonus"]
    assert row_of(changed(pack, "cards", {"14": {"APF bonus": "2"}}), "cards", "14")["origin"] == "rulebook"


def test_a_stand_in_that_an_old_sheet_brings_back_is_not_taken_for_real():
    for change in ({"Price": "11"}, {"Price": "11", "Stand-in": "no"}):
        pack = changed(empty(NIGHT), "units", {"mg": change})
        again = kit.imported(pack, "units", exchange.export(empty(NIGHT), "units", "csv")).pack
        assert "Price" in stand_ins(again, "units", "mg") and row_of(again, "units", "mg")["price"] == 10


def test_a_house_rule_can_be_marked_as_a_stand_in():
    pack = changed(empty(NIGHT), "enhancements", {"optics": {"TM": "3", "Stand-in": "yes"}})
    assert "TM" in stand_ins(pack, "enhancements", "optics")
