"""Small changes to plain data, such as a slip of the hand or a bad merge makes."""

from copy import deepcopy

ODD_VALUES = [0, 1, -1, 2, 30, 120, 10**30, 1.5, True, False, "", "x", [], {}, [""], [0]]


def places(node):
    """Every container and key within it."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def mutated(data, random):
    data = deepcopy(data)
    for _ in range(random.choice([1, 1, 2])):
        everywhere = list(places(data))
        node, key = random.choice(everywhere)
        alike = [(other, name) for other, name in everywhere if type(other[name]) is type(node[key])]
        # Most changes keep the type, or few would get past the decoder.
        other, name = random.choice([each for each in alike if each[1] == key] if random.random() < 0.6 else alike)
        match random.choice(["drop", "odd", "nudge", "borrow", "borrow", "add"]):
            case "drop":
                del node[key]
            case "odd":
                node[key] = deepcopy(random.choice(ODD_VALUES))
            case "nudge" if type(node[key]) is int:
                node[key] += random.choice([-1, 1, 5])
            case "add" if isinstance(node, list):
                node.append(deepcopy(other[name]))
            case "add":
                siblings = [each for each, _ in everywhere if isinstance(each, dict) and key in each]
                name, value = random.choice(list(random.choice(siblings).items()))
                node[name] = deepcopy(value)
            case _:
                node[key] = deepcopy(other[name])
    return data
