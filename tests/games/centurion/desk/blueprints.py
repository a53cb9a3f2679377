"""Designs as their files hold them."""

import json

from holotable.engine import documents
from holotable.games.centurion.desk.designer import appraise

HEAD = {"format": 1, "game": "centurion", "kind": "design"}
# The book's worked example.
EXAMPLE = {
    **HEAD,
    "title": "Anvil",
    "engine": 1500,
    "shields": {"front": 70, "left": 50, "right": 50, "stern": 70, "bottom": 10},
    "armor": {"front": 90, "left": 60, "right": 60, "stern": 70, "bottom": 40, "turret": 90},
    "weapons": {
        "turret": ["200mm", "vulcan-3"],
        "hull-1": ["laser-1.5/3", "smlm-2", "tvlg-4"],
        "hull-2": ["laser-1.5/3", "smlm-2", "tvlg-4"],
    },
    "digger": True,
}


def hull(turret=(), first=(), second=(), **fields):
    """With nothing but an engine, unless it is given."""
    weapons = {"turret": turret, "hull-1": first, "hull-2": second}
    return {**HEAD, "title": "Hull", "engine": 2500, "weapons": weapons, **fields}


def appraised(design):
    return appraise(documents.parse(json.dumps(design)))


def line(design, rule):
    """The power, tons and cost of that step of the worksheet, if it has one."""
    lines = appraised(design).worksheet.lines
    return next(((each.power, each.tons, each.cost) for each in lines if each.rule == rule), None)


def broken(design):
    return [breach.rule for breach in appraised(design).breaches]
