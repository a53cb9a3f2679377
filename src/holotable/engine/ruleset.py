"""All that the layers above know of a game."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from importlib.resources.abc import Traversable
from types import NoneType
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from holotable.engine.census import Census
from holotable.engine.chance import Chance
from holotable.engine.decisions import Candidate, Choice, Decision, Plan, Prompt, Refusal, Steps
from holotable.engine.desk import Tool
from holotable.engine.files import Migrations
from holotable.engine.generic import Forecast, GenericAids, GenericView, Nothing
from holotable.engine.luck import Trial
from holotable.engine.options import Option
from holotable.engine.record import Event
from holotable.engine.reference import TABLE_RULES, Rule
from holotable.engine.scenario import BaseScenario
from holotable.engine.table import BaseTable
from holotable.engine.weights import BaseWeights
from holotable.engine.words import capital

W = TypeVar("W")
T = TypeVar("T", bound=BaseTable[Any])


class Types(Struct, frozen=True, kw_only=True):
    """A game's own types, by which its files, records and requests are decoded."""

    scenario: Any
    state: Any
    components: Any = Nothing
    cue: Any = NoneType
    choice: Any = Choice
    view: Any = GenericView
    scenery: Any = NoneType
    aids: Any = GenericAids
    query: Any = Nothing
    answer: Any = NoneType
    orders: Any = Nothing
    weights: Any = BaseWeights


class Ruleset(ABC, Generic[W, T]):
    """A game. W is its world: the scenario, components and tables that never change in play."""

    id: str
    title: str
    tagline: str
    blurb: str
    # Place in the list of games, lowest first.
    order: int = 100
    types: Types
    # Holds `reference.toml`, `scenarios/*.toml`, and perhaps `components/*.toml` and `computer.toml`.
    data: Traversable
    desk: Sequence[Tool] = ()
    # For the game's scenarios, wherever they are kept, and for its component packs.
    scenario_migrations: Migrations = ()
    pack_migrations: Migrations = ()
    # Without one, reports leave out units and maps, and observations hold only the choices.
    census: Census | None = None
    # For a clock: the first words of the keys that pass, and the kinds of decision at which passing is a blunder.
    passing: Sequence[str] = ()
    never_passed: Sequence[str] = ()
    # For a hint: the first words of the keys that make up a route, which it tells by the last `step <place>` alone,
    # and the labels that go without saying after another choice.
    strides: Sequence[str] = ()
    unspoken: Sequence[str] = ()
    # The standing orders that name a moment of one battle, and must not come along to a campaign's next.
    fleeting: Sequence[str] = ()
    # The kinds of decision at which the veteran searches. Their candidates are scored in the points of `evaluate`.
    searched: Sequence[str] = ()

    @cached_property
    def reference(self) -> dict[str, Rule]:
        text = (self.data / "reference.toml").read_bytes()
        rules = msgspec.toml.decode(text, type=dict[str, list[Rule]])["rules"]
        return {rule.id: rule for rule in (*rules, *TABLE_RULES)}

    @cached_property
    def levels(self) -> Mapping[str, BaseWeights]:
        """The weights of each level of the computer. One that the game does not list has the regular's."""
        file, table = self.data / "computer.toml", dict[str, self.types.weights]  # type: ignore[name-defined]
        return defaultdict(
            self.types.weights, msgspec.toml.decode(file.read_bytes(), type=table) if file.is_file() else {}
        )

    # Setting up

    @abstractmethod
    def sides(self, scenario: BaseScenario[Any]) -> dict[str, str]:
        """The name of each side that players take, by id."""

    def options(self, scenario: Any) -> Sequence[Option]:
        return ()

    def seats(self, scenario: Any, options: Mapping[str, str]) -> list[str]:
        """Each side, and `side/2` and so on for further players on it."""
        return list(self.sides(scenario))

    @abstractmethod
    def world(self, scenario: Any, components: Any, options: Mapping[str, str]) -> W:
        """Raises Fault if the scenario and components do not make a playable game."""

    @abstractmethod
    def start(self, world: W) -> Any:
        """The state before the first step."""

    @abstractmethod
    def table(self, world: W, state: Any, chance: Chance) -> T: ...

    @abstractmethod
    def audit(self, world: W, state: Any) -> None:
        """Raises Fault unless the state, taken between steps, could arise in play."""

    def takes(self, scenario: Any) -> Sequence[str]:
        """The kinds of document, such as designs, that players may bring to this scenario."""
        return ()

    def adopt(self, components: Any, documents: Sequence[Any]) -> Any:
        """The components, with what those documents add to them."""
        return components

    def carry_over(self, table: T, scenario: Any) -> Any:
        """A campaign's next scenario, given as shipped, with what this finished game hands on."""
        return scenario

    def migrate(self, record: dict[str, Any], version: int) -> None:
        """Rewrite a record's plain data from format `version` to the next."""
        raise NotImplementedError(f"{self.id} has no migration from format {version}")

    # Playing

    @abstractmethod
    def step(self, table: T) -> Steps[None]:
        """One short run of play. The last one sets the state's result."""

    def interpret(self, table: T, decision: Decision[Any], key: str) -> Choice | Refusal:
        """For a key that is not listed: the choice it means in an open decision, or why not."""
        return Refusal("table.choice", "That is not one of the choices.")

    @abstractmethod
    def scores(self, table: T) -> dict[str, int]: ...

    def winner_against(self, world: W, side: str) -> str | None:
        """Who wins if the only side that players take resigns."""
        return None

    def measure(self, table: T, measure: Any) -> int:
        """The present value of one of the game's own measures in goals and lessons."""
        raise NotImplementedError(f"{self.id} has no measures")

    # Secrets

    def secrets(self, table: T, seat: str) -> Sequence[str]:
        """What this seat alone knows, in sentences. Only the default view asks."""
        return ()

    def view(self, table: T, seat: str | None) -> Any:
        """All that the seat may know. It must share nothing mutable with the state."""
        known = list(self.secrets(table, seat)) if seat else []
        return GenericView(self.sketch(table), self.progress(table), dict(self.scores(table)), known)

    def views(self, table: T, names: Sequence[str | None]) -> list[Any]:
        """A server asks for every seat's after every choice, so a game may build what they share only once."""
        return [self.view(table, seat) for seat in names]

    def open_view(self, table: T, seat: str | None) -> Any:
        """The seat's view with every secret shown, for the replay of a finished game."""
        view = self.view(table, seat)
        if isinstance(view, GenericView):
            view.secrets = [line for side in view.scores for line in self.secrets(table, side)]
        return view

    @abstractmethod
    def resample(self, table: T, seat: str, chance: Chance) -> None:
        """Redraw in place everything hidden from the seat, from what it knows and `chance` alone."""

    # Help for screens and bots: each uses only what the deciding or asking seat knows.

    def scenery(self, world: W) -> Any:
        """What a screen needs once: components and the like."""
        return None

    def is_setting_up(self, table: T) -> bool:
        return False

    @abstractmethod
    def progress(self, table: T) -> str:
        """A few public words on how far the game has come."""

    @abstractmethod
    def sketch(self, table: T) -> str:
        """The board as text, as a spectator sees it."""

    @abstractmethod
    def prompt(self, table: T, decision: Decision[Any]) -> Prompt: ...

    def label(self, table: T, decision: Decision[Any], choice: Any) -> str:
        return capital(choice.key)

    def forecast(self, table: T, decision: Decision[Any], choice: Any) -> Forecast | None:
        """The odds of a choice that leaves something to chance. Only the default aids ask."""
        return None

    def aids(self, table: T, decision: Decision[Any]) -> Any:
        """What a screen shows beside the choices."""
        forecasts = {each.key: found for each in decision.choices if (found := self.forecast(table, decision, each))}
        return GenericAids(forecasts, list(self.plans(table, decision)))

    def plans(self, table: T, decision: Decision[Any]) -> Sequence[Plan]:
        return ()

    def interrupts(self, event: Event[Any], seat: str) -> bool:
        """Whether a seat would want to reconsider its plan after this event."""
        return False

    def answer(self, table: T, seat: str | None, decision: Decision[Any] | None, query: Any) -> Any:
        """Answer a query. `decision` is None unless it is this seat's."""
        return None

    def standing_answer(self, table: T, decision: Decision[Any], orders: Any) -> Choice | None:
        """What a seat's standing orders answer, by public facts alone; None to ask the player."""
        return None

    def trials(self, world: W, event: Event[Any]) -> Iterable[Trial]:
        """The dice and cards that an event tells of, for a summary of luck."""
        return ()

    def mail_orders(self) -> Any:
        """The standing orders that the by-mail preset gives every seat."""
        return self.types.orders()

    def idle_answer(self, table: T, decision: Decision[Any], orders: Any) -> Choice | None:
        """The answer to a prompt with nothing to play. Skipping one tells the enemy so: only for those who agree."""
        choice: Choice | None = decision.choices[0] if decision.is_forced else None
        return choice

    def safe_pass(self, decision: Decision[Any]) -> Choice | None:
        """The choice that passes, declines or ends, unless that is a blunder here."""
        passes = (choice for choice in decision.choices if choice.key.partition(" ")[0] in self.passing)
        return None if decision.kind in self.never_passed else next(passes, None)

    def default_answer(self, table: T, decision: Decision[Any]) -> Choice:
        """What a clock answers: pass, decline or end where that is safe. A game of nothing else still ends."""
        if passing := self.safe_pass(decision):
            return passing
        return decision.choice(max(self.candidates(table, decision), key=lambda candidate: candidate.score).key)

    def ahead(self, table: T, seat: str, asked: str) -> Sequence[Plan]:
        """What a seat may queue while another is `asked` that kind of decision, such as its own bid."""
        return ()

    def candidates(self, table: T, decision: Decision[Any]) -> Sequence[Candidate]:
        """The choices worth considering, scored. Never empty. Until a game scores them, its computer plays blind."""
        return [Candidate(choice.key, 0) for choice in decision.choices]

    def weigh(self, table: T, decision: Decision[Any], weights: BaseWeights) -> Sequence[Candidate]:
        """The candidates by another level's weights."""
        usual, table.weights = table.weights, weights
        try:
            return self.candidates(table, decision)
        finally:
            table.weights = usual

    def horizon(self, table: T) -> object:
        """A search plays on until this changes: by default, to the end of the turn."""
        return self.progress(table)

    def evaluate(self, table: T, side: str) -> float:
        """How far a side is ahead, at the horizon or once the game is over. It is asked only of samples."""
        scores = self.scores(table)
        return 2 * scores[side] - sum(scores.values())
