"""Cyberwarfare: which cards to keep, what to install, and which battles to fight."""

from holotable.engine.decisions import Candidate, Decision
from holotable.games.human_interface import battles, hacking, network, odds
from holotable.games.human_interface.components import DEFENSIVE, OFFENSIVE, ProgramCard
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.situations import Battle, Fighter
from holotable.games.human_interface.state import OPFOR, Team
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics import duels, goals, weights
from holotable.games.human_interface.tactics.duels import Layer

# The most cards of each sort worth holding.
KEPT = {"virus": 2, "ice": 1, "booster": 2, "sr-booster": 2}
SORTS = {"worm": "virus", "bastion": "ice", "ids": "ice"}


def refill(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    team = table.state.teams[decision.side]
    held = sorted((network.card_of(table, program) for program in team.hand), key=lambda card: (-_merit(card), card.id))
    is_defended, room = _has_installed(table, team, DEFENSIVE), dict(KEPT)
    if not network.hostile_stacks(team):
        room["ice"] -= is_defended
    elif not is_defended and all(card.type not in DEFENSIVE for card in held):
        # Dig for something to purge with.
        room |= {"virus": 1, "booster": 1}
    else:
        room["ice"] += 1
    for card in held:
        sort = SORTS.get(card.type, card.type)
        room[sort] = room.get(sort, 0) - 1
        if room[sort] < 0 and card.type != "blank":
            return [Candidate(f"discard {card.id}", 1, "it has no use for it")]
    return [Candidate("done", 0, "the hand is sound")]


def cyber_action(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    team, found = table.state.teams[decision.side], [Candidate("pass", 0, "nothing is worth its SR")]
    for choice in decision.choices:
        match choice.verb:
            case "hack" | "invade" | "purge":
                found.append(Candidate(choice.key, _attack_worth(table, team, choice), "the odds are good enough"))
            case "run":
                found.append(Candidate(choice.key, 1000, "it gives more SR than it takes"))
            case "use":
                found.append(Candidate(choice.key, 999, "the Hacker's own abilities come first"))
            case "install" | "attach" | "bank" | "guard":
                found.append(Candidate(choice.key, _preparation_worth(table, team, choice), "it prepares a battle"))
    return found


def peek(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """At the terminal that it most wants, while looking is free."""
    sites, found = table.world.terminals, []
    for choice in decision.choices:
        worth = goals.terminal_worth(table, decision.side, sites[choice.target]) if choice.target in sites else 0.1
        found.append(
            Candidate(
                choice.key,
                0 if choice.verb == "done" else worth - 1000 * decision.about,
                "it is the terminal most worth taking",
            )
        )
    return found


def field(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """Committing an attack, going on with one, or defending."""
    battle: Battle = decision.about
    team, found = table.state.teams[decision.side], []
    is_attacker = battle.attacker.team == team.side
    layers = _layers(table, battle, team.side, is_attacker)
    for choice in decision.choices:
        if choice.verb == "field":
            chance = _chance(table, battle, team, choice, layers, is_attacker)
            found.append(
                Candidate(choice.key, chance - 0.004 * battles.cost_of(table, team, choice), "it gives the best odds")
            )
        elif choice.verb == "continue" and battle.attacker.stack:
            stack, boosted = battle.attacker.stack, bool(choice.other)
            sr, weapon = team.sr - battles.running_cost(table, stack, boosted), duels.weapon_of(table, battle, stack)
            chances = duels.chances_by_boost(odds.full_deck(table), weapon, boosted, layers, sr)
            found.append(Candidate(choice.key, max(chances), "it gives the best odds"))
        else:
            found.append(Candidate(choice.key, 0.15 * (battle.kind == "terminal"), "the odds are too poor"))
    return found


def boost(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """As much as it can, unless the SR are needed for the guards to come."""
    battle: Battle = decision.about
    fighter, sr = battle.attacker, table.state.teams[decision.side].sr
    if battle.kind != "terminal" or fighter.stack is None:
        return [Candidate(choice.key, choice.number, "every point helps") for choice in decision.choices]
    weapon, layers = duels.weapon_of(table, battle, fighter.stack), _layers(table, battle, decision.side, True)
    chances = duels.chances_by_boost(odds.full_deck(table), weapon, fighter.boosted, layers, sr + fighter.stack.banked)
    return [
        Candidate(each.key, chances[each.number] + each.number / 1e4, "it gives the best odds")
        for each in decision.choices
    ]


def make_room(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """Drop the weakest program, if the winner is better."""
    team = table.state.teams[decision.side]
    stacks = [network.at_slot(team, choice.slot) if choice.slot else decision.about for choice in decision.choices]
    merits = [_merit(network.card_of(table, stack.program)) for stack in stacks]
    return [
        Candidate(choice.key, -merit, "it is the weakest")
        for choice, merit in zip(decision.choices, merits, strict=True)
    ]


def bid(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """Going first matters once the teams are close enough to shoot."""
    wanted = 1 + table.state.turn % 2 if _is_in_contact(table, decision.side) else 0
    return [Candidate(each.key, -abs(each.number - wanted), "the first shot matters") for each in decision.choices]


def order(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """Who has spent its SR cannot defend, and who has walked up can be shot."""
    if not table.weights.waits:
        return [Candidate(decision.choices[0].key, 0, "it is the usual answer")]
    if _is_in_contact(table, decision.side) or goals.open_sites(table, decision.side):
        return [Candidate("order second first", 0, "the rival should spend its SR first, but not move first")]
    return [Candidate("order second second", 0, "the rival should spend its SR and come into range first")]


def _is_in_contact(table: Table, side: str) -> bool:
    gaps = [table.distance[one.square][other.square] for one in table.standing[side] for other in table.watchers[side]]
    return min(gaps, default=99) <= 9


def _merit(card: ProgramCard) -> float:
    return card.strength - (card.install + 2 * (card.run or 0)) / 4


def _has_installed(table: Table, team: Team, types: tuple[str, ...]) -> bool:
    return any(network.card_of(table, stack.program).type in types for _, stack in network.own_stacks(team))


def _layers(table: Table, battle: Battle, side: str, is_attacker: bool) -> tuple[Layer, ...]:
    if battle.kind == "terminal":
        guards = duels.guard_cards(table, side, table.world.terminals[battle.terminal])
        return tuple(duels.layer_of(table, cards) for cards in guards) or (duels.layer_of(table, []),)
    foe = battle.defender if is_attacker else battle.attacker
    if foe.stack and foe.stack.program.face_up:
        return (duels.layer_of(table, [foe.stack.program.card]),)
    return (duels.network_layer(table, side, foe.team) if is_attacker else ((5, 1.0),),)


def _chance(table: Table, battle: Battle, team: Team, choice: Pick, layers: tuple[Layer, ...], attacks: bool) -> float:
    stack = duels.stack_for(table, team.side, choice)
    if network.card_of(table, stack.program).type == "blank":
        return -1.0
    weapon, sr = duels.weapon_of(table, battle, stack, attacks), team.sr - battles.cost_of(table, team, choice)
    return max(duels.chances_by_boost(odds.full_deck(table), weapon, bool(choice.other), layers, sr))


def _attack_worth(table: Table, team: Team, choice: Pick) -> float:
    side, attacker, backlash = team.side, Fighter(team.side, True), 0.0
    turns = table.world.scenario.turns - table.state.turn + 1
    rival = table.rival(side)
    # What the rival earns for each turn that this Network is infected.
    bounty = table.weights.point * goals.aims_of(table.world, rival).infection_pays if rival else 0
    if choice.verb == "hack":
        site = table.world.terminals[choice.target]
        battle = Battle("terminal", attacker, Fighter(OPFOR, False), site.id, hacking.is_remote(table, side, site))
        prize = goals.terminal_worth(table, side, site)
        guards = duels.guard_cards(table, side, site)
        share = sum(duels.offensive_share(table, cards) for cards in guards) / max(1, len(guards))
        is_guarded = any(_is_free_defence(table, team, slot) for slot, _ in network.own_stacks(team))
        backlash = (
            share
            * (0.45 if is_guarded else 0.8)
            * (table.weights.infection_per_member * len(table.standing[side]) + 2 * bounty)
        )
    elif choice.verb == "purge":
        hostile = network.at_slot(team, choice.slot)
        battle = Battle("purge", attacker, Fighter(hostile.owner, False, hostile))
        prize = table.weights.purge * min(3, turns - 1) + bounty * turns
    else:
        assert rival is not None
        battle = Battle("network", attacker, Fighter(rival, True), remote=True)
        is_clean = not network.hostile_stacks(table.state.teams[rival])
        prize = table.weights.point * goals.aims_of(table.world, side).infection_pays * is_clean * min(3, turns)
        prize += table.weights.infection_per_member * len(table.standing[rival])
    layers, types = _layers(table, battle, side, True), DEFENSIVE if choice.verb == "purge" else OFFENSIVE
    chance = max(_chance(table, battle, team, each, layers, True) for each in battles.fieldings(table, side, types))
    return chance * prize - (1 - chance) * (backlash + weights.LOST_PROGRAM)


def _is_free_defence(table: Table, team: Team, slot: int) -> bool:
    """Whether it could still be run after an attack has used up nearly all the SR."""
    card = network.card_of(table, network.at_slot(team, slot).program)
    return card.type in DEFENSIVE and (card.run or 0) <= 1


def _preparation_worth(table: Table, team: Team, choice: Pick) -> float:
    """A defence first; then attacks, which run for less than they cost from hand."""
    if choice.verb == "bank":
        return 0.1
    card, free = table.world.programs[choice.card], team.network.count(None)
    cost = card.install + (table.world.programs[choice.other].install if choice.other else 0)
    is_defended = _has_installed(table, team, DEFENSIVE)
    if choice.verb == "install" and card.type in DEFENSIVE and not is_defended:
        worth = table.weights.defence_against_rival if table.world.scenario.is_skirmish else table.weights.first_defence
        return worth + _merit(card) / 10 - bool(choice.other)
    # Against a rival team, some SR stay back to run the defence.
    if table.world.scenario.is_skirmish and team.sr - cost < 2 * bool(cost):
        return -1
    if choice.verb == "guard":
        return -1 if choice.slot else 0.5 + _merit(card) / 10
    if choice.verb == "attach":
        return 0.3 + card.strength / 100
    if card.type == "blank":
        return 0.05 if free > 2 else -1
    return 1 + _merit(card) / 10 + 0.2 * bool(choice.other) if card.type in OFFENSIVE and free > 1 else -1
