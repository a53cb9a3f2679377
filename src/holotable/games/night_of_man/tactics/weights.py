"""Every figure that the computer's judgement rests on. Worth is in points, and a point is about one PP."""

from holotable.engine.weights import BaseWeights, Share
from holotable.games.night_of_man.components import Block


class Weights(BaseWeights, frozen=True):
    """Those that differ between levels."""

    # Of a square's worth: keeping the enemy out, taking it with turns still to play, and staying on it.
    guard: float = 0.5
    claim: Share = 0.7
    stand: float = 0.3
    # Of a runner's prize: waiting for it near its exit.
    block: float = 0.3
    # What a unit's price counts for on the last turn.
    last_material: Share = 0.4
    # A unit's worth gains so much of the square that it stands on or threatens, and of the one it is sent to take.
    obstacle: float = 0.35
    mission: float = 0.2
    # How many times over a passenger and its task count in its carrier's danger, as a loaded carrier draws fire.
    cargo: float = 2.0

    # Of its MF: what a unit makes good in a turn, as it will not always get a card.
    card_pace: Share = 0.55
    pull: float = 0.55
    # What is left of a post for each further unit, and per turn of the way.
    follower: Share = 0.5
    distant: float = 0.25
    # Of the quarry's worth for each turn nearer, and how much of that is left when already winning.
    hunt: float = 0.08
    content: float = 0.25

    firepower: float = 0.45
    danger: float = 0.5
    # Of the danger, when not winning.
    bold: float = 0.55
    cover: float = 0.15
    crowding: float = 0.4
    # The chance that an enemy who can take opportunity fire does.
    opportunity: float = 0.5
    least_move: float = 0.15

    # What marking a unit gives up: its reserve move, a later move by a card, and the watch that it keeps.
    reserve_move: float = 1.0
    later_move: float = 0.5
    watch: float = 0.15
    # And a Shaken unit's rally by a later card.
    later_rally: float = 0.25
    # Of the mover's worth, for stopping it.
    stopping: float = 0.1
    # Opportunity fire waits for a better shot than this while the mover has MP left.
    patience: float = 0.5
    rally: float = 1.3
    # With turns to spare, the chance of taking a square by assault is raised to this power: it pays to soften it first.
    softening: float = 2.0

    # A card worth less is cycled; and the same for a side that is behind and has found nothing to do with its hand.
    dead_card: Share = 0.4
    idle_card: Share = 0.76
    # Points for spending a card of worth 1, and more for the last Fire card while the enemy can still move.
    card: float = 0.8
    last_fire_card: float = 0.8
    # Of the best shot on the board, for having it first.
    initiative: float = 0.05
    # What an action must be worth for the winning side to take it rather than end the turn.
    ending_turn: float = 4.0

    # The rest is what the regular overlooks.

    # How much better a card it cycles, when the turn's end would cost only the enemy.
    hurry: float = 0
    # Added to the worth of a support or a reaction that has a use.
    tricks: float = 0
    # The chances that a unit near a friend is caught by Artillery, and by a ricochet.
    shellfire: float = 0
    ricochet: float = 0
    # The power by which a task's pull lags behind its worth, as no prize is taken by a unit that dies on the way.
    restraint: Share = 0
    # Of a unit's best opportunity fire to come: what acting gives up.
    overwatch: float = 0
    # Of an enemy's best other target: how much less its fire on this one matters.
    decoy: float = 0
    # The chance that an enemy within a move assaults, with all that it can add.
    onrush: float = 0
    # A unit's worth gains so many of its attacks on the enemy that suits it best.
    menace: float = 0
    # It keeps a Rally card for a marked unit, and charges Move and Fire for the full move that it gives up.
    saves_rallies: bool = False
    saves_full_move: bool = False
    # It counts its own Ricochet and FireBreath, and a defender's Explosive Rounds.
    counts_splash: bool = False
    expects_support: bool = False
    # Where the goals name more squares than it has units, it sends them to the same few.
    concentrates: bool = False
    # It weighs every legal build, not just the ready-made ones.
    designs_walkers: bool = False


# Goals

WIN = 100.0
# What the goals' counts are worth once the game is over, beside who has won.
MARGIN = 0.3
# In a race for the higher score, the share of all possible points that counts as a win.
WINNING_LEAD = 0.4
# How many times over points count that are banked every turn, as the enemy could have had them.
BANKED = 2.0
# A unit that bars a runner's exit waits no nearer than this.
BLOCK_RANGE = 4
MOST_POSTS = 16

# Units

# A unit's price counts in full with so many turns to come.
MATERIAL_TURNS = 2
REDUCED = 0.75
# Of its Handler's price.
SPIDERBOT = 0.25
# Of what it could score by leaving the map.
RUNNER = 1.0
# Of a passenger's worth, lost with its carrier.
PASSENGER = 0.9
# Of a unit's worth: being Shaken, and all its wounds short of the last.
SHAKE = 0.28
WOUNDS = 0.6

# Tasks

# Of its reserve move: what a unit makes good in a turn.
RESERVE_PACE = 0.4
# Turns by which a unit may be late and still try.
LATE = 1.5
# What is left of a post for a unit that cannot assault its holder.
UNSUITED = 0.4
LEAST_TASK = 2.0
ASSAULT_STANDOFF = 1
FIRE_STANDOFF = 3
# The worth of a task whose pull no restraint changes.
USUAL_TASK = 30.0
UNLOADING_TURNS = 0.5
# A runner plans round the enemy's guns: the MP that sure loss in a square is like, and its prize lost for each.
TOLL = 8
GAUNTLET = 0.03
# Of its prize: the most that the way ahead can cost.
WORST_GAUNTLET = 3.0

# Ground

# Of the danger, on the last turn.
LAST_DANGER = 0.5
# The enemy has few actions, so each further gun on a square adds less, unless it can mass on a Soft Target.
SATURATION = 0.8
SOFT_SATURATION = 0.2
# Of a shot: one that needs a move first, a Power card, a massed group, or an assault instead.
UNSEEN = 0.2
POWER_CARD = 0.6
JOINING = 0.04
CHARGE = 0.5
# Of an assault that needs a Fast Move.
FAST_CHARGE = 0.4
# Of an enemy's fire: what is left to fear, however good its other targets.
UNDIVERTED = 0.3
# Of the chance of Artillery, for a unit on its own.
LONE_TARGET = 0.3
# Of an enemy's fire, when it is marked or Shaken.
MARKED_ENEMY = 0.7
SHAKEN_ENEMY = 0.3
# Of a Character's danger, when another unit shares its square.
SCREENED = 0.35
INSPIRING = 0.5
OFF_LEASH = 3.0
ROOM_TO_DEPLOY = 4.0
WAITING = 1.0

# Moves

EFFORT = 0.02
LOADING = 1.0
# How many of the likeliest moves are followed square by square.
CLOSE_LOOKS = 3

# Orders

# What marking a unit gives up: being the last that can keep watch.
LAST_WATCHER = 1.0
RESTORE = 0.3
# Of a rally on the last turn, by a side that needs its units to act.
LAST_RALLY = 0.2
SECOND_WIND = 0.6
SECOND_ACTION = 0.8
DEPLOY = 6.0
# The chance that a unit which can still move stays in a burning square.
STAYS_IN_FIRE = 0.3
# Of the defender's reply, when an Ambush strikes first.
AMBUSHED = 0.7

# Cards

# Each block's worth in the hand, from 0 to 1, when there is a use for it.
BLOCKS: dict[Block, float] = {
    "fire": 0.8,
    "move": 0.55,
    "fast-move": 0.7,
    "lets-get-em": 0.75,
    "move-and-fire": 0.65,
    "reload-and-fire": 0.5,
    "rally": 0.8,
    "rally-2": 0.85,
    "bloodlust": 0.95,
    "second-wind": 0.55,
    "artillery": 0.9,
    "command-ops": 0.5,
    "reinforcements": 0.3,
    "bullet-storm": 0.42,
    "ambush": 0.35,
    "aimed-shot": 0.45,
    "critical-hit": 0.45,
    "heavy-artillery": 0.5,
    "glancing-shot": 0.45,
    "first-fire": 0.45,
    "light-wounds": 0.65,
    "countermeasures": 0.5,
}
POWER = 0.15
# Of a block's worth: when it has no use now, and for each better card in the hand that does the same.
USELESS = 0.2
DUPLICATE = 0.75
# Points for each card drawn.
DRAW = 0.5
# What an action must be worth for a side whose units have all acted to take it rather than end the turn.
ENDING_IDLE = 1.1
CARDS_PER_ROUND = 7
# Of the losing side's need for its actions.
LEADERS_NEED = 0.4
# No hurry cycles a card worth this much.
BEST_CYCLED = 0.78

# Preparation

# Of a unit's price, in a force: being infantry that can hold a Stash, and having a heavy gun.
LINE_INFANTRY = 0.5
ANTI_ARMOR = 0.2
HEAVY_APF = 4
# A walker's staying power for each armor layer, point of AF and point of Cloaking; its aim for each point of TM.
LAYER = 0.45
ARMOR = 0.12
CLOAK = 0.1
AIM = 0.1
# How many points of APF match one of HEF.
APF_PER_HEF = 1.6
# The ranges and covers at which two kinds of unit are compared.
USUAL_SHOTS = ((2, 1), (4, 0), (5, 1), (7, 1))
# For designing a walker: the wounds for each enemy attack that no armor stops, Shields' lives with their recharging,
# and the gain for each point of MF.
ASSAULT_WOUNDS = 0.06
SHIELD_LIVES = 2.5
SPEED = 0.04
MOST_ENHANCEMENTS = 14
