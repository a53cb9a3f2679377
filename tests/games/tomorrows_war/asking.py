"""Queries such as a screen sends, sensible or not, for the common suite. They are made from the view alone."""


def queries(view, decision, random):
    units = [piece.id for piece in view.pieces]
    mine = [piece for piece in view.pieces if piece.side == view.side] or view.pieces
    named = {choice.unit for choice in decision.choices} if decision else set()
    piece = random.choice([each for each in mine if each.id in named] or mine)
    x, y = piece.spots[0] if piece.spots else (1200, 1200)

    def nearby():
        return [max(0, x + random.randint(-900, 900)), max(0, y + random.randint(-900, 900))]

    route = {"waypoints": [nearby() for _ in range(random.choice([0, 1, 1, 2]))], "sneak": random.random() < 0.2}
    if random.random() < 0.2:
        route["facing"] = random.randrange(360)
    noe = random.random() < 0.3
    yield random.choice(
        [
            {"ask": "offers", "unit": piece.id, "noe": noe},
            {"ask": "offers", "unit": piece.id, "route": route, "noe": noe},
            {"ask": "offers", "unit": random.choice([*units, "nobody"]), "route": route},
            {"ask": "route", "unit": piece.id, "route": route, "noe": noe},
        ]
    )
    yield {"ask": "gap", "units": [piece.id, random.choice(units)]}
    # These two are dear, so they are asked less often.
    if random.random() < 0.05:
        yield {"ask": "reach", "unit": random.choice([piece.id, *units]), "noe": noe}
    if random.random() < 0.02:
        yield {"ask": "sight", "point": nearby(), "eye": random.choice(["figure", "vehicle", "noe", "high"])}
