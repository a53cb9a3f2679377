"""Stores a sample of everything that users keep, in today's formats: python -m tests.released.store

It writes only the files that are missing, as those of a released format stand for what users have and never change.
"""

import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import tomli_w

import holotable
from holotable.engine import catalog, documents
from holotable.engine.record import RECORD_FORMAT
from holotable.engine.tables import tables_of
from tests.released.club import fill_database
from tests.suite import kit
from tests.suite.storing import half_played, play_half
from tests.test_docs import example

FILES = Path(__file__).with_name("files")
MIGRATIONS = Path(holotable.__file__).with_name("server") / "migrations/versions"
CAMPAIGNS = ("centurion/pickets-at-verrow", "human-interface/night-shift")


def document_file(game, kind):
    return FILES / f"{game}.{kind}-format-{documents.kind_of(game, kind).format}.json"


def scenario_file(game, name):
    return FILES / f"{game}.{name}.scenario-format-{catalog.scenario_format(game)}.toml"


def campaign_file(battle):
    return FILES / f"{kit.game_of(battle)}.campaign-format-{RECORD_FORMAT}.json"


def database_file():
    return FILES / f"database-{max(MIGRATIONS.glob('v*.py')).name[1:5]}.sql"


def next_battle(battle):
    """A campaign between regulars, a little way into the battle that follows this one."""
    choose = holotable.bot("regular", seed=1).choose
    game = kit.play_out(holotable.new(battle, seed=1), choose).sequel(seed=2)
    kit.play_on(game, choose, 40)
    return game


def pack(game):
    """The first row of every table."""
    components, tables = catalog.shipped_components(game), tables_of(catalog.ruleset(game))
    rows = {name: table.holding(found[:1]) for name, table in tables.items() if (found := table.rows(components))}
    head = {"format": documents.kind_of(game, "pack").format, "game": game, "kind": "pack", "title": "My box"}
    return json.dumps({**head, "tables": rows}, indent=1)


def with_a_design():
    """The manual's Centurion scenario, with a vehicle of its own in place of its first."""
    scenario = tomllib.loads(example("docs/centurion.md", "toml"))
    unit = scenario["platoons"][0]["units"][0]
    (stock,) = (each for each in catalog.shipped_components("centurion")["vehicles"] if each["id"] == unit["type"])
    unit["type"] = "anvil"
    return tomli_w.dumps({**scenario, "designs": [{**stock, "id": "anvil", "name": "Anvil"}]})


def database():
    """As SQL, after a first line that holds the secrets and what each seat was shown."""
    library = [path for game in kit.GAMES for path in FILES.glob(scenario_file(game, "*").name)]
    library += [document_file(game, kind) for game in kit.GAMES for kind in documents.kinds(game) if kind != "scenario"]
    with TemporaryDirectory() as folder:
        remembered = fill_database(Path(folder, "games.db"), sorted(library))
        with closing(sqlite3.connect(Path(folder, "games.db"))) as connection:
            return "\n".join([f"-- {json.dumps(remembered)}", *connection.iterdump()])


def samples():
    """For each file, a function that gives its text or its game."""
    for game in kit.GAMES:
        yield half_played(game), lambda game=game: play_half(game)
        yield document_file(game, "pack"), lambda game=game: pack(game)
        # The longest use the most of the format.
        shipped = (catalog.ruleset(game).data / "scenarios").iterdir()
        for path in sorted(shipped, key=lambda path: len(path.read_bytes()))[-3:]:
            yield scenario_file(game, path.stem), lambda path=path: path.read_text(encoding="utf-8")
    for battle in CAMPAIGNS:
        yield campaign_file(battle), lambda battle=battle: next_battle(battle)
    yield document_file("centurion", "design"), lambda: example("docs/centurion-designer.md", "json")
    yield scenario_file("centurion", "own-design"), with_a_design
    yield database_file(), database


if __name__ == "__main__":
    for path, make in samples():
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            made = make()
            path.write_text(f"{made.rstrip()}\n", encoding="utf-8") if isinstance(made, str) else made.save(path)
            print(path)
