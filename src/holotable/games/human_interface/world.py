"""What never changes in a game: the scenario, the options, and tables made from the components."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec
from msgspec import Struct

from holotable.engine.errors import Fault, no_such
from holotable.engine.faults import noting
from holotable.games.human_interface.components import DECKS, Card, Components, Tile
from holotable.games.human_interface.floor import Floor
from holotable.games.human_interface.loadout import Armoury, Power, is_explosive, powers_of
from holotable.games.human_interface.scenario import Area, Carried, Colour, Door, Gap, Scenario, Terminal
from holotable.geometry.squares import mask_of

# A CanDo card is its value plus this for each number of its text.
TEXT = 100


class Site(Struct, frozen=True):
    """A terminal or an objective on the map."""

    id: str
    name: str
    square: int
    # None for an objective.
    colour: Colour | None = None
    # 0 for one that is used by hand.
    strength: int = 0
    zone: tuple[int, ...] = ()
    # The doors that it governs, as bits.
    doors: int = 0

    @property
    def is_security(self) -> bool:
        return self.colour not in (None, "white")


class World:
    def __init__(self, scenario: Scenario, components: Components, options: Mapping[str, str]) -> None:
        self.scenario = scenario
        self.components = components
        self.options = options
        self.switches = {name for name, value in options.items() if value == "on"}
        self.players = int(options.get("players", 1))
        self.forces = {force.side: force for force in scenario.forces}
        self.sides = list(self.forces)
        self.carried = scenario.carried or Carried(credits=scenario.forces[0].credits)
        self.specials = [each for each in scenario.specials if each.needs in (None, *self.carried.rewards)]
        self.has_special_modifiers = any(special.stat != "guards" for special in self.specials)
        self.factions = {each.id: each for each in components.factions}
        self.profiles = {each.id: each for each in components.profiles}
        self.equipment = {each.id: each for each in components.equipment}
        # Equipment that can change hands, and that which not everyone may carry.
        self.portable = {each.id for each in components.equipment if "implant" not in each.keywords}
        self.restricted = {each.id for each in components.equipment if each.roles or "deck" in each.keywords}
        self.programs = {each.id: each for each in components.programs}
        self.cards = {card.id: card for deck in DECKS for card in components.deck(deck)}
        # The abilities of every card that no model wears, by the card's id.
        self.powers: dict[str, list[Power]] = {
            card.id: powers_of(card.id, card.name, "card", card.abilities)
            for cards in (self.cards.values(), components.cando_texts, components.programs)
            for card in cards
        }
        self.powers |= {c.id: powers_of(c.id, c.name, "adrenaline", c.abilities) for c in components.adrenaline}
        self.explosives = {
            card.id: powers_of(card.id, card.name, "item", [each for each in card.abilities if each.when == "hit"])
            for card in components.equipment
            if is_explosive(card)
        }
        self.cando = self._cando()
        plan = (scenario.areas, scenario.doors, scenario.gaps, components.tiles)
        self.floor = _floor(msgspec.json.encode(plan), options["los_corner"], options["diagonal_corner"])
        # What is wrong with the map. The checks raise these, along with their own.
        self.faults = [*self.floor.faults]
        self.sites = {each.id: self._site(each, f"terminals[{n}]") for n, each in enumerate(scenario.terminals)}
        for number, objective in enumerate(scenario.objectives):
            square = self._square(objective.at, f"objectives[{number}].at")
            self.sites[objective.id] = Site(objective.id, objective.name, square)
        # Those that are hacked, and those that are secured by hand.
        self.terminals = {site.id: site for site in self.sites.values() if site.strength}
        self.objectives = [site for site in self.sites.values() if not site.strength]
        self.near_objectives = mask_of(near for site in self.objectives for near in self.floor.within(site.square, 1))
        self.exits = mask_of(self._square(name, f"exits[{n}]") for n, name in enumerate(scenario.exits))
        entries = scenario.opfor.entries
        self.entries = [self._square(name, f"opfor.entries[{n}]") for n, name in enumerate(entries)]
        self.loadout = Armoury(self.profiles, self.equipment).loadout

    def text_of(self, card: int) -> Card | None:
        """The text on a CanDo card."""
        return self.components.cando_texts[card // TEXT - 1] if card > TEXT else None

    def library_of(self, owner: str) -> list[str]:
        """All the programs of a side, or of the terminals, in order of name."""
        factions: list[str | None] = [each.id for each in self.factions.values() if each.guards_terminals]
        if owner in self.forces:
            factions = [self.forces[owner].faction, *([None] if "blanks" in self.switches else [])]
        return sorted(card.id for card in self.programs.values() if card.faction in factions for _ in range(card.count))

    def _cando(self) -> list[int]:
        texts, cards = [text.id for text in self.components.cando_texts], []
        for number, row in enumerate(self.components.cando):
            for text in row.texts:
                if text not in texts:
                    raise Fault(f"components.cando[{number}].texts", no_such("CanDo text", text, texts))
                cards.append(row.value + TEXT * (texts.index(text) + 1))
            cards += [row.value] * (row.count - len(row.texts))
        return sorted(cards)

    def _square(self, name: str, place: str) -> int:
        with noting(self.faults):
            return self.floor.square(name, place)
        return min(self.floor.area_of)

    def _site(self, terminal: Terminal, place: str) -> Site:
        floor, square = self.floor, self._square(terminal.at, f"{place}.at")
        name = terminal.name or f"{terminal.colour.capitalize()} terminal"
        if terminal.colour == "white":
            return Site(terminal.id, name, square, "white", terminal.strength or 0)
        names, own = [room.name for room in floor.rooms], floor.rooms[floor.area_of[square]]
        for listed in terminal.zone:
            if listed not in names:
                self.faults.append(Fault(f"{place}.zone", no_such("area", listed, names)))
        zone = tuple(
            number
            for number, room in enumerate(floor.rooms)
            if (room.name in terminal.zone if terminal.zone else room.touches(own))
        )
        doors = sum(door.bit for door in floor.doors.values() if door.colour == terminal.colour and not door.lift)
        return Site(terminal.id, name, square, terminal.colour, terminal.strength or 1, zone, doors)


@lru_cache(maxsize=64)
def _floor(plan: bytes, los_corner: str, diagonal_corner: str) -> Floor:
    """Keyed by content, so that every game on the same map shares its tables."""
    areas, doors, gaps, tiles = msgspec.json.decode(plan, type=tuple[list[Area], list[Door], list[Gap], list[Tile]])
    options = {"los_corner": los_corner, "diagonal_corner": diagonal_corner}
    return Floor(areas, doors, gaps, {tile.id: tile for tile in tiles}, options)
