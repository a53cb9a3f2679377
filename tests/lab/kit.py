from holotable.engine.catalog import find_edition
from holotable.lab.job import Job, Variant

PLATEAU = "night-of-man/the-plateau"
GUESTS = "tests.lab.guests"


def job_of(scenario=PLATEAU, bots=("random", "random"), games=4, options=None, **rest):
    edition = find_edition(scenario, options or {})
    job = Job(variants=[Variant(edition.scenario.title, edition.setup)], bots=[*bots], games=games, **rest)
    job.check()
    return job
