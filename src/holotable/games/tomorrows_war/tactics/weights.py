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

    # What an inch towards a task is worth for each VP at stake, with time to spare.
    pull: float = 0.012
    # The shares of a stake that are won by standing at an objective, and by doing so as it scores.
    in_place: float = 0.06
    keeping: float = 0.7
    # Each unit already sent to a place makes it seem so many inches farther to the next.
    crowding: float = 14
    fighting_range: float = 9

    # Many figures that go down get up again, unless nobody is left to treat them.
    lasting: float = 0.65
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
