from holotable.engine.decisions import Candidate


def candidates(table, decision):
    return [Candidate(choice.key, 0) for choice in decision.choices]
