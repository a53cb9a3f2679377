"""A player who knows no rules, and clicks at random among what the page marks as clickable."""

from random import Random

MOST_CLICKS = 1500
CONFIRM = ".answers .primary:enabled"
TARGETS = "[data-target]"
OTHERS = (".spot.clickable", ".pickable.offered", ".actions .button", ".answers > .button:enabled")


def spot(screen, thing):
    """A model, a square, a door, a terminal or a program, by the name that offers give it."""
    return screen.page.locator(f"[data-thing='{thing}']").last


def play_to_the_end(screen, seed=0, until=lambda kind: False):
    """Returns the kinds of decision that it met."""
    chance, met = Random(seed), set()
    for _ in range(MOST_CLICKS):
        kind = screen.settle()
        met.add(kind)
        if kind == "over" or until(kind):
            return met
        answer(screen, chance)
    raise AssertionError(f"The game did not end; the page says: {screen.prompt.inner_text()}")


def answer(screen, chance):
    def any_of(selector):
        found = screen.page.locator(selector)
        count = found.count()
        return found.nth(chance.randrange(count)) if count else None

    if confirm := any_of(CONFIRM):
        return confirm.click()
    if (target := any_of(TARGETS)) and chance.random() < 0.6:
        return screen.press_on(target)
    # Every kind of thing has a chance, so that no decision is a dead end.
    found = chance.choice([found for selector in OTHERS if (found := any_of(selector))])
    found.scroll_into_view_if_needed()
    return screen.press_on(found)


def log_of(screen):
    return "\n".join(screen.whole_log())
