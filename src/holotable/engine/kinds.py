"""The kinds of document that every game has: its users' scenarios and component packs."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any

from msgspec import Meta, to_builtins

from holotable.engine import catalog, files
from holotable.engine.desk import BaseDocument, Kind
from holotable.engine.errors import BadFile, Fault
from holotable.engine.packs import PACK, Pack, by_key, pack_type
from holotable.engine.tables import tables_of

SCENARIO = "scenario"


class ScenarioFile(BaseDocument, frozen=True, kw_only=True):
    """A scenario in the library: its file as it was written, comments and all, with a `format` of its own."""

    title: Annotated[str, Meta(min_length=1, max_length=80)]
    text: str


@cache
def common_kinds(game: str) -> tuple[Kind, ...]:
    rules = catalog.ruleset(game)
    scenarios = Kind(id=SCENARIO, noun="scenario", type=ScenarioFile, check=_check_scenario)
    if not tables_of(rules):
        return (scenarios,)
    return scenarios, Kind(
        id=PACK, noun="component pack", type=pack_type(rules), check=_check_pack, migrations=rules.pack_migrations
    )


def _check_scenario(file: ScenarioFile) -> str:
    """Work in progress may be kept, so a fault of the scenario's is its summary."""
    if catalog.up_to_date(files.parse_toml(file.text)).get("game") != file.game:
        raise Fault("text", f"It is not a scenario for {catalog.ruleset(file.game).title}.")
    try:
        return " against ".join(catalog.edition_from_text("", file.text, {}).sides.values())
    except BadFile as error:
        return f"Unfinished, or in need of a pack: {error.cause.splitlines()[0][:200].replace('`', '')}"


def _check_pack(pack: Pack) -> str:
    rules = catalog.ruleset(pack.game)
    components = catalog.components_with(pack.game, [pack])
    if fault := fault_in(pack.game, components):
        raise by_key(rules, components, fault)
    own = to_builtins(pack.tables)
    counts = {t.title: len(t.rows(own)) + len(pack.removed.get(t.name, ())) for t in tables_of(rules).values()}
    changed = [f"{title} ({count})" for title, count in counts.items() if count]
    return f"Changes {', '.join(changed)}" if changed else "Changes nothing yet"


def fault_in(game: str, components: dict[str, Any]) -> Fault | None:
    """The first fault of the components themselves. A game finds it while it builds any scenario's world."""
    _, fault = next(trials(game, components))
    return fault if fault and fault.place.startswith("components") else None


def trials(game: str, components: dict[str, Any]) -> Iterator[tuple[str, Fault | None]]:
    """The title of each shipped scenario that takes packs, and why it cannot be played with these components."""
    for data in catalog.shipped_scenarios(game).values():
        if "tutorial" not in data:
            try:
                catalog.Edition(catalog.setup_of(data, {}, components=components))
                yield data["title"], None
            except Fault as fault:
                yield data["title"], fault
