"""Wounds, healing, stun and Cybershock."""

from holotable.engine.decisions import Steps
from holotable.engine.words import counted
from holotable.games.human_interface import adrenaline, cando, loot
from holotable.games.human_interface.picks import pick
from holotable.games.human_interface.state import NOWHERE, OPFOR, PSYCHOSIS, Model
from holotable.games.human_interface.table import Table


def full_wounds(table: Table, model: Model) -> int:
    """The top of its dial, on the side that its card shows."""
    if table.is_character(model) or model.psychotic:
        return table.loadouts[model.id].skills.wounds
    return table.world.profiles[model.profile].opfor_wounds


def wound(table: Table, model: Model, number: int, rule: str, by: Model | None = None) -> Steps[None]:
    if number <= 0 or model.status != "standing":
        return
    model.wounds = max(0, model.wounds - number)
    if table.entry is not None:
        left = f", and has {model.wounds} left" if model.wounds else ""
        table.tell_of(model, rule, f"takes {counted(number, 'Wound')}{left}.", "harm", number=number)
    if model.wounds:
        return
    is_character = table.is_character(model)
    if (is_character or model.psychotic) and not model.crippled:
        yield from _cripple(table, model)
    elif is_character:
        _knock_out(table, model)
    else:
        yield from loot.offer_spoils(table, model, by)
        square = model.square
        table.set_status(model, "removed")
        table.tell_of(model, "opfor.wounds", "is removed.", "leave", square=square)


def revival_square(table: Table, model: Model) -> int:
    """Its own square, or else the first free one beside it; NOWHERE if there is none."""
    for square in (model.square, *table.floor.within(model.square, 1)):
        if not table.crowd >> square & 1 and table.is_adjacent(model.square, square):
            return square
    return NOWHERE


def can_heal(table: Table, model: Model) -> bool:
    if model.status == "unconscious":
        return revival_square(table, model) != NOWHERE
    return model.status == "standing" and model.wounds < full_wounds(table, model)


def heal(table: Table, model: Model, number: int) -> None:
    if number <= 0 or not can_heal(table, model):
        return
    model.wounds = min(full_wounds(table, model), model.wounds + number)
    if model.status == "unconscious":
        model.square = revival_square(table, model)
        table.set_status(model, "standing")
        table.tell_of(model, "ruling.healing", f"is revived, crippled, with {model.wounds} Wounds.", note="Revived")
    else:
        table.tell_of(model, "ruling.healing", f"is healed to {model.wounds} Wounds.", note="Healed")


def stun(table: Table, model: Model) -> None:
    if model.status == "standing" and not model.stunned:
        model.stunned = True
        table.tell_of(model, "state.stunned", "is stunned until clean-up.", note="Stunned")


def feels_shock(table: Table, model: Model) -> bool:
    return model.status == "standing" and table.is_character(model)


def shock(table: Table, model: Model, change: int, rule: str) -> None:
    if not feels_shock(table, model):
        return
    model.shock = min(PSYCHOSIS, max(model.least_shock, model.shock + change))
    table.tell_of(model, rule, f"is now at Cybershock {model.shock}.", note=f"Cybershock {change:+}")
    if model.shock >= PSYCHOSIS:
        _turn_psychotic(table, model)


def shock_test(table: Table, model: Model, rule: str) -> Steps[None]:
    if feels_shock(table, model) and not (yield from cando.standard(table, model, "mental", "Cybershock test", rule)):
        shock(table, model, 1, "shock.test")


def leave_network(table: Table, model: Model) -> None:
    """A Main Hacker who falls, leaves or turns takes the team's SR along."""
    team = table.state.teams[model.team]
    if team.hacker == model.id:
        team.hacker, team.sr = "", 0
        table.tell_team(model.team, "sr.hacker-down", f"loses its SR with {model.name}.")


def _cripple(table: Table, model: Model) -> Steps[None]:
    model.crippled = True
    table.refit(model)
    model.wounds = full_wounds(table, model)
    table.count(model.team, "cripples")
    table.tell_of(model, "wound.cripple", f"is crippled, with {model.wounds} Wounds.", note="Crippled")
    working = [chip for chip in model.chips if chip.off != "mission"]
    if len(working) > 1:
        choices = list(dict.fromkeys(pick("choose", card=chip.card) for chip in working))
        choice = (yield from table.ask(model, "chip", choices, model)) if table.is_character(model) else choices[-1]
        next(chip for chip in working if chip.card == choice.card).off = "mission"
        table.refit(model)
        table.tell_of(model, "equip.chips", f"switches off the {table.world.equipment[choice.card].name} chip.")


def _knock_out(table: Table, model: Model) -> None:
    model.stunned = model.holds_doors = False
    table.set_status(model, "unconscious")
    table.count(model.team, "fallen")
    table.tell_of(model, "wound.unconscious", "falls unconscious.", note="Down")
    adrenaline.discard_all(table, model)
    leave_network(table, model)
    if "looting" in table.world.switches:
        loot.drop(table, model, "adv.loot-drop")


def _turn_psychotic(table: Table, model: Model) -> None:
    state = table.state
    adrenaline.discard_all(table, model)
    leave_network(table, model)
    state.numbered += 1
    model.team, model.psychotic, model.number, model.holds_doors = OPFOR, True, state.numbered, False
    # It acts in the next step 6 to begin.
    model.activated = state.phase in ("response", "opfor")
    table.refit(model)
    table.lay_out()
    table.tell_of(model, "shock.psychosis", "is lost to Cyberpsychosis, and now acts as OPFOR.", note="Psychosis")
