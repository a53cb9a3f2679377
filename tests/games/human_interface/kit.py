"""Small positions for rule tests.

    scene = position("bombshell A1", opfor="agent D1 wounds=9").deal(6, 2, 7)
    scene.play("attack kruger-r7 agent-1")
    assert scene["agent-1"].wounds == 8

Models are parted by `;`. Each is `PROFILE SQUARE`, then any of `crippled`, `down`, `reacted`, `stunned`, `activated`,
`disconnected`, `holds_doors`, `wounds=N`, `shock=N`, `player=N`, `role=CLASS`, `kit=A,B` and `adrenaline=A,B`.
A room is `CORNER WIDTHxHEIGHT`, then its TAC. A door is an edge, then any of `wide`, `open`, `unlocked`, `lift` and a
colour. A terminal is `COLOUR SQUARE`, then any of a Strength and its guards.

Play pauses before each phase, so that a test sees what one phase did. CanDo cards that are not scripted are 5s.
"""

import copy
from functools import cache

import msgspec
import pytest

from holotable.engine import catalog
from holotable.engine.chance import Chance, Draw, key_from
from holotable.engine.decisions import Choice, Decision, total
from holotable.engine.errors import IllegalChoice
from holotable.engine.game import Game
from holotable.engine.record import Record, Setup, Step
from holotable.games.human_interface.ruleset import HumanInterface
from holotable.games.human_interface.state import Program, Stack

STOCK = catalog.shipped_edition("human-interface/night-shift", {})
OPEN = {"rooms": ["A1 12x12", "M1 12x12"], "gaps": [{"edge": "L1 east", "width": 12}]}
TWO_ROOMS = ["A1 6x6", "G1 6x6"]
COLOURS = ("white", "green", "orange", "blue", "red")
TEXTS = {"A": 100, "B": 200, "C": 300}
FLAGS = ("crippled", "reacted", "stunned", "activated", "disconnected", "holds_doors")
# Decisions that a test may leave to be declined.
WINDOWS = ("ability", "card-text", "react", "after-attack", "doorway")


class Pausing(HumanInterface):
    def step(self, table):
        if getattr(table, "paused_at", None) != table.state.phase:
            table.paused_at = table.state.phase
            yield Decision("squad", "pause", [Choice("go")])
        yield from super().step(table)


class Stacked(Chance):
    """Gives the scripted CanDo cards in order, and each named card as soon as a deck that holds it is drawn from."""

    def __init__(self):
        super().__init__(key_from(0))
        self.cards, self.names, self.dealt, self.draws = [], [], 0, []

    def index(self, options):
        if isinstance(options[0], int):
            self.dealt += 1
            assert self.dealt < 1000, "Unscripted cards are all 5s, so a tie would go on for ever."
            card = self.cards.pop(0) if self.cards else 5
            card = card if isinstance(card, int) else int(card[:-1]) + TEXTS[card[-1]]
            # A test may want more of one value than the deck holds.
            options += [] if card in options else [card]
            got = options.index(card)
        elif self.names and self.names[0] in options:
            got = options.index(self.names.pop(0))
        else:
            got = 0
        self.draws.append(Draw(len(options), got))
        return got


class Scene:
    """A game, with short ways to play it and to look at it."""

    def __init__(self, game):
        self.game, self.table, self.state = game, game.table, game.table.state
        self.chance = self.table.chance = Stacked()
        # The seat, kind and keys of every decision answered so far.
        self.asked = []
        self._has_begun = False

    def deal(self, *cards):
        """Script CanDo cards by value ("7A" is a 7 with text A), and any other card by its id."""
        for card in cards:
            is_name = isinstance(card, str) and not card[0].isdigit()
            (self.chance.names if is_name else self.chance.cards).append(card)
        return self

    def begin(self, *keys):
        """Play keys, declining the windows between them. `step` may list a whole path."""
        self._begin()
        if keys and self.kind == "pause":
            self.game.play("go")
        for key in keys:
            verb, *words = key.split()
            for each in [f"step {square}" for square in words] if verb == "step" else [key]:
                self._reach(each)
                self._answer(each)
        return self

    def play(self, *keys):
        """The same, and decline the windows that follow."""
        self.begin(*keys)
        while self.kind in WINDOWS:
            self._answer(self.keys[-1])
        return self

    def until(self, phase=None, kind=None):
        """Go on, always taking the last choice, to the start of a phase, a kind of decision, or the end."""
        self._has_begun = True
        while self.game.decision:
            self._answer(self.keys[-1])
            if self.kind == (kind or "pause") and phase in (None, self.state.phase):
                break
        return self

    def refuses(self, key):
        """The rule by which a key is refused."""
        self._begin()
        with pytest.raises(IllegalChoice) as refusal:
            self.game.play(key)
        return refusal.value.rule

    def offered(self, verb):
        """What follows this verb in the keys on offer."""
        return {key.partition(" ")[2] for key in self.keys if key.split()[0] == verb}

    def walk_east(self):
        """Step east for as long as that is offered. Returns the number of steps."""
        move, steps = self.game.decision.about, 0
        while self.kind == "step" and self.game.decision.about is move:
            self.play(f"step {self.table.floor.names[move.activation.model.square + 1]}")
            steps += 1
        return steps

    def __getitem__(self, model):
        return self.state.models[model]

    @property
    def kind(self):
        self._begin()
        return self.game.decision and self.game.decision.kind

    @property
    def keys(self):
        self._begin()
        return [choice.key for choice in self.game.decision.choices] if self.game.decision else []

    @property
    def seat(self):
        self._begin()
        return self.game.decision.seat

    @property
    def kinds(self):
        return [kind for _, kind, _ in self.asked]

    @property
    def squad(self):
        return self.state.teams["squad"]

    @property
    def rivals(self):
        return self.state.teams["rivals"]

    @property
    def bonuses(self):
        """What each card drawn for a test was added to, or compared with."""
        return [total(cue.terms) for cue in self.cues("draw")]

    @property
    def totals(self):
        return [total(cue.terms) + cue.number for cue in self.cues("draw")]

    @property
    def shots(self):
        """Who attacked whom."""
        return [(cue.model.id, cue.target) for cue in self.cues("aim")]

    def cues(self, kind):
        return [event.cue for event in self.game.events(None) if event.cue and event.cue.kind == kind]

    def at(self, model):
        return self.table.floor.names[self[model].square]

    def path(self, model):
        return " ".join(self.table.floor.names[cue.square] for cue in self.cues("step") if cue.model.id == model)

    def kit(self, model):
        return [item.card for item in self[model].items]

    def door(self, number=1):
        state, bit = self.state, 1 << number
        return ("locked" if state.locked & bit else "closed") if state.closed & bit else "open"

    def hand(self, side="squad"):
        return sorted(program.card for program in self.state.teams[side].hand)

    def network(self, side="squad"):
        return [stack and _title(stack) for stack in self.state.teams[side].network]

    def guards(self, terminal="green", side="squad"):
        return [_title(stack) for stack in self.state.terminals[terminal].guards.get(side, [])]

    def install(self, side, *stacks):
        """Fill a Network's first slots: "styx+vector" is face down, "rivals:beacon" another's infection."""
        for slot, text in enumerate(stacks):
            owner, _, cards = text.rpartition(":")
            library = self.state.teams[owner or side].library if owner != "opfor" else self.state.guard_library
            programs = [Program(card, face_up=bool(owner)) for card in cards.split("+")]
            for program in programs:
                library.pile.remove(program.card)
            self.state.teams[side].network[slot] = Stack(owner or side, *programs)
        return self

    def hold(self, terminal="green", side="squad"):
        self.state.terminals[terminal].holder = side
        return self

    def alarm(self, *counts):
        self.state.alarms[:] = counts
        return self

    def _begin(self):
        if not self._has_begun:
            self._has_begun = True
            self.game.play("go")

    def _reach(self, key):
        while key not in self.keys and self.kind in (*WINDOWS, "activate"):
            self._answer(self.keys[0 if self.kind == "activate" else -1])

    def _answer(self, key):
        self.asked.append((self.seat, self.kind, self.keys))
        self.game.play(key)


def _title(stack):
    """In capitals when it is face up."""
    programs = [program for program in (stack.program, stack.booster) if program]
    return "+".join(program.card.upper() if program.face_up else program.card for program in programs)


def _models(text):
    for profile, square, *words in (each.split() for each in text.split(";") if each.strip()):
        yield profile, square, {name: value for name, _, value in (word.partition("=") for word in words)}


def _listed(text):
    return [word for word in text.split(",") if word]


def _entry(profile, square, marks):
    entry = {"profile": profile, "at": square}
    entry |= {"kit": _listed(marks["kit"])} if "kit" in marks else {}
    return entry | ({"role": marks["role"]} if "role" in marks else {})


def _door(text):
    square, side, *words = text.split()
    door = {"edge": f"{square} {side}", "width": 1 + ("wide" in words), "lift": "lift" in words}
    door["colour"] = next((word for word in words if word in COLOURS), "white")
    return door | ({"locked": False} if "unlocked" in words else {})


def _terminal(text):
    if isinstance(text, dict):
        return text
    colour, square, *words = text.split()
    terminal = {"id": colour, "colour": colour, "at": square, "guards": words}
    if words and words[0].isdigit():
        terminal |= {"strength": int(words[0]), "guards": words[1:]}
    return terminal


def _room(number, text):
    corner, size, *tac = text.split()
    width, height = map(int, size.split("x"))
    name, tac = f"room-{number}", int(tac[0]) if tac else 0
    tile = {"id": name, "name": name, "count": 1, "width": width, "height": height, "tac_a": tac, "tac_b": tac}
    return {"name": name, "tile": name, "at": corner}, tile


@cache
def _edition(setup):
    return catalog.Edition(msgspec.json.decode(setup, type=Setup))


def edition(squad, rivals="", opfor="", neutrals="", rooms=None, doors=(), terminals=(), options=None, **more):
    """`more` is further fields of the scenario, and `force` and `defence` those of the squad and of OPFOR."""
    plan = {"rooms": rooms} if rooms else OPEN
    areas, tiles = zip(*(_room(number, room) for number, room in enumerate(plan["rooms"], 1)), strict=True)
    sides = [("squad", "borg-squad", squad), *([("rivals", "black-site", rivals)] if rivals else [])]
    forces = [
        {"side": side, "name": side, "faction": faction, "start": [], "roster": [_entry(*m) for m in _models(models)]}
        for side, faction, models in sides
    ]
    forces[0] |= more.pop("force", {})
    components = {**STOCK.setup.components, "tiles": tiles, **more.pop("components", {})}
    scenario = {
        "format": 1,
        "game": "human-interface",
        "title": "Test",
        "turns": 9,
        "areas": areas,
        "gaps": plan.get("gaps", []),
        "doors": [_door(door) for door in doors],
        "terminals": [_terminal(terminal) for terminal in terminals],
        "forces": forces,
        "opfor": {"others": [_entry(*model) for model in _models(opfor)], **more.pop("defence", {})},
        "neutrals": [_entry(*model) for model in _models(neutrals)],
        # With no exit to leave by, the default goal is one that no turn meets.
        "goals": [goal("exited", 1) if more.get("exits") else goal("turn", 99)],
        **more,
    }
    return _edition(msgspec.json.encode(Setup("human-interface", "test", scenario, components, options or {})))


def altered(table, card, **values):
    """Components in which one card has other values."""
    rows = STOCK.setup.components[table]
    return {table: [{**row, **values} if row["id"] == card else row for row in rows]}


def goal(count, at_least, **measure):
    condition = {"of": {"count": count, "side": "squad", **measure}, "at_least": at_least}
    return {"text": "Won.", "when": "game-end", "if": [condition], "then": {"win": "squad"}}


def _mark(state, world, model, marks):
    for flag in FLAGS:
        setattr(model, flag, flag in marks)
    if model.crippled:
        model.wounds = world.profiles[model.profile].crippled.wounds
    for number in marks.keys() & {"wounds", "shock", "player"}:
        setattr(model, number, int(marks[number]))
    if "down" in marks:
        model.status, model.crippled, model.wounds = "unconscious", True, 0
    for card in _listed(marks.get("adrenaline", "")):
        state.decks["adrenaline"].pile.remove(card)
        model.adrenaline.append(card)


def real_game(squad, phase="activation", hand="", rival_hand="", sr=0, rival_sr=0, rules=None, **setting):
    """A game that starts in this phase, with no pauses and with real chance."""
    made = copy.copy(edition(squad, **setting))
    made.rules = rules or made.rules
    state = made.rules.start(made.world)
    marked = [
        marks for text in (squad, setting.get("rivals", ""), setting.get("opfor", "")) for *_, marks in _models(text)
    ]
    unposted = [model for model in state.models.values() if not model.post]
    for model, marks in zip(unposted, marked, strict=False):
        _mark(state, made.world, model, marks)
    for number, door in enumerate(setting.get("doors", ()), 1):
        if "open" in door.split():
            state.closed &= ~(1 << number)
            state.locked &= ~(1 << number)
    for team, cards, points in zip(state.teams.values(), (hand, rival_hand), (sr, rival_sr), strict=False):
        able = [
            m for m in state.models.values() if (m.team, m.status) == (team.side, "standing") and "hacker" in m.roles
        ]
        team.hacker, team.sr = able[0].id if able else "", points
        for card in cards.split():
            team.library.pile.remove(card)
            team.hand.append(Program(card))
    if phase:
        state.phase, state.queue, state.real_order = phase, list(state.teams), list(state.teams)
    step = Step(msgspec.Raw(msgspec.json.encode(state)), 0, 0, [])
    return Game(made, Record(setup=made.setup, keys=[key_from(0).hex()], steps=[step]))


def position(squad, **setting):
    return Scene(real_game(squad, rules=Pausing(), **setting))


def cyber(hand, sr, squad="len-ka A1", **setting):
    """Step 4, with the Hacker beside a green terminal unless the test says otherwise."""
    return position(
        squad, **{"phase": "cyber", "hand": hand, "sr": sr, "terminals": ["green B1 gatekeeper"], **setting}
    )


def duel(hand, sr, rival_hand="", rival_sr=0, squad="len-ka A1", rivals="agent X12 role=hacker", **setting):
    """Step 4 of a skirmish, with the squad to act."""
    setting = {"phase": "cyber", "hand": hand, "sr": sr, "rival_hand": rival_hand, "rival_sr": rival_sr, **setting}
    return position(squad, rivals=rivals, **setting)
