"""Twins for the common suite, built without the resampler, and a planted leak for each kind of secret."""

from functools import partial
from random import Random

import msgspec

from holotable.engine.decisions import side_of
from holotable.games.human_interface import intrusion, network, secrets
from holotable.games.human_interface.components import DEFENSIVE, FIGHTERS
from holotable.games.human_interface.screen import view
from holotable.games.human_interface.state import OPFOR
from holotable.games.human_interface.table import Table
from tests.games.scenes import with_state
from tests.suite import kit

SPAN = 16
# Decisions at which an enemy's different choices may look alike.
FACE_DOWN = ("bid", "cyber", "commit", "defence")


def is_hidden(program, side):
    return program is not None and not program.face_up and side not in program.seen_by


def hidden_in(stacks, side):
    return [each for stack in stacks for each in (stack.program, stack.booster) if is_hidden(each, side)]


def enemy_stacks(state, side):
    stacks = [stack for team in state.teams.values() for stack in team.network if stack]
    stacks += [stack for terminal in state.terminals.values() for stack in terminal.garrison]
    return [stack for stack in stacks if stack.owner not in (side, OPFOR)]


def guards(state):
    return [guard for terminal in state.terminals.values() for dealt in terminal.guards.values() for guard in dealt]


def others_agendas(state, seat):
    own = (side_of(seat), int(seat.partition("/")[2] or 1))
    held = [(side, agenda) for side, team in state.teams.items() for agenda in team.agendas]
    return [agenda for side, agenda in held if (side, agenda.player) != own and not agenda.revealed]


def in_the_open(game, seat):
    """The state with every secret from the seat, or from a spectator, blotted out. It knows nothing of views."""
    table, found = game.table, []
    for viewer in (seat, "nobody"):
        side = side_of(viewer)
        state = game.edition.decode_state(msgspec.json.encode(table.state))
        battle = msgspec.json.decode(msgspec.json.encode(table.battle), type=type(table.battle))
        fielded = [each.stack for each in (battle.attacker, battle.defender) if each.stack] if battle else []
        stacks = [*enemy_stacks(state, side), *guards(state), *(stack for stack in fielded if stack.owner != side)]
        libraries = [state.guard_library, *(team.library for team in state.teams.values())]
        tops = [each for library in libraries for each in library.top if is_hidden(each, side)]
        for program in hidden_in(stacks, side):
            # What a player paid for it is no secret.
            is_guard = any(stack.program is program and stack.owner == OPFOR for stack in stacks)
            program.card = "" if is_guard else str(table.world.programs[program.card].install)
        for card in [*tops, *others_agendas(state, viewer)]:
            card.card = ""
        for deck in [*libraries, state.decks["agendas"]]:
            deck.pile = [""] * len(deck.pile)
        for team in state.teams.values():
            if team.side != side:
                team.bid = None
                team.hand = sorted("" if is_hidden(each, side) else each.card for each in team.hand)
        found.append(msgspec.json.encode([state, battle]))
    return found


def play(game, key):
    """As a served match would, with the default standing orders."""
    game.play(key)
    while game.decision:
        answer = game.rules.standing_answer(game.table, game.decision, game.rules.types.orders())
        if answer is None:
            break
        game.play(answer)
    return game


def secretly(game, random, verbs):
    """At random, but with a liking for these verbs."""
    choices = game.decision.choices
    return random.choice([each for each in choices if each.verb in verbs] or choices)


def alike_runs(games, seat, random):
    """Pairs of choices, different where the enemy acts face down, until something is revealed."""
    first, second = (game.copy() for game in games)
    runs = []
    while first.decision and len(runs) < SPAN:
        choice = secretly(first, random, ("invade",) if first.decision.seat == seat else ("install", "field"))
        others = [each.key for each in second.decision.choices if each.key == choice.key] if second.decision else []
        if first.decision.side != side_of(seat) and first.decision.kind in FACE_DOWN and second.decision:
            unlike = [each.key for each in second.decision.choices if each.verb == choice.verb and each != choice]
            others = unlike[:4] * (choice.verb in ("bid", "install", "field")) + others
        counters = first.table.chance.counter, second.table.chance.counter
        wanted = in_the_open(play(first, choice.key), seat)
        tried = {key: play(second.copy(), key) for key in others}
        key = next((key for key, game in tried.items() if in_the_open(game, seat) == wanted), None)
        if key is None:
            # A reveal excuses a difference, but not that only one game went on to a draw.
            games = first, tried.get(choice.key, first)
            drew = {game.table.chance.counter > counter for game, counter in zip(games, counters, strict=True)}
            is_unexcused = len(drew) > 1 and choice.verb in ("field", "boost", "continue")
            return runs + [([choice.key], [choice.key])] * is_unexcused
        second = tried[key]
        runs.append(([choice.key], [key]))
    return runs


def exchange(cards, pile, random, fits=lambda old, new: True):
    """Put other cards from the pile in these places. Returns whether any changed."""
    changed = False
    for held in cards:
        if others := [card for card in pile if card != held.card and fits(held.card, card)]:
            new = random.choice(others)
            pile.remove(new)
            pile.append(held.card)
            held.card, changed = new, True
    pile.sort()
    return changed


def other_hand(world, state, seat, random):
    enemies = [team for team in state.teams.values() if team.side != side_of(seat)]
    hands = [([each for each in team.hand if is_hidden(each, side_of(seat))], team.library.pile) for team in enemies]
    return state.phase == "cyber" and any(exchange(hand, pile, random) for hand, pile in hands)


def other_face_down(world, state, seat, random):
    def fits(old, new):
        old, new = world.programs[old], world.programs[new]
        return old.install == new.install and old.type in FIGHTERS and new.type in FIGHTERS

    stacks, side = enemy_stacks(state, side_of(seat)), side_of(seat)
    return stacks and exchange(hidden_in(stacks, side), state.teams[stacks[0].owner].library.pile, random, fits)


def other_guards(world, state, seat, random):
    def fits(old, new):
        return world.programs[new].type in FIGHTERS

    return exchange(hidden_in(guards(state), side_of(seat)), state.guard_library.pile, random, fits)


def other_top(world, state, seat, random):
    """The cards that the enemy has sniffed on top of the seat's own deck."""
    library = state.teams[side_of(seat)].library
    return exchange(library.top, library.pile, random)


def other_agendas(world, state, seat, random):
    return state.phase == "activation" and exchange(others_agendas(state, seat), state.decks["agendas"].pile, random)


def before_bids(world, state, seat, random):
    return state.phase == "initiative"


def twins(change, scenario, seed):
    """From the first step at which `change` finds something to change."""
    game, random = kit.new(scenario, seed), Random(f"{scenario} {seed}")
    seat, steps = game.edition.seats[-1 if change is before_bids else -(seed % 2)], 0
    while game.decision:
        if steps != (steps := len(game.record.steps)):
            state, other = (game.edition.decode_state(game.record.steps[-1].state) for _ in range(2))
            if change(game.edition.world, other, seat, random):
                games = with_state(game, state), with_state(game, other)
                if in_the_open(games[0], seat) == in_the_open(games[1], seat):
                    yield kit.Twins(seat, games, alike_runs(games, seat, random))
                    return
        sniffs_deck = change is other_top and game.is_legal("peek deck")
        game.play("peek deck" if sniffs_deck else secretly(game, random, ("sniff", "use")))


SECRETS = {
    "hands": partial(twins, other_hand),
    "bids": partial(twins, before_bids),
    "face-down programs": partial(twins, other_face_down),
    "guards": partial(twins, other_guards),
    "sniffed cards": partial(twins, other_top),
    "agendas": partial(twins, other_agendas),
}


def in_every_view(tell):
    def plant(monkeypatch):
        honest = view.view
        monkeypatch.setattr(view, "view", lambda table, *a, **b: Leaky(honest(table, *a, **b), tell(table.state)))

    return plant


class Leaky(msgspec.Struct):
    view: object
    leak: object

    def __getattr__(self, name):
        return getattr(self.view, name)


def ask_only_a_defender_with_a_defence(monkeypatch):
    def might_defend(table, side):
        return any(network.card_of(table, each).type in DEFENSIVE for each in table.state.teams[side].hand)

    monkeypatch.setattr(intrusion, "_might_defend", might_defend)


def leave_in_samples(monkeypatch):
    monkeypatch.setattr(secrets, "resample", lambda table, seat, chance: None)


def log_the_bid(monkeypatch):
    ask = Table.ask_hacker

    def ask_and_tell(table, side, kind, choices, about=None):
        choice = yield from ask(table, side, kind, choices, about)
        table.tell(side, "init.bid", choice.key)
        return choice

    monkeypatch.setattr(Table, "ask_hacker", ask_and_tell)


LEAKS = {
    "a hand in the view": ("hands", in_every_view(lambda state: [repr(team.hand) for team in state.teams.values()])),
    "who is asked to defend": ("hands", ask_only_a_defender_with_a_defence),
    "a bid in the log": ("bids", log_the_bid),
    "a Network in the view": ("face-down programs", in_every_view(lambda state: repr(enemy_stacks(state, "")))),
    "guards left in a sample": ("guards", leave_in_samples),
    "a sniffed card left in a sample": ("sniffed cards", leave_in_samples),
    "agendas in the view": ("agendas", in_every_view(lambda state: repr(others_agendas(state, "nobody")))),
}
