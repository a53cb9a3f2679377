"""What things are worth to the regular. One point is one square of progress on a task."""

from holotable.engine.weights import BaseWeights, Share


class Weights(BaseWeights, frozen=True):
    """Those that differ between levels."""

    wound: float = 1.5
    skirmish_wound: float = 1.5
    hacker_wound: float = 2.5
    # Added to the worth of a Wound, in proportion to how near the Character is to falling.
    frailty: float = 2.0
    opfor_kill: float = 7.0
    # For each Wound beyond the first that an OPFOR model can take.
    toughness: float = 3.0
    quarry_kill: float = 45.0
    character_kill: float = 36.0
    grenade_charge: float = 1.0
    mine: float = 1.2
    risk: float = 3.0

    # How likely an enemy is to attack a square that it must first come and find, or if a friend is nearer to it.
    unseen_threat: Share = 0.55
    screened_threat: Share = 0.3
    # A rival Character has other things to do, and can be shot first.
    rival_threat: float = 0.6

    securing: float = 25.0
    reviving: float = 14.0
    escorting: float = 0.6
    hunting: float = 1.5
    # How much more a square counts once there is no turn to spare.
    haste: float = 2.5
    squares_a_turn: float = 5.5
    # How much more an attack is worth on an enemy that stands in the way, for each point of the task's weight.
    clearing: float = 0
    # With so few turns to spare, an escort goes to wait at the exit.
    leaving_early: float = 0

    keeping_reaction: float = 0.4
    # What a Fast Attack must be worth to give up the turn's Dodge for it.
    snap_shot: float = 2.4
    adrenaline_card: float = 0.11

    terminal: float = 5.0
    # For each point that a terminal scores or an infection earns.
    point: float = 8.0
    vital_terminal: float = 30.0
    infection_per_member: float = 4.0
    purge: float = 14.0
    first_defence: float = 4.0
    defence_against_rival: float = 30.0


# Harm
STUN = 0.5

# To a search: winning, and a Character on its feet.
WIN = 60.0
STANDING = 30.0

# Tasks
LEAVING = 40.0
SPARE_ACTION = 0.3
# The detour that a locked door is worth.
LOCKED_DOOR = 9

# Abilities
SAFE_SHOCK = 6

# Cyberwarfare
LOST_PROGRAM = 0.8
