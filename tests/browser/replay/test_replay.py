"""Records opened from the home page, looked through, branched and exported."""

import re

import pytest
from playwright.sync_api import expect

import holotable
from holotable.cli.checking import check_file
from tests.suite import kit
from tests.suite.twinning import scenarios_of

WAREHOUSE = "night-of-man/the-warehouse"


def played(scenario, path, choices=10_000):
    game = holotable.new(scenario, seed=8)
    kit.play_on(game, kit.eagerly(8), choices)
    if game.decision:
        game.resign(game.sides[0])
    game.save(path)
    return game


class Viewer:
    def __init__(self, screen):
        self.screen, self.page = screen, screen.visit().page
        self.panel = screen.page.get_by_role("region", name="Replay")
        self.slider = self.panel.get_by_role("slider", name="Step")
        self.log = screen.page.locator(".panel .log-lines li")

    def open(self, path):
        self.page.get_by_label("Open a record").set_input_files(path)
        return self.arrive(0)

    def arrive(self, frame):
        expect(self.panel).to_have_attribute("data-frame", str(frame))
        return self

    @property
    def last(self):
        return int(self.slider.get_attribute("max"))

    def seek(self, frame):
        self.slider.fill(str(frame))
        self.slider.blur()
        self.arrive(frame)

    def look_as(self, name):
        radio = self.panel.get_by_role("radio", name=name)
        radio.click()
        expect(radio).to_be_checked()

    def save(self, button, path):
        self.screen.button("Export").click()
        with self.page.expect_download() as download:
            self.screen.button(button).click()
        download.value.save_as(path)
        self.screen.button("Close").click()


def test_a_finished_game_is_scrubbed_played_branched_and_exported(screen, tmp_path):
    game = played(WAREHOUSE, tmp_path / "game.json")
    viewer = Viewer(screen).open(tmp_path / "game.json")
    viewer.seek(viewer.last)
    expect(screen.prompt).to_contain_text(game.result.reason)
    screen.page.keyboard.press("<")
    expect(viewer.panel).to_contain_text("Turn 5 of 5")
    viewer.seek(5)
    screen.page.keyboard.press(",")
    viewer.arrive(4)
    expect(screen.page.locator(".open-hand")).to_have_count(2)
    assert {line.partition(":")[0] for line in screen.whole_log() if "You drew" in line} == {
        "To Militia only",
        "To Killers only",
    }
    viewer.look_as("Killers")
    expect(screen.page.locator(".open-hand")).to_have_count(0)
    expect(screen.page.locator(".hand [data-card]")).not_to_have_count(0)

    viewer.seek(viewer.last - 3)
    screen.button("Play").click()
    viewer.arrive(viewer.last)
    expect(viewer.log.first).to_contain_text(game.events("killers")[-1].text)

    screen.audit()
    screen.button("Luck").click()
    expect(screen.page.get_by_role("region", name="Militia")).to_contain_text(re.compile(r"better than .*% of games"))
    screen.audit()
    screen.button("Close").click()
    viewer.save("Save the record", tmp_path / "exported.json")
    assert (tmp_path / "exported.json").read_bytes() == (tmp_path / "game.json").read_bytes()

    viewer.seek(6)
    screen.button("Branch").click()
    screen.audit()
    screen.button("Start from here").click()
    expect(screen.page).to_have_url(re.compile("#/match/"))
    assert screen.settle() not in ("over", "set-up")

    # The branch is a running match, so its replay shows one side only.
    screen.button("Menu").click()
    screen.page.get_by_role("link", name="Replay").click()
    viewer.arrive(0)
    expect(viewer.panel.locator(".segments label")).to_have_text(["A spectator", "Killers"])
    viewer.save("Save the account", tmp_path / "account.json")
    check_file(tmp_path / "account.json")


@pytest.mark.parametrize("game_id", [each for each in kit.GAMES if each != "night-of-man"])
def test_every_game_draws_its_replay_from_every_side(screen, tmp_path, game_id):
    game = played(scenarios_of(game_id)[1], tmp_path / "game.json", choices=80)
    viewer = Viewer(screen).open(tmp_path / "game.json")
    screen.button("Play").click()
    viewer.arrive(viewer.last)
    for name in game.edition.sides.values():
        viewer.look_as(name)
        viewer.seek(viewer.last // 2)
        viewer.seek(viewer.last)
    expect(viewer.log.first).to_contain_text(game.events(game.sides[-1])[-1].text)


def test_a_file_that_is_no_record_is_refused_with_the_reason(screen, tmp_path):
    (tmp_path / "notes.json").write_text('{"kind": "design"}', encoding="utf-8")
    screen.visit().page.get_by_label("Open a record").set_input_files(tmp_path / "notes.json")
    expect(screen.page.get_by_role("alert")).to_contain_text("not the record of a game")
    assert "400" in screen.errors.pop()
