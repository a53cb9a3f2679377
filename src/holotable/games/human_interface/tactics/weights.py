"""What things are worth to the regular. One point is one square of progress on a task."""

# Harm
WOUND = 1.5
HACKER_WOUND = 2.5
# Added to the worth of a Wound, in proportion to how near the Character is to falling.
FRAILTY = 2.0
OPFOR_KILL = 7.0
# For each Wound beyond the first that an OPFOR model can take.
TOUGHNESS = 3.0
QUARRY_KILL = 45.0
CHARACTER_KILL = 36.0
STUN = 0.5
GRENADE_CHARGE = 1.0
MINE = 1.2
RISK = 3.0

# How likely an enemy is to attack a square that it must first come and find, or if a friend is nearer to it.
UNSEEN_THREAT = 0.55
SCREENED_THREAT = 0.3
# A rival Character has other things to do, and can be shot first.
RIVAL_THREAT = 0.6

# Tasks
SECURING = 25.0
LEAVING = 40.0
REVIVING = 14.0
SPARE_ACTION = 0.3
ESCORTING = 0.6
HUNTING = 1.5
# How much more a square counts once there is no turn to spare.
HASTE = 2.5
# The detour that a locked door is worth.
LOCKED_DOOR = 9
SQUARES_A_TURN = 5.5

# Reactions and abilities
KEEPING_REACTION = 0.4
# What a Fast Attack must be worth to give up the turn's Dodge for it.
SNAP_SHOT = 2.4
ADRENALINE_CARD = 0.11
SAFE_SHOCK = 6

# Cyberwarfare
TERMINAL = 5.0
# For each point that a terminal scores or an infection earns.
POINT = 8.0
VITAL_TERMINAL = 30.0
INFECTION_PER_MEMBER = 4.0
PURGE = 14.0
LOST_PROGRAM = 0.8
FIRST_DEFENCE = 4.0
DEFENCE_AGAINST_RIVAL = 30.0
