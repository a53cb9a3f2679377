"""Takes the manual's pictures of the real page, on the real server: python -m tests.manual.screenshots"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import holotable
from holotable.server.database import open_database
from holotable.server.match import Match
from holotable.server.seats import HUMAN, SPECTATOR, Seat, Settings
from holotable.server.store import Store
from tests.browser.conftest import DESKTOP, Server, chromium
from tests.browser.keyboard import Keyboard
from tests.browser.screen import Screen
from tests.browser.workshop.author import Author
from tests.suite import kit

FOLDER = Path(__file__).parents[2] / "docs/images"
# Regulars play up to the first side's first such choice in that turn or later. Then the player presses the keys.
TABLES = {
    "night-of-man/kedamono-wakes": (3, "fire", ["n", "t", "+"]),
    "centurion/race-for-the-ford": (2, "fire", ["g"]),
    "human-interface/the-ledger": (3, "attack", ["t"]),
    "tomorrows-war/the-ford": (2, "shoot", ["t"]),
}
GAP = 8


def in_the_thick_of_it(scenario, turn, word):
    game, regular = holotable.new(scenario, seed=1), holotable.bot("regular", seed=1)
    while True:
        choice = regular.choose(game)
        if game.decision.side == game.sides[0] and game.table.state.turn >= turn and str(choice).startswith(word):
            return game
        game.play(choice)


def store_games(database):
    engine = open_database(database)
    for scenario, (turn, word, _) in TABLES.items():
        game = in_the_thick_of_it(scenario, turn, word)
        seats = {name: Seat(HUMAN if name == game.sides[0] else "regular") for name in game.edition.seats}
        seats[SPECTATOR] = Seat(HUMAN)
        for name, seat in seats.items():
            seat.seen = len(game.events(None if name == SPECTATOR else name))
        Store(engine).save(Match(kit.game_of(scenario), game, seats, Settings(quick=True, paced=False)))
    engine.dispose()


def keep(name, picture):
    picture.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        FOLDER / f"{name}.png", optimize=True
    )


def take(screen, name):
    screen.page.wait_for_load_state("networkidle")
    screen.page.evaluate("document.activeElement.blur()")
    picture = Image.open(BytesIO(screen.page.screenshot(animations="disabled"))).convert("RGB")
    keep(name, picture)
    return picture


def two_by_two(pictures):
    width, height = (size * 5 // 9 for size in pictures[0].size)
    sheet = Image.new("RGB", (2 * width + GAP, 2 * height + GAP), "white")
    for number, picture in enumerate(pictures):
        sheet.paste(picture.resize((width, height)), (number % 2 * (width + GAP), number // 2 * (height + GAP)))
    return sheet


def tour(screen):
    tables = []
    for scenario, (*_, keys) in TABLES.items():
        screen.visit(f"#/match/{kit.game_of(scenario)}")
        screen.page.reload()
        Keyboard(screen).press(*keys)
        tables.append(take(screen, kit.game_of(scenario)))
    keep("four-games", two_by_two(tables))

    screen.visit()
    screen.page.get_by_role("article", name="Night of Man").locator("svg").first.wait_for()
    take(screen, "home")

    Author(screen, "centurion").copy("house-to-house")
    take(screen, "editor")

    screen.visit("#/tool/centurion/designer")
    screen.button("Liberator").click()
    screen.prompt.get_by_text("Liberator").wait_for()
    take(screen, "designer")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, chromium() as browser:
        server = Server(Path(folder))
        store_games(server.database)
        server.start()
        try:
            screen = Screen(browser.new_context(**DESKTOP).new_page(), server.url, phone=False, game=None)
            tour(screen)
        finally:
            server.kill()
    assert screen.errors == []
