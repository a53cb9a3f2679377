"""What one mission of a campaign hands on to the next."""

from functools import partial

from msgspec.structs import replace

from holotable.engine.triggers import hold
from holotable.games.human_interface import gear, muster, victory
from holotable.games.human_interface.scenario import Carried, Kept, Recruit, Scenario, Veteran
from holotable.games.human_interface.state import PSYCHOSIS, Model
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import World

WINNING_PAY = 10
LOSING_PAY = 5
MOST_CREDITS = 1000
# The Cybershock that wears off between missions.
REST = 2


def carry_over(table: Table, following: Scenario) -> Scenario:
    world, state, side = table.world, table.state, table.world.sides[0]
    has_won, count = state.result is not None and state.result.winner == side, partial(victory.measure, table)
    pay = WINNING_PAY + victory.scores(table)[side] if has_won else LOSING_PAY
    earned = [reward.id for reward in world.scenario.rewards if hold(reward.if_, count)]
    rewards = tuple(dict.fromkeys([*world.carried.rewards, *earned]))
    squad = [model for model in state.models.values() if model.place]
    members = [*(veteran_of(table, model, REST) for model in squad if not model.psychotic), *state.bench]
    turned = [model for model in state.models.values() if model.psychotic]
    gone = {*world.carried.gone, *(model.profile for model in turned)}
    for model in squad:
        if model.psychotic:
            barred = gone | {member.profile for member in members} | _out_of_reach(following, rewards)
            members.append(_replacement(world, model, barred))
    # Those who turned serve OPFOR until they are destroyed.
    lost = [replace(veteran_of(table, model, 0), place=None) for model in turned if model.status != "removed"]
    lost += [each for each in world.carried.lost if each.profile not in {model.profile for model in turned}]
    credits = min(MOST_CREDITS, state.teams[side].credits + pay)
    carried = Carried(credits, tuple(members), tuple(lost), tuple(sorted(gone)), rewards, setback=not has_won)
    return replace(following, carried=carried)


def veteran_of(table: Table, model: Model, rest: int) -> Veteran:
    """It gets back what it dropped, so far as that still lies there and it has room."""
    world, items = table.world, [*model.items, *model.chips]
    for item in (item for pile in table.state.piles if pile.owner == model.id for item in pile.items):
        if gear.kit_refusal(world, model.roles, [*(each.card for each in items), item.card]) is None:
            items.append(item)
    role = model.roles[0] if world.profiles[model.profile].one_role else None
    kit, shock = tuple(Kept(item.card, item.charges) for item in items), min(PSYCHOSIS - 1, model.shock - rest)
    return Veteran(model.profile, model.place or None, role, kit, max(model.least_shock, shock))


def _out_of_reach(following: Scenario, rewards: tuple[str, ...]) -> set[str]:
    """Mercenaries who are in the next mission already, or whom the campaign has yet to win over."""
    force = following.forces[0]
    unearned = {reserve.profile for reserve in force.reserves if reserve.needs not in (None, *rewards)}
    return unearned | {recruit.profile for recruit in force.roster}


def _replacement(world: World, model: Model, barred: set[str]) -> Veteran:
    """A mercenary; or, for a Hacker or when none is left, a hired model of the same class or of any."""
    profiles = list(world.profiles.values())
    mercenaries = [each for each in profiles if world.factions[each.faction].for_hire and each.id not in barred]
    hirelings = sorted(
        (each for each in profiles if each.roles and not each.unique), key=lambda each: not each.one_role
    )
    needs_hacker = "hacker" in model.roles
    suitable = [each for each in mercenaries + hirelings if not needs_hacker or "hacker" in each.roles]
    profile = (suitable or profiles)[0]
    recruit = Recruit(profile.id, "hacker" if needs_hacker and profile.one_role else None)
    return replace(muster.fresh_veteran(world, recruit), place=model.place)
