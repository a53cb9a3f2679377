"""Before a co-operative mission: spending credits, and hiring reserves."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from holotable.engine.decisions import Refusal, Steps, settle
from holotable.games.human_interface import campaign, gear, muster
from holotable.games.human_interface.components import Equipment, Role
from holotable.games.human_interface.picks import DONE, Pick, pick
from holotable.games.human_interface.scenario import Recruit, Veteran
from holotable.games.human_interface.state import PSYCHOSIS, Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import World

RULE = "house.shop"


class Customer(Struct, frozen=True):
    """All about a Character that decides what it may buy. Its Cybershock is that which it will start with."""

    id: str
    name: str
    roles: tuple[Role, ...]
    kit: tuple[str, ...]
    shock: int


def visit(table: Table) -> Steps[None]:
    """One model buys an item once, and one place changes hands once, so that a visit ends."""
    side, made = table.world.sides[0], set[tuple[str, str]]()
    if not table.state.teams[side].credits and not candidates(table):
        return
    while (choice := (yield from settle(side, "shop", options(table, made)))).verb != "done":
        model = table.state.models[choice.model]
        made.add((model.place, choice.card if choice.verb == "buy" else choice.verb))
        if choice.verb == "hire":
            _hire(table, model, choice.card)
        else:
            _trade(table, model, table.world.equipment[choice.card], choice.verb == "buy")


def buy_refusal(table: Table, model: Model, card: Equipment) -> Refusal | None:
    credits = table.state.teams[model.team].credits
    if card.cost > credits:
        return Refusal(RULE, f"{card.name} costs {card.cost} credits, and the team has {credits}.")
    return _fitting_refusal(table.world, _customer(table, model), card)


def candidates(table: Table) -> dict[str, tuple[Veteran, int]]:
    """Who could be hired, by profile, and for how much. Those on the bench come back for nothing."""
    world, force = table.world, table.world.scenario.forces[0]
    taken = {*world.carried.gone, *(model.profile for model in table.members(force.side))}
    found = {
        reserve.profile: (muster.fresh_veteran(world, Recruit(reserve.profile)), reserve.price)
        for reserve in force.reserves
        if reserve.profile not in taken and reserve.needs in (None, *world.carried.rewards)
    }
    return found | {veteran.profile: (veteran, 0) for veteran in table.state.bench}


def options(table: Table, made: set[tuple[str, str]]) -> list[Pick]:
    world, force, picks = table.world, table.world.scenario.forces[0], []
    members, credits = table.standing[force.side], table.state.teams[force.side].credits
    required = [recruit.profile for recruit in force.roster if recruit.required]
    hackers, hires = sum("hacker" in model.roles for model in members), candidates(table)
    served = {place for place, _ in made}
    for model in members:
        customer = _customer(table, model)
        wares = _wares(world, customer, credits)
        picks += (
            wares if model.place not in served else [each for each in wares if (model.place, each.card) not in made]
        )
        # Nothing is sold back, so dropping is only ever a way to make room.
        picks += [pick("drop", model.id, card) for card in dict.fromkeys(customer.kit)] if credits else []
        if model.place not in required and (model.place, "hire") not in made:
            for veteran, price in hires.values():
                keeps_hacker = "hacker" in muster.roles_of(world, veteran.profile, veteran.role)
                if price <= credits and (keeps_hacker or hackers > 1 or "hacker" not in model.roles):
                    picks.append(pick("hire", model.id, veteran.profile))
    return [*picks, DONE]


def _customer(table: Table, model: Model) -> Customer:
    kit = tuple([item.card for item in model.items + model.chips])
    return Customer(model.id, model.name, tuple(model.roles), kit, model.shock + table.world.forces[model.team].shock)


def _fitting_refusal(world: World, customer: Customer, card: Equipment) -> Refusal | None:
    if card.id in customer.kit and not card.charges:
        return Refusal("ruling.modifiers", f"{customer.name} has {card.name} already, and two do not stack.")
    if card.shock and customer.shock + card.shock >= PSYCHOSIS:
        return Refusal("shock.start", f"That would take {customer.name} to Cybershock {PSYCHOSIS}.")
    return gear.kit_refusal(world, customer.roles, [*customer.kit, card.id])


@lru_cache(maxsize=2048)
def _wares(world: World, customer: Customer, credits: int) -> list[Pick]:
    return [choice for cost, choice in _fitting(world, customer) if cost <= credits]


@lru_cache(maxsize=2048)
def _fitting(world: World, customer: Customer) -> list[tuple[int, Pick]]:
    cards = [card for card in world.equipment.values() if _fitting_refusal(world, customer, card) is None]
    return [(card.cost, pick("buy", customer.id, card.id)) for card in cards]


def _trade(table: Table, model: Model, card: Equipment, is_buying: bool) -> None:
    world = table.world
    if is_buying:
        table.state.teams[model.team].credits -= card.cost
        gear.equip(world, model, gear.fresh(world, card.id))
    else:
        gear.take_from(model.chips if card.kind == "chip" else model.items, card.id)
    least = gear.starting_shock(world, model.profile, [item.card for item in (*model.items, *model.chips)])
    model.shock, model.least_shock = model.shock + least - model.least_shock, least
    table.refit(model)
    table.tell_of(model, RULE, f"buys {card.name} for {card.cost} credits." if is_buying else f"gives up {card.name}.")


def _hire(table: Table, old: Model, profile: str) -> None:
    state, (veteran, price) = table.state, candidates(table)[profile]
    state.teams[old.team].credits -= price
    state.bench = [each for each in state.bench if each is not veteran]
    state.bench.append(replace(campaign.veteran_of(table, old, rest=0), place=None))
    new = muster.character(table.world, state, old.team, replace(veteran, place=old.place))
    new.square, new.player = old.square, old.player
    models = [new if model is old else model for model in state.models.values()]
    state.models.clear()
    state.models.update((model.id, model) for model in models)
    table.refit(new)
    table.lay_out()
    paid = f", for {price} credits" if price else ""
    table.tell_of(new, RULE, f"takes the place of {old.name}{paid}.", "enter", square=new.square, target=old.id)
