"""A player who knows no rules, and clicks and drags at random among what the page marks as usable."""

from random import Random

from tests.browser.tomorrows_war import hands

MOST_DECISIONS = 600


def play(screen, seed=0, until=lambda: False):
    """Returns the kinds of decision that it met."""
    chance, met = Random(seed), set()
    for _ in range(MOST_DECISIONS):
        kind = hands.take_over(screen)
        met.add(kind)
        if kind == "over" or until():
            return met
        answer(screen, chance)
    raise AssertionError(f"The game did not end; the page says: {screen.prompt.inner_text()}")


def answer(screen, chance):
    def press_any(selector):
        found = screen.page.locator(selector)
        if count := found.count():
            hands.push(screen, found.nth(chance.randrange(count)))
        return count

    if press_any(".choices > .other-answers .button"):
        return
    press_any("[aria-label=Units] .button")
    reach = screen.page.locator(".reach[data-region]")
    if reach.count() and chance.random() < 0.7:
        # Towards the middle of the table, where the fighting is.
        start, goal = hands.middle(reach.first), hands.middle(screen.page.locator(".viewport"))
        share = chance.random()
        hands.click(screen, [a + (b - a) * share for a, b in zip(start, goal, strict=True)])
        # On a phone a card of dice may lie there, and its terms link to the rules.
        if screen.page.get_by_role("dialog", name="Rules").is_visible():
            hands.press(screen, "Close", exact=True)
    if not press_any("[aria-label=Target] .button"):
        press_any("[aria-label=Order] :not(.refused) > .button")
    press_any(".answers .primary:enabled") or press_any(".answers > .button:enabled")
