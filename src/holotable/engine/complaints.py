"""msgspec's complaints about a value, in the words that `misfits.py` uses."""

import re

from holotable.engine.typed import ID_WORDS

_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
    "date": "a date",
    "time": "a time",
    "datetime": "a date and time",
}
_BOUNDS = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than"}
_WORDINGS = [
    (r"Expected `str` of length >= 1", "It is empty. Fill it in."),
    (r"Expected `str` of length >= (\d+)", r"It needs at least \1 characters."),
    (r"Expected `str` of length <= (\d+)", r"It is longer than the limit of \1 characters."),
    (r"Expected `\w+` of (?:length >=|at least length) 1\b.*", "Add at least one."),
    (r"Expected `\w+` of (?:length >=|at least length) (\d+).*", r"Add at least \1."),
    (r"Expected `\w+` of (?:length <=|at most length) (\d+).*", r"There are more than the limit of \1."),
    (r"Expected `array` of length (\d+).*", r"Expected a list of \1."),
    (r"Object missing required field (.*)", r"The field \1 is missing."),
    (r"Object contains unknown field `(.{0,80}).*`", r"There is no field '\1'."),
    (r"Invalid (?:enum )?value (.{0,80}).*", r"There is no choice \1."),
    (r"(?:Number|Integer value) out of range", "The number is out of range."),
]


def reworded(complaint: str) -> str:
    """As a sentence. One that is not msgspec's own, such as a Struct's check, keeps its words."""
    if found := re.fullmatch(r"Expected `([^`]+)`, got `(\w+)`", complaint):
        wanted = [_KINDS.get(kind, kind) for kind in found[1].split(" | ") if kind != "null"]
        given = "a fraction" if found[2] == "float" and "int" in found[1] else _KINDS.get(found[2], found[2])
        return f"Expected {' or '.join(wanted or ['nothing'])}, not {given}."
    if found := re.fullmatch(r"Expected `\w+` ([<>]=?) (\S+?)(?:\.0)?", complaint):
        return f"It must be {_BOUNDS[found[1]]} {found[2]}."
    if found := re.fullmatch(r"Expected `str` matching regex '(.*)'", complaint):
        pattern = found[1].replace("\\\\", "\\")
        return f"Expected {ID_WORDS.get(pattern, 'an id of another form')}."
    for pattern, words in _WORDINGS:
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            return found.expand(words)
    return f"{complaint}."
