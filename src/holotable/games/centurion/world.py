"""What never changes in a game: the scenario, the options, the sequence of play, and tables made from components."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from holotable.games.centurion.battlefield import Battlefield, Changes, check_named
from holotable.games.centurion.components import SIDES, Area, Components
from holotable.games.centurion.designs import Armory, Mount
from holotable.games.centurion.modules import Module, Stage
from holotable.games.centurion.options import CHAPTERS
from holotable.games.centurion.scenario import Arrival, Platoon, Scenario
from holotable.games.centurion.state import State

SQUAD_WEAPONS = ("small-arms", "tvlg", "mortar")


class World(Armory):
    def __init__(
        self,
        scenario: Scenario,
        components: Components,
        options: Mapping[str, str],
        stages: Sequence[Stage],
        modules: Sequence[Module],
    ) -> None:
        super().__init__(components)
        self.scenario = scenario
        self.options = options
        self.budget = scenario.budget and replace(scenario.budget, points=int(options["points"]))
        self.squad_mounts = {key: Mount(key, self.weapons[key]) for key in SQUAD_WEAPONS}
        self.chapters = frozenset(each.name for each in CHAPTERS if options.get(each.name) == "yes")
        self.players = {side: int(options.get(f"{side}_players", 1)) for side in SIDES}
        self.is_shared = max(self.players.values()) > 1

        self.installations = {each.id: each for each in components.installations}
        self.warships = {each.id: each for each in components.warships}
        self.barrages = {each.id: each for each in components.barrages}
        self.aircraft = {each.id: each for each in components.aircraft}
        self.guided = {each.id: each for each in components.guided}
        if "installations" in self.chapters:
            self.designs |= {each.id: self.turret_of(each) for each in components.installations}

        in_play = [module for module in modules if module.option is None or options.get(module.option) == "yes"]
        self.on_leaving = [module.on_leaving for module in in_play if module.on_leaving]
        self.on_finding = [module.on_finding for module in in_play if module.on_finding]
        self.on_harm = [module.on_harm for module in in_play if module.on_harm]
        self.on_entering = [module.on_entering for module in in_play if module.on_entering]
        self.to_hit = [module.to_hit for module in in_play if module.to_hit]
        sequence = [stage for stage in stages if not stage.needs or self.chapters.intersection(stage.needs)]
        self.stages = {stage.name: stage for stage in sequence}
        first_of_turn = next(stage for stage in sequence if stage.phase != "set-up")
        self.stage_after = {stage.name: then for stage, then in pairwise([*sequence, first_of_turn])}

        sheets = {sheet.id: sheet for sheet in (*components.sheets, *scenario.maps)}
        chart = {terrain.id: terrain for terrain in components.terrain}
        self.field = Battlefield([[sheets[name] for name in row] for row in scenario.sheets], chart)
        self._areas: dict[Area, frozenset[int]] = {}
        self._named = 0
        # By a vehicle's type and its encoded sheet: how a view shows it.
        self.sheets_shown: dict[tuple[str, bytes], Any] = {}

    def area(self, parts: Area) -> frozenset[int]:
        if parts not in self._areas:
            hexes = self.field.area(parts)
            check_named(self._named + len(hexes))
            self._areas[parts], self._named = frozenset(hexes), self._named + len(hexes)
        return self._areas[parts]

    def arrival(self, platoon: Platoon) -> Arrival | None:
        """How a platoon comes by air, if the chapters in play let it."""
        can_fly = "air" in self.chapters and (platoon.by == "landing" or "flight" in self.chapters)
        return platoon.by if can_fly else None

    def field_as_built(self, state: State) -> Battlefield:
        """The map with its installations."""
        return _changed(self.field, Changes(tuple(state.forts.items()))) if state.forts else self.field

    def field_in(self, state: State) -> Battlefield:
        """The map with all that the battle has done to it."""
        if not (state.storeys or state.ground or state.smoke or state.paths):
            return self.field_as_built(state)
        paths = tuple((origin, hex) for hex, origins in state.paths.items() for origin in origins)
        forts, storeys, ground = tuple(state.forts.items()), tuple(state.storeys.items()), tuple(state.ground.items())
        return _changed(self.field, Changes(forts, storeys, ground, tuple(state.smoke), paths))

    @cached_property
    def everywhere(self) -> frozenset[int]:
        return frozenset(self.field.grid)

    @cached_property
    def objectives(self) -> list[int]:
        """The hexes that the goals speak of."""
        measures = (measure for place, measure in self.scenario.measures() if place.startswith("goals"))
        return sorted({hex for measure in measures for hex in self.area(measure.area)})


@lru_cache(maxsize=32)
def _changed(field: Battlefield, changes: Changes) -> Battlefield:
    return field.changed(changes)
