"""Building a team for a budget."""

from collections.abc import Sequence

from holotable.engine.decisions import Decision, Refusal, Steps
from holotable.engine.errors import no_such
from holotable.games.human_interface import gear, muster
from holotable.games.human_interface.components import DRONES, ROLE_NAMES, Profile, Role
from holotable.games.human_interface.picks import Pick, of_text
from holotable.games.human_interface.scenario import MAX_MEMBERS, Recruit
from holotable.games.human_interface.state import PSYCHOSIS
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.world import World

# The least and the most of each class.
CAPS: dict[Role, tuple[int, int]] = {
    "leader": (1, 1),
    "hacker": (1, 2),
    "ronin": (0, 2),
    "skimmer": (0, 2),
    "uberboy": (0, 2),
}
MOST_DRONES = 2
MOST_FOREIGN_DRONES = 1
MODELS_PER_MERCENARY = 2
MOST_LETTERS = 3000


def hireable(world: World, side: str) -> list[Profile]:
    """The side's own faction, mercenaries and anybody's drones."""
    faction = world.forces[side].faction
    return [
        profile
        for profile in world.profiles.values()
        if profile.faction == faction or world.factions[profile.faction].for_hire or _is_drone(profile)
    ]


def cost(world: World, recruits: Sequence[Recruit]) -> int:
    kits = (card for recruit in recruits for card in muster.kit_of(world, recruit.profile, recruit.kit))
    return sum(world.profiles[each.profile].cost for each in recruits) + sum(
        world.equipment[card].cost for card in kits
    )


def read(world: World, text: str) -> list[Recruit] | Refusal:
    """Members are parted by spaces, and each is `profile[:class][=item,item]`. The team's rules are not applied."""
    if len(text) > MOST_LETTERS:
        return Refusal("team.class-caps", "That list is far too long for a team.")
    recruits = []
    for member in text.split():
        head, has_kit, kit = member.partition("=")
        name, _, wanted = head.partition(":")
        if name not in world.profiles:
            return Refusal("team.faction", no_such("model", name, world.profiles))
        profile, cards = world.profiles[name], tuple(card for card in kit.split(",") if card)
        role = next((role for role in profile.roles if role == wanted), None)
        if (wanted or profile.one_role) and role is None:
            classes = " or ".join(f"{name}:{role}" for role in profile.roles)
            return Refusal("team.class-use", f"Give the class of {profile.short}, as {classes}.")
        if unknown := [card for card in cards if card not in world.equipment]:
            return Refusal("team.budget", no_such("equipment", unknown[0], world.equipment))
        recruits.append(Recruit(name, role if profile.one_role else None, cards if has_kit else None))
    return recruits


def parse(world: World, side: str, text: str) -> list[Recruit] | Refusal:
    recruits = read(world, text)
    return recruits if isinstance(recruits, Refusal) else refusal(world, side, recruits) or recruits


def refusal(world: World, side: str, recruits: Sequence[Recruit]) -> Refusal | None:
    force, allowed = world.forces[side], hireable(world, side)
    for recruit in recruits:
        profile, kit = world.profiles[recruit.profile], muster.kit_of(world, recruit.profile, recruit.kit)
        if profile not in allowed:
            return Refusal("team.faction", f"{profile.short} belongs to another faction.")
        if profile.unique and sum(each.profile == profile.id for each in recruits) > 1:
            return Refusal("ruling.team-count", f"A team can have only one {profile.short}.")
        if why := gear.kit_refusal(world, muster.roles_of(world, profile.id, recruit.role), kit):
            return Refusal(why.rule, f"{profile.short}: {why.reason}")
        if gear.starting_shock(world, profile.id, kit) >= PSYCHOSIS:
            return Refusal("shock.start", f"{profile.short} would start at Cybershock {PSYCHOSIS}, and be lost.")
    if why := _make_up_refusal(world, force.faction, recruits):
        return why
    if len(recruits) > (room := min(MAX_MEMBERS, len(force.start))):
        return Refusal("setup.map", f"There are start squares for {room} models.")
    if (price := cost(world, recruits)) > (force.budget or 0):
        return Refusal("team.budget", f"That team costs {price}, and the budget is {force.budget}.")
    return None


def build(table: Table, side: str) -> Steps[None]:
    world, force = table.world, table.world.forces[side]
    ready = list(dict.fromkeys(of_text("team", " ".join(team.members)) for team in force.ready))
    choice: Pick = yield Decision(side, "build", ready, open=True)
    recruits = parse(world, side, choice.detail)
    assert not isinstance(recruits, Refusal)
    muster.enlist(world, table.state, force, recruits)
    table.lay_out()
    table.tell_team(side, "team.budget", f"fields a team of {cost(world, recruits)} points.")
    for model in table.standing[side]:
        kit = ", ".join(world.equipment[item.card].name for item in (*model.items, *model.chips)) or "nothing"
        table.tell_of(model, "setup.map", f"takes the field with {kit}.", "enter", square=model.square)


def interpret(table: Table, side: str, key: str) -> Pick | Refusal:
    """An unlisted key at a `build` decision."""
    verb, _, text = key.partition(" ")
    if verb != "team":
        return Refusal("team.budget", 'Give a team, such as "team morgan len-ka bombshell".')
    recruits = parse(table.world, side, text)
    return recruits if isinstance(recruits, Refusal) else Pick(key, "team", detail=text)


def _is_drone(profile: Profile) -> bool:
    return any(role in DRONES for role in profile.roles)


def _make_up_refusal(world: World, faction: str, recruits: Sequence[Recruit]) -> Refusal | None:
    roles = [role for each in recruits for role in muster.roles_of(world, each.profile, each.role)]
    for role, (least, most) in CAPS.items():
        if not least <= roles.count(role) <= most:
            allowed = f"exactly {most}" if least == most else f"{least} to {most}"
            return Refusal("team.class-caps", f"A team has {allowed} of the class {ROLE_NAMES[role]}.")
    profiles = [world.profiles[each.profile] for each in recruits]
    drones = [profile for profile in profiles if _is_drone(profile)]
    if len(drones) > MOST_DRONES or sum(drone.faction != faction for drone in drones) > MOST_FOREIGN_DRONES:
        return Refusal("team.drones", "A team has up to 2 drones, of which 1 may be of another faction.")
    own = sum(profile.faction == faction for profile in profiles)
    if sum(each.faction != faction and not _is_drone(each) for each in profiles) > own // MODELS_PER_MERCENARY:
        return Refusal("team.mercenaries", "Each mercenary needs 2 models of the team's own faction.")
    return None
