"""Hold a phone's request until its match changes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from flask import current_app

MOST_HELD = 112  # each takes a server thread; beyond them, phones ask again each second
HOLD_SECONDS = 15


class _Waiter(NamedTuple):
    match_id: str
    tab: str
    woken: threading.Event


class Waiters:
    def __init__(self) -> None:
        self._waiting: set[_Waiter] = set()
        self._lock = threading.Lock()
        self._room = MOST_HELD

    @contextmanager
    def listening(self, match_id: str, tab: str) -> Iterator[threading.Event | None]:
        """Listen, then read the match, so that no change falls between. None if there is no room."""
        waiter = _Waiter(match_id, tab, threading.Event())
        with self._lock:
            if has_room := len(self._waiting) < self._room:
                self._waiting.add(waiter)
        try:
            yield waiter.woken if has_room else None
        finally:
            with self._lock:
                self._waiting.discard(waiter)

    def wake(self, match_id: str | None = None, key: str | None = None) -> None:
        """With no match, everyone. A tab's keys start with its name, and its own tap brings it the board."""
        sender = key and key.partition(".")[0]
        with self._lock:
            for waiter in self._waiting:
                if match_id in (None, waiter.match_id) and not (sender and sender == waiter.tab):
                    waiter.woken.set()

    def close(self) -> None:
        self._room = 0
        self.wake()


def waiters() -> Waiters:
    found: Waiters = current_app.extensions["live"]
    return found
