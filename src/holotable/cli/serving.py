"""`holotable` and `holotable serve`."""

import errno
import gc
import getpass
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import uvicorn
from litestar import Litestar
from msgspec.structs import replace
from uvicorn.supervisors import Multiprocess

from holotable.bots.catalog import guest_class
from holotable.engine.errors import HolotableError
from holotable.engine.processes import cores, end_with_parent
from holotable.server.app import STATIC, create_app
from holotable.server.database import is_shared, open_database
from holotable.server.duties.notices import check_channels
from holotable.server.hosting import Hosting
from holotable.server.store.host_key import make_host_key

MOST_MESSAGE_BYTES = 4096
MOST_USUAL_WORKERS = 4
# The store's thread gives up the interpreter at each statement, and by default waits 5 ms to get it back.
SWITCH_SECONDS = 0.0005
# Python's 700 is passed by every choice's views, and then a full collection stalls 200 matches for 0.6 s.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def run_server(host: str, port: int, hosting: Hosting, workers: int | None = None, open_browser: bool = False) -> None:
    _check(hosting)
    listener = _listen(host, port)
    hosting = _reachable(hosting, host, listener)
    engine = open_database(hosting.database)
    workers = workers or (min(cores(), MOST_USUAL_WORKERS) if is_shared(engine) else 1)
    if workers > 1 and not is_shared(engine):
        raise HolotableError("Several workers need PostgreSQL: give --database postgresql://...")
    key = None if hosting.is_private else make_host_key(engine)
    engine.dispose()
    url = _address(listener)
    print(f"Holotable is at {url} (Ctrl+C stops it; your games are kept)", flush=True)
    if key:
        print(f"Open this link to be the host. It is shown only now:\n  {hosting.url}#/host/{key}", flush=True)
    elif not hosting.is_private:
        print("Only holders of the host's link create games. If it is lost, run: holotable host-key", flush=True)
    if open_browser:
        _open(url, listener.getsockname()[1])
    hosting.export()
    config = uvicorn.Config(
        f"{__name__}:worker",
        factory=True,
        workers=workers,
        log_level="warning",
        timeout_graceful_shutdown=2,
        timeout_worker_healthcheck=30,
        ws_max_size=MOST_MESSAGE_BYTES,
        # It took a tenth of a busy server's time.
        ws_per_message_deflate=False,
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, sockets=[listener]).run()


def worker() -> Litestar:
    # One that outlived a killed server would keep its port.
    end_with_parent()
    sys.setswitchinterval(SWITCH_SECONDS)
    app = create_app()
    # What has been loaded by now stays, so no collection need pause for it.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    return app


def _check(hosting: Hosting) -> None:
    if not (STATIC / "index.html").exists():
        raise HolotableError(
            "The browser client is missing. Build it again: uv run --reinstall-package holotable holotable"
        )
    for name in hosting.bots:
        guest_class(name)
    check_channels(hosting.notify)


def _reachable(hosting: Hosting, host: str, listener: socket.socket) -> Hosting:
    """With the names that it answers to. Any name but loopback's makes it a shared server."""
    names = [*hosting.host_names]
    if hosting.url:
        names.append(_host_of(hosting.url))
    address, port = listener.getsockname()[:2]
    if not ip_address(address).is_loopback:
        names.append(socket.gethostname())
    usual = f"http://{names[0]}:{port}" if ip_address(address).is_unspecified else _address(listener)
    url = (hosting.url or usual).rstrip("/") + "/"
    return replace(hosting, host_names=(host, *names), is_private=not names, url=url)


def _host_of(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.path.strip("/") or parts.query):
            return parts.hostname
    raise HolotableError(f"--url takes an address with no path, such as https://table.example.org, not {url!r}.")


def _address(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    shown = "127.0.0.1" if ip_address(address).is_unspecified else f"[{address}]" if ":" in address else address
    return f"http://{shown}:{port}/"


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "Holotable may be running already; if not, choose another with --port."
            raise HolotableError(f"Port {port} on {host} is in use. {advice}") from None
        raise HolotableError(f"Cannot listen on {host}, port {port}: {error.strerror or error}.") from None
    # Connections inherit this. Without it each reply waits 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _open(url: str, port: int) -> None:
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        return
    tunnel = f"ssh -L {port}:127.0.0.1:{port} {getpass.getuser()}@{socket.gethostname()}"
    print(f"There is no display here. On your own computer, run this and open that address:\n  {tunnel}", flush=True)
