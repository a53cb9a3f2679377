"""Writes docs/rules from each game's reference, its tests' marks and left_out/: python -m tests.manual.rule_pages"""

import ast
import tomllib
from collections import defaultdict
from pathlib import Path

from holotable.engine.catalog import ruleset

ROOT = Path(__file__).parents[2]
BOOKS = sorted(Path(__file__).with_name("left_out").glob("*.toml"))
PRINTED = ("rulebook", "faq")
OTHER_ORIGINS = {"sourced": "Reported elsewhere", "ruling": "Rulings", "stand-in": "Stand-ins"}


def named_tests(folder):
    """For each rule id, the files with a test that names it."""
    files = defaultdict(set)
    for path in folder.rglob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and "rule" in (getattr(node.func, "attr", ""), getattr(node.func, "id", "")):
                for each in node.args:
                    files[getattr(each, "value", None)].add(path)
    return files


def by_section(rules, sections):
    """Raises KeyError for a rule that cites a section which the book does not have."""
    found = {section: [] for section in sections}
    for rule in rules:
        for cited in rule.source.split("; "):
            for section in [cited] if cited in found else cited.split(", "):
                found[section].append(rule.id)
    return found


def table(heading, rows):
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (heading, ["---"] * len(heading), *rows))


def page(path):
    game, book = ruleset(path.stem), tomllib.loads(path.read_text(encoding="utf-8"))
    folder = ROOT / "tests/games" / game.id.replace("-", "_")
    tests = named_tests(folder)
    rules = [rule for rule in game.reference.values() if not rule.id.startswith("table.")]

    def rows(groups):
        for title, ids in groups.items():
            files = sorted({file for each in ids for file in tests[each]})
            links = [f"[{file.stem[5:]}](../../{file.relative_to(ROOT).as_posix()})" for file in files]
            yield title, " ".join(f"`{each}`{'' if tests[each] else '†'}" for each in ids), ", ".join(links)

    printed = by_section([rule for rule in rules if rule.origin in PRINTED], book["sections"])
    parts = [
        "<!-- Written by `python -m tests.manual.rule_pages`. -->",
        f"# {game.title}: from the book to the tests",
        f"`holotable rules {game.id} ID` prints a rule, and `pytest {folder.relative_to(ROOT).as_posix()} --rule ID` "
        "runs the tests that name it."
        + ("" if all(tests[rule.id] for rule in rules) else " † marks a rule with nothing to test."),
        "## Left out",
        table(("Section", "What", "Why"), ((each["section"], each["what"], each["why"]) for each in book["left_out"])),
        "## The book's sections",
        table(("Section", "Rules", "Tests"), rows(printed)),
    ]
    for origin, title in OTHER_ORIGINS.items():
        topics = defaultdict(list)
        for rule in rules:
            if rule.origin == origin:
                topics[rule.topic].append(rule.id)
        if topics:
            parts += [f"## {title}", table(("Topic", "Rules", "Tests"), rows(topics))]
    return "\n\n".join(parts) + "\n"


def target(path):
    return ROOT / "docs/rules" / f"{path.stem}.md"


if __name__ == "__main__":
    for path in BOOKS:
        target(path).parent.mkdir(exist_ok=True)
        target(path).write_text(page(path), encoding="utf-8")
