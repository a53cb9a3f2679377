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
    seats,
)
from holotable.games.centurion.campaign import refit
from holotable.games.centurion.chapters import (
    air_attacks,
    air_defence,
    aircraft,
    ambush,
    blasts,
    engineers,
    flak,
    flight,
    guns,
    hidden,
    installations,
    landings,
    mines,
    missions,
    morale,
    ordnance,
    smoke,
    sorties,
    thor,
    track,
)
from holotable.games.centurion.modules import Stage
from holotable.games.centurion.table import Table

AIR, ARTILLERY, HIDDEN, SMOKE = ("air",), ("artillery",), ("hidden",), ("smoke",)
FROM_ABOVE = ("artillery", "naval", "thor", "air")

STAGES = (
    Stage("refit", "set-up", play=refit.refit_one),
    Stage("purchase", "set-up", play=purchase.buy_one_force),
    Stage("set-up", "set-up", play=deployment.set_up_one),
    Stage("minefields", "set-up", play=mines.lay_one, needs=("mines",)),
    Stage("centurions", "set-up", play=deployment.seat_centurions),
    Stage("initiative", "initiative", initiative.open_turn, initiative.roll_for_initiative),
    Stage("unloading", "movement", landings.unload, needs=AIR),
    Stage("movement", "movement", activation.open_phase, activation.activate_one_unit),
    Stage("landings", "movement", landings.watch_the_clock, landings.bring_one, AIR),
    Stage("sorties", "movement", aircraft.move_all, sorties.order_one, AIR),
    Stage("air-defence", "movement", air_defence.open_stage, air_defence.defend_once, AIR),
    Stage("satellite", "movement", aircraft.take_effects, thor.launch_one, AIR),
    Stage("combat", "combat", declaration.open_phase),
    Stage("ambush-painting", "combat", play=ambush.offer_once, needs=HIDDEN),
    Stage("observers", "combat", play=missions.name_observers, needs=ARTILLERY),
    Stage("paint-air", "combat", declaration.line_up, flak.paint_one, AIR),
    Stage("declare-painting", "combat", play=declaration.declare_one_painter),
    Stage("painting", "combat", painting.resolve_all),
    Stage("pods", "combat", flak.resolve_painting, sorties.use_paint, AIR),
    Stage("ambush-fire", "combat", play=ambush.offer_once, needs=HIDDEN),
    Stage("declare-fire", "combat", declaration.open_fire, declaration.declare_one_firer),
    Stage("guns", "combat", play=guns.declare_one, needs=ARTILLERY),
    Stage("air-attacks", "combat", play=air_attacks.make_one, needs=AIR),
    Stage("fire", "combat", play=fire.resolve_next),
    Stage("stand-off", "combat", play=track.strike_one, needs=AIR),
    Stage("artillery", "combat", play=ordnance.land_one, needs=FROM_ABOVE),
    Stage("damage", "combat", damage.take_all_effects),
    Stage("air-damage", "combat", aircraft.end_attacks, needs=AIR),
    Stage("widowing", "end", end_phase.drop_widowed_armor),
    Stage("waking", "end", end_phase.wake_crews),
    Stage("sabotage", "end", installations.sabotage, needs=("installations",)),
    Stage("recombining", "end", play=recombining.recombine),
    Stage("rubble", "end", buildings.settle_ruins),
    Stage("scars", "end", blasts.settle_ground, needs=FROM_ABOVE),
    Stage("plotting", "end", missions.open_calls, missions.plot_one, ("artillery", "naval", "thor")),
    Stage("smoke-lifts", "end", smoke.lift, ordnance.land_smoke, SMOKE),
    Stage("smoke", "end", declaration.line_up, smoke.lay_one, SMOKE),
    Stage("circling", "end", flight.brake_off_map, needs=("flight",)),
    Stage("approach", "end", landings.hold_the_clock, needs=AIR),
    Stage("last-look", "end", hidden.show_all_at_the_end, needs=HIDDEN),
    Stage("turn-end", "end", end_phase.close_turn),
)
MODULES = (
    hidden.MODULE,
    mines.MODULE,
    engineers.MODULE,
    ambush.MODULE,
    opportunity.MODULE,
    gunnery.MODULE,
    morale.MODULE,
)


def step(table: Table) -> Steps[None]:
    return seats.shared_out(table, _step(table)) if table.world.is_shared else _step(table)


def _step(table: Table) -> Steps[None]:
    """Go on through the stages until one of them has played a step, or the game is over."""
    state, world = table.state, table.world
    stage = world.stages[state.stage]
    while state.result is None:
        if stage.play and (yield from stage.play(table)):
            return
        stage = world.stage_after[stage.name]
        state.stage, state.queue, state.passed, state.finished = stage.name, [], [], []
        table.known.clear()
        if stage.opens:
            stage.opens(table)
