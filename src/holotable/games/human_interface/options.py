"""The rulings that players may settle otherwise, and the advanced rules."""

from holotable.engine.options import Option, with_defaults
from holotable.games.human_interface.scenario import MAX_PLAYERS, Scenario


def _switch(name: str, title: str, meaning: str, rule: str) -> Option:
    return Option(name, title, {"off": "Off", "on": meaning}, rule)


RULINGS = (
    Option(
        "los_corner",
        "Sight past a corner",
        {"graze": "Blocked only by walls on both sides", "strict": "Blocked by a wall on either side"},
        "ruling.los-corner",
    ),
    Option(
        "diagonal_corner",
        "Steps past a corner",
        {"blocked": "No diagonal step past a wall's end", "graze": "Allowed past a wall, never a door"},
        "ruling.diagonal",
    ),
    Option(
        "hit_location",
        "Hit location",
        {"fresh_card": "Draw a new card", "test_card": "Use the attacker's test card"},
        "damage.quick",
    ),
    Option(
        "door_after_attack",
        "A door after attacking",
        {"allowed": "One may be opened or shut", "forbidden": "Attacking ends everything"},
        "ruling.door-after-attack",
    ),
    Option(
        "master_key",
        "A locked door that OPFOR open",
        {"stays_locked": "Locks again when it closes", "unlocks": "Stays unlocked"},
        "ruling.lock-state",
    ),
    Option(
        "alarm_repeat",
        "Alarms for repeated actions",
        {"every": "One each time", "once_per_kind": "One for each kind, for each Character"},
        "ruling.alarm-count",
    ),
    Option(
        "fast_attack_tie",
        "A tie against a Fast Attack",
        {"reactor_hits": "The reacting model hits", "both_miss": "Both miss"},
        "ruling.fast-vs-attack",
    ),
    Option(
        "offensive_defends",
        "Viruses and Worms defend a Network",
        {"no": "No, Defensive programs only", "yes": "Yes"},
        "ruling.worm-defence",
    ),
    Option(
        "hand_counts_installed",
        "Installed programs count towards the hand",
        {"no": "No", "yes": "Yes"},
        "ruling.hand",
    ),
    Option(
        "opfor_choices",
        "OPFOR's order and equal routes",
        {"auto": "Settled for you", "players": "Chosen by the players"},
        "ruling.opfor-order",
    ),
)
DIFFICULTY = Option(
    "difficulty",
    "Difficulty",
    {
        "normal": "As the mission says",
        "protocol_1": "Security Protocol +1",
        "protocol_2": "Security Protocol +2",
        "guards": "One more guard at each Security Terminal",
        "random": "One of those three, at random",
    },
    "adv.protocol",
)
BLANKS = _switch("blanks", "Blank cards", "Two bluffs in each deck, and a hand of 7", "adv.blanks")
ADVANCED = (
    _switch("stored_sr", "Banked SR", "A face-down program may bank 2 SR", "adv.stored-sr"),
    _switch("limbs", "Left and right limbs", "Hits tell left from right", "adv.limbs"),
    _switch("force_door", "Forcing doors", "Cyberarms and cyberlegs may smash locked doors", "adv.force-door"),
    _switch("looting", "Looting", "The fallen drop their equipment", "adv.loot-drop"),
    _switch("breach", "Security Breach", "No presence alarms in a held zone", "adv.breach"),
    _switch("agendas", "Secret Agendas", "Each player has a hidden goal", "adv.agenda"),
    _switch("collateral", "Collateral Damage", "Captures and blasts draw a card", "adv.collateral"),
    _switch("events", "Unexpected Events", "Each turn opens with a card", "adv.events"),
    _switch("hidden_objectives", "Hidden Objectives", "Each objective turns up a card", "adv.hidden"),
)


def options_for(scenario: Scenario) -> list[Option]:
    """With the scenario's own defaults first."""
    if scenario.is_skirmish:
        options = [DIFFICULTY, BLANKS, *ADVANCED, *RULINGS]
    else:
        options = [_players(scenario), DIFFICULTY, *ADVANCED, *RULINGS]
    return with_defaults(options, scenario.options)


def _players(scenario: Scenario) -> Option:
    force = scenario.forces[0]
    most = min(MAX_PLAYERS, sum(not recruit.unconscious for recruit in force.roster) or MAX_PLAYERS)
    sharing = {str(count): f"{count} players share the team" for count in range(2, most + 1)}
    return Option("players", "Players", {"1": "Solo: one player runs the team", **sharing}, "mode.coop", is_main=True)
