"""Twins for the common suite, built without the resampler, and a planted leak for each kind of secret."""

import copy
from random import Random
from unittest import mock

from holotable.engine.chance import Chance, key_from
from holotable.games.night_of_man import deck, odds, secrets, walkers
from holotable.games.night_of_man.components import ENEMY, SIDES
from holotable.games.night_of_man.screen import view
from tests.games.scenes import game_from
from tests.suite import kit

SPAN = 20
# A script is by value, and these numbers are also the sizes of a stacked deck's piles.
PILE_SIZES = {12, 13, 14}


def unseen_cards(scenario, seed):
    """From the start of a step, the cards that one side never sees change places, and the chance key differs."""
    game, random = kit.new(scenario, seed), Random(f"{scenario} {seed}")
    choose = kit.at_random(seed)
    while game.rules.is_setting_up(game.table):
        game.play(choose(game))
    kit.play_on(game, choose, random.randrange(len(game.table.state.units) * 12))
    if game.decision:
        yield _with_cards_changed(game, SIDES[seed % 2], random)


def _with_cards_changed(game, side, random):
    edition, step = game.edition, game.record.steps[-1]
    start = (bytes.fromhex(game.record.keys[0]), step.counter)
    keys, draws, hidden = _scout(lambda: game_from(edition, edition.decode_state(step.state), *start), side, random)
    cards = sorted(hidden - set(edition.world.end_turns) - PILE_SIZES)
    swap = dict(zip(cards, random.sample(cards, len(cards)), strict=True))

    state, changed = edition.decode_state(step.state), copy.copy(edition)
    state.deck = sorted(swap.get(card, card) for card in state.deck)
    state.discards = [swap.get(card, card) for card in state.discards]
    for hand in state.hands.values():
        hand.cards = [swap.get(card, card) for card in hand.cards]
    changed.script = [None] * step.counter + [swap.get(got, got) if type(got) is int else got for got in draws]
    face_down = {f"{verb} {card}": f"{verb} {other}" for card, other in swap.items() for verb in ("bid", "keep")}
    first = game_from(edition, edition.decode_state(step.state), *start)
    second = game_from(changed, state, key_from("another"), step.counter)
    return kit.Twins(side, (first, second), [([key], [face_down.get(key, key)]) for key in keys])


def _scout(start, side, random):
    """Play a stretch with no shuffle in it. Returns its keys, the values drawn, and the cards hidden throughout."""
    draws, index = [], Chance.index

    def note(chance, options):
        got = index(chance, options)
        draws.append(copy.deepcopy(options[got]))
        return got

    with mock.patch.object(Chance, "index", note):
        game, choose, keys = start(), kit.eagerly(random.random()), []
        state, hidden = game.table.state, _hidden(game.table.state, side)
        while len(keys) < SPAN:
            before = state.turn, len(state.discards)
            held = state.hands[ENEMY[side]].cards if game.decision.side != side else ()
            # Holding Bullet Storm allows shots that are declared before it is shown.
            hidden_now = hidden - {card for card in held if _needs_storm(game, card)}
            game.play(key := choose(game))
            if game.result or state.turn > before[0] or len(state.discards) < before[1]:
                break
            keys.append(key)
            hidden = hidden_now & _hidden(state, side)
    return keys, draws, hidden


def _needs_storm(game, card):
    return game.decision.kind in ("action", "order", "target", "opportunity-fire") and (
        game.table.cards[card].lower == "bullet-storm"
    )


def _hidden(state, side):
    hand = state.hands[ENEMY[side]]
    return {*state.deck, *hand.cards} - set(hand.known)


def face_down_bid(scenario, seed):
    game, choose = kit.new(scenario, seed), kit.at_random(seed)
    while game.decision.kind != "bid":
        game.play(choose(game))
    first, second = Random(seed).sample([str(choice) for choice in game.decision.choices], 2)
    yield kit.Twins(ENEMY[game.decision.side], (game, game.copy()), [([first], [second])])


def _skirmish(scenario, seed, side, before, buys):
    game = kit.new(scenario, seed)
    if game.decision.kind != "buy":
        return
    for key in before:
        game.play(key)
    scout, choose, runs = game.copy(), kit.at_random(seed), [buys]
    for key in buys[0]:
        scout.play(key)
    # Choosing the edge reveals the forces.
    while scout.decision.kind != "edge":
        runs.append((keys := kit.play_on(scout, choose, 1), keys))
    yield kit.Twins(side, (game, game.copy()), runs)


def purchases(scenario, seed):
    yield from _skirmish(scenario, seed, "killers", [], (["buy kedamono+3, 6 infantry"], ["buy truck"]))
    walkers = ["buy meca, panther, cheetah", "build gauss", "build autocannon"]
    yield from _skirmish(scenario, seed, "militia", ["buy mg"], (walkers, ["buy 6 meca"]))


def builds(scenario, seed):
    runs = ["buy panther", "build gauss cloaking legs"], ["buy panther", "build heavy-mg"]
    yield from _skirmish(scenario, seed, "militia", ["buy mg"], runs)


SECRETS = {"unseen cards": unseen_cards, "bid": face_down_bid, "purchases": purchases, "builds": builds}


def _after(module, name, leak):
    """Plants `leak`, which is called with a function's result and arguments."""

    def plant(monkeypatch):
        honest = getattr(module, name)

        def leaky(*arguments, **named):
            result = honest(*arguments, **named)
            leak(result, *arguments)
            return result

        monkeypatch.setattr(module, name, leaky)

    return plant


def _show_hands(shown, table, _):
    for side in SIDES:
        shown.hands[side].cards = [*table.state.hands[side].cards]


def _show_bid(shown, table, _):
    shown.bid = table.state.hands["militia"].bid


def _show_number_bought(shown, table, _):
    shown.moves = sum(map(len, table.state.purchases.values()))


def _log_deal(_, table, side, rule):
    table.tell(side, rule, f"Holds {table.state.hands[side].cards}.")


def _count_true_deck(pool, table, *_):
    pool.cards = [table.cards[card] for card in table.state.deck if card not in table.world.end_turns]


def _skip_empty_windows(monkeypatch):
    monkeypatch.setattr(deck, "could_hold", lambda table, side, block: bool(deck.plays_of(table, side, block)))


def _log_build(monkeypatch):
    honest = walkers.ask_build

    def ask_build(table, side, kind):
        build = yield from honest(table, side, kind)
        table.tell(side, "walker.budget", f"It has {len(build)} enhancements.")
        return build

    monkeypatch.setattr(walkers, "ask_build", ask_build)


def _resample_keeping(name):
    def plant(monkeypatch):
        honest = secrets.resample

        def resample(table, side, chance):
            truth = copy.deepcopy(table.state)
            honest(table, side, chance)
            if name == "purchases":
                table.state.purchases = truth.purchases
            else:
                table.state.hands.update(truth.hands)
                table.state.deck = truth.deck

        monkeypatch.setattr(secrets, "resample", resample)

    return plant


LEAKS = {
    "the view shows both hands": ("unseen cards", _after(view, "view", _show_hands)),
    "the log names dealt cards": ("unseen cards", _after(deck, "deal", _log_deal)),
    "odds count the true deck": ("unseen cards", _after(odds, "pool_for", _count_true_deck)),
    "empty windows are skipped": ("unseen cards", _skip_empty_windows),
    "a sample keeps the hand": ("unseen cards", _resample_keeping("hands")),
    "the view shows the bid": ("bid", _after(view, "view", _show_bid)),
    "a sample keeps the bid": ("bid", _resample_keeping("hands")),
    "the view counts purchases": ("purchases", _after(view, "view", _show_number_bought)),
    "a sample keeps purchases": ("purchases", _resample_keeping("purchases")),
    "the log hints at a build": ("builds", _log_build),
    "a sample keeps a build": ("builds", _resample_keeping("purchases")),
}
