"""A scenario as TOML, laid out as the shipped files are: a unit to a line, and a map's rows one under another."""

from collections.abc import Iterator
from typing import Any

import tomli_w

WIDTH = 120


def written(scenario: dict[str, Any]) -> str:
    return "\n".join(_table(scenario, "")) + "\n"


def _table(table: dict[str, Any], path: str) -> Iterator[str]:
    sections = {key: value for key, value in table.items() if _is_section(value)}
    for key, value in table.items():
        if key not in sections:
            yield from _entry(key, value)
    for key, value in sections.items():
        name = f"{path}{_key(key)}"
        for item in value if isinstance(value, list) else [value]:
            yield from ("", f"[[{name}]]" if isinstance(value, list) else f"[{name}]")
            yield from _table(item, f"{name}.")


def _is_section(value: Any) -> bool:
    """Whether it is a table, or a list of them, that holds further tables or is too much for a line."""
    items = value if isinstance(value, list) else [value]
    if not items or not all(isinstance(item, dict) for item in items):
        return False
    return any(len(_inline(item)) > WIDTH - 8 or "rows" in item or "when" in item or "units" in item for item in items)


def _entry(key: str, value: Any) -> Iterator[str]:
    line = f"{_key(key)} = {_inline(value)}"
    is_listing = isinstance(value, list) and len(value) > 1 and (key == "rows" or isinstance(value[0], dict))
    if isinstance(value, list) and (is_listing or len(line) > WIDTH):
        yield f"{_key(key)} = ["
        yield from (f"  {row}," for row in _rows(value, is_listing))
        yield "]"
    elif isinstance(value, str) and "\r" not in value:
        yield tomli_w.dumps({key: value}, multiline_strings=True).rstrip("\n")
    else:
        yield line


def _rows(items: list[Any], one_each: bool) -> list[str]:
    rows: list[str] = []
    for item in map(_inline, items):
        if one_each or not rows or len(rows[-1]) + len(item) > WIDTH - 5:
            rows.append(item)
        else:
            rows[-1] += f", {item}"
    return rows


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_inline(item)}' for key, item in value.items())} }}" if value else "{}"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")
