from collections import Counter
from hashlib import blake2b, sha256

from holotable.engine.chance import Chance, commitment, key_from
from tests.suite import kit


def test_anyone_can_check_every_draw_of_a_record_from_its_key_without_running_rules():
    record = kit.play_out(kit.new("night-of-man/the-warehouse", 3), kit.at_random(3)).record
    key = bytes.fromhex(record.keys[0])
    draws = [draw for step in record.steps for entry in step.entries for draw in entry.draws]
    assert len(draws) > 5 * 8
    for number, draw in enumerate(draws):
        digest = blake2b(number.to_bytes(8, "big"), key=key, digest_size=8).digest()
        assert draw.got == int.from_bytes(digest, "big") % draw.among
    assert commitment(key) == sha256(key).hexdigest()


def test_a_key_without_a_seed_is_256_fresh_bits():
    keys = {key_from(None) for _ in range(5)}
    assert len(keys) == 5 and {len(key) for key in keys} == {32}


def test_draws_are_even():
    chance = Chance(key_from(1))
    counts = Counter(chance.pick("abcdef") for _ in range(6000))
    # Chi-squared with 5 degrees of freedom passes 20.5 one time in a thousand.
    assert sum((counts[face] - 1000) ** 2 / 1000 for face in "abcdef") < 20.5


def test_chance_resumes_from_its_counter():
    whole = Chance(key_from(1))
    drawn = [whole.index(range(1000)) for _ in range(6)]
    later = Chance(key_from(1), counter=4)
    assert [later.index(range(1000)) for _ in range(2)] == drawn[4:]


def test_a_script_is_followed_where_it_can_be_and_the_key_decides_the_rest():
    scripted, keyed = Chance(key_from(1), script=[7, 7, 9]), Chance(key_from(1), counter=1)
    cards = list(range(100))
    assert scripted.take(cards) == 7 and 7 not in cards
    assert scripted.pick(cards) == keyed.pick(cards)
    assert scripted.pick(cards) == 9
