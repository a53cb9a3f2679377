"""Reactions: how to meet an attack, and when to spend the turn's one reaction on a Fast Attack."""

from msgspec.structs import replace

from holotable.engine.decisions import Candidate, Decision
from holotable.games.human_interface import odds, targeting
from holotable.games.human_interface.effects import FAST
from holotable.games.human_interface.picks import Pick
from holotable.games.human_interface.reactions import REACTIONS
from holotable.games.human_interface.situations import Attack
from holotable.games.human_interface.table import Table
from holotable.games.human_interface.tactics.appraisal import odds_worth
from holotable.games.human_interface.tactics.manoeuvre import Outlook
from holotable.games.human_interface.tactics.stakes import stake


def defend(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    attack: Attack = decision.about
    side, model, found = decision.side, attack.target, []
    for choice in decision.choices:
        if choice.verb == "fast":
            reply = targeting.attack_of(table, model, attack.attacker, targeting.weapon_of(table, choice.card), FAST)
            worth = odds_worth(table, side, model, odds.attack_odds(table, replace(attack, reply=reply), "fast"))
            worth += odds_worth(table, side, attack.attacker, odds.reply_odds(table, attack, reply))
        else:
            worth = odds_worth(table, side, model, odds.attack_odds(table, attack, REACTIONS[choice.verb][0]))
        # Taking Cover is a Dodge with a step thrown in.
        worth += {"instinct": table.weights.keeping_reaction, "cover": 0.01}.get(choice.verb, 0)
        found.append(Candidate(choice.key, worth, "it loses least"))
    return found


def react(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    """In a window or a doorway. The doorway's attack is free, and so is the reaction of one whom nobody threatens."""
    assert table.activation is not None
    active, found = table.activation.model, [Candidate("pass", 0, "the reaction is better kept")]
    for choice in decision.choices:
        if choice.verb == "fast":
            model, weapon = table.state.models[choice.model], targeting.weapon_of(table, choice.card)
            chances = odds.attack_odds(table, targeting.attack_of(table, model, active, weapon, FAST), "instinct")
            price = (
                0
                if decision.kind == "doorway"
                else table.weights.snap_shot + table.weights.wariness * stake(table, model)
            )
            found.append(Candidate(choice.key, odds_worth(table, model.team, active, chances) - price, "a clear shot"))
    return found


def cover_step(table: Table, decision: Decision[Pick]) -> list[Candidate]:
    model = decision.about.target
    outlook = Outlook(table, model)
    return [
        Candidate(
            choice.key, outlook.standing(model.square if choice.verb == "stop" else choice.square), "it is safest"
        )
        for choice in decision.choices
    ]
