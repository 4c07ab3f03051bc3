"""The one way to do long work: `start` it, and `wait` for it for as long as a request can.

Each job has a daemon thread, so that none delays a stop. Where there are no threads, as in the pocket
edition, a generator's steps are taken by `work_for`, and a plain function runs at once.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent import futures
from itertools import islice
from typing import Any

Job = futures.Future[Any]

# Python's threads have no priorities, so long work stands aside whenever another thread has been running.
_TURN, _SIGN_OF_LIFE, _STAND_ASIDE = 0.0003, 0.00005, 0.002  # seconds
_unfinished: deque[Iterator[None]] = deque()


def start(work: Callable[[], object]) -> Job:
    """Start `work` in the background. Work that could delay a tap must yield about every millisecond."""
    job = Job()
    steps = _steps(work, job)
    try:
        threading.Thread(target=_giving_way, args=[steps], daemon=True).start()
    except RuntimeError:
        _take_step(steps)
    return job


def wait(job: Job, seconds: float) -> None:
    until = time.monotonic() + seconds
    while not job.done() and work_for(0) and time.monotonic() < until:
        pass
    futures.wait([job], max(0, until - time.monotonic()))


def work_for(seconds: float) -> bool:
    """Run the jobs that have no thread, a step each in turn, for `seconds`. Return True if any remain."""
    until = time.monotonic() + seconds
    while _unfinished:
        _take_step(_unfinished.popleft())
        if time.monotonic() >= until:
            break
    return bool(_unfinished)


def _take_step(steps: Iterator[None]) -> None:
    for _ in islice(steps, 1):
        _unfinished.append(steps)


def _steps(work: Callable[[], object], job: Job) -> Iterator[None]:
    try:
        if isinstance(outcome := work(), Generator):
            yield
            outcome = yield from outcome
        job.set_result(outcome)
    except Exception as error:
        job.set_exception(error)


def _giving_way(steps: Iterator[None]) -> None:
    others_took, pause_at = time.process_time() - time.thread_time(), 0.0
    for _ in steps:
        if time.perf_counter() >= pause_at:
            before, others_took = others_took, time.process_time() - time.thread_time()
            time.sleep(_STAND_ASIDE if others_took - before > _SIGN_OF_LIFE else 0)
            pause_at = time.perf_counter() + _TURN
