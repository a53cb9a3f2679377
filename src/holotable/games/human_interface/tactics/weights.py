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
    # The share of that which is left where objectives score and knock-outs do not.
    brawling: Share = 1
    grenade_charge: float = 1.0
    mine: float = 1.2
    risk: float = 3.0
    # What a weapon's free second shot adds to the first.
    second_shot: float = 0
    # What a Character's fall costs beyond its Wounds. Where it is set, danger is reckoned by `peril.py`.
    downfall: float = 0
    # How many times as much that is for one whom the mission cannot do without.
    indispensable: float = 1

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
    # Added for each square beyond those from which it could still reach an exit in time.
    lateness: float = 0
    # How much more an attack is worth on an enemy that stands in the way, for each point of the task's weight.
    clearing: float = 0
    # With so few turns to spare, an escort goes to wait at the exit.
    leaving_early: float = 0
    # Added to the worth of a square: towards an objective that a rival may take, and a terminal to be manned.
    racing: float = 0
    manning: float = 0
    # The share of the danger to an indispensable friend that is lifted by standing nearer to the enemy.
    guarding: Share = 0
    # The fewest squares that breaking a locked door must save.
    short_cut: float = 9
    # Whether errands go to those who will be quickest, and the square before a locked door is left to an opener.
    shares_work: bool = False

    keeping_reaction: float = 0.4
    # What a Fast Attack must be worth to give up the turn's Dodge for it.
    snap_shot: float = 2.4
    # Added to that, for each point that the Character's fall would cost.
    wariness: float = 0
    adrenaline_card: float = 0.11

    terminal: float = 5.0
    # For each point that a terminal scores or an infection earns.
    point: float = 8.0
    vital_terminal: float = 30.0
    infection_per_member: float = 4.0
    purge: float = 14.0
    first_defence: float = 4.0
    defence_against_rival: float = 30.0
    # Whether, with the initiative, it lets the rival commit itself first.
    waits: bool = False

    # Where `team_point` is set, it builds, hires and shops by `strength.py`. These are in plain fighters: what a point
    # of the budget should buy, a first way through locked doors, a square of Move and an SR.
    team_point: float = 0
    lockpick: float = 0
    pace: float = 0
    # A first way to revive one whom the mission cannot do without.
    lifeline: float = 0
    spare_sr: float = 0
    # A member, whatever its strength: for each point that its leaving scores, and again if there are objectives.
    runner: float = 0
    # The share of its grenades that a Character finds a use for.
    grenadier: Share = 0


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
# Standing where a friend needs to.
IN_THE_WAY = 8.0

# Abilities
SAFE_SHOCK = 6

# Cyberwarfare
LOST_PROGRAM = 0.8
