"""The options of a game: their defaults, and what players choose."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.errors import UnknownName, known, no_such


class Option(Struct, frozen=True):
    """A choice fixed when a game is created. `values` explains each; the first is the default."""

    name: str
    title: str
    values: dict[str, str]
    rule: str
    # Offered at once, not among the finer points.
    is_main: bool = False


def with_defaults(options: Iterable[Option], defaults: Mapping[str, str]) -> list[Option]:
    """With a scenario's own choice first among each option's values."""
    return [
        replace(option, values={value: option.values[value], **option.values})
        if (value := defaults.get(option.name, "")) in option.values
        else option
        for option in options
    ]


def check_defaults(options: Iterable[Option], defaults: Mapping[str, str]) -> None:
    values = {option.name: option.values for option in options}
    for name, value in defaults.items():
        known("options", "option", name, values)
        known(f"options.{name}", f"{name} setting", value, values[name])


# Each game's options keep its own words, and any of these will do for a switch.
SWITCH_WORDS = (("yes", "on", "true"), ("no", "off", "false"))


def settle_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, str]:
    """Every option's value, with defaults for those not given."""
    named = {option.name: option for option in options}
    settled = {name: next(iter(option.values)) for name, option in named.items()}
    for name, value in given.items():
        if name not in named:
            raise UnknownName(no_such("option", name, named))
        spellings = next((words for words in SWITCH_WORDS if str(value).lower() in words), (str(value),))
        if not (meant := [word for word in spellings if word in named[name].values]):
            raise UnknownName(no_such(f"{name} setting", value, named[name].values))
        settled[name] = meant[0]
    return settled
