"""Queries such as a screen sends, sensible or not, for the common suite. They are made from the view alone."""


def queries(view, decision, random):
    units = [counter.id for counter in view.counters] or ["nobody"]
    mine = [counter.id for counter in view.counters if counter.side == view.side] or units
    square = random.randrange(len(view.cover))
    choice = random.choice(decision.choices) if decision else None
    card = {"card": choice.card, "block": choice.detail} if choice and choice.verb == "play" else {}
    yield random.choice(
        [
            {"ask": "sight", "square": square},
            {"ask": "offers", "unit": random.choice(units), **card},
            {"ask": "why", "unit": random.choice(mine), "square": square, **card},
            {"ask": "why", "unit": random.choice(mine), "square": square},
            {"ask": "why", "unit": random.choice(units), "square": len(view.cover)},
            {"ask": "why", "square": square},
        ]
    )
    yield {"ask": "why", "unit": random.choice(units), **card}
    yield {"ask": "why", "unit": random.choice(mine), "target": random.choice(units), **random.choice([card, {}])}
    text = choice.detail if choice else ""
    yield {"ask": "draft", "text": text}
    yield {"ask": "draft", "text": text[: random.randint(0, len(text))], "unit": random.choice(mine)}
