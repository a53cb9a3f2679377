"""The easiest opponent."""

from random import Random

import msgspec

from holotable.bots.regular import RegularBot
from holotable.engine.decisions import Candidate
from holotable.engine.game import Game

LAPSES = 0.125


class RecruitBot(RegularBot):
    """Goes for the goals with a beginner's faults: its weights make it rash, and now and then it misses a chance."""

    level = "recruit"

    def prefer(self, game: Game) -> Candidate:
        decision, rules = game.decision, game.rules
        if decision and not rules.is_setting_up(game.table) and (passing := rules.safe_pass(decision)):
            # From all that it is shown: so it lapses alike in any sample, and not again just as the choices recur.
            shown = msgspec.json.encode([game.view(decision.seat), *map(str, decision.choices)])
            if Random(self._key + shown).random() < LAPSES:
                return Candidate(passing.key, 0, "It overlooks the chance")
        return super().prefer(game)
