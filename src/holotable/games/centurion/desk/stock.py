"""The components as shipped, for tools that have no match to take them from."""

from functools import cache

from holotable.engine import catalog, files
from holotable.games.centurion.components import Components
from holotable.games.centurion.designs import Armory

GAME = "centurion"


@cache
def armory() -> Armory:
    return Armory(files.convert(catalog.shipped_components(GAME), Components))
