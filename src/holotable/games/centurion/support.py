"""What a scenario or a purchase gives a side from off the map, and its minefields."""

from typing import Annotated

from msgspec import Meta

from holotable.engine.triggers import Data
from holotable.games.centurion.components import Area, Load, Ordnance, Small

STANDARD_GUNNERY = 4
ORDNANCE: tuple[Ordnance, ...] = ("hafe-i", "glad", "hell", "adm", "ama", "smoke", "crater")
LOAD_NAMES = {
    "hafe-i": "HAFE-I",
    "glad": "GLAD",
    "hell": "HELL",
    "adm": "ADM",
    "ama": "AMA",
    "smoke": "smoke",
    "crater": "crater",
    "dfm": "DFM",
    "sss": "SSS",
    "pod": "painting pod",
    "bay": "laser bay",
    "barrage": "missile barrage",
    "thor": "Thor",
}
# Rows of the altitude track, numbered from above as on the book's space map.
HIGHEST_ROW, LOW_ORBIT, INTERFACE, SURFACE = 10, 19, 20, 26
MOST_OF_A_KIND, MOST_MINEFIELDS = 10, 100

Gunnery = Annotated[int, Meta(ge=1, le=8)]
Turns = Annotated[tuple[Annotated[int, Meta(ge=1, le=50)], ...], Meta(max_length=50)]


class Battery(Data, frozen=True):
    """One fire mission a turn."""

    rounds: Annotated[tuple[Ordnance, ...], Meta(min_length=1, max_length=len(ORDNANCE))] = ORDNANCE
    stock: Annotated[dict[Ordnance, Small], Meta(description="Rounds that it has only so many of.")] = {}  # noqa: RUF012


class Ship(Data, frozen=True):
    type: str
    turns: Annotated[Turns, Meta(description="It may be called at the end of these turns.")]
    bays: Annotated[
        Annotated[tuple[Small, ...], Meta(max_length=MOST_OF_A_KIND)] | None,
        Meta(description="Which of its laser bays fire, counted from 1. All, if left out."),
    ] = None
    salvos: Annotated[int, Meta(ge=0, le=100, description="How many missile barrages it may fire.")] = 0


class Fighter(Data, frozen=True):
    turns: Annotated[Turns, Meta(description="It may attack on these turns.")]
    type: str = "strike-fighter"
    load: Annotated[tuple[Load, ...], Meta(max_length=MOST_OF_A_KIND)] = ()
    gunnery: Gunnery = STANDARD_GUNNERY


class Satellite(Data, frozen=True):
    type: str = "thor-satellite"
    row: Annotated[int, Meta(ge=HIGHEST_ROW, le=LOW_ORBIT, description="19 is the lowest orbit.")] = LOW_ORBIT


class Support(Data, frozen=True):
    artillery: Annotated[tuple[Battery, ...], Meta(max_length=MOST_OF_A_KIND)] = ()
    thor: Annotated[Turns, Meta(description="Thor may be called at the end of these turns.")] = ()
    ships: Annotated[tuple[Ship, ...], Meta(max_length=MOST_OF_A_KIND)] = ()
    fighters: Annotated[tuple[Fighter, ...], Meta(max_length=MOST_OF_A_KIND)] = ()
    satellite: Satellite | None = None
    minefields: Annotated[int, Meta(ge=0, le=MOST_MINEFIELDS, description="Laid in secret before play.")] = 0
    mine_zone: Annotated[Area, Meta(description="Where they may be laid. Anywhere, if left out.")] = ()


def joined(given: Support, bought: Support) -> Support:
    return Support(
        artillery=given.artillery + bought.artillery,
        thor=tuple(sorted({*given.thor, *bought.thor})),
        ships=given.ships + bought.ships,
        fighters=given.fighters + bought.fighters,
        satellite=given.satellite,
        minefields=given.minefields + bought.minefields,
        mine_zone=given.mine_zone,
    )
