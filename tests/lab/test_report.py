import re
from base64 import b64decode

import pytest
from msgspec.structs import replace

import holotable
from holotable.engine.catalog import edition_from_text, ruleset
from holotable.lab.figures import add_up
from holotable.lab.job import Variant
from holotable.lab.playing import Outcome, play
from holotable.lab.report.findings import ground, verdict
from holotable.lab.report.page import Report
from tests.lab.kit import job_of

FIGHTS = [
    "night-of-man/the-warehouse",
    "centurion/contact-on-the-range",
    "human-interface/hostile-takeover",
    "tomorrows-war/dead-air",
]


@pytest.mark.parametrize("scenario", FIGHTS)
def test_damage_is_credited_to_the_enemy_and_all_happens_on_the_board(scenario):
    job = job_of(scenario, ["regular", "regular"], detailed=True)
    detail = play(job, 1).detail
    lost = dict.fromkeys(job.edition(0).sides, 0)
    for mark in detail.losses:
        lost[mark.side] += mark.weight
    credited = {side: sum(each.units for each in detail.services if each.side == side) for side in lost}
    first, second = lost
    assert credited[first] <= lost[second] + 1e-6 and credited[second] <= lost[first] + 1e-6
    assert sum(credited.values()) + detail.by_support > 0.9 * sum(lost.values()) > 0
    across, down = zip(*(corner for patch in ground(job, 0) for corner in patch.corners), strict=True)
    assert {mark.side for mark in detail.moves} == set(lost)
    assert all(0 <= mark.x <= max(across) and 0 <= mark.y <= max(down) for mark in (*detail.moves, *detail.losses))


def test_the_page_is_self_contained_keeps_text_as_text_and_holds_typical_games(tmp_path):
    text = (ruleset("night-of-man").data / "scenarios/the-plateau.toml").read_text(encoding="utf-8")
    setup = edition_from_text("mine.toml", text.replace('"The Plateau"', '"<script>$a_{$</script>"'), {}).setup
    job = replace(job_of(games=2, detailed=True), variants=[Variant(setup.scenario["title"], setup)] * 2)
    outcomes = [play(job, number) for number in (1, 2, 3, 4)]
    page = Report(job, outcomes).page()
    assert "<script" not in page and "&lt;script&gt;" in page
    assert all(address.startswith("data:") for address in re.findall(r'(?:src|href)="([^"]*)"', page))
    held = re.findall(r'base64,([^"]*)" download="game-(\d+)', page)
    assert len(held) >= 2
    for record, number in held:
        (path := tmp_path / "game.json").write_bytes(b64decode(record))
        assert holotable.load(path).result == outcomes[int(number) - 1].result


@pytest.mark.parametrize(
    ("wins", "games", "words"),
    [
        (104, 200, "It looks fair"),
        (70, 200, "It favours Killers"),
        (6, 10, "Too few games"),
        (10, 10, "favours Militia"),
    ],
)
def test_the_verdict_follows_the_interval(wins, games, words):
    job = job_of(games=games)
    results = [holotable.Result("militia" if number < wins else "killers", {}, "") for number in range(games)]
    (figures,) = add_up(job, [Outcome(job.trial(1), result=result) for result in results])
    assert words in verdict(job, figures)
