"""The manual's pages on packs and formats, and the guides that they are written from, are true."""

from pathlib import Path

import holotable
from holotable.engine.catalog import ruleset
from holotable.engine.tables import guide_of
from holotable.games.night_of_man.battlefield import LEGEND
from holotable.workshop.packs.columns import layouts
from tests.cli import test_commands
from tests.test_docs import example
from tests.workshop.packs import format_pages, kit

run = test_commands.run


def test_the_reference_pages_are_as_the_formats_are():
    written = {path.name: path.read_text(encoding="utf-8") for path in format_pages.FOLDER.glob("*.md")}
    assert written == format_pages.pages(), "Run `python -m tests.workshop.packs.format_pages`."


def test_the_examples_work(run):
    assert [run(line.removeprefix("holotable "))[0] for line in example("docs/packs.md", "sh").splitlines()] == [0] * 3
    Path("example.json").write_text(example("docs/packs.md", "json"), encoding="utf-8")
    world = holotable.new("night-of-man/the-warehouse", packs=["example.json"]).edition.world
    assert world.cards[1].tn == 5 and world.components.he_ranges[-1].to == 8


@kit.every_game
def test_a_guide_names_only_columns_and_tables_that_exist(game):
    assert set(guide_of(ruleset(game)).units) <= set(layouts(game))
    for layout in layouts(game).values():
        assert set(layout.table.guide.columns) <= {column.path[0] for column in layout.columns}
        assert {column.guide.names for column in layout.columns} <= {"", *layouts(game)}


def test_the_boards_grid_has_every_terrain_letter():
    assert list(layouts(kit.NIGHT)["boards"].table.guide.columns["rows"].letters) == list(LEGEND)
