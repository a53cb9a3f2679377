"""The prompts of the optional chapters."""

from holotable.engine.decisions import Decision, Prompt
from holotable.engine.words import capital
from holotable.games.centurion.chapters import guns, missions
from holotable.games.centurion.chapters.aiming import Aiming
from holotable.games.centurion.components import SIDE
from holotable.games.centurion.picks import Pick
from holotable.games.centurion.support import LOAD_NAMES
from holotable.games.centurion.table import Table
from holotable.geometry.hexes import name_of

END, AIR, FIRE, REACT = "End Phase", "Air", "Your fire", "React"


def prompt(table: Table, decision: Decision[Pick]) -> Prompt | None:
    return _on_the_ground(table, decision) or _in_the_air(table, decision)


def _on_the_ground(table: Table, decision: Decision[Pick]) -> Prompt | None:
    about, is_forced = decision.about, decision.is_forced
    match decision.kind:
        case "aim":
            return _aim(table, about)
        case "heading":
            return Prompt(_tag(table, about), "Choose a direction", f"for {about.title}.", about.rule)
        case "plot" if about.source == "thor":
            text = f"Three javelins strike in {about.due - table.state.turn} turns, at targets that you choose then."
            return Prompt(END, "Call Thor?", text, "thor.mission")
        case "plot":
            text = "has nothing left to fire." if is_forced else "fires in secret: pick a round and click a hex."
            if about.gun and not is_forced:
                text = f"fires in secret beyond {guns.DIRECT_RANGE} hexes: pick a round and click a marked hex."
            title = missions.title(table, about)
            return Prompt(END, "Plot a mission.", f"{capital(title)} {text}", missions.RULES[about.source])
        case "gun":
            text = "has nothing to fire directly this turn." if is_forced else "fires now: pick a round and a hex."
            return Prompt(FIRE, "Artillery.", f"{about.name} {text}", "arty.onboard")
        case "observer" if is_forced:
            text = "Nobody can mark its hex." if about.payload not in (None, "glad") else "None is needed."
            return Prompt("Painting", f"No observer for {missions.title(table, about)}.", text, "arty.observer")
        case "observer":
            text = f"for the {LOAD_NAMES[about.payload]} on {name_of(about.hex)}. It cannot paint, nor a squad fire."
            return Prompt("Painting", "Choose an observer", text, "arty.observer")
        case "target":
            return Prompt(FIRE, "Choose a target", f"for {about.title}.", about.rule)
        case "shift":
            text = f"{about.hit.name} on the {about.section} of {about.target.name} rolled column {about.column}."
            return Prompt(FIRE if about.firer.side == decision.side else REACT, "Shift the hit?", text, "quality.shift")
        case "smoke":
            return Prompt(END, "Lay smoke?", "Pick a unit and what it fires, then a hex or a direction.", "smoke.who")
        case "ambush" if about:
            where = f"{about.name} in {name_of(about.hex)}"
            text = f"No hidden watcher has a shot at {where}." if is_forced else f"Show a watcher, to fire at {where}."
            return Prompt(REACT, "Ambush?", text, "hidden.declare")
        case "ambush":
            step = "paint" if table.state.stage == "ambush-painting" else "fire"
            return Prompt("Combat", "Ambush?", f"A hidden unit must show itself now to {step}.", "hidden.reveal")
    return None


def _in_the_air(table: Table, decision: Decision[Pick]) -> Prompt | None:
    about = decision.about
    match decision.kind:
        case "sortie":
            text = "Pick an attack, a hex and a heading." + " It fires an SSS only from aloft." * ("sss" in about.load)
            return Prompt(AIR, f"Send {about.name} in?", text, "air.attacker")
        case "launch":
            text = f"{about.name} has {about.clusters}. You choose their targets when they arrive."
            return Prompt(AIR, "Launch a cluster of javelins?", text, "satellite.clusters")
        case "run":
            text = f"{about.name} is over {name_of(about.hex)}."
            if any(pick.verb == "dfm" for pick in decision.choices):
                return Prompt(AIR, "Fly on, or click a hex for the DFM.", text, "air.strafe-dfm")
            return Prompt(AIR, "Fly on, or pull out?", text, "air.strafe-path")
        case "bombs":
            return Prompt(AIR, "Release a bomb", f"from {about.name} on {name_of(about.hex)}?", "air.bomb-attack")
        case "paint-air":
            return Prompt("Painting", "Paint an aircraft?", "Whoever does paints nothing else.", "air.paint")
        case "flak":
            where = f" in {name_of(about.hex)}" if about.hex else ""
            text = f"at {about.name}{where}? Whoever does gives up other targets."
            return Prompt(REACT, "Return fire", text, "air.return-fire")
        case "air-defence":
            return Prompt(AIR, "Air defence.", "Engage what is on the altitude track?", "air.defence-missiles")
    return None


def _aim(table: Table, aim: Aiming) -> Prompt:
    if aim.purpose == "minefield":
        text = f"in secret, on a marked hex: {table.state.mines_to_lay[SIDE[aim.side]]} to go."
        return Prompt("Set-up", "Lay a minefield", text, aim.rule)
    lead = {"drop": "Drop", "landing": "Set down", "fighter": "Bring in"}.get(aim.purpose)
    if lead:
        return Prompt(AIR, f"{lead} {aim.title}:", "click a hex, and then a wedge for its heading.", aim.rule)
    return Prompt(_tag(table, aim), "Click a hex", f"for {aim.title}.", aim.rule)


def _tag(table: Table, aim: Aiming) -> str:
    return AIR if not aim.payload else END if table.world.stages[table.state.stage].phase == "end" else FIRE
