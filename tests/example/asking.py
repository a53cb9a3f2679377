"""The example's queries for the common suite. The generic panel sends none, so there is only the empty one."""


def queries(view, decision, random):
    yield {}
