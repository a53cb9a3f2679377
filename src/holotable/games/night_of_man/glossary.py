"""The printed name and the rule of each block, ability and Power."""

from typing import Literal

from msgspec import Struct


class Word(Struct, frozen=True):
    name: str
    rule: str
    # For blocks: the colour, and the few words under the name on a card.
    kind: Literal["action", "support", "reaction", "other"] = "other"
    gist: str = ""


WORDS: dict[str, Word] = {
    "fire": Word("Fire", "action.fire", "action", "One or massed"),
    "move": Word("Move", "action.move", "action", "One unit"),
    "fast-move": Word("Fast Move", "action.fast-move", "action", "+2 MP"),
    "lets-get-em": Word("Let's Get 'Em", "action.lets-get-em", "action", "Move 2 units"),
    "move-and-fire": Word("Move and Fire", "action.move-and-fire", "action", "Half move"),
    "reload-and-fire": Word("Reload and Fire", "action.reload", "action", "Again, at +1"),
    "rally": Word("Rally", "action.rally", "action", "One unit"),
    "rally-2": Word("Rally 2", "action.rally-2", "action", "Two units"),
    "bloodlust": Word("Bloodlust", "action.bloodlust", "action", "Rally, no marker"),
    "second-wind": Word("Second Wind", "action.second-wind", "action", "Clear a marker"),
    "artillery": Word("Artillery", "artillery.pattern", "action", "Three squares"),
    "command-ops": Word("Command Ops", "action.command-ops", "action", "Two actions"),
    "reinforcements": Word("Reinforcements", "action.reinforcements", "action", "Swap, free"),
    "bullet-storm": Word("Bullet Storm", "support.bullet-storm", "support", "+1 HEF"),
    "ambush": Word("Ambush", "support.ambush", "support", "Strike first"),
    "aimed-shot": Word("Aimed Shot", "support.aimed-shot", "support", "+2 TM"),
    "critical-hit": Word("Critical Hit", "support.critical-hit", "support", "+2 APF"),
    "heavy-artillery": Word("Heavy Artillery", "support.heavy-artillery", "support", "+1 HEF, +1 APF"),
    "glancing-shot": Word("Glancing Shot", "reaction.glancing-shot", "reaction", "-2 APF bonus"),
    "first-fire": Word("First Fire", "reaction.first-fire", "reaction", "Shoot back"),
    "light-wounds": Word("Light Wounds", "reaction.light-wounds", "reaction", "Cancel a hit"),
    "countermeasures": Word("Countermeasures", "reaction.countermeasures", "reaction", "-1 HEF, -2 TN"),
    "end-turn": Word("End Turn", "turn.end-count"),
    "assault": Word("Assault", "ability.assault"),
    "assault-plus": Word("Assault+", "ability.assault-plus"),
    "inspirational": Word("Inspirational", "ability.inspirational"),
    "command": Word("Command", "ability.command"),
    "no-move-and-fire": Word("No Move and Fire", "ability.no-move-and-fire"),
    "difficult-target": Word("Difficult Target", "ability.difficult-target"),
    "firebreath": Word("FireBreath", "ability.firebreath"),
    "sniper": Word("Sniper", "ability.sniper"),
    "fixed-weapon": Word("Fixed Weapon", "ability.fixed-weapon"),
    "ricochet": Word("Ricochet", "ability.ricochet"),
    "suppression": Word("Suppression", "ruling.suppression"),
    "combined-fire": Word("Combined Fire", "ruling.combined-fire"),
    "confusion": Word("Confusion", "power.confusion"),
    "hot-shot": Word("Hot Shot", "power.hot-shot"),
    "telekinetic-blast": Word("Telekinetic Blast", "power.telekinetic"),
    "spiderbot-handler": Word("Spiderbot Handler", "spider.activate"),
    "explosive-rounds": Word("Explosive Rounds", "power.explosive-rounds"),
    "hands-of-time": Word("Hands of Time", "power.hands-of-time"),
    "warper": Word("Warper", "power.warper"),
}
