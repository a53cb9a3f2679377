"""Users' text in a CSV cell."""

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_text(cell: str) -> str:
    """With an apostrophe in front if a spreadsheet would otherwise run it."""
    return f"'{cell}" if cell.lstrip(" '").startswith(FORMULA_STARTS) else cell


def as_typed(cell: str) -> str:
    """Without the apostrophe that `as_text` gave it."""
    return cell.lstrip().removeprefix("'") if as_text(cell) != cell else cell
