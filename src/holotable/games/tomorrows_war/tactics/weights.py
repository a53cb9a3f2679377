"""The figures of the computer's judgement that differ between levels. Worth is in VP."""

from holotable.engine.weights import BaseWeights, Share


class Weights(BaseWeights, frozen=True):
    # An enemy that sees where a unit ends has other targets too; one that sees it move is surer to shoot.
    danger: float = 0.35
    reaction_danger: float = 0.55
    hidden_danger: float = 0.15
    # What a shot from there next turn is worth now.
    next_shot: float = 0.2
    # For each die of cover, as a share of the unit's worth: against enemies not yet in sight, and hidden ones.
    shelter: float = 0.025
    lurking: float = 0.04
    # A unit with less than this to gain from its activation does better on overwatch.
    overwatch: float = 0.25
    # A charge may be stopped on its way.
    arriving: float = 0.7
    # How likely an enemy that can react to running infantry is to fire at it.
    stopping: Share = 0.8

    # What an inch towards a task is worth for each VP at stake, with time to spare.
    pull: float = 0.012
    # The shares of a stake that are won by standing at an objective, and by doing so as it scores.
    in_place: float = 0.06
    keeping: float = 0.7
    # Each unit already sent to a place makes it seem so many inches farther to the next.
    crowding: float = 14
    fighting_range: float = 9

    # Many figures that go down get up again, unless nobody is left to treat them.
    lasting: Share = 0.65
    pinning: float = 0.12
    # Each Fire takes a die off the next, and each test may be the unit's last.
    wear: float = 0.04
    # A shot that comes second may never come.
    second: Share = 0.75
    # How much of an answer's harm is blamed on the reaction that drew it.
    answer: float = 0.5
    # What a shot in its own activation counts for, as its target may be gone by then.
    own_shot: float = 0.6

    # What it takes to make a hidden unit give itself away.
    staying_hidden: float = 0.25
    hiding: float = 0.06
    # For each hidden enemy that a search would surely reach.
    finding: float = 0.2

    # A place to set up loses a die of cover for so many inches from what is at stake.
    set_up_range: float = 12
    set_up_view: float = 1
    # The pull grows by this for a unit that needs all its time to get there.
    haste: float = 3
    # Scales what a unit could still do; and what infantry is worth for holding ground.
    use: float = 1
    holder: float = 1

    # The regular does not look at these.
    # The fire that it would draw where it sets up; and where it ends, beyond the best shot that an enemy has already.
    set_up_danger: float = 0
    first_choice: float = 0
    # The fire of infantry that is hidden or out of sight, and could come round.
    flanking: float = 0
    # The fire of a target that shoots back, and its own answer to a reactor.
    return_fire: float = 0
    answering: float = 0
    # Standing by an enemy unit that was wiped out, and by a friendly one.
    gathering: float = 0
    rescuing: float = 0
    # As `haste`, but only when the game is about to end too soon.
    urgency: float = 0
    # How much less a figure that goes down is worth by the end.
    fading: Share = 0
