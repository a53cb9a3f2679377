"""What a screen shows beside a decision."""

from msgspec import Struct, field

from holotable.engine.decisions import Decision, Refusal
from holotable.games.human_interface import actions, targeting
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.screen import cyber_offers, hiring, orders, refusals, sight
from holotable.games.human_interface.screen.combat_offers import provoker
from holotable.games.human_interface.screen.hiring import Hiring
from holotable.games.human_interface.screen.offer import Offer, thing
from holotable.games.human_interface.screen.offers import menu_of
from holotable.games.human_interface.screen.orders import Hush
from holotable.games.human_interface.situations import Activation, Attack, Hit, Move, Occasion
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table


class Barred(Struct):
    """Why an enemy cannot be attacked. What blocks the line lies in the middle of the squares in `blocker`."""

    why: Refusal
    blocker: list[int]


class Aids(Struct):
    offers: list[Offer]
    # Whom the decision is about.
    model: str = ""
    target: str = ""
    # A thing that counts as clicked already.
    pinned: str = ""
    # Whether closing the decision is the usual answer.
    is_routine: bool = False
    barred: dict[str, Barred] = field(default_factory=dict)
    hush: Hush | None = None
    hiring: Hiring | None = None


def aids(table: Table, decision: Decision[Pick]) -> Aids:
    kind = decision.kind
    if kind == "build":
        return Aids([], hiring=hiring.hiring(table.world, decision.side))
    found = Aids(menu_of(table, decision).offers)
    found.is_routine = kind in ("shop", "refill", "after-attack") or table.state.phase == "last-doors"
    match about := decision.about:
        case _ if kind in ("react", "doorway"):
            found.target = provoker(about).id
            found.pinned = thing("model", found.target)
            found.hush = orders.hush(table, decision, found.offers) if kind == "react" else None
        case _ if kind in cyber_offers.IN_BATTLE:
            found.pinned = cyber_offers.THE_BATTLE
        case Activation():
            found.model = about.model.id
            found.is_routine |= kind == "action" and not actions.actions_left(table, about)
            found.barred = _barred(table, decision, about)
        case Move():
            found.model = about.activation.model.id
        case Attack():
            found.model, found.target = about.target.id, about.attacker.id
            found.pinned = thing("model", found.model) if kind == "defend" else ""
        case Occasion():
            found.model = about.holder.id if about.holder and kind != "victim" else ""
            if isinstance(inner := about.about.attack if isinstance(about.about, Hit) else about.about, Attack):
                found.target = (inner.target if inner.attacker is about.holder else inner.attacker).id
        case Model():
            found.model = about.id
    return found


def _barred(table: Table, decision: Decision[Pick], activation: Activation) -> dict[str, Barred]:
    model, open_to = activation.model, {choice.target for choice in decision.choices}
    return {
        enemy.id: Barred(refusals.of_attack(table, activation, enemy), _blocker(table, model, enemy))
        for enemy in table.enemies[model.team]
        if enemy.id not in open_to
    }


def _blocker(table: Table, model: Model, enemy: Model) -> list[int]:
    blocker = targeting.sight_blocker(table, model.team, model.square, enemy.square)
    return sight.squares_of(table, blocker, model.square, enemy.square) if blocker else []
