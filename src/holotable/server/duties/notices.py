"""Sending stored notices through Apprise, to the host's channels. A player supplies an address and nothing else."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import sqlalchemy as sa

from holotable.engine.errors import HolotableError
from holotable.server.errors import StoreFailed, log
from holotable.server.hosting import Hosting
from holotable.server.seats import Notice
from holotable.server.store import schedule
from holotable.server.store.access import hashed
from holotable.server.store.people import find_person

POLL_SECONDS = 2
# Doubled after each failure, so the last try is about a day after the first.
RETRY_SECONDS = 180
MOST_TRIES = 10


def is_mail(url: str) -> bool:
    return url.lower().startswith(("mailto://", "mailtos://"))


def check_channels(urls: Sequence[str]) -> None:
    """The message leaves out the URL, which may hold a password."""
    for number, url in enumerate(urls, 1):
        if _channel(url, "player@example.org") is None:
            raise HolotableError(f"Notice channel {number} is not a URL that Apprise can use.")


class Postman:
    def __init__(self, engine: sa.Engine, hosting: Hosting) -> None:
        check_channels(hosting.notify)
        self._engine, self._hosting = engine, hosting

    async def run(self) -> None:
        # A thread of its own, as a mail server may take its time.
        thread = ThreadPoolExecutor(1, "notices")
        try:
            while True:
                try:
                    while await asyncio.get_running_loop().run_in_executor(thread, self._send_next):
                        pass
                except StoreFailed:
                    pass
                except Exception:
                    log.exception("A notice could not be sent.")
                await asyncio.sleep(POLL_SECONDS)
        finally:
            thread.shutdown(wait=False)

    def _send_next(self) -> bool:
        letter = schedule.claim_letter(self._engine)
        if letter is None:
            return False
        notice, has_failed = letter.notice, False
        for url, address in self._deliveries(notice):
            mark = hashed(f"{url} {address}")
            if mark in notice.done:
                continue
            if self._deliver(notice, url, address):
                notice.done.append(mark)
            else:
                has_failed = True
                number = self._hosting.notify.index(url) + 1
                log.warning("Notice channel %d failed for match %s, on try %d.", number, notice.match_id, letter.tries)
        goes_on = has_failed and letter.tries < MOST_TRIES
        retry_at = time.time() + RETRY_SECONDS * 2 ** (letter.tries - 1) if goes_on else None
        schedule.settle_letter(self._engine, letter, retry_at)
        return True

    def _deliveries(self, notice: Notice) -> Iterator[tuple[str, str]]:
        people = [find_person(self._engine, each) for each in notice.people]
        addresses = [person.email for person in people if person and person.email]
        for url in self._hosting.notify:
            yield from ((url, address) for address in (addresses if is_mail(url) else [""]))

    def _deliver(self, notice: Notice, url: str, address: str) -> bool:
        import apprise

        subject, text = notice.subject, notice.text
        if not address:
            # A name such as @everyone must not ring a whole chat room.
            subject, text = (each.replace("@", "@\N{ZERO WIDTH SPACE}") for each in (subject, text))
        if self._hosting.url:
            text += f"\n{self._hosting.url.rstrip('/')}/#/match/{notice.match_id}"
        sender, channel = apprise.Apprise(), _channel(url, address)
        return bool(channel is not None and sender.add(channel) and sender.notify(text, subject, body_format="text"))


def _channel(url: str, address: str) -> Any:
    """Apprise is imported only here and when sending, as it takes a while and most servers send nothing."""
    import apprise
    from apprise.plugins.email import NotifyEmail

    asset = apprise.AppriseAsset(app_id="Holotable", app_desc="Holotable", image_url_mask="", image_url_logo="")
    if not is_mail(url):
        return apprise.Apprise.instantiate(url, asset=asset)
    settings = NotifyEmail.parse_url(url)  # type: ignore[no-untyped-call]
    return (
        apprise.Apprise.instantiate({**settings, "targets": [address], "format": "text"}, asset=asset)
        if settings
        else None
    )
