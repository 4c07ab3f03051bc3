"""Hold a phone's request until what it shows changes."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from flask import current_app

from companion.store.database import Commit

MOST_HELD = 112  # each takes a server thread; beyond them, phones ask again each second
HOLD_SECONDS = 15


class _Waiter(NamedTuple):
    topics: frozenset[str]
    tab: str
    woken: threading.Event


class Waiters:
    def __init__(self) -> None:
        self._waiting: set[_Waiter] = set()
        self._lock = threading.Lock()
        self._room = MOST_HELD

    @contextmanager
    def listening(self, topics: Iterable[str], tab: str) -> Iterator[threading.Event | None]:
        """Listen, then read the store, so that no change falls between. None if there is no room."""
        waiter = _Waiter(frozenset(topics), tab, threading.Event())
        with self._lock:
            if has_room := len(self._waiting) < self._room:
                self._waiting.add(waiter)
        try:
            yield waiter.woken if has_room else None
        finally:
            with self._lock:
                self._waiting.discard(waiter)

    def wake(self, commit: Commit) -> None:
        """A tab's keys start with its name, and its own tap brings it the board."""
        sender = commit.key and commit.key.partition(".")[0]
        with self._lock:
            for waiter in self._waiting:
                if waiter.topics & commit.topics and not (sender and sender == waiter.tab):
                    waiter.woken.set()

    def close(self) -> None:
        with self._lock:
            self._room = 0
            for waiter in self._waiting:
                waiter.woken.set()


def waiters() -> Waiters:
    found: Waiters = current_app.extensions["live"]
    return found
