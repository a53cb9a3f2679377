"""What a screen may ask between choices. No answer depends on a secret."""

from msgspec import Struct


class Query(Struct):
    pass


class Answer(Struct):
    pass
