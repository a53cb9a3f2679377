"""Pointing and dragging on the table, by mouse or by finger."""

BOARD_UNITS_TO_THE_INCH = 32
DRAG_STEPS = 4
DOUBLE_TAP_MS = 450


def place(screen, x, y):
    """Where a place on the table, in inches, is on the screen."""
    return screen.page.evaluate(
        """([x, y]) => {
            const point = new DOMPoint(x, y).matrixTransform(document.querySelector(".tabletop").getScreenCTM());
            return [point.x, point.y];
        }""",
        [x * BOARD_UNITS_TO_THE_INCH, y * BOARD_UNITS_TO_THE_INCH],
    )


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def model(screen, unit):
    """The unit's first figure, or its hull."""
    return middle(screen.unit(unit).locator(".catch > *").first)


def click(screen, where):
    (screen.page.touchscreen.tap if screen.phone else screen.page.mouse.click)(*where)
    screen.settle()


def push(screen, locator):
    if screen.phone:
        # The page takes two quick taps on one spot for a slip, and drops the second.
        screen.page.wait_for_timeout(DOUBLE_TAP_MS)
    screen.press(locator)
    return screen.settle()


def press(screen, name, exact=False):
    return push(screen, screen.button(name, exact))


def confirm(screen):
    return push(screen, screen.page.locator(".answers .primary"))


def drag(screen, start, end):
    if screen.phone:
        finger = screen.page.context.new_cdp_session(screen.page)
        for step in range(DRAG_STEPS + 1):
            x, y = (a + (b - a) * step / DRAG_STEPS for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        mouse = screen.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=DRAG_STEPS)
        mouse.up()
    screen.settle()


def whole_log(screen):
    screen.press(screen.button("Show all"))
    lines = screen.page.get_by_role("dialog").locator("li").all_inner_texts()[::-1]
    screen.press(screen.button("Close", exact=True))
    return [line.strip() for line in lines]


def take_over(screen):
    """Pass the screen if it asks to be. Returns the kind of decision."""
    kind = screen.settle()
    return press(screen, "Take over") if kind == "handover" else kind
