"""Settings for the whole test run."""

from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption(
        "--soak",
        type=int,
        default=0,
        metavar="GAMES",
        help="play this many random games in the common suite, spread over all scenarios and options",
    )
