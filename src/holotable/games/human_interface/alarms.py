"""Alarm tokens, which draw OPFOR."""

from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table


def change(table: Table, model: Model, number: int, rule: str, cause: str) -> None:
    """Add tokens to a Character's area, or take them away. Nobody else raises any."""
    if model.status != "standing" or not table.is_character(model):
        return
    alarms, area = table.state.alarms, table.floor.area_of[model.square]
    alarms[area] = max(0, alarms[area] + number)
    table.count(model.team, "alarms", max(0, number))
    if table.entry is not None:
        text = f"{cause}: {number:+} alarm in {table.floor.rooms[area].name}, making {alarms[area]}."
        table.tell(model.team, rule, text, Cue("alarm", area=area, number=alarms[area]))


def sound(table: Table, model: Model, rule: str, cause: str) -> None:
    """The one alarm of an action. Its rule stands for its kind."""
    if table.world.options["alarm_repeat"] == "once_per_kind":
        if rule in model.noises:
            return
        model.noises.append(rule)
    change(table, model, 1, rule, cause)


def is_noticed(table: Table, team: str, square: int) -> bool:
    return "breach" not in table.world.switches or not table.covers(team, square)


def presence(table: Table) -> None:
    """As the Real World phase ends: one alarm for each Character, and then what programs cancel."""
    for model in table.characters:
        if is_noticed(table, model.team, model.square):
            change(table, model, 1, "alarm.presence", f"{model.name}'s presence")
        else:
            table.tell(model.team, "adv.breach", f"{model.name} is in a held zone, and raises no alarm.")
    for side, team in table.state.teams.items():
        if team.hush and (hacker := table.hacker(side)):
            change(table, hacker, -team.hush, "alarm.cards", "A program covers the noise")
        team.hush = 0
