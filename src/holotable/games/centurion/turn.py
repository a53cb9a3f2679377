"""The sequence of play, one step at a time."""

from holotable.engine.decisions import Steps
from holotable.games.centurion import (
    activation,
    buildings,
    damage,
    declaration,
    deployment,
    end_phase,
    fire,
    gunnery,
    initiative,
    opportunity,
    painting,
    purchase,
    recombining,
)
from holotable.games.centurion.modules import Stage
from holotable.games.centurion.table import Table

STAGES = (
    Stage("purchase", "set-up", play=purchase.buy_one_force),
    Stage("set-up", "set-up", play=deployment.set_up_one),
    Stage("centurions", "set-up", play=deployment.seat_centurions),
    Stage("initiative", "initiative", initiative.open_turn, initiative.roll_for_initiative),
    Stage("movement", "movement", activation.open_phase, activation.activate_one_unit),
    Stage("declare-painting", "combat", declaration.open_phase, declaration.declare_one_painter),
    Stage("painting", "combat", painting.resolve_all),
    Stage("declare-fire", "combat", declaration.open_fire, declaration.declare_one_firer),
    Stage("fire", "combat", play=fire.resolve_next),
    Stage("damage", "combat", damage.take_all_effects),
    Stage("widowing", "end", end_phase.drop_widowed_armor),
    Stage("waking", "end", end_phase.wake_crews),
    Stage("rubble", "end", buildings.settle_ruins),
    Stage("turn-end", "end", end_phase.close_turn),
)
MODULES = (opportunity.MODULE, recombining.MODULE, gunnery.MODULE)


def step(table: Table) -> Steps[None]:
    """Go on through the stages until one of them has played a step, or the game is over."""
    state, world = table.state, table.world
    stage = world.stages[state.stage]
    while state.result is None:
        if stage.play and (yield from stage.play(table)):
            return
        stage = world.stage_after[stage.name]
        state.stage, state.queue = stage.name, []
        table.known.clear()
        if stage.opens:
            stage.opens(table)
