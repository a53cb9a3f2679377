"""The words on the button for each choice."""

from collections.abc import ItemsView

from holotable.engine.decisions import Decision
from holotable.engine.words import counted
from holotable.games.night_of_man import deck, deployment
from holotable.games.night_of_man.glossary import WORDS
from holotable.games.night_of_man.picks import Pick
from holotable.games.night_of_man.state import NOWHERE
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.totals import Shot

TEMPLATES = {
    "bid": "Bid {card}",
    "draw": "Draw to 4",
    "no-draw": "Play without drawing",
    "command": "Discard {card} for Command",
    "discard": "Discard {card}",
    "keep": "Keep {card}",
    "pass": "Pass",
    "decline": "Decline",
    "boards": "Boards {detail}",
    "stash": "Place a Stash in {square}",
    "edge": "Take the {detail} edge",
    "move": "Move {unit}",
    "move-and-fire": "Move and Fire with {unit}",
    "second-wind": "Second Wind for {unit}",
    "strike": "Strike {square}",
    "confuse": "Confusion on {target}",
    "clear": "Hands of Time on {square}",
    "handle": "Use the Spiderbots",
    "deploy": "Deploy {unit} in {square}, facing {DETAIL}",
    "enter": "Enter at {square} {DETAIL}",
    "step": "Step to {square}",
    "pivot": "Pivot to face {DETAIL}",
    "load": "Load with {target}",
    "unload": "Unload",
    "exit": "Leave the map",
    "stop": "Stop here",
    "join": "{unit} joins",
    "resolve": "Fire",
    "first": "{unit}{square} first",
    "hit": "{unit} takes the hit",
    "ricochet": "Ricochet into {unit}",
    "retreat": "Retreat to {square}",
    "warp": "Warp {target}",
}
DONE_LABELS = {
    "action": "End impulse",
    "discard": "End impulse",
    "reserve": "End reserve moves",
    "target": "Hold fire",
    "second-unit": "No second unit",
    "power": "No Power",
}


def label(table: Table, decision: Decision[Pick], pick: Pick) -> str:
    units = table.state.units
    unit = units[pick.unit].name if pick.unit else ""
    match pick.verb:
        case "done":
            return (
                "Fight the assault"
                if table.assaults and decision.kind == "action"
                else DONE_LABELS.get(decision.kind, "Done")
            )
        case "play":
            name = "Explosive Rounds" if pick.unit and pick.detail == "fire" else WORDS[pick.detail].name
            weapon = f" with the {table.world.enhancements[pick.weapon].name}" if pick.weapon else ""
            # Two cards with this block are told apart by their other one.
            has_twin = any(other.detail == pick.detail and other.card != pick.card for other in decision.choices)
            other = next((block for block in table.world.plays[pick.card] if block != pick.detail), None)
            which = f" (the {WORDS[other].name} card)" if has_twin and other else ""
            return f"Play {name}{f' on {unit}' if unit else ''}{weapon}{which}"
        case "fire":
            aids = [table.world.enhancements[pick.weapon].name] if pick.weapon else []
            aids += [WORDS[pick.detail].name] if pick.detail else []
            return f"Fire {unit} at {units[pick.target].name}{' with ' * bool(aids)}{' and '.join(aids)}"
        case "warp" if not pick.target:
            return f"Warp to {table.names[pick.square]}"
        case "rally":
            return f"{'Rally' if units[pick.unit].shaken else 'Restore'} {unit}"
        case "build":
            return ", ".join(table.world.enhancements[each].name for each in pick.detail.split()) or "A bare frame"
        case "buy":
            return ", ".join(_ware(table, *line.replace("+", " ").split()) for line in pick.detail.split(", "))
        case "set-up":
            layouts: ItemsView[str, deployment.Layout] = decision.about.stock.items()
            named = (name for name, each in layouts if deployment.pick_of(table, decision.about, each) == pick)
            return next(named, "Set up the whole force")
    text = TEMPLATES[pick.verb].format(
        unit=unit,
        target=units[pick.target].name if pick.target else "",
        square="" if pick.square == NOWHERE else table.names[pick.square],
        card=deck.title(table.cards[pick.card]) if pick.card else "",
        detail=pick.detail.replace(" ", ", "),
        DETAIL=pick.detail.upper(),
    )
    return text.strip()


def _ware(table: Table, count: str, kind: str, wounds: str = "0") -> str:
    many = "" if count == "1" else f"{count}\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}\N{NO-BREAK SPACE}"
    markers = f" with {counted(int(wounds), 'wound marker')}" if int(wounds) else ""
    return f"{many}{table.world.types[kind].name}{markers}"


def shot_label(shot: Shot) -> str:
    name = "Reload and Fire" if shot.action.block == "reload-and-fire" else "Moving fire" if shot.moving else "Fire"
    if shot.joiners:
        name = f"{'Combined Fire' if shot.firer.handler else 'Massed fire'} ({len(shot.joiners) + 1} units)"
    elif shot.mode:
        name = WORDS[shot.mode].name
    return f"{name}: {shot.weapon.name}" if shot.weapon.id else name
