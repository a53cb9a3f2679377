"""All that one seat may know of the position, listed piece by piece."""

from msgspec import Struct

from holotable.engine.decisions import player_in, side_of, total
from holotable.engine.words import listed
from holotable.games.human_interface import (
    actions,
    adrenaline,
    doors,
    harm,
    odds,
    reactions,
    shop,
    stats,
    victory,
)
from holotable.games.human_interface.effects import Skill
from holotable.games.human_interface.screen import cyber_view, goals, powers
from holotable.games.human_interface.screen.cyber_view import Guarded, Network
from holotable.games.human_interface.screen.goals import Progress
from holotable.games.human_interface.screen.offer import Extra, Remark
from holotable.games.human_interface.state import OPFOR, Model, Phase, Status
from holotable.games.human_interface.table import Table

STEPS: dict[Phase, str] = {
    "build": "Set-up",
    "shop": "Set-up",
    "opening": "Set-up",
    "startup": "Startup",
    "initiative": "Initiative",
    "refill": "Cyberwarfare",
    "cyber": "Cyberwarfare",
    "first-doors": "Real World",
    "activation": "Real World",
    "last-doors": "Real World",
    "response": "OPFOR",
    "opfor": "OPFOR",
    "clean-up": "Clean-up",
}
SKILLS: tuple[Skill, ...] = ("physical", "speed", "mental")
LOCATIONS = ("head", "chest", "arms", "legs")


class Held(Struct):
    card: str
    # None for an item that never runs out.
    charges: int | None
    active: bool


class Figure(Struct, kw_only=True):
    id: str
    name: str
    profile: str
    team: str
    is_character: bool
    # Which of its side's seats runs it.
    player: int
    status: Status
    square: int
    crippled: bool
    wounds: int
    most_wounds: int
    shock: int
    # As they now stand, in the order of SKILLS and LOCATIONS.
    skills: list[int]
    armour: list[int]
    items: list[Held]
    adrenaline: list[str]
    adrenaline_points: int
    activated: bool
    reacted: bool
    stunned: bool
    disconnected: bool
    holding: bool
    # Only while it is the active Character.
    ap: int | None
    remark: str


class Laid(Struct):
    square: int
    side: str
    armed: bool


class Loot(Struct):
    letter: str
    square: int
    name: str


class Secret(Struct):
    card: str
    revealed: bool
    met: bool


class Benched(Struct):
    profile: str
    price: int


class View(Struct, kw_only=True):
    side: str | None
    turn: int
    turns: int
    step: str
    is_cyber: bool
    has_opfor: bool
    active: str
    figures: list[Figure]
    # By number: open, open-locked, closed, locked or smashed.
    doors: dict[str, str]
    alarms: list[int]
    terminals: dict[str, Guarded]
    secured: dict[str, str]
    mines: list[Laid]
    piles: list[Loot]
    networks: list[Network]
    # What sniffing has shown of decks and hands.
    sniffed: list[str]
    # The CanDo cards left of each value, from 1.
    deck: list[int]
    in_force: list[str]
    agendas: list[Secret]
    abilities: list[Extra]
    reserves: list[Benched]
    scores: dict[str, int]
    goals: list[Progress]
    notes: list[Remark]
    aftermath: list[str]


def figures(table: Table) -> list[Figure]:
    return [_figure(table, model) for model in table.state.models.values() if model.status != "removed"]


def view(table: Table, seat: str | None, is_open: bool = False, public: list[Figure] | None = None) -> View:
    """An open view shows every hand, face-down program and agenda."""
    state, world = table.state, table.world
    side, opfor = side_of(seat) if seat else "", world.scenario.opfor
    own = (side, player_in(seat))
    return View(
        side=side or None,
        turn=state.turn,
        turns=world.scenario.turns,
        step=STEPS[state.phase],
        is_cyber=state.phase in ("initiative", "refill", "cyber"),
        has_opfor=bool(opfor.protocol or opfor.others or table.standing[OPFOR]),
        active=table.activation.model.id if table.activation else "",
        figures=public or figures(table),
        doors={str(number): _door(table, number) for number in table.floor.doors},
        alarms=[*state.alarms],
        terminals={
            site.id: cyber_view.guarded(table, site, side, is_open) for site in world.sites.values() if site.colour
        },
        secured=dict(state.secured),
        mines=[Laid(mine.square, mine.team, mine.live) for mine in state.mines],
        piles=[
            Loot(pile.letter, pile.square, listed([world.equipment[item.card].name for item in pile.items]))
            for pile in state.piles
        ],
        networks=[cyber_view.network_view(team, side, is_open) for team in state.teams.values()],
        sniffed=cyber_view.sniffed(table, side),
        deck=list(odds.values_left(table)[1:]),
        in_force=list(state.in_force.values()),
        agendas=[
            Secret(
                agenda.card if is_open or agenda.revealed or (team.side, agenda.player) == own else "",
                agenda.revealed,
                agenda.met,
            )
            for team in state.teams.values()
            for agenda in team.agendas
        ],
        abilities=powers.optional(table, [model for model in table.characters if (model.team, model.player) == own]),
        reserves=[Benched(name, price) for name, (_, price) in shop.candidates(table).items()]
        if state.phase == "shop"
        else [],
        scores=victory.scores(table),
        goals=goals.progress(table, side or world.sides[0]),
        notes=goals.notes(table),
        aftermath=goals.aftermath(table),
    )


def _figure(table: Table, model: Model) -> Figure:
    is_character, activation, printed = table.is_character(model), table.activation, table.loadouts[model.id].armour
    armour = stats.value(table, model, "armour")
    return Figure(
        id=model.id,
        name=model.name,
        profile=model.profile,
        team=model.team,
        is_character=is_character,
        player=model.player,
        status=model.status,
        square=model.square,
        crippled=model.crippled,
        wounds=model.wounds,
        most_wounds=harm.full_wounds(table, model),
        shock=model.shock,
        skills=[stats.skill(table, model, skill) for skill in SKILLS],
        armour=[
            max(0, getattr(printed, at) + armour + total(stats.terms(table, model, f"armour-{at}"))) for at in LOCATIONS
        ],
        items=[Held(item.card, item.charges or None, item.off is None) for item in (*model.items, *model.chips)],
        adrenaline=[*model.adrenaline],
        adrenaline_points=adrenaline.points(table, model),
        activated=model.activated and is_character and STEPS[table.state.phase] == STEPS["activation"],
        reacted=model.reacted,
        stunned=model.stunned,
        disconnected=model.disconnected,
        holding=model.holds_doors,
        ap=actions.ap_left(table, activation) if is_character and activation and activation.model is model else None,
        remark=_remark(table, model),
    )


def _remark(table: Table, model: Model) -> str:
    if model.team == OPFOR:
        return "Dodge ready" if reactions.is_ready(model) else "Has only its instinct left"
    if not table.is_character(model):
        return "Neutral: blocks steps and sight"
    parts = ["Main Hacker"] * (table.hacker(model.team) is model) + [f"Player {model.player}"] * (
        table.world.players > 1
    )
    return " · ".join(parts + ["Reaction ready"] * (model.status == "standing" and reactions.is_ready(model)))


def _door(table: Table, number: int) -> str:
    door = table.floor.doors[number]
    condition = doors.condition(table, door)
    return "open-locked" if condition == "open" and table.state.locked & door.bit else condition
