"""Step 4: refilling the hand, and the cyber actions."""

from holotable.engine.decisions import Steps, total
from holotable.engine.words import counted
from holotable.games.human_interface import abilities, battles, decks, hacking, interpreter, intrusion, network, stats
from holotable.games.human_interface.components import DEFENSIVE, FIGHTERS, OFFENSIVE, ProgramCard
from holotable.games.human_interface.picks import DONE, INVADE, PASS, Pick, pick
from holotable.games.human_interface.situations import Occasion
from holotable.games.human_interface.sniffing import can_look
from holotable.games.human_interface.state import Model, Stack, Team
from holotable.games.human_interface.table import Table

HAND = 5
HAND_WITH_BLANKS = 7
MOST_BANKED = 2


def usual_hand(table: Table) -> int:
    return HAND_WITH_BLANKS if "blanks" in table.world.switches else HAND


def hand_limit(table: Table, side: str) -> int:
    limit = usual_hand(table) + total(stats.team_terms(table, side, "hand", table.standing[side]))
    if table.world.options["hand_counts_installed"] == "yes":
        limit -= sum(1 + bool(stack.booster) for _, stack in network.own_stacks(table.state.teams[side]))
    return max(0, limit)


def draw_up(table: Table, team: Team, limit: int, rule: str) -> None:
    held = len(team.hand)
    while len(team.hand) < limit and (program := decks.draw_program(table, team.library)):
        team.hand.append(program)
    if (drawn := team.hand[held:]) and table.entry is not None:
        table.tell_team(team.side, rule, f"draws {counted(len(drawn), 'program')}.")
        names = ", ".join(network.card_of(table, program).name for program in drawn)
        table.tell(team.side, rule, f"You draw {names}.", to=team.side)


def refill(table: Table, side: str) -> Steps[None]:
    team = table.state.teams[side]
    if not team.hacker:
        return
    while team.hand:
        choices = [pick("discard", "", card.id) for card in network.hand_cards(table, team) if card.type != "blank"]
        choice = yield from table.ask_hacker(side, "refill", [*choices, DONE])
        if choice.verb == "done":
            break
        team.library.discards.append(network.from_hand(team, choice.card, face_up=True).card)
        table.tell_team(side, "cyber.refill", f"discards {table.world.programs[choice.card].name}.")
        _seal_if_shown(table)
    draw_up(table, team, hand_limit(table, side), "cyber.refill")


def act(table: Table, side: str) -> Steps[bool]:
    """One cyber action. False for a pass."""
    team, hacker = table.state.teams[side], table.hacker(side)
    if hacker is None or hacker.stunned:
        return False
    choice = yield from table.ask_hacker(side, "cyber", options(table, team, hacker))
    match choice.verb:
        case "pass":
            table.tell_team(side, "ruling.pass", "passes.")
            return False
        case "hack":
            yield from hacking.hack(table, side, table.world.terminals[choice.target])
        case "invade":
            yield from intrusion.invade(table, side)
        case "purge":
            yield from intrusion.purge(table, side, choice.slot)
        case "install":
            _install(table, team, choice)
        case "attach":
            _attach(table, team, choice.slot, choice.card)
        case "remove":
            network.remove(table, team, choice.slot)
        case "bank":
            team.sr -= 1
            network.at_slot(team, choice.slot).banked += 1
            table.tell_team(side, "adv.stored-sr", f"banks 1 SR on slot {choice.slot}.")
        case "guard":
            hacking.post_guard(table, team, choice)
        case "run" | "sniff":
            yield from _run_utility(table, team, hacker, choice)
        case "use":
            yield from abilities.use_picked(table, Occasion("cyber", hacker), choice)
    table.battle = None
    return True


def options(table: Table, team: Team, hacker: Model) -> list[Pick]:
    state, side, held = table.state, team.side, network.hand_cards(table, team)
    own, hostile, picks = network.own_stacks(team), network.hostile_stacks(team), []
    if battles.can_field(table, side, OFFENSIVE):
        picks += [pick("hack", target=name) for name, terminal in state.terminals.items() if terminal.holder != side]
        picks += [INVADE] if table.world.scenario.is_skirmish else []
    if hostile and battles.can_field(table, side, DEFENSIVE):
        picks += [pick("purge", slot=slot) for slot, _ in hostile]
    if not hostile:
        picks += _install_picks(table, team, held)
    for card in held:
        if card.type == "sr-booster" and card.install <= team.sr and (card.run is None or not all(team.network)):
            picks.append(pick("run", "", card.id))
        elif card.type == "sniffer" and team.sr > card.install and can_look(table, side):
            picks.append(pick("sniff", "", card.id))
    for slot, stack in own:
        card = network.card_of(table, stack.program)
        if card.type == "sr-booster" and stack.paid_out < state.turn and (card.run or 0) <= team.sr:
            picks.append(pick("run", slot=slot))
        if "stored_sr" in table.world.switches and team.sr and not stack.program.face_up and stack.banked < MOST_BANKED:
            picks.append(pick("bank", slot=slot))
        picks.append(pick("remove", slot=slot))
    if table.world.scenario.is_skirmish:
        picks += hacking.garrison_picks(table, team)
    picks += [pick("use", "", power.key) for power in abilities.usable(table, Occasion("cyber", hacker))]
    picks.append(PASS)
    return picks


def _install_picks(table: Table, team: Team, held: list[ProgramCard]) -> list[Pick]:
    boosters, picks = [card for card in held if card.type == "booster" and card.install <= team.sr], []
    if not all(team.network):
        blanks = sum(network.card_of(table, program).type == "blank" for program in team.hand)
        for card in held:
            if card.install <= team.sr and (
                card.type in FIGHTERS or (card.type == "blank" and blanks > team.rested_blanks)
            ):
                picks.append(pick("install", "", card.id))
                affordable = [booster for booster in boosters if card.install + booster.install <= team.sr]
                picks += [pick("install", "", card.id, "", booster.id) for booster in affordable]
    for slot, stack in network.own_stacks(team) if boosters else ():
        if stack.booster is None and network.card_of(table, stack.program).type != "sr-booster":
            picks += [pick("attach", "", booster.id, slot=slot) for booster in boosters]
    return picks


def _install(table: Table, team: Team, choice: Pick) -> None:
    slot, cost = team.network.index(None) + 1, table.world.programs[choice.card].install
    team.sr -= cost
    team.network[slot - 1] = Stack(team.side, network.from_hand(team, choice.card, face_up=False))
    table.tell_team(team.side, "cyber.install", f"installs a program face down in slot {slot}, for {cost} SR.")
    if choice.other:
        _attach(table, team, slot, choice.other)


def _attach(table: Table, team: Team, slot: int, booster: str) -> None:
    cost = table.world.programs[booster].install
    team.sr -= cost
    network.at_slot(team, slot).booster = network.from_hand(team, booster, face_up=False)
    table.tell_team(team.side, "cyber.install", f"adds a booster face down to slot {slot}, for {cost} SR.")


def _run_utility(table: Table, team: Team, hacker: Model, choice: Pick) -> Steps[None]:
    """A Sniffer or an SR booster."""
    if choice.slot:
        stack = network.at_slot(team, choice.slot)
        card = network.card_of(table, stack.program)
        cost = card.run or 0
    else:
        stack = Stack(team.side, network.from_hand(team, choice.card, face_up=True))
        card = network.card_of(table, stack.program)
        cost = card.install
        if card.run is None or card.type == "sniffer":
            team.library.discards.append(card.id)
        else:
            team.network[team.network.index(None)] = stack
        _seal_if_shown(table)
    team.sr -= cost
    stack.paid_out = table.state.turn
    rule = (
        "cyber.sniffer" if card.type == "sniffer" else "cyber.sr-booster" if card.run is None else "ruling.sr-booster"
    )
    table.tell_team(team.side, rule, f"runs {card.name}" + (f", for {cost} SR." if cost else "."))
    yield from interpreter.run_card(table, card.id, Occasion("cyber", hacker))


def _seal_if_shown(table: Table) -> None:
    """A card from hand has been turned face up, which tells a rival something."""
    if table.world.scenario.is_skirmish:
        table.seal()
