"""The last of setting up, once the teams are fixed: issued kit, the difficulty, late OPFOR and the opening draws."""

from holotable.games.human_interface import cyber, decks, gear, loot, muster, reinforcements
from holotable.games.human_interface.options import DIFFICULTY
from holotable.games.human_interface.scenario import Force
from holotable.games.human_interface.state import OPFOR, PSYCHOSIS, Agenda, Difficulty
from holotable.games.human_interface.table import Table

HARDER: tuple[Difficulty, ...] = ("protocol_1", "protocol_2", "guards")


def open_mission(table: Table) -> None:
    state, world = table.state, table.world
    for force in world.scenario.forces:
        _issue(table, force)
    setting = world.options["difficulty"]
    if setting != "normal":
        state.difficulty = table.chance.pick(HARDER) if setting == "random" else HARDER[HARDER.index(setting)]
        table.tell(None, "ruling.harder", f"Difficulty: {DIFFICULTY.values[state.difficulty]}.")
    if world.carried.setback:
        table.tell(None, "house.campaign", "The last mission was lost, so the Security Protocol is 1 higher.")
    for special in world.specials:
        table.tell(None, "mode.precedence", special.text)
    reinforcements.reinforce(table)
    for veteran in world.carried.lost if world.entries else ():
        model = muster.character(world, state, OPFOR, veteran)
        state.numbered += 1
        model.psychotic, model.number, model.shock, model.place = True, state.numbered, PSYCHOSIS, ""
        reinforcements.enter(table, model, "house.campaign")
    for side, team in state.teams.items():
        cyber.draw_up(table, team, cyber.usual_hand(table), "setup.decks")
        for player in range(1, world.players + 1) if "agendas" in world.switches else ():
            if card := decks.draw(table, "agendas"):
                team.agendas.append(Agenda(card, player))
                whose = f"Player {player}" if world.players > 1 else table.name_of(side)
                table.tell(side, "adv.agenda", f"{whose} draws a Secret Agenda.")


def _issue(table: Table, force: Force) -> None:
    """An item that its Character has no room for goes to another, or else to the floor."""
    world, members = table.world, table.standing[force.side]
    for model in members:
        model.shock = min(PSYCHOSIS - 1, model.shock + force.shock)
    for recruit in force.roster:
        takers = sorted(members, key=lambda model: model.place != recruit.profile)
        for card in recruit.issued:
            item, name = gear.fresh(world, card), world.equipment[card].name
            if taker := next((model for model in takers if gear.can_carry(world, model, card)), None):
                gear.equip(world, taker, item)
                table.refit(taker)
                table.tell_of(taker, "setup.default-kit", f"is issued with {name}.")
            else:
                pile = loot.add_pile(table, takers[0], [item])
                pile.owner = ""
                table.tell(force.side, "equip.slots", f"Nobody has room for {name}: it lies in pile {pile.letter}.")
