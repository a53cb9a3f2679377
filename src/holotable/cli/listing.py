"""`holotable scenarios` and `holotable rules`."""

from itertools import groupby

from rich.console import Console
from rich.padding import Padding

from holotable.engine.catalog import ruleset, scenarios, shipped_edition
from holotable.engine.errors import UnknownName, no_such


def list_scenarios() -> None:
    width = max(map(len, scenarios()))
    for scenario in scenarios():
        edition = shipped_edition(scenario, {})
        note = " (tutorial)" if edition.scenario.tutorial else ""
        print(f"{scenario:{width}}  {edition.scenario.title}{note}: {', '.join(edition.sides)}")


def print_rules(game: str, wanted: str | None) -> None:
    reference = ruleset(game).reference
    if wanted is not None and wanted not in reference:
        raise UnknownName(no_such("rule", wanted, reference))
    console = Console(markup=False, highlight=False)
    chosen = [rule for rule in reference.values() if wanted in (None, rule.id)]
    for topic, rules in groupby(chosen, key=lambda rule: rule.topic):
        console.print(f"\n{topic}", style="bold underline")
        for rule in rules:
            console.print(f"{rule.id} ({rule.origin})", style="bold")
            console.print(Padding(rule.text, (0, 4), expand=False))
            if rule.source:
                console.print(Padding(rule.source, (0, 4), expand=False), style="dim")
