"""The way in to the optional PettingZoo environment."""

import os
from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING

from holotable.engine.errors import HolotableError

if TYPE_CHECKING:
    from holotable.lab.env import Table


def env(
    scenario: str | os.PathLike[str], options: Mapping[str, object] | None = None, render_mode: str | None = None
) -> "Table":
    """A scenario, given by id or as a file, as a PettingZoo AEC environment."""
    if find_spec("pettingzoo") is None:
        raise HolotableError("holotable.env needs PettingZoo. Install Holotable with its extra: holotable[pettingzoo].")
    from holotable.lab.env import Table

    return Table(scenario, options or {}, render_mode)
