"""Doors: opening, closing, locking, holding and forcing them."""

from collections.abc import Sequence

from holotable.engine.decisions import Decision, Refusal, Steps, Term
from holotable.games.human_interface import abilities, alarms, cando, stats
from holotable.games.human_interface.cues import Cue
from holotable.games.human_interface.floor import Doorway
from holotable.games.human_interface.picks import DONE, Pick, pick
from holotable.games.human_interface.situations import Activation, Occasion, Party, Test
from holotable.games.human_interface.state import OPFOR, Boon, Model
from holotable.games.human_interface.table import Table

DEFENCE = 13
MOST_WORKINGS = 2


def controlled(table: Table, side: str) -> int:
    """The doors whose terminal the side holds."""
    doors = 0
    for name, terminal in table.state.terminals.items():
        if terminal.holder == side:
            doors |= table.world.terminals[name].doors
    return doors


def barred(table: Table, team: str) -> int:
    """The doors that a team's models cannot simply open."""
    state = table.state
    if team != OPFOR:
        return state.closed & state.locked & ~controlled(table, team)
    has_key = 0 < table.world.scenario.opfor.master_key <= state.turn
    return 0 if has_key else state.closed & state.locked


def holder(table: Table, door: Doorway, other_than: Model | None = None) -> Model | None:
    """A Character who keeps the door from closing."""
    for model in table.characters:
        if model.holds_doors and door.squares >> model.square & 1 and not model.stunned and model is not other_than:
            return model
    return None


def open_refusal(table: Table, model: Model, door: Doorway) -> Refusal | None:
    if not table.state.closed & door.bit:
        return Refusal("door.unlocked", "That door is already open.")
    if not door.squares >> model.square & 1:
        return Refusal("ruling.doorway", f"{model.name} must stand at a door to work it.")
    if table.state.locked & door.bit and barred(table, model.team) & door.bit:
        return Refusal("door.locked", f"That door is locked, and the team does not hold the {door.colour} terminal.")
    return None


def close_refusal(table: Table, model: Model | None, door: Doorway) -> Refusal | None:
    """With no model, for closing it from afar."""
    if table.state.closed & door.bit:
        return Refusal("door.unlocked", "That door is already closed.")
    if door.lift:
        return Refusal("ruling.doorway", "A lift's entrance is always open.")
    if table.state.smashed & door.bit:
        return Refusal("adv.force-door", "That door has been smashed.")
    if model and not door.squares >> model.square & 1:
        return Refusal("ruling.doorway", f"{model.name} must stand at a door to work it.")
    if other := holder(table, door, model):
        return Refusal("door.hold", f"{other.name} is holding that door open.")
    return None


def picks(table: Table, activation: Activation) -> list[Pick]:
    """Opening or closing each door that the Character stands at."""
    model, found = activation.model, []
    for door in table.floor.doors_at[model.square]:
        if activation.handled.count(door.number) < MOST_WORKINGS:
            if table.state.closed & door.bit:
                if open_refusal(table, model, door) is None:
                    found.append(pick("open", door=door.number))
            elif close_refusal(table, model, door) is None:
                found.append(pick("close", door=door.number))
    return found


def work(table: Table, activation: Activation, choice: Pick) -> None:
    door = table.floor.doors[choice.door]
    activation.handled.append(door.number)
    if choice.verb == "open":
        open_by_hand(table, activation.model, door)
    else:
        table.state.closed |= door.bit
        _tell(table, activation.team, "door.unlocked", f"{activation.model.name} closes", door)


def open_by_hand(table: Table, model: Model, door: Doorway) -> None:
    state, rule = table.state, "door.unlocked"
    if state.locked & door.bit:
        rule = "door.master-key" if model.team == OPFOR else "door.locked"
        if model.team != OPFOR or table.world.options["master_key"] == "unlocks":
            state.locked &= ~door.bit
    state.closed &= ~door.bit
    _tell(table, model.team, rule, f"{model.name} opens", door)


def would_change(table: Table, door: Doorway, operation: str) -> bool:
    """For an ability. One that opens is of use only on a locked door."""
    is_closed, is_locked = bool(table.state.closed & door.bit), bool(table.state.locked & door.bit)
    return is_closed and is_locked != (operation == "lock")


def apply(table: Table, operation: str, number: int, everywhere: bool) -> None:
    """A card's effect on one door, or on every closed one. Only doors with a terminal on the map can be locked."""
    state, governed = table.state, sum(site.doors for site in table.world.terminals.values())
    for door in table.floor.doors.values():
        if not state.closed & door.bit or not (everywhere or door.number == number):
            continue
        before = state.closed, state.locked
        if operation != "lock":
            state.locked &= ~door.bit
        elif governed & door.bit:
            state.locked |= door.bit
        if operation == "open":
            state.closed &= ~door.bit
        if before != (state.closed, state.locked):
            _tell(table, None, "ruling.lock-state", f"That {operation}s", door)


def can_force(table: Table, model: Model) -> bool:
    return "force_door" in table.world.switches and bool(table.loadouts[model.id].keywords & {"cyberarm", "cyberlegs"})


def force_picks(table: Table, model: Model) -> list[Pick]:
    if not can_force(table, model):
        return []
    shut = table.state.closed & table.state.locked
    return [pick("force", door=door.number) for door in table.floor.doors_at[model.square] if shut & door.bit]


def force_terms(table: Table, model: Model, boons: Sequence[Boon] = ()) -> list[Term]:
    physical = stats.skill_terms(table, model, "physical", "adv.force-door", 0, boons)
    return physical + stats.terms(table, model, "force", 0, "", boons)


def force(table: Table, model: Model, door: Doorway) -> Steps[None]:
    state, side = table.state, model.team
    table.tell_of(model, "adv.force-door", f"tries to force {door.name}.")
    alarms.sound(table, model, "alarm.force", "Forcing a door")
    occasion = Occasion("test", model, stats=("physical", "force"))
    yield from abilities.occur(table, occasion)
    party = Party(model.name, side, model, force_terms(table, model, occasion.boons))
    yield from cando.run(table, Test("beat", f"Forcing {door.name}", "adv.force-door", [party], DEFENCE))
    if cando.score(party) > DEFENCE:
        state.smashed |= door.bit
        state.closed &= ~door.bit
        state.locked &= ~door.bit
        _tell(table, side, "adv.force-door", f"{model.name} smashes", door)
    else:
        table.tell(side, "ruling.force-door", "The door holds.")


def remote_picks(table: Table, doors: int) -> list[Pick]:
    state, found = table.state, []
    for door in table.floor.doors.values():
        if doors & door.bit:
            if state.locked & door.bit:
                found.append(pick("unlock", door=door.number))
            elif state.closed & door.bit:
                found += [pick("open", door=door.number), pick("lock", door=door.number)]
            if close_refusal(table, None, door) is None:
                found.append(pick("close", door=door.number))
    return found


def remote_window(table: Table, side: str) -> Steps[None]:
    """One change to each door that the side controls."""
    state, doors, hacker = table.state, controlled(table, side), table.hacker(side)
    while doors and table.standing[side] and (choices := remote_picks(table, doors)):
        choice: Pick = yield Decision(side, "doors", [*choices, DONE], player=hacker.player if hacker else 1)
        if choice.verb == "done":
            return
        door = table.floor.doors[choice.door]
        doors &= ~door.bit
        if choice.verb in ("open", "close"):
            state.closed ^= door.bit
        else:
            state.locked ^= door.bit
        _tell(table, side, "door.remote", f"{table.name_of(side)} remotely {choice.verb}s", door)


def close_all(table: Table) -> None:
    for door in table.floor.doors.values():
        if not table.state.closed & door.bit and close_refusal(table, None, door) is None:
            table.state.closed |= door.bit
            _tell(table, None, "cleanup.doors", "Clean-up closes", door)


def condition(table: Table, door: Doorway) -> str:
    state = table.state
    if state.closed & door.bit:
        return "locked" if state.locked & door.bit else "closed"
    return "smashed" if state.smashed & door.bit else "open"


def _tell(table: Table, team: str | None, rule: str, deed: str, door: Doorway) -> None:
    if table.entry is not None:
        table.tell(team, rule, f"{deed} {door.name}.", Cue("door", door=door.number, note=condition(table, door)))
