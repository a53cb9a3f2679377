"""How a test stands part-way through, and what an ability or a card's text would make of it."""

from msgspec.structs import replace

from holotable.engine.decisions import total
from holotable.engine.words import counted
from holotable.games.human_interface import cando, odds, targeting
from holotable.games.human_interface.loadout import Power
from holotable.games.human_interface.screen import powers, previews
from holotable.games.human_interface.situations import Attack, Hit, Occasion, Party, Test
from holotable.games.human_interface.table import Table


def wins(test: Test, party: Party, value: int | None = None) -> bool:
    """With its card as drawn, or as this value."""
    own = party if value is None else replace(party, value=value)
    if test.kind == "standard":
        return own.value <= total(own.terms)
    if test.kind == "beat":
        return cando.score(own) > test.against
    attacker, defender = test.parties
    return cando.score(own) > cando.score(defender) if party is attacker else cando.score(own) >= cando.score(attacker)


def standing(test: Test, party: Party) -> str:
    verdict = "wins" if wins(test, party) else "loses"
    if test.kind == "standard":
        return f"{party.name} {'passes' if wins(test, party) else 'fails'} the {test.title} with this {party.value}."
    against = next((cando.score(other) for other in test.parties if other is not party), test.against)
    return f"With this {party.value}, {party.name} {verdict}: {cando.score(party)} against {against}."


def damage_so_far(table: Table, hit: Hit) -> str:
    if not hit.card:
        return f"{hit.attack.target.name} is hit."
    wounds = counted(targeting.wounds_of(table, hit.attack, hit.card), "Wound")
    return f"{hit.attack.target.name} is hit in the {hit.location}, for {wounds}."


def odds_with(table: Table, occasion: Occasion, power: Power) -> tuple[float | None, str]:
    """The holder's chance if it uses the ability now, with a caption; None where that is no chance."""
    about, party = occasion.about, occasion.party
    if isinstance(about, Test) and party:
        caption = "to pass" if about.kind == "standard" else "to win"
        for effect in power.ability.effects:
            if effect.do == "set-card":
                return float(wins(about, party, effect.n)), caption
            if effect.do == "redraw":
                deck = odds.values_left(table)
                return sum(deck[value] for value in odds.VALUES if wins(about, party, value)) / sum(deck), caption
    if isinstance(about, Attack) and occasion.trigger == "test":
        attack = previews.copy_of(about)
        is_attacker = occasion.holder is about.attacker
        boons = attack.reply.boons if attack.reply and not is_attacker else attack.boons
        powers.tick(table, [replace(occasion, boons=boons)], [power.key])
        miss = odds.attack_odds(table, attack, attack.reaction).get(None, 0)
        return (1 - miss, "to hit") if is_attacker else (miss, "to escape")
    return None, ""
