"""Tables out to a spreadsheet and back, as people really save them."""

import datetime
import io
import zipfile

import openpyxl
import pytest

from holotable.engine import catalog
from holotable.workshop.packs import exchange, origins, revising, rows
from holotable.workshop.packs.columns import layouts
from tests.workshop.packs import kit
from tests.workshop.packs.kit import CENTURION, INTERFACE, NIGHT, WAR, as_csv, edited, empty, imported, row_of

EVERY_TABLE = [(game, table) for game in catalog.rulesets() for table in exchange.table_names(game)]
MG = {"mg": {"MF": "4", "TM": "-1", "Abilities": "Sniper, Assault plus", "Name": "Mitrailleuse légère"}}


def faults(game, table, lines, **how):
    result = imported(empty(game), table, lines, **how)
    assert result.pack is None and result.changes == []
    return result.faults


def workbook(game, table):
    return openpyxl.load_workbook(io.BytesIO(exchange.export(empty(game), table, "xlsx")))


def saved(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize(("game", "table"), EVERY_TABLE)
def test_every_table_passes_through_csv_and_xlsx_unchanged(game, table):
    for ending in ("csv", "xlsx"):
        result = imported(empty(game), table, exchange.export(empty(game), table, ending))
        assert (result.faults, result.changes, result.notes, result.pack) == ([], [], [], empty(game))


@kit.every_game
def test_the_cells_alone_give_every_shipped_row(game):
    """An unchanged cell keeps its value, so the test above would pass even if cells lost something."""
    shipped = revising.components_of(game)
    for layout in layouts(game).values():
        assert len({column.title for column in rows.headed(layout)}) == len(rows.headed(layout))
        reader = rows.Reader(layout, shipped)
        reader.old = {}
        for row in layout.table.rows(shipped):
            line = rows.line_of(layout, row)
            typed = reader.row(line, reader.key(line), ())
            assert reader.faults == {} and rows.line_of(layout, typed)[:-1] == line[:-1]
            assert origins.wholly(layout, typed, "") == origins.wholly(layout, row, "")


@kit.every_game
def test_every_game_has_units(game):
    assert len(kit.exported(empty(game), "units")) > 5


def reheaded(lines, heading):
    return [{heading(title): cell for title, cell in line.items()} for line in lines]


def recelled(lines, change):
    return [{title: change(cell) for title, cell in line.items()} for line in lines]


SAVED_AS = {
    "semicolons": lambda lines: as_csv(lines, delimiter=";"),
    "tabs": lambda lines: as_csv(lines, delimiter="\t"),
    "separator line": lambda lines: "sep=;\r\n" + as_csv(lines, delimiter=";"),
    "byte-order mark": lambda lines: "\N{BYTE ORDER MARK}" + as_csv(lines),
    "line feeds": lambda lines: as_csv(lines, lineterminator="\n"),
    "all quoted": lambda lines: as_csv(lines, quoting=1),
    "headers in capitals": lambda lines: as_csv(reheaded(lines, str.upper)),
    "headers as fields": lambda lines: as_csv(reheaded(lines, lambda title: title.lower().replace(" ", "_"))),
    "columns reversed": lambda lines: as_csv([dict(reversed(line.items())) for line in lines]),
    "rows reversed": lambda lines: as_csv(lines[::-1]),
    "stray spaces": lambda lines: as_csv(recelled(reheaded(lines, " {} ".format), " {}\N{NO-BREAK SPACE}".format)),
    "blank rows": lambda lines: as_csv(lines).replace("\r\n", "\r\n\r\n,,,\r\n"),
    "a title": lambda lines: "Units, from my box; name and side\r\n\r\n" + as_csv(lines, delimiter=";"),
    "a margin": lambda lines: as_csv([{"": ""} | line for line in lines]),
    "a column of notes": lambda lines: as_csv([line | {"Where I keep it": "Bag 2"} for line in lines]),
    "3.0 for 3": lambda lines: as_csv(recelled(lines, lambda c: f"{c}.0" if c.lstrip("-").isdigit() else c)),
    "3,0 for 3": lambda lines: as_csv(recelled(lines, lambda c: f"{c},0" if c.isdigit() else c), delimiter=";"),
    "a typographic minus": lambda lines: as_csv(recelled(lines, lambda c: c.replace("-1", "\N{MINUS SIGN}1"))),
    "TRUE for yes": lambda lines: as_csv(recelled(lines, lambda c: {"yes": "TRUE", "no": "FALSE"}.get(c, c))),
    "no ids": lambda lines: as_csv([line if line["Id"] == "mg" else line | {"Id": ""} for line in lines]),
    "only the changed row": lambda lines: as_csv([line for line in lines if line["Id"] == "mg"]),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_sheet_as_people_save_it_gives_the_same_pack(form):
    result = imported(empty(NIGHT), "units", SAVED_AS[form](edited(empty(NIGHT), "units", MG)))
    assert result.faults == []
    (mg,) = result.pack.tables.units
    assert (mg.id, mg.name, mg.mf, mg.tm, mg.hef) == ("mg", "Mitrailleuse légère", 4, -1, 2)
    assert mg.abilities == ("sniper", "assault-plus") and result.pack.removed == {}


@pytest.mark.parametrize("cost", ["1.474.600", "1.474.600,00", "1,474,600", "1 474 600", "1474600.0", "1.4746E+06"])
def test_a_large_number_is_read_however_its_thousands_are_marked(cost):
    lines = as_csv([{"Id": "viper", "Cost": cost}], delimiter=";")
    assert row_of(imported(empty(CENTURION), "units", lines).pack, "vehicles", "viper")["cost"] == 1_474_600


def test_the_changes_are_listed_first():
    result = imported(empty(NIGHT), "units", edited(empty(NIGHT), "units", {"mg": {"MF": "4", "TM": "1"}}))
    assert [str(each) for each in result.changes] == ["Units, MG: MF: 3 -> 4", "Units, MG: TM: (blank) -> 1"]


def test_a_workbook_is_read_under_a_title_and_behind_another_sheet():
    book = workbook(NIGHT, "units")
    book["Units"]["E3"], book["Units"]["V3"] = "4", False
    book["Units"].insert_rows(1, 2)
    book["Units"]["A1"] = "My box"
    book.create_sheet("Shopping", 0)["A1"] = "Glue"
    assert row_of(imported(empty(NIGHT), "units", saved(book)).pack, "units", "mg")["mf"] == 4


def test_every_fault_is_listed_by_sheet_row_and_column():
    book = workbook(NIGHT, "units")
    sheet = book["Units"]
    sheet["E2"], sheet["K3"], sheet["J3"], sheet["G4"] = datetime.date(2026, 1, 2), "Snipper", 1.5, "=A1/0"
    sheet["W5"], sheet["W6"], sheet["V6"], sheet["A8"] = "mg", "ghost", "yes", "mg"
    found = faults(NIGHT, "units", saved(book))
    expected = [
        ("row 2, column E (MF)", "made a date of it"),
        ("row 3, column J (Price)", "'1.5' is not a whole number from 0 to 1,000"),
        ("row 3, column K (Abilities)", "Did you mean 'Sniper'?"),
        ("row 4, column G (TM)", "Its formula gives no value"),
        ("row 5, column W (Brings)", "There is no Spiderbot 'mg'"),
        ("row 6, column V (Carrier)", "A Leg unit is carried"),
        ("row 6, column W (Brings)", "There is no Spiderbot 'ghost'"),
        ("row 8, column A (Id)", "An earlier row is 'mg' too"),
    ]
    for fault, (place, cause) in zip(found, expected, strict=True):
        assert fault.startswith(f"mine.csv, sheet Units, {place}: ") and cause in fault


@pytest.mark.parametrize("date", ["02-Jan", "1/2/2026", "2026-01-02", "Jan 2", "2. Jan", "01.02.2026"])
def test_a_band_that_became_a_date_is_refused(date):
    (fault,) = faults(NIGHT, "he_ranges", edited(empty(NIGHT), "he_ranges", {"2": {"Up to range": date}}))
    assert "row 2, column A" in fault and "made a date of it" in fault


def test_a_deck_of_53_cards_is_refused():
    (fault,) = faults(NIGHT, "cards", kit.exported(empty(NIGHT), "cards")[1:])
    assert fault == "mine.csv: The deck has 54 cards, 4 of them End Turn. This one has 53 and 4."


@pytest.mark.parametrize(
    ("game", "table", "changes", "fault"),
    [
        (NIGHT, "cards", {"1": {"Lower block": "End turn"}}, "row 2, column C (Lower block): End Turn is"),
        (NIGHT, "terrain", {"Woods": {"MP W": ""}}, "(MP W): Every class needs a cost"),
        (NIGHT, "boards", {"1": {"Squares": "..w ..q"}}, "(Squares): There is no terrain letter 'q'"),
        (CENTURION, "units", {"viper": {"Armor front": "55"}}, "'55' is not a multiple of 10 from 0 to 100"),
        (CENTURION, "units", {"viper": {"Cost": "475.000"}}, "'475.000' could be 475 or 475000"),
        (CENTURION, "units", {"viper": {"Weapons turret": "26mm"}}, "(Weapons turret): There is no weapon '26mm'"),
        (CENTURION, "terrain", {"Clear": {"Ground cost": "0"}}, "'0' is not a whole number from 1 to 100"),
        (CENTURION, "templates", {"heap-25": {"Shape": "## ##"}}, "(Shape): Rows are made of # and ."),
        (INTERFACE, "equipment", {"kruger-r7": {"Effective range": ""}}, "(Effective range): It needs a value"),
        (INTERFACE, "equipment", {"kruger-r7": {"Abilities": "when: always"}}, "It lacks 'effects'"),
        (INTERFACE, "equipment", {"kruger-r7": {"Abilities": "when: hit; effects: fly 2"}}, "'fly' is unknown"),
        (INTERFACE, "equipment", {"kruger-r7": {"Abilities": "when: hit; effects: mod luck 2"}}, "called 'luck'"),
        (INTERFACE, "equipment", {"kruger-r7": {"Abilities": "Adds 2 to hit"}}, "Write each as 'part: value;'"),
        (WAR, "units", {"Infantry": {"Crew": "3"}}, "(Crew): A row of Infantry leaves it blank"),
        (WAR, "units", {"Infantry": {"Table": "Cavalry"}}, "whether it is Infantry or Vehicles"),
    ],
)
def test_a_wrong_cell_is_refused_with_its_cause(game, table, changes, fault):
    assert fault in faults(game, table, edited(empty(game), table, changes))[0]


def bomb():
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * 11_000_000)
    return out.getvalue()


def far_cell():
    book = workbook(NIGHT, "units")
    book["Units"]["XFD1048576"] = 1
    return saved(book)


def units_csv():
    return as_csv(edited(empty(NIGHT), "units", MG))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: units_csv().encode("cp1252"), "line 3: It is not UTF-8 text. Save it again with Save As"),
        (lambda: units_csv().encode("utf-16"), "It is not UTF-8 text"),
        (lambda: units_csv().replace("Price", "Prise"), "There is no column 'Prise'. Did you mean 'Price'?"),
        (lambda: units_csv().replace("Price", "MF"), "Column E is MF too"),
        (lambda: units_csv().replace(",Infantry,yes", ",Infantry,yes,2"), "Its column has no heading"),
        (lambda: units_csv().replace("Infantry,", '"Infantry,'), "row 2, column"),
        (lambda: units_csv() + "Total,,,,90", "It looks like a row of totals"),
        (lambda: units_csv().splitlines()[0], "There is no row below its header"),
        (lambda: units_csv() + "x" * 1_000_000, "larger than the limit of 1 MB"),
        (lambda: exchange.export(empty(NIGHT), "cards", "csv"), "It has no header row for the table Units"),
        (lambda: exchange.export(empty(NIGHT), "units", "xlsx")[:3000], "damaged or cut short"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old Excel file"),
        (lambda: b"", "It has no header row"),
        (bomb, "Unpacked, it is larger than the limit of 10 MB"),
        (far_cell, "beyond the limit of 5,000 rows and 200 columns"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(make, cause):
    assert cause in faults(NIGHT, "units", make())[0]


@pytest.mark.parametrize("name", ["=1+1", "+Ace", "-Ace", "@home", "'=Ace", "'Ace"])
def test_a_cell_that_looks_like_a_formula_stays_text_and_comes_back(name):
    pack = kit.changed(empty(NIGHT), "units", {"mg": {"Name": f"'{name}" if name != "'Ace" else name}})
    assert row_of(pack, "units", "mg")["name"] == name
    assert kit.exported(pack, "units")[1]["Name"][0] == "'"
    assert openpyxl.load_workbook(io.BytesIO(exchange.export(pack, "units", "xlsx")))["Units"]["B3"].data_type == "s"
    for ending in ("csv", "xlsx"):
        assert imported(empty(NIGHT), "units", exchange.export(pack, "units", ending)).pack == pack


def test_an_ability_is_typed_in_words():
    ability = (
        "Name: Jolt; when: Hit; cost: once turn; effects: test speed failure wound 2, mod damage +1; target: victim"
    )
    pack = kit.changed(empty(INTERFACE), "equipment", {"kruger-r7": {"Abilities": ability}})
    assert row_of(pack, "equipment", "kruger-r7")["abilities"] == [
        {
            "name": "Jolt",
            "when": "hit",
            "cost": {"once": "turn"},
            "effects": [
                {"do": "test", "what": "speed", "failure": {"do": "wound", "n": 2}},
                {"do": "mod", "what": "damage", "n": 1},
            ],
            "target": "victim",
        }
    ]


def test_a_new_row_gets_an_id_and_may_name_others_by_name():
    line = {"Table": "Infantry", "Name": "Élite Guard", "Force": "Basin Army", "Troop Quality": "D10", "Morale": "12"}
    pack = imported(empty(WAR), "units", [line | {"Figures": "5", "Body armour": "hard", "Weapons": "LMG; lmg"}]).pack
    guard = row_of(pack, "infantry", "elite-guard")
    assert (guard["force"], guard["quality"], guard["weapons"]) == ("army", 10, ["lmg", "lmg"])


def test_rows_are_taken_out_only_when_asked_and_what_that_stops_is_told():
    lines = [line for line in kit.exported(empty(NIGHT), "units") if line["Id"] != "mg"]
    assert imported(empty(NIGHT), "units", lines).pack == empty(NIGHT)
    result = imported(empty(NIGHT), "units", lines, replace=True)
    assert result.pack.removed == {"units": ("mg",)} and str(result.changes[0]) == "Units, MG: removed"
    assert "The Warehouse cannot be played with this pack. There is no militia unit 'mg'" in result.notes[0]
    assert revising.restored(result.pack, "units", ["mg"]) == empty(NIGHT)


def test_a_row_that_another_table_needs_cannot_be_taken_out():
    lines = [line for line in kit.exported(empty(WAR), "weapons") if line["Id"] != "lmg"]
    assert "Infantry, Marine fireteam: There is no weapon 'lmg'" in faults(WAR, "weapons", lines, replace=True)[0]


def test_range_bands_are_put_in_order():
    lines = [{"Up to range": to, "Modifier": modifier} for to, modifier in [(9, -1), (3, 2), (5, 0)]]
    bands = revising.components_of(NIGHT, imported(empty(NIGHT), "he_ranges", lines).pack)["he_ranges"]
    assert [(band["to"], band["modifier"]) for band in bands] == [(3, 2), (5, 0), (9, -1)]


def test_an_id_that_another_deck_has_is_refused_at_its_cell():
    (fault,) = faults(INTERFACE, "events", [{"Id": "kruger-r7", "Name": "Ambush"}])
    assert fault == "mine.csv, row 2, column A (Id): There is more than one card 'kruger-r7'."
