"""The components as shipped, for tools that have no match to take them from."""

from functools import cache

from holotable.engine import catalog, files
from holotable.games.centurion import craters
from holotable.games.centurion.chapters import engineers
from holotable.games.centurion.components import Components
from holotable.games.centurion.designs import Armory, Design

GAME = "centurion"


@cache
def armory() -> Armory:
    return Armory(files.convert(catalog.shipped_components(GAME), Components))


def digging_charges(design: Design) -> int:
    """For a sheet that may be used with any optional rule."""
    is_engineer = any(mount.weapon.kind == "engineering" for mount in design.mounts.values())
    return design.vehicle.digger * (engineers.CHARGES if is_engineer else craters.CHARGES)
