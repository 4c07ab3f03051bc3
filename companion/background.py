"""The one place that starts work in the background.

The pocket edition has no threads. There, short work runs inline, and long work waits for `work_for`.
Threads are daemons, so that no work delays a stop.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]  # yields every millisecond or so, and returns its outcome

_unfinished: deque[Iterator[None]] = deque()


def start(work: Callable[[], T]) -> Future[T]:
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    if not _in_a_thread(run):
        run()
    return outcome


def start_steps(steps: Steps[T]) -> Future[T]:
    """For long work, which lets a tap go first at each step."""
    outcome: Future[T] = Future()

    def to_the_end() -> Iterator[None]:
        try:
            outcome.set_result((yield from steps))
        except Exception as error:
            outcome.set_exception(error)

    def run() -> None:
        for _ in to_the_end():
            time.sleep(0)

    if not _in_a_thread(run):
        _unfinished.append(to_the_end())
    return outcome


def work_for(seconds: float) -> bool:
    """Take steps of the work that found no thread, each job in turn. True while any remains."""
    until = time.monotonic() + seconds
    while _unfinished:
        job = _unfinished.popleft()
        try:
            next(job)
        except StopIteration:
            continue
        _unfinished.append(job)
        if time.monotonic() >= until:
            break
    return bool(_unfinished)


def _in_a_thread(run: Callable[[], None]) -> bool:
    try:
        threading.Thread(target=run, daemon=True).start()
    except RuntimeError:
        return False
    return True
