"""What each thing that is aimed at the map does there, in a sentence."""

from holotable.engine.words import capital
from holotable.games.centurion.chapters.aiming import Aiming

_HARMFUL = {
    "hafe-i": (
        "Over 7 hexes: 10 damage to each section but the bottom and to each level of a building, through shields. "
        "It cuts down infantry and woods, and misses what is at low altitude.",
        "arty.hafe-vehicles",
    ),
    "hell": (
        "In its hex: vehicles are grounded and take 100 less their shield on each section but the bottom; squads, "
        "woods and unshielded buildings are erased. Next door, grav vehicles may be grounded.",
        "arty.hell-vehicles",
    ),
    "glad": (
        "It dives on a painted vehicle in or beside the hex, or else on any vehicle in it, and never scatters.",
        "arty.glad-target",
    ),
    "bay": (
        "Over 7 hexes: the bay's damage, less the shield, on each section but the bottom. Squads, woods and "
        "unshielded buildings are erased.",
        "naval.laser-damage",
    ),
    "barrage": (
        "Three rings: all is destroyed, then as under a HELL round, then an aftershock.",
        "naval.barrage-rings",
    ),
    "air.strafe-path": (
        "From the hex that you pick it flies straight on for at least 10, and fires at everything in a lane 3 hexes "
        "wide, friends too.",
        "air.strafe-targets",
    ),
    "air.bomb-attack": (
        "It dives on the hex, and you then choose what it lets go. Its heading sets the side that each defender hits.",
        "air.bomb-attack",
    ),
}
_HARMLESS = {
    "adm": ("It mines the hex, for all to see. Your own units pass freely.", "arty.mines"),
    "ama": ("It clears the hex of all mines, secret ones too.", "arty.mines"),
    "crater": ("It digs a crater, to shelter a vehicle and a squad.", "arty.crater"),
    "smoke": ("Smoke blocks sight, gives cover of 2 and halves speed limits, for one turn.", "smoke.cover"),
    "minefield": ("It stays secret until an enemy enters, and never attacks your own units.", "mine.visibility"),
    "drop": ("It appears at low altitude and velocity 75, and may be shot at but not shoot this turn.", "air.drop"),
    "landing": ("It fills two hexes, stands through one Combat Phase, and unloads next turn.", "air.land"),
}


def effect_of(aim: Aiming) -> tuple[str, str, bool]:
    """The sentence, its rule, and whether those under it come to no harm."""
    key = aim.payload or (aim.rule if aim.purpose == "fighter" else aim.purpose)
    return (*_HARMFUL[key], False) if key in _HARMFUL else (*_HARMLESS[key], True)


def sentence(words: str) -> str:
    """Unlike `capitalize`, it leaves "HELL" as it is."""
    return capital(words)
