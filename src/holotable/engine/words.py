"""Small helpers for wording."""

from collections.abc import Sequence

MINUS = "\N{MINUS SIGN}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", MINUS)


def counted(number: int, noun: str, zero: str = "0") -> str:
    return f"1 {noun}" if number == 1 else f"{number or zero} {noun}s"


def all_of(number: int) -> str:
    return "Both" if number == 2 else f"All {number}"


def listed(parts: Sequence[str]) -> str:
    """As "a, b and c"."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
