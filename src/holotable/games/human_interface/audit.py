"""What is true of every state between steps. Saved games are held to it, and so is every test game."""

from collections import Counter

from holotable.engine.errors import Fault, require
from holotable.engine.files import within
from holotable.games.human_interface import gear
from holotable.games.human_interface.components import DECKS, FIGHTERS
from holotable.games.human_interface.state import NEUTRAL, NOWHERE, OPFOR, PSYCHOSIS, SLOTS, Model, Stack, State, Team
from holotable.games.human_interface.world import World

QUEUED = ("build", "refill", "cyber", "first-doors", "activation", "last-doors")


def audit(world: World, state: State) -> None:
    floor, sides = world.floor, world.sides
    require("turn", 1 <= state.turn <= world.scenario.turns, "It is past the scenario's turns.")
    require("teams", [team.side for team in state.teams.values()] == list(state.teams) == sides, "Wrong sides.")
    require("terminals", list(state.terminals) == list(world.terminals), "They are not the scenario's.")
    require("alarms", len(state.alarms) == len(floor.rooms) and min(state.alarms) >= 0, "Give a count for each area.")
    named = {*state.queue, *state.real_order, *state.secured.values(), state.initiative or sides[0]}
    require("", named <= set(sides) and set(state.secured) <= set(world.sites), "It names an unknown side or site.")
    require("queue", state.phase not in QUEUED or bool(state.queue), "Somebody must be next in this phase.")
    require("real_order", state.phase not in ("refill", "cyber") or bool(state.real_order), "It is empty.")
    require("phase", state.phase != "initiative" or len(sides) == 2, "Only a skirmish has initiative.")
    require("phase", state.phase != "build" or all(world.forces[each].ready for each in state.queue), "No budget.")
    doors = sum(door.bit for door in floor.doors.values() if not door.lift)
    require("closed", not (state.closed | state.locked | state.smashed) & ~doors, "It names an unknown door.")
    require("smashed", not state.smashed & (state.closed | state.locked), "A smashed door cannot be shut.")
    for key, model in state.models.items():
        with within(f"models.{key}"):
            require("id", model.id == key, "It differs from the name that it is filed under.")
            _audit_model(world, model)
    squares = [model.square for model in state.models.values() if model.status == "standing"]
    require("models", len(set(squares)) == len(squares), "Two models share a square.")
    for side, team in state.teams.items():
        with within(f"teams.{side}"):
            _audit_team(world, state, team)
    _audit_tokens(world, state)
    _audit_cards(world, state)
    _audit_programs(world, state)


def _audit_model(world: World, model: Model) -> None:
    require("profile", model.profile in world.profiles, "There is no such profile.")
    require("team", model.team in (*world.sides, OPFOR, NEUTRAL), "There is no such team.")
    require("player", 1 <= model.player <= world.players, "There is no such player.")
    is_on_map = model.status in ("standing", "unconscious")
    require("square", model.square in world.floor.area_of if is_on_map else model.square == NOWHERE, "Wrong square.")
    profile, is_character = world.profiles[model.profile], model.team in world.sides
    most = (profile.crippled if model.crippled else profile.healthy).wounds
    most = most if is_character or model.psychotic else profile.opfor_wounds
    require("wounds", (model.status == "standing") <= model.wounds <= most, "It is off the dial.")
    require("status", model.status != "unconscious" or (is_character and model.crippled), "It cannot lie there.")
    require("shock", 0 <= model.shock <= PSYCHOSIS - is_character, "It is off the dial.")
    kit = [item.card for item in (*model.items, *model.chips)]
    require("items", set(kit) <= set(world.equipment), "It has unknown equipment.")
    if why := gear.kit_refusal(world, model.roles, kit):
        raise Fault("items", why.reason)
    require("adrenaline", not model.adrenaline or is_character, "Only Characters have any.")


def _audit_team(world: World, state: State, team: Team) -> None:
    require("network", len(team.network) == SLOTS, f"A Network has {SLOTS} slots.")
    require("", min(team.sr, team.credits, team.hush) >= 0, "SR and credits stop at 0.")
    require("bid", team.bid is None, "No bid is open between steps.")
    hacker = state.models.get(team.hacker)
    is_able = hacker is not None and hacker.team == team.side and hacker.status == "standing"
    require("hacker", is_able or (not team.hacker and not team.sr), "SR need a conscious Hacker.")
    require("agendas", all(1 <= agenda.player <= world.players for agenda in team.agendas), "Unknown player.")


def _audit_tokens(world: World, state: State) -> None:
    squares = [mine.square for mine in state.mines] + [pile.square for pile in state.piles]
    require("", all(square in world.floor.area_of for square in squares), "A mine or a pile is off the map.")
    cards = [mine.card for mine in state.mines] + [item.card for pile in state.piles for item in pile.items]
    cards += [kept.item for veteran in state.bench for kept in veteran.kit]
    require("", set(cards) <= set(world.equipment), "A mine, a pile or the bench has unknown equipment.")
    require("mines", all(mine.layer in state.models for mine in state.mines), "Nobody of that name laid it.")
    require("bench", all(veteran.profile in world.profiles for veteran in state.bench), "Unknown profile.")


def _audit_cards(world: World, state: State) -> None:
    require("deck", sorted(state.deck + state.discards) == world.cando, "CanDo cards are missing or extra.")
    require("decks", set(state.decks) == set(DECKS), "A deck is missing.")
    held = {
        "adrenaline": [card for model in state.models.values() for card in model.adrenaline],
        "agendas": [agenda.card for team in state.teams.values() for agenda in team.agendas],
    }
    for name, deck in state.decks.items():
        cards = [*deck.pile, *deck.top, *deck.discards, *held.get(name, ())]
        cards += [state.in_force[name]] if name in state.in_force else []
        printed = Counter({card.id: card.count for card in world.components.deck(name)})
        require(f"decks.{name}", Counter(cards) == printed, "Cards are missing or extra.")


def _audit_programs(world: World, state: State) -> None:
    stacks: list[Stack] = [stack for team in state.teams.values() for stack in team.network if stack]
    for name, terminal in state.terminals.items():
        guards = [guard for dealt in terminal.guards.values() for guard in dealt]
        is_sound = terminal.holder in (None, *world.sides) and set(terminal.guards) <= set(world.sides)
        owners = all(each.owner == OPFOR for each in guards) and all(
            s.owner == terminal.holder for s in terminal.garrison
        )
        require(f"terminals.{name}", is_sound and owners, "Its holder or its guards' owner is wrong.")
        cards = [world.programs.get(guard.program.card) for guard in (*guards, *terminal.garrison)]
        require(f"terminals.{name}", all(card and card.type in FIGHTERS for card in cards), "That cannot guard.")
        stacks += [*guards, *terminal.garrison]
    require("teams", all(stack.owner in (*world.sides, OPFOR) for stack in stacks), "A program has no owner.")
    for owner in (*world.sides, OPFOR):
        team = state.teams.get(owner)
        library = team.library if team else state.guard_library
        programs = [each for s in stacks if s.owner == owner for each in (s.program, s.booster) if each]
        found = [each.card for each in (*programs, *library.top, *(team.hand if team else ()))]
        is_whole = sorted(found + library.pile + library.discards) == world.library_of(owner)
        require(f"teams.{owner}.library" if team else "guard_library", is_whole, "Programs are missing or extra.")
