"""What each card in the hand is worth keeping for."""

from holotable.games.night_of_man import rally
from holotable.games.night_of_man.components import ENEMY, Block, Side
from holotable.games.night_of_man.table import Table
from holotable.games.night_of_man.tactics import weights

# Blocks that do much the same job, so that a second one adds less.
ALIKE: dict[Block, Block] = {"fast-move": "move", "lets-get-em": "move", "rally-2": "rally", "bloodlust": "rally"}

TRICKS = ("bullet-storm", "ambush", "aimed-shot", "critical-hit", "glancing-shot", "light-wounds", "countermeasures")


class Holding:
    def __init__(self, table: Table, side: Side) -> None:
        self._table, self._side = table, side
        self._hand = table.state.hands[side].cards
        self._units = [unit for unit in table.forces[side] if unit.status in rally.ACTIVE]
        self._has_power = any(table.profile(unit).power != "none" for unit in self._units)
        self._useless = self._find_useless()
        self.worths = self._weigh()

    def cost(self, card: int) -> float:
        """The points given up by spending a card."""
        return self._table.weights.card * self.worths[card]

    def is_last_fire_card(self, card: int) -> bool:
        return [each for each in self._hand if "fire" in self._table.world.plays[each]] == [card]

    def _weigh(self) -> dict[int, float]:
        """Each card by its better block, the best cards first."""
        worths, shares = dict[int, float](), dict[Block, float]()
        blocks = {card: self._blocks(card) for card in sorted(self._hand)}
        for card in sorted(blocks, key=lambda card: -max(worth for worth, _ in blocks[card])):
            worths[card], job = max((worth * shares.get(job, 1), job) for worth, job in blocks[card])
            shares[job] = shares.get(job, 1) * weights.DUPLICATE
        return worths

    def _blocks(self, card: int) -> list[tuple[float, Block]]:
        found = []
        for block in self._table.world.plays[card]:
            worth = weights.BLOCKS.get(block, 0.0)
            if block == "fire" and self._has_power and self._table.cards[card].power:
                worth += weights.POWER
            if block in TRICKS:
                worth += self._table.weights.tricks
            job = ALIKE.get(block, block)
            found.append((worth * (weights.USELESS if job in self._useless else 1), job))
        return found

    def _find_useless(self) -> list[Block]:
        table, units = self._table, self._units
        enemies = table.on_map[ENEMY[self._side]]
        is_new_turn = table.state.phase != "impulse"
        ready = [unit for unit in units if is_new_turn or not unit.marker]
        in_sight = table.seen_by(self._side)
        targets = [table.profile(enemy) for enemy in enemies if in_sight >> enemy.square & 1]
        profiles = [table.profile(unit) for unit in units]
        has_armor, faces_armor = any(each.is_hard for each in profiles), any(each.is_hard for each in targets)
        # One card is kept for the next turn, when a unit that was stopped by fire can rally.
        rallying = [*ready, *(unit for unit in units if unit.shaken and table.weights.saves_rallies)]
        uses: dict[Block, object] = {
            "fire": ready and (enemies or is_new_turn),
            "move": ready,
            "move-and-fire": ready,
            "command-ops": len(ready) > 1,
            "reload-and-fire": targets and any(unit.marker in ("", "fired") for unit in units),
            "rally": any(unit.shaken or unit.reduced for unit in rallying if not unit.handler),
            "second-wind": any(unit.marker != "ops-complete" for unit in units),
            "artillery": targets,
            "heavy-artillery": any("artillery" in table.world.plays[card] for card in self._hand),
            "bullet-storm": ready and any(not each.is_hard for each in targets),
            "ambush": targets and any(each.can_assault for each in profiles),
            "aimed-shot": ready and faces_armor,
            "critical-hit": ready and faces_armor,
            "glancing-shot": has_armor and targets,
            "first-fire": has_armor and faces_armor and ready,
            "light-wounds": any(not each.is_hard for each in profiles),
        }
        return [block for block, use in uses.items() if not use]
