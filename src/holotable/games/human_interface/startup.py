"""Steps 1 to 3: infections, System Resources and initiative."""

from holotable.engine.decisions import Steps, Term, total
from holotable.games.human_interface import cando, harm, interpreter, network, stats
from holotable.games.human_interface.picks import of_number, of_text, pick
from holotable.games.human_interface.situations import Occasion, Party, Test
from holotable.games.human_interface.state import Model
from holotable.games.human_interface.table import Table

AVERAGE_MENTAL = 5
MOST_BID = 2
ORDERS = [of_text("order", f"{cyber} {real}") for cyber in ("first", "second") for real in ("first", "second")]


def hackers(table: Table, side: str) -> list[Model]:
    return [model for model in table.standing[side] if "hacker" in model.roles]


def suffer_infections(table: Table, side: str) -> Steps[None]:
    hostile = network.hostile_stacks(table.state.teams[side])
    if not hostile or not table.standing[side]:
        return
    table.tell_team(side, "startup.shock", "has an infected Network: everyone takes a Cybershock test.")
    for model in [member for member in table.standing[side] if not member.disconnected]:
        yield from harm.shock_test(table, model, "startup.shock")
    for _, stack in hostile:
        card = network.card_of(table, stack.program)
        if table.standing[side] and any(ability.when == "startup" for ability in card.abilities):
            table.tell(stack.owner, "startup.effects", f"{card.name} takes effect.")
            holder = (hackers(table, side) or table.standing[side])[0]
            chooser = stack.owner if stack.owner in table.state.teams else None
            yield from interpreter.run_card(table, card.id, Occasion("startup", holder, side=side, chooser=chooser))


def sr_terms(table: Table, side: str) -> list[Term]:
    """What step 2 would give with the present Main Hacker."""
    hacker = table.hacker(side)
    if hacker is None:
        return []
    connected = [model for model in table.standing[side] if not model.disconnected]
    terms = [Term("Members", len(connected), "sr.members")]
    if not hacker.disconnected and (gift := stats.skill(table, hacker, "mental") - AVERAGE_MENTAL) > 0:
        terms.append(Term(f"{hacker.name}'s Mental", gift, "sr.mental"))
    terms += stats.team_terms(table, side, "sr", connected, "sr.gear")
    for _, stack in network.hostile_stacks(table.state.teams[side]):
        card = network.card_of(table, stack.program)
        terms.append(Term(card.name, -(card.run or 0), "sr.hostile"))
    return stats.floored(terms)


def gather_sr(table: Table, side: str) -> Steps[None]:
    team, able = table.state.teams[side], hackers(table, side)
    team.hacker, team.sr = "", 0
    if not able:
        if table.standing[side]:
            table.tell_team(side, "cyber.need-hacker", "has no conscious Hacker, and so no SR.")
        return
    choices = [pick("choose", target=model.id) for model in able]
    team.hacker = (yield from table.ask(able[0], "main-hacker", choices)).target
    if len(able) > 1:
        table.tell_of(table.state.models[team.hacker], "cyber.main-hacker", "is the Main Hacker this turn.")
    terms = sr_terms(table, side)
    team.sr = total(terms)
    if table.entry is not None:
        parts = ", ".join(f"{term.label} {term.value:+}" for term in terms)
        table.tell_team(side, "sr.reset", f"has {team.sr} SR ({parts}).")


def contest_initiative(table: Table) -> Steps[None]:
    """Sets the initiative and the order of both phases."""
    state, sides = table.state, table.world.sides
    for side, team in state.teams.items():
        choices = [of_number("bid", number) for number in range(min(MOST_BID, team.sr), -1, -1)]
        team.bid = (yield from table.ask_hacker(side, "bid", choices)).number if team.sr else 0
    parties = []
    for side, team in state.teams.items():
        bid, team.bid = team.bid or 0, None
        team.sr -= bid
        table.tell_team(side, "init.bid", f"bid {bid} SR for the initiative.")
        model = table.hacker(side) or next(iter(table.standing[side]), None)
        parties.append(Party(table.name_of(side), side, model, [Term("Bid", bid, "init.bid")]))
    yield from cando.run(table, Test("opposed", "initiative", "init.bid", parties))
    while cando.score(parties[0]) == cando.score(parties[1]):
        table.tell(None, "ruling.initiative", "A tie: new cards alone decide.")
        parties = [Party(party.name, party.team, party.model, []) for party in parties]
        yield from cando.run(table, Test("opposed", "initiative", "init.bid", parties))
    winner = state.initiative = max(parties, key=cando.score).team
    table.tell_team(winner, "init.bid", "has the initiative.")
    cyber, real = (yield from table.ask_hacker(winner, "order", ORDERS)).detail.split()
    first = sorted(sides, key=lambda side: side != winner)
    state.queue, state.real_order = (first[:: 1 if place == "first" else -1] for place in (cyber, real))
    table.tell_team(winner, "init.order", f"goes {cyber} in cyberwarfare and {real} in the Real World.")
