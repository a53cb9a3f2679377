"""What never changes in a game: the scenario, the options, and tables made from the components."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

import msgspec

from holotable.engine.decisions import Term
from holotable.games.night_of_man.battlefield import Battlefield
from holotable.games.night_of_man.components import Block, Board, Card, Components, RangeBand, Terrain
from holotable.games.night_of_man.picks import Pick, Verb
from holotable.games.night_of_man.profiles import Profile, profile_of
from holotable.games.night_of_man.scenario import MAX_SQUARES, Measure, Scenario
from holotable.games.night_of_man.sight import Sight
from holotable.geometry.squares import mask_of

CARD_VERBS: tuple[Verb, ...] = ("bid", "discard", "keep", "command")


class World:
    def __init__(self, scenario: Scenario, components: Components, options: Mapping[str, str]) -> None:
        self.scenario = scenario
        self.components = components
        self.options = options
        self.cards = {card.number: card for card in components.cards}
        self.end_turns = [card.number for card in components.cards if card.upper == "end-turn"]
        self.types = {kind.id: kind for kind in components.units}
        self.enhancements = {each.id: each for each in components.enhancements}
        self.boards = {board.id: board for board in (*components.boards, *scenario.maps)}
        # The choice that plays each block of each card.
        self.plays = {card.number: _plays(card) for card in components.cards}
        self.card_picks = {verb: {n: Pick(f"{verb} {n}", verb, card=n) for n in self.cards} for verb in CARD_VERBS}
        self.blocks = {block for plays in self.plays.values() for block in plays}
        self.has_power_cards = any(card.power and card.upper == "fire" for card in components.cards)
        self.he_range = _range_terms(components.he_ranges, components.he_ranges[-1].to, "fire.he-total")
        self.ap_range = _range_terms(components.ap_ranges, MAX_SQUARES // 2, "ap.penetrate")
        self.profiles = {
            kind.id: (profile_of(kind, False, ()), profile_of(kind, True, ())) for kind in components.units
        }
        self._built: dict[tuple[str, ...], Profile] = {}
        self._areas: dict[Measure, list[int]] = {}

    def built(self, kind: str, build: Sequence[str]) -> Profile:
        key = (kind, *build)
        if key not in self._built:
            self._built[key] = profile_of(self.types[kind], False, [self.enhancements[e] for e in build])
        return self._built[key]

    def survey(self, boards: Sequence[str]) -> tuple[Battlefield, Sight]:
        """The map of these boards. Until a skirmish has boards, any one stands in."""
        laid = [self.boards[board] for board in boards] or [self.components.boards[0]]
        strict = self.options["los_corners"] == "strict"
        return _survey(msgspec.json.encode(laid) + b"\n" + self._chart, strict)

    def area(self, measure: Measure) -> list[int]:
        """The squares that a measure names."""
        if measure not in self._areas:
            field = self.survey(self.scenario.boards)[0]
            squares = field.area(measure.area)
            self._areas[measure] = [n for n in squares if measure.terrain in (None, *field.terrain[n])]
        return self._areas[measure]

    @cached_property
    def objectives(self) -> int:
        return mask_of(square for _, measure in self.scenario.measures() for square in self.area(measure))

    @cached_property
    def _chart(self) -> bytes:
        return msgspec.json.encode(self.components.terrain)


@lru_cache(maxsize=64)
def _survey(boards_and_chart: bytes, strict: bool) -> tuple[Battlefield, Sight]:
    """Keyed by content, so that every game on the same map shares its sight tables."""
    boards, chart = boards_and_chart.split(b"\n")
    terrain = {row.id: row for row in msgspec.json.decode(chart, type=list[Terrain])}
    field = Battlefield(msgspec.json.decode(boards, type=list[Board]), terrain)
    return field, Sight(field, strict)


def _plays(card: Card) -> dict[Block, Pick]:
    blocks = [block for block in (card.upper, card.lower) if block is not None]
    return {b: Pick(f"play {card.number} {b}", "play", card=card.number, detail=b) for b in blocks}


def _range_terms(bands: Sequence[RangeBand], longest: int, rule: str) -> list[Term]:
    return [
        Term(f"Range {n}", next((band for band in bands if n <= band.to), bands[-1]).modifier, rule)
        for n in range(longest + 1)
    ]
