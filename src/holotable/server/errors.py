"""The server's refusals, each with its status, and what is said when rules code raises."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from holotable.engine.errors import HolotableError

log = logging.getLogger("holotable")


class Refused(HolotableError):
    status = 400


class NoToken(Refused):
    status = 401


class Forbidden(Refused):
    status = 403


class NotFound(Refused):
    status = 404


class NoSuchMatch(NotFound):
    pass


class Stale(Refused):
    """The request was made for a position that has since changed."""

    status = 409


class Gone(Refused):
    """An invitation was used, or an open seat taken."""

    status = 410


class TooLarge(Refused):
    status = 413


class RulesFailed(Refused):
    status = 422


class TooMany(Refused):
    status = 429


class StoreFailed(Refused):
    """Nothing was stored, so the match stays at its last stored decision."""

    status = 503


@contextmanager
def running_rules(match_id: str) -> Iterator[None]:
    """The cause goes to the host's log alone, as it may name a secret."""
    try:
        yield
    except HolotableError:
        raise
    except Exception as error:
        reference = secrets.token_hex(4)
        log.exception("Fault %s, in match %s.", reference, match_id)
        raise RulesFailed(
            "Holotable has a fault here, so the game stays at its last good decision. Another choice may work. "
            f"To report it, send Holotable's maintainers the lines under 'Fault {reference}' in the server's log, "
            "and what you chose."
        ) from error
