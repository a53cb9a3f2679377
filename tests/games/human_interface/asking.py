"""Queries such as a screen sends, sensible or not, for the common suite. They are made from the view alone."""

TICKS = ["adrenaline-skill", "steady-hands", "hit-the-floor", "cold-focus", "vicious-blow"]


def queries(view, decision, random):
    figure = random.choice(view.figures) if view.figures else None
    model, square = (figure.id, figure.square + random.randint(-3, 3)) if figure else ("nobody", 0)
    key = str(random.choice(decision.choices)) if decision else "pass"
    hand = [card for network in view.networks for card in network.hand] or ["nothing"]
    things = [
        f"model:{model}",
        f"square:{square}",
        f"door:{random.randrange(14)}",
        f"terminal:{random.choice([*view.terminals, 'nowhere'])}",
        f"program:{random.choice(hand)}",
        f"slot:{view.side} {random.randrange(6)}",
        f"card:buy {model} bolt-gun",
    ]
    for each in random.sample(things, 3):
        yield {"ask": "why", "things": [each], "has_grenade": random.random() < 0.2}
    hack = [key, f"field {random.choice(hand)}", f"boost {random.randrange(3)}"]
    yield {"ask": "preview", "choices": hack if key.startswith("hack") else [key], "using": random.sample(TICKS, 2)}
    if random.random() < 0.2:
        yield {"ask": "forecast", "square": random.choice([None, square])}
    if random.random() < 0.05:
        yield {"ask": "sight", "square": square}
    member = {"profile": random.choice(["morgan", "agent", "nobody"]), "role": None, "kit": ["bayonet"]}
    yield {"ask": "team", "members": [member]}
