"""Queries such as a screen sends, sensible or not, for the common suite. They are made from the view alone."""


def queries(view, decision, random):
    units = [counter.id for counter in view.counters] or ["nobody"]
    offered = [choice.unit for choice in decision.choices if choice.unit] if decision else []
    unit, target = random.choice(offered or units), random.choice([*units, "1511", "nothing"])
    near = next((counter.hex for counter in view.counters if counter.id == unit), 0) or 305
    hex = near + random.choice([0, 1, -2, 100, 201, -300, 9000])
    facing, mode = random.choice([None, *range(6)]), random.choice([None, None, "nf", "ttf", "laf"])
    yield {"ask": "why", "unit": random.choice(units), **random.choice([{}, {"hex": hex}, {"target": target}])}
    yield {"ask": "preview", "unit": unit, "target": target, **random.choice([{}, {"hex": hex}, {"round": "paint"}])}
    if decision and decision.kind == "buy":
        text = random.choice(decision.choices).detail
        yield {"ask": "purchase", "text": text[: random.randint(0, len(text))]}
    if decision and decision.kind in ("aim", "heading", "plot", "gun", "smoke", "sortie"):
        way = random.choice([str(random.choice(decision.choices)), "aim"])
        yield {"ask": "aimable", "way": way}
        yield {"ask": "fall", "way": way, "hex": hex, "direction": facing}
    # These cost a search each.
    if random.random() < 0.15:
        yield random.choice(
            [
                {"ask": "sight", "hex": hex, "facing": facing},
                {"ask": "reach", "unit": unit, "velocity": random.choice([None, 3]), "mode": mode},
                {"ask": "course", "unit": unit, "hex": hex, "facing": facing, "mode": mode},
                {"ask": "suggestion", "unit": unit},
                {"ask": "declaration", "draft": [], "redo": [unit], "target": random.choice(["", target])},
            ]
        )
