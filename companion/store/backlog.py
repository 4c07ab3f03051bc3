"""Work on many matches that is all or nothing, and yet never keeps a tap waiting for long.

A job's steps are stored first, where nothing reads them. One commit seals the job. Its steps are then done
in short turns, and any that a crash leaves are done at the next start.
"""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

from companion.errors import Unavailable
from companion.store.database import Database

T = TypeVar("T")

IN_HAND = 2_000_000  # bytes of steps that are stored in one commit
DROPPED_AT_A_TIME = 1000
MOST_ROOM = 3000  # bytes; a match's derived rows
FIRST_TURN = 0.5  # seconds; enough for any ordinary job to be a single commit
TURN = 0.1
PAUSE = 0.12  # between turns: a writer in another process tries again every 0.1 s, and must not miss it
FORSAKEN = 24 * 3600  # a job that is still not sealed has lost its process


class Unfinished(Unavailable):
    """The job is sealed, but the machine stopped its steps."""


class Job(Generic[T]):
    def __init__(self, database: Database, do: Callable[[bytes], T], job_id: str) -> None:
        self._db, self._do, self._id = database, do, job_id
        self._in_hand: list[bytes] = []
        self._added = self._bytes_in_hand = 0
        self.outcomes: list[T] = []

    def add(self, step: bytes) -> None:
        self._in_hand.append(step)
        self._added += 1
        self._bytes_in_hand += len(step)
        if self._bytes_in_hand >= IN_HAND:
            self._store()

    def _store(self) -> None:
        # Each holds room for what it will write, so that a full disk stops the job before it is sealed.
        sql = "insert into steps (job, step, room) values (?, ?, zeroblob(?))"
        with self._db.writing():
            self._db.table("jobs").insert({"id": self._id, "sealed": False, "at": time.time()}, ignore=True)
            for step in self._in_hand:
                self._db.run(sql, self._id, step, min(2 * len(step), MOST_ROOM))
        self._in_hand, self._bytes_in_hand = [], 0

    @contextmanager
    def sealing(self) -> Iterator[None]:
        """What is written inside is committed with the seal, and with the first steps."""
        with self._db.writing():
            self._store()
            if self._db.run("select count(*) from steps where job = ?", self._id)[0][0] != self._added:
                raise Unavailable("A backup was restored meanwhile, so nothing was changed. Try again.")
            self._db.table("jobs").update(self._id, {"sealed": True})
            yield
            self._take_turn(FIRST_TURN)

    def finish(self) -> Iterator[None]:
        """Yields between turns."""
        try:
            while self._db.run("select 1 from jobs where id = ?", self._id):
                time.sleep(PAUSE)
                self._take_turn(TURN)
                yield
        except Unavailable as why:
            raise Unfinished(f"{why} Part is done, and the rest will be when the app next starts.") from None

    def _take_turn(self, seconds: float) -> None:
        with self._db.writing():
            until = time.monotonic() + seconds
            while rows := self._db.run(
                "select id, step from steps where job = ? order by id limit 1", self._id
            ):
                self._db.run("delete from steps where id = ?", rows[0][0])
                self.outcomes.append(self._do(rows[0][1]))
                if time.monotonic() >= until:
                    return
            self._db.run("delete from jobs where id = ?", self._id)

    def drop(self) -> None:
        """Unless it was sealed."""
        some = "select id from steps where job = ? limit ?"
        with suppress(Unavailable):
            while self._db.run("select 1 from jobs where id = ? and not sealed", self._id):
                with self._db.writing():
                    self._db.run(f"delete from steps where id in ({some})", self._id, DROPPED_AT_A_TIME)
                    if not self._db.run(some, self._id, 1):
                        self._db.run("delete from jobs where id = ?", self._id)
                time.sleep(PAUSE)


class Backlog(Generic[T]):
    """The jobs of one kind, whose steps `do` does."""

    def __init__(self, database: Database, kind: str, do: Callable[[bytes], T]) -> None:
        self._db, self._kind, self._do = database, kind, do

    @contextmanager
    def job(self) -> Iterator[Job[T]]:
        self.resume()  # so that jobs are done in the order they were sealed
        job = Job(self._db, self._do, f"{self._kind} {secrets.token_hex(6)}")
        try:
            yield job
        finally:
            job.drop()

    def resume(self) -> None:
        sql = "select id, sealed, at from jobs where id like ? order by at"
        for job_id, sealed, begun in self._db.run(sql, f"{self._kind} %"):
            job = Job(self._db, self._do, job_id)
            if sealed:
                with suppress(Unfinished):  # the book can still be read, and the next start tries again
                    list(job.finish())
            elif begun < time.time() - FORSAKEN:
                job.drop()
