"""What a screen shows beside a decision, before the player has picked anything."""

from msgspec import Struct, field

from holotable.engine.decisions import Decision, Refusal
from holotable.games.night_of_man import deployment, skirmish
from holotable.games.night_of_man.artillery import Strike
from holotable.games.night_of_man.assault import Melee
from holotable.games.night_of_man.components import SIDE
from holotable.games.night_of_man.deployment import Layout
from holotable.games.night_of_man.movement import Move
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.screen import offers, previews
from holotable.games.night_of_man.screen.offers import Offer
from holotable.games.night_of_man.screen.previews import Preview
from holotable.games.night_of_man.screen.refusals import block_notice, why_not_block
from holotable.games.night_of_man.state import Unit
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.targeting import Aim
from holotable.games.night_of_man.totals import Shot


class BlockAid(Struct):
    """A block in the hand, or "command" for the card as a discard to that ability."""

    card: int
    block: str
    units: list[str]
    # Why not, in a few words for the card and in a sentence for a click on it.
    refusal: Refusal | None
    notice: str


class Ware(Struct):
    type: str
    limit: int


class Aids(Struct):
    offers: list[Offer]
    blocks: list[BlockAid]
    # The units that can be picked, and then asked about.
    actors: list[str]
    # Whom the decision is about.
    unit: str = ""
    target: str = ""
    squares: list[int] = field(default_factory=list)
    preview: Preview | None = None
    layouts: dict[str, Layout] = field(default_factory=dict)
    wares: list[Ware] = field(default_factory=list)
    walker: str = ""


def aids(table: Table, decision: Decision[Pick]) -> Aids:
    side = SIDE[decision.side]
    openings = list(offers.openings(table, decision))
    actors = list(dict.fromkeys(opening.pick.unit for opening in openings))
    playable = {(pick.card, pick.detail or pick.verb) for pick in decision.choices}
    blocks = []
    for card in table.state.hands[side].cards:
        for block in (*table.world.plays[card], *["command"] * ((card, "command") in playable)):
            units = [o.pick.unit for o in openings if o.action and (o.action.card, o.action.block) == (card, block)]
            refusal = None if (card, block) in playable else why_not_block(table, decision, block)
            notice = block_notice(table, decision, block, refusal) if refusal else ""
            blocks.append(BlockAid(card, block, list(dict.fromkeys(units)), refusal, notice))
    found = Aids([] if decision.open else offers.plain_offers(table, decision), blocks, [])
    if decision.kind in offers.UNIT_FIRST:
        found.actors = actors
    match about := decision.about:
        case Move():
            found.unit = about.unit.id
        case Aim():
            found.unit = actors[0] if len(actors) == 1 else ""
            found.target = about.movers[0].id if about.movers else ""
        # The first shot is over, and its target may have left the map.
        case Shot() if decision.kind == "ricochet":
            found.unit = about.firer.id
        case Shot():
            found.unit, found.target = about.firer.id, about.target.id
            found.preview = previews.of_shot(table, side, about, is_hit=decision.kind in previews.AFTER_THE_HIT)
        case Unit():
            found.target = about.id
        case Melee():
            found.squares = [about.square]
            if decision.kind in ("assault-support", "countermeasures"):
                found.preview = previews.of_assault(table, side, about)
        case Strike():
            found.squares = [*about.squares]
            if decision.kind == "countermeasures" and about.current is not None:
                found.preview = previews.of_strike(table, side, about, about.current)
        case deployment.Deployment():
            found.actors, found.squares = [unit.id for unit in about.units], about.zone
            found.layouts = about.stock
    if decision.kind == "buy":
        found.wares = [Ware(kind.id, skirmish.limit(kind)) for kind in skirmish.for_sale(table.world, side)]
    elif decision.kind == "build":
        found.walker = about.id
    return found
