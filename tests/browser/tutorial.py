"""Following any game's tutorial by what the page points at."""

MOST_STEPS_A_LESSON = 8


def lesson_of(screen):
    """Such as "Lesson 2 of 10"; nothing once the lessons are over."""
    labels = screen.page.locator(".lesson small", has_text="Lesson").all_inner_texts()
    return labels[0] if labels else None


def click_the_hint(screen):
    if (control := screen.page.locator(".hinted:visible")).count():
        screen.press(control.first)
    else:
        screen.press_on(screen.page.locator("[data-hint]"))


def finish_the_lessons(screen, count, step=None):
    """Take `step`, or else click what is pointed at, until the lessons end. Each of the `count` must come in turn."""
    seen = []
    while screen.settle() != "over" and (lesson := lesson_of(screen)):
        seen.append(lesson)
        assert seen.count(lesson) <= MOST_STEPS_A_LESSON, f"stuck at {lesson}: {screen.prompt.inner_text()}"
        step() if step else click_the_hint(screen)
    assert list(dict.fromkeys(seen)) == [f"Lesson {n} of {count}" for n in range(1, count + 1)]
