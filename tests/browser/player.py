"""A player who knows no rules, and clicks at random among what the page marks as clickable."""

from random import Random

MOST_CLICKS = 3000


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


def answer(screen, kind, chance):
    def any_of(selector):
        found = screen.page.locator(selector)
        count = found.count()
        return found.nth(chance.randrange(count)) if count else None

    if kind == "set-up":
        screen.button("Quick set-up").click()
        screen.settle()
    confirm = any_of(".answers .primary:enabled")
    if confirm and (kind != "reserve" or chance.random() < 0.3 or not any_of(".ring.ready")):
        return confirm.click()
    if target := any_of("[data-target]") or any_of("[data-reach]") or any_of("[data-choice]"):
        return screen.press_on(target)
    if piece := any_of(".piece:has(.ring.ready), .tray .ready"):
        return screen.press_on(piece)
    fallbacks = (".whole-card:enabled", ".board-choice button", ".other-answers .button", ".card-extra.discard")
    return next(filter(None, map(any_of, (*fallbacks, ".answers > .button")))).click()
