"""Building, hiring and shopping for the strength of the whole team."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nlargest

from msgspec.structs import replace

from holotable.engine.decisions import Candidate, Decision
from holotable.games.human_interface import gear, muster, shop, teams
from holotable.games.human_interface.components import Equipment, Role
from holotable.games.human_interface.loadout import is_explosive
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.scenario import Recruit
from holotable.games.human_interface.state import PSYCHOSIS
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics.strength import Judge, Member, judge_for
from holotable.games.human_interface.tactics.weights import Weights
from holotable.games.human_interface.world import World

Roster = tuple[Recruit, ...]
# How many rosters of each size are carried on, and how many of those are equipped in full.
BEAM = 12
FINALISTS = 3
# The dearer a point is reckoned, the more and the cheaper are the members.
RATES = (1, 1.5, 2.25)


def build(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """A team of its own making, if it can make a legal one."""
    roster = _best_team(table.world, decision.side, table.weights)
    members = [f"{each.profile}{f':{each.role}' if each.role else ''}={','.join(each.kit or ())}" for each in roster]
    key = f"team {' '.join(members)}" if roster else decision.choices[0].key
    return [Candidate(key, 0, "it is the strongest team that it finds for the points")]


def spend(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """In the shop: the best gain for its price. Giving up an implant that risks psychosis is a free one."""
    world, side = table.world, decision.side
    judge, issued = judge_for(world, side, table.weights), {r.profile: r.issued for r in world.forces[side].roster}
    models, hires = {model.id: model for model in table.standing[side]}, shop.candidates(table)

    def member(profile: str, roles: Sequence[Role], kit: Sequence[str], place: str) -> Member:
        return Member(profile, tuple(roles), (*kit, *issued.get(place, ())))

    members = {
        name: member(model.profile, model.roles, [item.card for item in model.items + model.chips], model.place)
        for name, model in models.items()
    }
    now, found = judge.team(list(members.values())), [Candidate("done", 0.002, "nothing else is worth its price")]
    for choice in decision.choices:
        if choice.verb == "buy":
            old, price = members[choice.model], world.equipment[choice.card].cost
            new = replace(old, kit=(*old.kit, choice.card))
            # The issued kit comes later, and needs its room.
            if gear.kit_refusal(world, new.roles, new.kit):
                continue
        elif choice.verb == "drop":
            old, price = members[choice.model], 0
            new = replace(old, kit=tuple(card for card in old.kit if card != choice.card))
        elif choice.verb == "hire":
            veteran, price = hires[choice.card]
            roles, kit = muster.roles_of(world, veteran.profile, veteran.role), [kept.item for kept in veteran.kit]
            new = member(veteran.profile, roles, kit, models[choice.model].place)
        else:
            continue
        gain = judge.team(list((members | {choice.model: new}).values())) - now
        found.append(Candidate(choice.key, gain / (price + 0.1), "it adds most to the team for its price"))
    return found


@lru_cache(maxsize=32)
def _best_team(world: World, side: str, weights: Weights) -> Roster:
    """The points that a roster leaves over go on gear."""
    judge, budget = judge_for(world, side, weights), world.forces[side].budget or 0
    rosters = dict.fromkeys(each for rate in RATES for each in _rosters(world, side, judge, rate * weights.team_point))
    equipped = (_equipped(world, judge, roster, budget) for roster in rosters)
    return max(equipped, key=lambda roster: _strength(world, judge, roster), default=())


def _rosters(world: World, side: str, judge: Judge, rate: float) -> list[Roster]:
    """The best, if a point is worth `rate`. They grow a member at a time, each with one weapon."""

    def promise(roster: Roster) -> float:
        return _strength(world, judge, roster) - rate * teams.cost(world, roster)

    def is_legal(roster: Roster) -> bool:
        return teams.refusal(world, side, roster) is None

    recruits = [max(_armed(world, each), key=lambda one: promise((one,))) for each in _unarmed(world, side)]
    # A smallest team is a Team Leader and a Hacker, who may be one model.
    rosters: list[Roster] = [(each,) for each in recruits]
    found = list(filter(is_legal, rosters))
    while rosters:
        larger = {tuple(sorted((*roster, each), key=repr)): None for roster in rosters for each in recruits}
        rosters = nlargest(BEAM, filter(is_legal, larger), key=promise)
        found += rosters
    return nlargest(FINALISTS, found, key=lambda roster: _strength(world, judge, roster))


def _strength(world: World, judge: Judge, roster: Roster) -> float:
    return judge.team(
        [
            Member(each.profile, tuple(muster.roles_of(world, each.profile, each.role)), each.kit or ())
            for each in roster
        ]
    )


def _unarmed(world: World, side: str) -> Iterator[Recruit]:
    for profile in teams.hireable(world, side):
        for role in profile.roles if profile.one_role else (None,):
            yield Recruit(profile.id, role, ())


def _additions(world: World, recruit: Recruit) -> Iterator[tuple[Recruit, Equipment]]:
    """The recruit with each further card that it may have."""
    roles = muster.roles_of(world, recruit.profile, recruit.role)
    for card in world.equipment.values():
        kit = (*(recruit.kit or ()), card.id)
        if not gear.kit_refusal(world, roles, kit) and gear.starting_shock(world, recruit.profile, kit) < PSYCHOSIS:
            yield replace(recruit, kit=kit), card


def _armed(world: World, recruit: Recruit) -> list[Recruit]:
    return [
        recruit,
        *(each for each, card in _additions(world, recruit) if card.kind == "weapon" and not is_explosive(card)),
    ]


def _equipped(world: World, judge: Judge, roster: Roster, budget: int) -> Roster:
    while True:
        now, left = _strength(world, judge, roster), budget - teams.cost(world, roster)
        offers = [
            ((_strength(world, judge, better) - now) / (card.cost + 0.1), better)
            for place, recruit in enumerate(roster)
            for each, card in _additions(world, recruit)
            if card.cost <= left
            for better in [(*roster[:place], each, *roster[place + 1 :])]
        ]
        gain, better = max(offers, key=lambda offer: offer[0], default=(0, roster))
        if gain <= 1e-9:
            return roster
        roster = better
