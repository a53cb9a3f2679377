"""Holotable's public Python API. Anything not named here is internal."""

from holotable.bots.catalog import Bot, bot
from holotable.engine.catalog import scenarios
from holotable.engine.decisions import Choice, Decision, Plan, Result
from holotable.engine.errors import BadFile, HolotableError, IllegalChoice, NotRecorded, UnknownName
from holotable.engine.game import Game
from holotable.engine.opening import load, new
from holotable.lab.learning import env

__all__ = [
    "BadFile",
    "Bot",
    "Choice",
    "Decision",
    "Game",
    "HolotableError",
    "IllegalChoice",
    "NotRecorded",
    "Plan",
    "Result",
    "UnknownName",
    "bot",
    "env",
    "load",
    "new",
    "scenarios",
]
