"""The state before play, and the making of models."""

from collections.abc import Sequence
from string import ascii_uppercase

from holotable.games.human_interface import gear
from holotable.games.human_interface.components import DECKS, DeckName, Role
from holotable.games.human_interface.scenario import Force, Kept, Recruit, Veteran
from holotable.games.human_interface.state import (
    NEUTRAL,
    NOWHERE,
    OPFOR,
    PSYCHOSIS,
    Deck,
    Item,
    Library,
    Model,
    Program,
    Stack,
    State,
    Team,
    TerminalState,
)
from holotable.games.human_interface.world import World


def start(world: World) -> State:
    scenario, floor = world.scenario, world.floor
    builders = [force.side for force in scenario.forces if force.budget is not None]
    governed = sum(site.doors for site in world.terminals.values())
    doors = list(zip(scenario.doors, floor.doors.values(), strict=True))
    state = State(
        phase="build" if builders else "opening" if scenario.is_skirmish else "shop",
        queue=builders,
        teams={force.side: _team(world, force) for force in scenario.forces},
        models={},
        deck=list(world.cando),
        decks={name: _deck(world, name) for name in DECKS},
        guard_library=Library(world.library_of(OPFOR)),
        terminals={name: TerminalState() for name in world.terminals},
        closed=sum(way.bit for door, way in doors if not door.lift),
        locked=sum(way.bit for door, way in doors if (governed & way.bit if door.locked is None else door.locked)),
        alarms=[0] * len(floor.rooms),
    )
    state.locked &= state.closed
    _stack_programs(world, state)
    for force in scenario.forces:
        enlist(world, state, force, force.roster)
    places = {model.place for model in state.models.values()}
    state.bench = [veteran for veteran in world.carried.members if veteran.place not in places]
    _post_others(world, state)
    return state


def enlist(world: World, state: State, force: Force, recruits: Sequence[Recruit]) -> None:
    """Stand a team on its start squares, and share it out among its players."""
    squares = (world.floor.square(name) for name in force.start)
    veterans = {veteran.place: veteran for veteran in world.carried.members}
    for number, recruit in enumerate(recruits):
        veteran = None if recruit.unconscious else veterans.get(recruit.profile)
        model = character(world, state, force.side, veteran or fresh_veteran(world, recruit))
        model.square = world.floor.square(recruit.at) if recruit.at else next(squares)
        model.player = sum(not each.unconscious for each in recruits[:number]) % world.players + 1
        if recruit.unconscious:
            model.status, model.crippled, model.wounds, model.place = "unconscious", True, 0, ""
        state.models[model.id] = model
    # Characters come first, in seat and roster order.
    teams = [*world.sides, OPFOR, NEUTRAL]
    ordered = sorted(state.models.items(), key=lambda entry: teams.index(entry[1].team))
    state.models.clear()
    state.models.update(ordered)


def roles_of(world: World, profile: str, role: Role | None) -> list[Role]:
    card = world.profiles[profile]
    return [role or card.roles[-1]] if card.one_role else list(card.roles)


def kit_of(world: World, profile: str, kit: Sequence[str] | None) -> Sequence[str]:
    return world.profiles[profile].kit if kit is None else kit


def fresh_veteran(world: World, recruit: Recruit) -> Veteran:
    kit = tuple(Kept(card, world.equipment[card].charges) for card in kit_of(world, recruit.profile, recruit.kit))
    return Veteran(recruit.profile, recruit.profile, recruit.role, kit)


def character(world: World, state: State, team: str, veteran: Veteran) -> Model:
    """Healthy, and not yet on the map. A name that others may share gets a letter."""
    profile = world.profiles[veteran.profile]
    suffixes = [*([""] if profile.unique else []), *ascii_uppercase]
    suffix = next(each for each in suffixes if _id(profile.id, each) not in state.models)
    name, roles = f"{profile.short} {suffix}".strip(), roles_of(world, profile.id, veteran.role)
    model = Model(_id(profile.id, suffix), name, profile.id, team, roles, profile.healthy.wounds, NOWHERE)
    for kept in veteran.kit:
        gear.equip(world, model, Item(kept.item, kept.charges))
    model.least_shock = gear.starting_shock(world, profile.id, [kept.item for kept in veteran.kit])
    model.shock = min(PSYCHOSIS - 1, max(model.least_shock, veteran.shock))
    model.place = veteran.place or ""
    return model


def opfor_model(world: World, state: State, card: str, kit: Sequence[str] | None, post: int = 0) -> Model:
    """With the next model number, and not yet on the map."""
    profile = world.profiles[card]
    state.numbered += 1
    name = profile.short if profile.unique else f"{profile.short} {state.numbered}"
    roles = roles_of(world, card, None)
    model = Model(f"{card}-{state.numbered}", name, card, OPFOR, roles, profile.opfor_wounds, NOWHERE)
    model.number, model.post = state.numbered, post
    for item in kit_of(world, card, kit):
        gear.equip(world, model, gear.fresh(world, item))
    return model


def _id(profile: str, suffix: str) -> str:
    return f"{profile}-{suffix.lower()}" if suffix else profile


def _deck(world: World, name: DeckName) -> Deck:
    deck = Deck(sorted(card.id for card in world.components.deck(name) for _ in range(card.count)))
    for card in world.scenario.stacked.get(name, ()):
        deck.pile.remove(card)
        deck.top.append(card)
    return deck


def _team(world: World, force: Force) -> Team:
    team = Team(force.side, Library(world.library_of(force.side)))
    team.credits = 0 if world.scenario.is_skirmish else world.carried.credits
    for card in force.hand:
        team.library.pile.remove(card)
        team.hand.append(Program(card, seen_by=[side for side in world.sides if side != force.side]))
    return team


def _stack_programs(world: World, state: State) -> None:
    """Guards and infections that the scenario names. Anyone may read it, so they are no secret."""
    for force in world.scenario.forces:
        for slot, card in enumerate(force.infected):
            state.guard_library.pile.remove(card)
            state.teams[force.side].network[slot] = Stack(OPFOR, Program(card, face_up=True))
        for terminal in world.scenario.terminals:
            for card in terminal.guards:
                state.guard_library.pile.remove(card)
                guard = Stack(OPFOR, Program(card, seen_by=list(world.sides)))
                state.terminals[terminal.id].guards.setdefault(force.side, []).append(guard)


def _post_others(world: World, state: State) -> None:
    opfor = world.scenario.opfor
    placed = [(post.profile, post.kit, n, at) for n, post in enumerate(opfor.protocol, 1) for at in post.at]
    placed += [(other.profile, other.kit, 0, other.at) for other in opfor.others if other.at]
    for profile, kit, number, at in placed:
        model = opfor_model(world, state, profile, kit, number)
        model.square = world.floor.square(at)
        state.models[model.id] = model
    for neutral in world.scenario.neutrals:
        model = character(world, state, NEUTRAL, Veteran(neutral.profile))
        model.square, model.wounds = world.floor.square(neutral.at), world.profiles[neutral.profile].opfor_wounds
        state.models[model.id] = model
