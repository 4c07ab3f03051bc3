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

# Python's threads have no priorities, so long work stands aside whenever another thread has been running.
_TURN, _SIGN_OF_LIFE, _STAND_ASIDE = 0.0003, 0.00005, 0.002  # seconds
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
    """For long work, which lets a tap go first between steps."""
    outcome: Future[T] = Future()

    def to_the_end() -> Iterator[None]:
        try:
            outcome.set_result((yield from steps))
        except Exception as error:
            outcome.set_exception(error)

    def run() -> None:
        others_took, pause_at = _others_seconds(), 0.0
        for _ in to_the_end():
            if time.perf_counter() >= pause_at:
                before, others_took = others_took, _others_seconds()
                time.sleep(_STAND_ASIDE if others_took - before > _SIGN_OF_LIFE else 0)
                pause_at = time.perf_counter() + _TURN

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


def _others_seconds() -> float:
    return time.process_time() - time.thread_time()


def _in_a_thread(run: Callable[[], None]) -> bool:
    try:
        threading.Thread(target=run, daemon=True).start()
    except RuntimeError:
        return False
    return True
