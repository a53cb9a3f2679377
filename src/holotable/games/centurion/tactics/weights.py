"""The figures of the computer's judgement that differ between levels. Worth is in scenario points."""

from holotable.engine.weights import BaseWeights, Share


class Weights(BaseWeights, frozen=True):
    # What any unit is worth beyond its price, for the harm that it can do; and more on the objective at the end.
    presence: float = 3.0
    on_objective: float = 8.0

    # The share of a kill that a box of damage is worth.
    per_box: float = 0.014
    # How much of each enemy's fire a unit expects to draw, and how far an enemy that has yet to move is believed.
    drawn: float = 0.3
    unsettled: Share = 0.6
    per_cover: float = 0.12
    # A squad is a poor target.
    squad_frailty: float = 0.5
    # For each hex from the objective, in good time and when it can no longer be reached in time; and for ending on it.
    pull: float = 0.3
    late_pull: float = 1.5
    holding: float = 12.0
    # For each unit that will share its hex, and each friend next door.
    stacking: float = 3.0
    crowding: float = 0.3

    # For each point by which next turn's velocity is not the one wanted, or is more than the brakes can take off.
    wrong_speed: float = 0.2
    runaway: float = 0.6
    # Lifting off again costs thrust.
    sitting: float = 0.1
    unloading: float = 3.5

    # Until the last turns, a missile is held for a shot that is at least this likely to hit.
    missile_chance: Share = 0.45
    # Fire on one target gains by this much for each kill's worth already aimed at it, up to the point of overkill.
    massing: float = 0.6
    overkill: float = 1.3
    # A watcher fires at this range or less, unless the mover is about to pass out of sight.
    ambush_range: float = 4
