"""The only source of chance: a keyed counter, after an optional script."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b, sha256
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
KEY_BYTES = 32


class Draw(Struct, frozen=True, array_like=True):
    """One draw, as the record lists it: place `got` (from 0) among `among` equal possibilities."""

    among: int
    got: int


def key_from(seed: object) -> bytes:
    """The key for a seed; 256 random bits for None."""
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    return blake2b(repr(seed).encode(), digest_size=KEY_BYTES).digest()


def commitment(key: bytes) -> str:
    """What players are shown at the start, to check the key against at the end."""
    return sha256(key).hexdigest()


class Chance:
    """Draw number n is BLAKE2b(n) under the key, unless the script's item n is among the possibilities."""

    __slots__ = ("_keyed", "counter", "draws", "key", "script")

    def __init__(self, key: bytes, counter: int = 0, script: Sequence[int] = ()) -> None:
        self.key = key
        # Copying this saves hashing the key for every draw.
        self._keyed = blake2b(key=key, digest_size=8)
        self.counter = counter
        self.script = script
        self.draws: list[Draw] | None = None

    def index(self, options: Sequence[object]) -> int:
        """The place of one of the options, each as likely as the next."""
        number = self.counter
        self.counter = number + 1
        if number < len(self.script) and self.script[number] in options:
            got = options.index(self.script[number])
        else:
            keyed = self._keyed.copy()
            keyed.update(number.to_bytes(8))
            got = int.from_bytes(keyed.digest()) % len(options)
        if self.draws is not None:
            self.draws.append(Draw(len(options), got))
        return got

    def pick(self, options: Sequence[T]) -> T:
        return options[self.index(options)]

    def take(self, options: list[T]) -> T:
        """Pick one and remove it."""
        return options.pop(self.index(options))
