"""A player who knows no rules, and clicks at random among what the page marks as clickable."""

from random import Random

MOST_CLICKS = 3000
ON_BOARD = ("[data-target]", "[data-reach]", "[data-choice]", ".piece:has(.ring.ready), .tray .ready")
BUTTONS = (
    ".whole-card:enabled",
    ".board-choice button",
    ".other-answers .button",
    ".card-extra.discard",
    ".answers > .button:enabled:not([aria-keyshortcuts=Escape])",
)


def play_to_the_end(screen, seed=0, until=lambda: False):
    """Returns the kinds of decision that it met."""
    chance, met = Random(seed), set()
    for _ in range(MOST_CLICKS):
        kind = screen.settle()
        met.add(kind)
        if kind == "over" or until():
            return met
        answer(screen, kind, chance)
    raise AssertionError(f"The game did not end; the page says: {screen.prompt.inner_text()}")


def follow_the_computer(screen):
    """Ask for a hint and play it, by their keys."""
    screen.page.keyboard.press("?")
    screen.button("Play it").wait_for()
    screen.page.keyboard.press("y")


def answer(screen, kind, chance):
    def any_of(selector):
        found = screen.page.locator(selector)
        count = found.count()
        return found.nth(chance.randrange(count)) if count else None

    if kind == "set-up":
        screen.button("Quick set-up").click()
        screen.settle()
    confirm = any_of(".answers .primary:enabled")
    if confirm and (kind != "reserve" or chance.random() < 0.3):
        return confirm.click()
    # Every kind of thing has a chance, so that no decision is a dead end.
    on_board = [found for selector in ON_BOARD if (found := any_of(selector))]
    buttons = [found for selector in BUTTONS if (found := any_of(selector))]
    if on_board and (not buttons or chance.random() < 0.85):
        return screen.press_on(chance.choice(on_board))
    return chance.choice(buttons).click()
