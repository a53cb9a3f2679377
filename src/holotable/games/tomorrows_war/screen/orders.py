"""Standing orders."""

from msgspec import Struct


class Orders(Struct):
    pass
