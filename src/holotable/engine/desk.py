"""A game's desk: tools that work without a match, and the kinds of document that they keep."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from holotable.engine.files import Migrations
from holotable.engine.triggers import Data


class BaseDocument(Data, frozen=True, kw_only=True):
    """What every document begins with, in a file and in the library."""

    format: int
    game: str
    kind: str
    title: Annotated[str, Meta(min_length=1, max_length=60)]


class Kind(Struct, frozen=True, kw_only=True):
    id: str
    # As in "a valid vehicle design".
    noun: str
    # A subclass of BaseDocument.
    type: Any
    # Raises Fault unless the document is sound, and sums it up in a few words.
    check: Callable[[Any], str]
    migrations: Migrations = ()

    @property
    def format(self) -> int:
        return len(self.migrations) + 1


class Tool(ABC):
    """A page of a game's own, such as a designer. It keeps nothing between queries."""

    id: str
    query_type: Any
    answer_type: Any
    kinds: Sequence[Kind] = ()

    @abstractmethod
    def answer(self, query: Any) -> Any:
        """Raises Fault, or IllegalChoice with its rule, if there is none."""
