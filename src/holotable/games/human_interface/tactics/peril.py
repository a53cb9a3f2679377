"""A closer reckoning of danger: where each OPFOR model would shoot from, and what all the attacks come to together."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from holotable.engine.decisions import total
from holotable.games.human_interface import doors, odds, reactions, targeting
from holotable.games.human_interface.effects import RANGED
from holotable.games.human_interface.floor import Floor
from holotable.games.human_interface.state import OPFOR, Model
from holotable.games.human_interface.tactics.appraisal import LOCATION_CARDS, Appraisal, Danger, life, wound_worth
from holotable.games.human_interface.tactics.ground import distances
from holotable.games.human_interface.tactics.stakes import is_indispensable, stake

# A Tactical Response or another route may take an enemy so much farther than expected, so often.
FARTHER, SURPRISE = 2, 0.2


class Blow(Struct, frozen=True, order=True):
    """One enemy's attack."""

    instinct: float
    dodged: float
    # The chance of each number of Wounds from a hit.
    wounds: tuple[tuple[int, float], ...]
    # Whether a hit earns a second shot.
    harasses: bool


class Peril(Danger):
    def __init__(self, appraisal: Appraisal, model: Model, absent: Model | None = None) -> None:
        """A friend who is `absent` screens nobody."""
        super().__init__(appraisal, model)
        table = self._table = appraisal.table
        self._barred, self._stake = doors.barred(table, OPFOR), stake(table, model)
        self._per_wound = -wound_worth(table, model.team, model, 1, falls=False)
        self._friends = [
            friend for friend in table.standing[model.team] if friend is not model and friend is not absent
        ]
        self._shots: dict[tuple[str, str, int, int], Blow] = {}
        # For each enemy, the friends that it sees, with their distances.
        self._seen = {
            enemy.id: [
                (table.distance[enemy.square][friend.square], friend)
                for friend in self._friends
                if table.sees(enemy.team, enemy.square, friend.square)
            ]
            for enemy, *_ in self._enemies
        }

    def at(self, square: int, opened: int = 0) -> dict[str, float]:
        table, model, threats = self._table, self._model, {}
        closed = table.state.closed & ~opened
        for enemy, walk, move, reach, _ in self._enemies:
            if walk[square] > move + reach + FARTHER:
                continue
            halt, barred = table.loadouts[enemy.id].effective_range, self._barred & closed
            for likelihood, squares in ((1.0, move), (SURPRISE, move + FARTHER)):
                post = _post(table.floor, enemy.square, square, squares, halt, closed, barred)
                if post is not None and (weapons := targeting.weapons_in_range(table, enemy, post, square)):
                    share = likelihood * self._attention(enemy, walk, square, closed)
                    threats[enemy.id] = share, self._shot(enemy, weapons[0].id, post, square)
                    break
        if not threats:
            return {}
        left, blows = life(table, model), tuple(sorted(threats.values(), reverse=True))
        wounds, falling = _toll(blows, left, left - model.wounds, reactions.is_ready(model))
        loss = wounds * self._per_wound + falling * self._stake
        parts = {name: share * blow.instinct + 1e-9 for name, (share, blow) in threats.items()}
        return {name: loss * part / sum(parts.values()) for name, part in parts.items()}

    def _attention(self, enemy: Model, walk: list[int], square: int, closed: int) -> float:
        """How likely it is to pick this Character. A friend who has yet to act may not stay to screen it."""
        table, weights = self._table, self._table.weights
        is_seen, far = _is_clear(table.floor, enemy.square, square, closed), table.distance[enemy.square][square]
        if enemy.team != OPFOR:
            is_screened = any(walk[friend.square] < walk[square] for friend in self._friends)
            return weights.rival_threat * (1 if is_seen else 0.8) * (weights.unseen_threat if is_screened else 1)
        if screens := [friend for near, friend in self._seen[enemy.id] if near < far or not is_seen]:
            return weights.screened_threat / 2 if any(each.activated for each in screens) else weights.unseen_threat
        if is_seen:
            return 1.0
        if screens := [friend for friend in self._friends if walk[friend.square] < walk[square]]:
            return weights.screened_threat if any(each.activated for each in screens) else weights.unseen_threat
        return (1 + weights.unseen_threat) / 2

    def _shot(self, enemy: Model, weapon: str, post: int, square: int) -> Blow:
        table, deck = self._table, self._appraisal.deck
        attack = targeting.attack_of(table, enemy, self._model, targeting.weapon_of(table, weapon), 0, post, square)
        key = enemy.id, weapon, attack.circumstances, total(targeting.tac_terms(table, attack))
        if key not in self._shots:
            lead = total(targeting.attack_terms(table, attack))
            instinct, dodged = (
                odds.chance_opposed(deck, lead - total(targeting.defence_terms(table, attack, reaction)))
                for reaction in ("instinct", "dodge")
            )
            wounds = tuple(
                (targeting.wounds_of(table, attack, card), sum(deck[values]) / sum(deck))
                for card, values in LOCATION_CARDS.items()
            )
            harasses = enemy.team == OPFOR and bool(attack.circumstances & RANGED)
            self._shots[key] = Blow(instinct, dodged, wounds, harasses)
        return self._shots[key]


class Escort:
    """What one Character can do about the danger to the friends who are indispensable."""

    def __init__(self, appraisal: Appraisal, model: Model) -> None:
        table = self._table = appraisal.table
        friends = table.standing[model.team] if table.weights.guarding else []
        self._threats = [
            (table.state.models[name], ward, loss)
            for ward in friends
            if ward is not model and is_indispensable(table, ward)
            for name, loss in Peril(appraisal, ward, model).at(ward.square).items()
        ]

    def with_wards(self, losses: dict[str, float]) -> dict[str, float]:
        """Its own likely losses to each enemy, and theirs."""
        losses = dict(losses)
        for enemy, _, loss in self._threats:
            losses[enemy.id] = losses.get(enemy.id, 0) + loss * self._table.weights.guarding
        return losses

    def cover(self, square: int) -> float:
        """The worth of drawing their attackers' fire."""
        table = self._table
        return table.weights.guarding * sum(
            loss
            for enemy, ward, loss in self._threats
            for walk in [distances(table.floor, 1 << enemy.square)]
            if enemy.team == OPFOR and walk[square] < walk[ward.square]
        )


def _is_clear(floor: Floor, origin: int, square: int, closed: int) -> bool:
    line = floor.lines[origin, square]
    return line is not None and line.is_clear(closed)


@lru_cache(maxsize=50_000)
def _post(floor: Floor, origin: int, square: int, move: int, halt: int, closed: int, barred: int) -> int | None:
    """Where an enemy that makes for a square ends its Move, if it sees the square from there."""
    if floor.distance[origin][square] <= halt and _is_clear(floor, origin, square, closed):
        return origin
    way = distances(floor, 1 << square, barred)
    for _ in range(move):
        to, door = min(floor.steps[origin], key=lambda step: way[step[0]], default=(origin, 0))
        if door & barred:
            break
        closed &= ~door
        if to == square:
            break
        origin = to
    return origin if _is_clear(floor, origin, square, closed) else None


@lru_cache(maxsize=20_000)
def _toll(blows: tuple[tuple[float, Blow], ...], whole: int, crippled: int, is_ready: bool) -> tuple[float, float]:
    """The mean Wounds and the chance of falling, for one who Dodges the first attack that comes."""

    def hit(left: int, wounds: int) -> int:
        return max(crippled if left > crippled else 0, left - wounds)

    states = {(whole, is_ready): 1.0}
    for share, blow in blows:
        after: dict[tuple[int, bool], float] = defaultdict(float)
        for (left, can_dodge), chance in states.items():
            hits, again = blow.dodged if can_dodge else blow.instinct, blow.instinct * blow.harasses
            after[left, can_dodge] += chance * (1 - share)
            after[left, False] += chance * share * (1 - hits)
            for wounds, often in blow.wounds:
                struck, rest = chance * share * hits * often, hit(left, wounds)
                after[rest, False] += struck * (1 - again)
                for more, as_often in blow.wounds if again else ():
                    after[hit(rest, more), False] += struck * again * as_often
        states = after
    wounds_taken = sum(chance * (whole - left) for (left, _), chance in states.items())
    return wounds_taken, sum(chance for (left, _), chance in states.items() if not left)
