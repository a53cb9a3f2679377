"""Files that commands write."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TextIO

from holotable.engine.errors import BadFile


def check_writable(path: Path) -> None:
    """Before hours of play, and without touching what is there."""
    is_new = not os.path.lexists(path)
    with writing(path, "a"):
        pass
    if is_new:
        path.unlink()


@contextmanager
def writing(path: Path, mode: Literal["w", "a"] = "w", make_folder: bool = False) -> Iterator[TextIO]:
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        with path.open(mode, encoding="utf-8", newline="") as file:
            yield file
    except OSError as error:
        raise BadFile(str(path), "", f"It cannot be written: {error.strerror}.") from None
