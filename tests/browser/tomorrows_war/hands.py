"""Pointing and dragging on the table, by mouse or by finger."""

BOARD_UNITS_TO_THE_INCH = 32
DRAG_STEPS = 4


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
    screen.press_at(*where)
    screen.settle()


def push(screen, locator):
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


def take_over(screen):
    """Pass the screen if it asks to be. Returns the kind of decision."""
    kind = screen.settle()
    return press(screen, "Take over") if kind == "handover" else kind
