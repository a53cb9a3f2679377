"""`holotable` and `holotable serve`."""

import errno
import getpass
import os
import socket
import sys
import threading
import webbrowser
from ipaddress import ip_address

import uvicorn

from holotable.engine.errors import HolotableError
from holotable.server.app import STATIC, create_app
from holotable.server.hosting import Hosting


def run_server(host: str, port: int, database: str | None, names: list[str], open_browser: bool) -> None:
    if not (STATIC / "index.html").exists():
        raise HolotableError(
            "The browser client is missing. Build it again: uv run --reinstall-package holotable holotable"
        )
    listener = _listen(host, port)
    address, port = listener.getsockname()[:2]
    is_loopback = ip_address(address).is_loopback
    if not is_loopback:
        names = [*names, socket.gethostname()]
    app = create_app(Hosting(database=database, host_names=(host, *names), is_private=is_loopback and not names))
    shown = "127.0.0.1" if ip_address(address).is_unspecified else f"[{address}]" if ":" in address else address
    url = f"http://{shown}:{port}/"
    print(f"Holotable is at {url} (Ctrl+C stops it; your games are kept)", flush=True)
    if open_browser and _has_display():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    elif open_browser:
        tunnel = f"ssh -L {port}:127.0.0.1:{port} {getpass.getuser()}@{socket.gethostname()}"
        print(
            f"There is no display here. On your own computer, run this and open that address:\n  {tunnel}", flush=True
        )
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2, ws_max_size=4096)
    uvicorn.Server(config).run([listener])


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


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
