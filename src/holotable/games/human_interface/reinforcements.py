"""OPFOR coming onto the map."""

from holotable.games.human_interface import cando, muster
from holotable.games.human_interface.scenario import Post
from holotable.games.human_interface.state import OPFOR, Boon, Model
from holotable.games.human_interface.table import Table

EXTRA_MODELS = {"protocol_1": 1, "protocol_2": 2}


def wanted(table: Table, number: int) -> int:
    """How many models the Security Protocol's post of this number, from 1, calls for. Extras join the first."""
    count = table.world.scenario.opfor.protocol[number - 1].count
    if number > 1:
        return count
    cards = sum({boon.name: boon.n for boon in table.state.boons if boon.stat == "protocol"}.values())
    return count + EXTRA_MODELS.get(table.state.difficulty, 0) + table.world.carried.setback + cards


def reinforce(table: Table) -> None:
    """Bring the Security Protocol up to strength."""
    world, posts = table.world, [model.post for model in table.standing[OPFOR]]
    for number, post in enumerate(world.scenario.opfor.protocol, 1):
        for _ in range(wanted(table, number) - posts.count(number)):
            _call(table, post, number, "opfor.reinforce")


def scheduled(table: Table) -> None:
    for arrival in table.world.scenario.opfor.others:
        if arrival.at is None and arrival.turn == table.state.turn:
            _call(table, Post(arrival.profile, kit=arrival.kit), 0, "mode.precedence")


def spawn(table: Table, count: int) -> None:
    """Models that are outside the Protocol, and are not replaced."""
    for post in table.world.scenario.opfor.protocol[:1] * count:
        _call(table, post, 0, "mode.precedence")


def enter(table: Table, model: Model, rule: str) -> None:
    """By the entry point that draws the highest card, or as near to it as there is room."""
    state, floor, entries = table.state, table.floor, table.world.entries
    names = [f"entry {number}" for number in range(1, len(entries) + 1)]
    entry = cando.highest(table, entries, names, "opfor.entry", "the entry points")
    free = floor.router(0).rings(1 << entry, 0, ~table.crowd)[-1] & ~table.crowd
    if not free:
        return
    model.square = (free & -free).bit_length() - 1
    model.activated = state.phase in ("response", "opfor")
    state.models[model.id] = model
    table.lay_out()
    table.tell_of(model, rule, f"enters on {floor.names[model.square]}.", "enter", square=model.square)
    if model.square != entry:
        # For one turn: the first in which it acts.
        when = "next" if model.activated else "this"
        state.boons.append(Boon("Crowded entry", "speed", -1, model.id, until=state.turn + model.activated))
        table.tell_of(model, "opfor.crowded", f"finds the entry point taken, and has -1 Speed {when} turn.")


def _call(table: Table, post: Post, number: int, rule: str) -> None:
    world, state = table.world, table.state
    came = (model.profile == post.profile and model.number for model in state.models.values())
    if world.entries and not (world.profiles[post.profile].unique and any(came)):
        enter(table, muster.opfor_model(world, state, post.profile, post.kit, post=number), rule)
