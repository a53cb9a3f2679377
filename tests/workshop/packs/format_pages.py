"""Writes docs/formats from the formats' own types: `python -m tests.workshop.packs.format_pages`."""

import inspect as source
import json
import re
from pathlib import Path
from typing import get_origin

import msgspec
from msgspec import inspect

from holotable.engine import catalog, documents
from holotable.engine.tables import bare
from holotable.workshop import schemas
from holotable.workshop.packs import cells, values
from holotable.workshop.packs.columns import layouts, without_none, words_of

FOLDER = Path(__file__).parents[3] / "docs" / "formats"
NOTICE = "<!-- Written by `python -m tests.workshop.packs.format_pages`. -->"


def pages():
    titles = {
        f"{game}-{kind}.md": f"{catalog.ruleset(game).title}: {documents.kind_of(game, kind).noun}"
        for game, kind in schemas.formats()
    }
    index = ["# Formats", "[Files](../files.md) explains what they share."]
    found = {"README.md": [*index, "\n".join(f"- [{title}]({name})" for name, title in titles.items())]}
    for (game, kind), (name, title) in zip(schemas.formats(), titles.items(), strict=True):
        found[name] = [f"# {title}", *(pack_page(game) if kind == "pack" else fields_page(game, kind))]
    return {name: "\n\n".join([NOTICE, *filter(None, parts)]) + "\n" for name, parts in found.items()}


def table(header, lines):
    text = (" | ".join(cell.replace("|", "\\|") for cell in line) for line in [header, ["---"] * len(header), *lines])
    return "\n".join(f"| {line} |" for line in text)


def pack_page(game):
    yield "[Component packs](../packs.md) explains the file and the sheets. A sheet has the columns, a file the fields."
    parts = {}
    for name, layout in layouts(game).items():
        keys = " and ".join(f"`{each}`" for each in layout.table.key)
        yield f"## {layout.table.title}"
        yield f"`{name}`, {f'by {keys}' if keys else 'one row'}. {layout.table.guide.help}".strip()
        lines = [
            [c.title, f"`{c.name}`", "yes" * c.is_required, f"{c.guide.help} {cells.wanted(c, words_of(game))}".strip()]
            for c in layout.columns
        ]
        yield table(["Column", "Field", "Needed", "Holds"], lines)
        for column in layout.columns:
            in_words(column.kind, parts)
    yield from sections(parts)


def fields_page(game, kind):
    rules = catalog.ruleset(game)
    if kind == "scenario":
        yield f"TOML. [The game's page](../{game}.md#scenario-files) has an example and the rules for it."
    else:
        yield "A JSON [document](../files.md#documents)."
    in_words(
        inspect.type_info(rules.types.scenario if kind == "scenario" else documents.kind_of(game, kind).type),
        parts := {},
    )
    yield from sections(parts)


def sections(parts):
    """`parts` grows as each is described."""
    done = 0
    while done < len(parts):
        cls, struct = list(parts.items())[done]
        done += 1
        yield f"## {cls.__name__}"
        yield source.cleandoc(cls.__doc__ or "")
        lines = [[f"`{f.encode_name}`", in_words(f.type, parts), default(f), meaning(cls, f)] for f in struct.fields]
        yield table(["Field", "Holds", "Default", "Meaning"], lines)


def in_words(kind, parts):
    match kind := without_none(kind):
        case inspect.StructType():
            parts.setdefault(cls := get_origin(kind.cls) or kind.cls, kind)
            return f"[{cls.__name__}](#{cls.__name__.lower()})"
        case inspect.UnionType():
            return ", or ".join(in_words(each, parts) for each in kind.types)
        case inspect.VarTupleType() | inspect.ListType():
            most = f" of up to {kind.max_length:,}" if kind.max_length else ""
            return f"a list{most}, each {in_words(kind.item_type, parts)}"
        case inspect.TupleType():
            each = dict.fromkeys(in_words(each, parts) for each in kind.item_types)
            return f"a list of {len(kind.item_types)}: {'; '.join(each)}"
        case inspect.DictType():
            return f"by {in_words(kind.key_type, parts)}: {in_words(kind.value_type, parts)}"
        case inspect.BoolType():
            return "`true` or `false`"
    return values.wanted(kind, {value: f"`{value}`" for value in values.choices(kind)})


def default(field):
    if field.required:
        return "needed"
    is_plain = field.default is not msgspec.NODEFAULT and field.default not in (None, "", ())
    return f"`{json.dumps(msgspec.to_builtins(field.default))}`" if is_plain else ""


def meaning(cls, field):
    """The field's description, or else the comment above it."""
    if bare(field.type) is not field.type and (described := (field.type.extra_json_schema or {}).get("description")):
        return described
    owner = next(each for each in cls.__mro__ if field.name in source.get_annotations(each))
    found = re.search(rf"((?:^    # .*\n)*)^    {field.name}:", source.getsource(owner), re.MULTILINE)
    return " ".join(line.removeprefix("    # ") for line in found[1].splitlines())


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path in FOLDER.glob("*.md"):
        path.unlink()
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
