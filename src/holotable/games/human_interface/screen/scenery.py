"""What a screen needs once: the floor plan, and the face of every card."""

from msgspec import Struct

from holotable.games.human_interface.floor import Room
from holotable.games.human_interface.scenario import Colour
from holotable.games.human_interface.screen.faces import Face, Sheet, faces, sheet
from holotable.games.human_interface.state import OVERDOSE, PSYCHOSIS
from holotable.games.human_interface.world import Site, World
from holotable.geometry.squares import squares_in


class DoorArt(Struct):
    id: str
    name: str
    # Its colour's initial, so that it never reads by colour alone.
    mark: str
    colour: Colour
    edges: list[list[int]]


class Console(Struct):
    id: str
    name: str
    mark: str
    colour: Colour
    square: int
    strength: int
    zone: list[int]


class Prize(Struct):
    id: str
    name: str
    square: int


class Layout(Struct):
    columns: int
    rows: int
    rooms: list[Room]
    doors: list[DoorArt]
    # Pairs of squares in different rooms with nothing between them.
    openings: list[list[int]]
    terminals: list[Console]
    objectives: list[Prize]
    entries: list[int]
    exits: list[int]


class Limits(Struct):
    psychosis: int = PSYCHOSIS
    overdose: int = OVERDOSE


class Scenery(Struct):
    floor: Layout
    faces: dict[str, Face]
    sheets: dict[str, Sheet]
    limits: Limits


def scenery(world: World) -> Scenery:
    sheets = {profile.id: sheet(world, profile) for profile in world.profiles.values()}
    return Scenery(_layout(world), faces(world), sheets, Limits())


def door_name(world: World, number: int) -> str:
    colour = world.floor.doors[number].colour
    return f"door {number}" if colour == "white" else f"{colour} door {number}"


def _layout(world: World) -> Layout:
    floor = world.floor
    doors = [door for door in floor.doors.values() if not door.lift]
    hung = {edge for door in doors for edge in door.edges}
    openings = [
        [square, to]
        for square, steps in floor.steps.items()
        for to, _ in steps
        if to - square in (1, floor.grid.width)
        and floor.area_of[to] != floor.area_of[square]
        and (square, to) not in hung
    ]
    return Layout(
        columns=floor.grid.width,
        rows=floor.grid.height,
        rooms=floor.rooms,
        doors=[
            DoorArt(
                id=str(door.number),
                name=door_name(world, door.number).capitalize(),
                mark=str(door.number) if door.colour == "white" else f"{door.colour[0].upper()}·{door.number}",
                colour=door.colour,
                edges=[list(edge) for edge in door.edges],
            )
            for door in doors
        ],
        openings=openings,
        terminals=[_console(site, site.colour) for site in world.sites.values() if site.colour],
        objectives=[Prize(site.id, site.name, site.square) for site in world.sites.values() if not site.colour],
        entries=world.entries,
        exits=list(squares_in(world.exits)),
    )


def _console(site: Site, colour: Colour) -> Console:
    mark = colour[0].upper() if site.is_security else ">_"
    return Console(site.id, site.name, mark, colour, site.square, site.strength, list(site.zone))
