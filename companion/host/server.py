"""Serve the app with waitress."""

import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

import waitress.parser
from waitress.server import create_server
from waitress.utilities import RequestEntityTooLarge

from companion import background, limits
from companion.errors import Refusal, Unavailable
from companion.host.announcing import announce
from companion.store import Store
from companion.store.backups import RESTORED
from companion.store.database import BOOK, Commit
from companion.store.table_key import TableKey
from companion.web import create_app, network
from companion.web.live import MOST_HELD

DEFAULT_PORT = 8642
THREADS = MOST_HELD + 16  # so that some are always free for taps
MOST_CONNECTIONS = 500  # a browser keeps up to six, and select() on Windows stops at 512


def serve(store: Store, host: str, port: int | None, public_url: str, open_browser: bool) -> None:
    listener = listen(host, port)
    port = listener.getsockname()[1]
    prefix = urlsplit(public_url).path
    app = create_app(store, public_url.removesuffix(prefix), host)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # Waitress refuses a big body before the app sees it, and has no setting for the words.
    vars(waitress.parser)["RequestEntityTooLarge"] = lambda _: RequestEntityTooLarge(limits.UPLOAD_TOO_BIG)
    allow_open_files(2 * MOST_CONNECTIONS)
    try:
        server = create_server(
            app,
            sockets=[listener],
            threads=THREADS,
            connection_limit=MOST_CONNECTIONS,
            channel_timeout=20,  # seconds until an idle connection makes room
            cleanup_interval=2,
            url_prefix=prefix,
            max_request_body_size=limits.UPLOAD_BYTES + limits.FORM_BYTES,
            ident=None,
        )
    except (RuntimeError, MemoryError):
        raise Refusal(
            f"Cannot start the {THREADS} threads that serve the phones. They use little memory, but reserve "
            "gigabytes of address space. Raise the limit on that (ulimit -v) or on processes (ulimit -u)."
        ) from None
    everywhere = host in network.EVERY_NETWORK
    here = public_url or network.url_of("127.0.0.1" if everywhere else host, port)
    reached_at = network.own_addresses() if everywhere else [] if network.is_local(host) else [host]
    for_phones = [public_url] if public_url else [network.url_of(address, port) for address in reached_at]
    key = TableKey.of(store)

    def announce_key(key: TableKey) -> None:
        announce(here, for_phones, key, store.database.folder, port if public_url else None)

    announce_key(key)
    # Without a display, the browser found may be a text one that takes over this terminal.
    has_screen = sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}
    if open_browser and has_screen:
        page = f"{here}/join/{key.host}"
        background.start(lambda: webbrowser.open(page))

    stopping = threading.Event()

    def stop(*_: object) -> None:
        stopping.set()
        app.extensions["live"].close()  # or waitress waits for every held request
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    store.database.daily_backup.start()
    background.start(lambda: notice_commands(store, stopping, key, announce_key))
    server.run()  # when interrupted, it finishes a tap that is being saved


def allow_open_files(wanted: int) -> None:
    """Raise the limit on open files to `wanted`. macOS starts at 256, too few for a club's phones."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))


def notice_commands(
    store: Store, stopping: threading.Event, key: TableKey, on_new_key: Callable[[TableKey], None]
) -> None:
    """Poll for a `restore` or `reset-key` and wake the boards, since another process's commits do not."""
    known = None
    while not stopping.wait(1):
        with suppress(Unavailable, OSError):  # the terminal may have gone
            found = store.settings.get(RESTORED), TableKey.of(store)
            if found != known:
                known = found
                store.database.tell(Commit({BOOK}))
            if found[1] != key:
                on_new_key(key := found[1])


def listen(host: str, port: int | None) -> socket.socket:
    """Open a listening socket on `port`, or if that is None on the first free port from the default up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [*range(DEFAULT_PORT, DEFAULT_PORT + 20), 0] if port is None else [port]:
        try:
            return socket.create_server((host, candidate), family=family, dualstack_ipv6=host == "::")
        except (OSError, TypeError, ValueError) as error:
            cause = error
    raise Refusal(f"Cannot serve on {host}: {cause}. Try another --port or --host.")
