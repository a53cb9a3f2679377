"""What never changes in a game: the scenario, the options, the sequence of play, and tables made from components."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from msgspec.structs import replace

from holotable.games.centurion.battlefield import Battlefield, check_named
from holotable.games.centurion.components import Area, Components
from holotable.games.centurion.designs import Armory, Mount
from holotable.games.centurion.modules import Module, Stage, sequence_with
from holotable.games.centurion.scenario import Scenario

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

        in_play = [module for module in modules if module.option is None or options[module.option] == "yes"]
        self.on_entering = [module.on_entering for module in in_play if module.on_entering]
        self.to_hit = [module.to_hit for module in in_play if module.to_hit]
        sequence = sequence_with(stages, in_play)
        self.stages = {stage.name: stage for stage in sequence}
        first_of_turn = next(stage for stage in sequence if stage.phase != "set-up")
        self.stage_after = {stage.name: then for stage, then in pairwise([*sequence, first_of_turn])}

        sheets = {sheet.id: sheet for sheet in (*components.sheets, *scenario.maps)}
        chart = {terrain.id: terrain for terrain in components.terrain}
        self.field = Battlefield([[sheets[name] for name in row] for row in scenario.sheets], chart)
        self._areas: dict[Area, frozenset[int]] = {}
        self._named = 0

    def area(self, parts: Area) -> frozenset[int]:
        if parts not in self._areas:
            hexes = self.field.area(parts)
            check_named(self._named + len(hexes))
            self._areas[parts], self._named = frozenset(hexes), self._named + len(hexes)
        return self._areas[parts]

    def field_with(self, storeys: Mapping[int, int]) -> Battlefield:
        """The map with these buildings cut down."""
        return _ruined(self.field, tuple(storeys.items())) if storeys else self.field

    @cached_property
    def objectives(self) -> list[int]:
        """The hexes that the goals speak of."""
        measures = (measure for place, measure in self.scenario.measures() if place.startswith("goals"))
        return sorted({hex for measure in measures for hex in self.area(measure.area)})


@lru_cache(maxsize=32)
def _ruined(field: Battlefield, storeys: tuple[tuple[int, int], ...]) -> Battlefield:
    return field.ruined(dict(storeys))
