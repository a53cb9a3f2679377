"""Twins for the common suite, built without the resampler, and planted leaks for each kind of secret."""

from random import Random

from holotable.games.tomorrows_war import declarations, hiding, layout, morale, reactions, secrets
from holotable.games.tomorrows_war.room import Room
from holotable.games.tomorrows_war.table import Table
from tests.games.scenes import with_state
from tests.suite import kit

SPAN = 45


def _with_units_hidden(scenario, seed):
    """A game in which a side has hidden units, the state at the start of its step, and the other side."""
    game, random = kit.new(scenario, seed), Random(f"{scenario} {seed}")
    choose = kit.at_random(seed)
    while game.rules.is_setting_up(game.table):
        game.play(choose(game))
    kit.play_on(game, choose, random.randrange(20) * (seed % 2))
    while game.decision:
        state = game.edition.decode_state(game.record.steps[-1].state)
        if hidden := [unit for unit in state.units.values() if unit.hidden]:
            return game, state, game.edition.world.enemy[random.choice(hidden).side], random
        game.play(choose(game))
    return None


def hidden_places(scenario, seed):
    """The hidden units stand elsewhere."""
    if found := _with_units_hidden(scenario, seed):
        game, state, seat, random = found
        first, table = with_state(game, state), Table(game.edition.world, state, None)
        for unit in table.hidden(table.world.enemy[seat]):
            unit.spots = _somewhere(table, unit, seat, random)
        yield _twins(seat, (first, with_state(game, state)), random, has_secret_orders=False)


def hidden_orders(scenario, seed):
    """The hidden units move, set overwatch and react unseen: differently, and a different number of times."""
    if found := _with_units_hidden(scenario, seed):
        game, state, seat, random = found
        yield _twins(seat, (with_state(game, state), with_state(game, state)), random, has_secret_orders=True)


def _somewhere(table, unit, seat, random):
    room = Room(table, unit, "ground")
    enemies = [each for each in table.forces[seat] if each.spots]

    def is_clear(point):
        return not any(hiding.would_uncover(table, enemy, point) for enemy in enemies)

    while not (spots := layout.gather(room, tuple(map(random.randrange, table.world.size)), 0, is_clear)):
        pass
    return spots


def _twins(seat, games, random, has_secret_orders):
    """Scouts ahead on copies, up to the first reveal. Nothing else ends the runs, so a leak stays in them."""
    scouts, runs = [game.copy() for game in games], []
    hidden = [unit.id for unit in games[0].table.hidden(games[0].table.world.enemy[seat])]
    while len(runs) < SPAN and all(scout.decision for scout in scouts):
        if scouts[0].decision.seat != scouts[1].decision.seat:
            break
        is_secret = has_secret_orders and scouts[0].decision.seat != seat
        keys = [_secret_run(scout, hidden, random) if is_secret else [] for scout in scouts]
        if _has_revealed(scouts, hidden) or not (key := _common_key(scouts, hidden, random)):
            break
        for scout, run in zip(scouts, keys, strict=True):
            scout.play(key)
            run.append(key)
        if _has_revealed(scouts, hidden):
            break
        runs.append(tuple(keys))
    return kit.Twins(seat, games, runs)


def _has_revealed(scouts, hidden):
    """Also true once the seat's own hidden units have been found by those that it cannot see."""
    events = [event for scout in scouts for event in scout.events(None)]
    pieces = [event.cue.piece for event in events if event.cue and event.cue.kind == "reveal"]
    own = [[unit.hidden for unit in scout.table.units.values()] for scout in scouts]
    return own[0] != own[1] or any(piece.id in hidden for piece in pieces)


def _secret_run(game, hidden, random):
    keys = []

    def play(pick):
        keys.append(str(pick))
        game.play(pick)

    while game.decision.kind in ("activate", "react") and random.random() < 0.7:
        quiet = [
            pick
            for pick in game.decision.choices
            if pick.unit in hidden and pick.verb in ("activate", "move", "overwatch")
            # A check would use up a die in one game only.
            and not morale.is_leaderless(game.table, game.table.units[pick.unit])
            and (pick.verb, game.decision.kind) != ("overwatch", "react")
        ]  # fmt: skip
        if not quiet:
            break
        play(pick := random.choice(quiet))
        if pick.verb == "activate":
            play("move tactical")
        if pick.verb != "overwatch":
            play(random.choice(game.decision.choices))
        if pick.verb == "activate":
            play("go")
        if _has_revealed([game, game], hidden):
            break
        if game.decision.kind == "arrive":
            play("done")
    return keys


def _common_key(scouts, hidden, random):
    """A choice that is offered in both games and names no hidden unit."""
    first, second = (scout.decision for scout in scouts)
    others = {pick.key for pick in second.choices}
    keys = [pick.key for pick in first.choices if pick.key in others and pick.unit not in hidden]
    return keys and random.choice(keys[:-1] if len(keys) > 1 and random.random() < 0.8 else keys)


def view_shows_hidden_units(monkeypatch):
    monkeypatch.setattr(Table, "knows", lambda table, side, unit: True)


def only_those_who_see_are_asked(monkeypatch):
    declare = declarations.declare

    def if_anyone_can(table, only=None):
        if only or reactions.openings(table, table.fighting(table.world.enemy[table.active.side])):
            yield from declare(table, only)

    monkeypatch.setattr(declarations, "declare", if_anyone_can)


def a_failed_spot_says_whether_anyone_was_near(monkeypatch):
    spot = hiding.spot

    def telling(table, unit):
        near = sum(hiding.sight.sees(table, unit, each) for each in table.hidden(table.world.enemy[unit.side]))
        table.tell(unit.side, "hidden.spot", f"{near} dice were rolled.")
        return spot(table, unit)

    monkeypatch.setattr(hiding, "spot", telling)


def sample_keeps_the_places(monkeypatch):
    monkeypatch.setattr(secrets, "resample", lambda table, side, chance: None)


def log_tells_of_hidden_moves(monkeypatch):
    monkeypatch.setattr(Table, "tell_of", Table.announce)


def sample_keeps_the_marks(monkeypatch):
    resample = secrets.resample

    def keeping(table, side, chance):
        marks = {unit.id: unit.marks for unit in table.units.values()}
        resample(table, side, chance)
        for unit in table.units.values():
            unit.marks = marks[unit.id]

    monkeypatch.setattr(secrets, "resample", keeping)


SECRETS = {"hidden places": hidden_places, "hidden orders": hidden_orders}
LEAKS = {
    "the view shows hidden units": ("hidden places", view_shows_hidden_units),
    "only those who see are asked": ("hidden places", only_those_who_see_are_asked),
    "a failed spot says whether anyone was near": ("hidden places", a_failed_spot_says_whether_anyone_was_near),
    "a sample keeps the places": ("hidden places", sample_keeps_the_places),
    "the log tells of hidden moves": ("hidden orders", log_tells_of_hidden_moves),
    "a sample keeps the marks": ("hidden orders", sample_keeps_the_marks),
}
