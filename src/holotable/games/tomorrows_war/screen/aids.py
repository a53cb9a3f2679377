"""What a screen shows beside a decision."""

from msgspec import Struct


class Aids(Struct):
    pass
