"""Hold a phone's request until what it shows changes."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from flask import abort, current_app, request
from werkzeug import Response

from companion.store.database import Commit
from companion.web import access

MOST_HELD = 160  # each takes a server thread; beyond them, phones ask again each second
HOLD_SECONDS = 15
# Python runs one thread at a time anyway. A crowd of them only slow each other, and the taps among them.
in_turn = threading.Lock()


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
        """Yield an event that is set when a topic changes, or None if too many requests are held.

        Read the store only inside the block, so that no change is missed.
        """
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
        with self._lock:
            for waiter in self._waiting:
                if waiter.topics & commit.topics and not _is_from(waiter.tab, commit.idempotency_key):
                    waiter.woken.set()

    @property
    def is_closed(self) -> bool:
        return not self._room

    def close(self) -> None:
        with self._lock:
            self._room = 0
            for waiter in self._waiting:
                waiter.woken.set()


def _is_from(tab: str, key: str | None) -> bool:
    """Tell whether a tap's key is from this browser tab, which gets the board in the tap's own reply."""
    return bool(tab and key and key.startswith(f"{tab}."))


def is_answered(key: str | None) -> bool:
    """Whether the tab that is waiting made the change with this key, and so knows of it."""
    return "now" not in request.args and _is_from(request.args.get("tab", ""), key)


def waiters() -> Waiters:
    found: Waiters = current_app.extensions["live"]
    return found


def hold(topics: Iterable[str], is_stale: Callable[[], bool]) -> Response | None:
    """Hold the request until `is_stale()`, and return None. If it must end sooner, return a 204 to send."""
    deadline, has_waited = time.monotonic() + HOLD_SECONDS, False
    with waiters().listening(topics, request.args.get("tab", "")) as woken:
        while True:
            with in_turn:
                if has_waited and access.guard():  # the key may have been reset meanwhile
                    abort(403, "This device has been signed out.")
                if is_stale():
                    return None
            if "now" in request.args:
                return Response(status=204)
            if not woken or waiters().is_closed:
                return Response(status=204, headers={"Retry-After": "1"})
            if not woken.wait(deadline - time.monotonic()):
                return Response(status=204)
            woken.clear()
            has_waited = True
