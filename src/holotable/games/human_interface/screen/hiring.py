"""The team builder's help: who can be hired, and how a team in the making stands."""

from typing import Annotated

from msgspec import Meta, Struct

from holotable.engine.decisions import Refusal
from holotable.engine.words import listed
from holotable.games.human_interface import muster, teams
from holotable.games.human_interface.components import ROLE_NAMES, Name, Role
from holotable.games.human_interface.scenario import Recruit
from holotable.games.human_interface.world import World


class Hand(Struct, forbid_unknown_fields=True):
    """One member, with all of its kit."""

    profile: Name
    role: Role | None
    kit: Annotated[list[Name], Meta(max_length=40)]


class Applicant(Struct):
    hand: Hand
    role: str
    cost: int


class Ready(Struct):
    name: str
    members: list[Hand]


class Hiring(Struct):
    budget: int
    ready: list[Ready]
    recruits: list[Applicant]


class Draft(Struct):
    # The key that would play it, or else why it cannot be played.
    key: str | None
    refusal: Refusal | None
    spent: int
    costs: list[int]


def hiring(world: World, side: str) -> Hiring:
    force, ready, applicants = world.forces[side], [], []
    for team in force.ready:
        recruits = teams.read(world, " ".join(team.members))
        assert not isinstance(recruits, Refusal)
        ready.append(Ready(team.name, [_hand(world, recruit) for recruit in recruits]))
    for profile in teams.hireable(world, side):
        roles: list[Role | None] = [*profile.roles] if profile.one_role else [None]
        for role in roles:
            recruit = Recruit(profile.id, role)
            classes = listed([ROLE_NAMES[each] for each in muster.roles_of(world, profile.id, role)])
            applicants += [Applicant(_hand(world, recruit), classes, teams.cost(world, [recruit]))] * bool(classes)
    return Hiring(force.budget or 0, ready, applicants)


def draft(world: World, side: str, members: list[Hand]) -> Draft:
    text = " ".join(f"{each.profile}{f':{each.role}' if each.role else ''}={','.join(each.kit)}" for each in members)
    recruits = teams.read(world, text)
    if isinstance(recruits, Refusal):
        return Draft(None, recruits, 0, [])
    refusal, costs = teams.refusal(world, side, recruits), [teams.cost(world, [recruit]) for recruit in recruits]
    return Draft(None if refusal else f"team {text}", refusal, sum(costs), costs)


def _hand(world: World, recruit: Recruit) -> Hand:
    return Hand(recruit.profile, recruit.role, [*muster.kit_of(world, recruit.profile, recruit.kit)])
