"""Keep room for a new connection, within the system's limit on open files."""

import sys
from contextlib import suppress
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

MOST_CONNECTIONS = 480  # select() on Windows stops at 512
OTHER_FILES = 32  # the database's connections, a backup, uploads, templates and fonts
ENOUGH_FILES = 1024
IDLE_SPARED = 8  # the newest, whose requests may be on their way


def most_connections() -> int:
    """macOS allows 256 open files unless a program asks for more."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    def allowed(limit: int) -> int:
        return ENOUGH_FILES if limit == resource.RLIM_INFINITY else min(limit, ENOUGH_FILES)

    files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed(files) < allowed(ceiling):
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed(ceiling), ceiling))
            files = ceiling
    return max(2 * IDLE_SPARED, min(MOST_CONNECTIONS, allowed(files) - OTHER_FILES))


def answer(sockets: dict[int, Any], most: int) -> None:
    """Waitress's own loop, except that a full one would accept nobody until idle connections timed out."""
    while True:
        wasyncore.poll(1, sockets)
        if len(sockets) >= most:
            _close_longest_idle([each for each in sockets.values() if isinstance(each, HTTPChannel)])


def _close_longest_idle(channels: list[HTTPChannel]) -> None:
    """A browser opens another when it needs one."""
    idle = [channel for channel in channels if not (channel.requests or channel.total_outbufs_len)]
    if len(idle) > IDLE_SPARED:
        min(idle, key=lambda channel: channel.last_activity).handle_close()
