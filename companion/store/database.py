"""Connections and transactions."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import sqlite_utils
from sqlite_utils.db import Table

from companion.errors import Unavailable
from companion.store import backups, files

BOOK = "/book"  # the topic of results, names and settings, which any screen may show
MOST_READERS = 5  # at once, since each connection holds two open files, of as few as 256
QUEUE_TIMEOUT = 20  # seconds to wait behind our own readers, or behind our own import

Row = dict[str, Any]


@dataclass
class Commit:
    """What one transaction changed."""

    topics: set[str] = field(default_factory=set)  # the ids of matches, and BOOK
    idempotency_key: str | None = None  # of the tap that made it


class Database:
    def __init__(self, folder: Path, pocket: bool = False) -> None:
        """Open or create the database. With `pocket` it is in memory, and the browser keeps the copies."""
        self.folder, self._path, self._pocket = folder, folder / files.DATABASE, pocket
        self.listeners: list[Callable[[Commit], None]] = []  # told once it is on the disk
        self._journal = "memory" if pocket else "wal"
        # Opening a connection costs as much as a tap. Each is kept with the number of the file it opened.
        self._idle: list[tuple[sqlite_utils.Database, int]] = []
        self._readers = threading.Semaphore(MOST_READERS)
        self._this_thread = threading.local()
        self._writer = threading.Lock()  # our own writers queue here, where SQLite would sleep and retry
        self.daily_backup = backups.Daily(folder)
        try:
            self._open()
        except files.Damaged as why:
            raise Unavailable(
                f"{self._path} is damaged ({why.fault}). It is untouched. "
                "The restore command brings back a backup."
            ) from None
        except Unavailable as why:
            raise Unavailable(f"{self._path} cannot be opened. {why}") from None
        except OSError as error:
            raise Unavailable(f"The data folder {folder} cannot be used: {error.strerror}.") from None

    def _open(self) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        was_used = bool(backups.kept_in(self.folder))
        if was_used and not self._path.exists():
            raise Unavailable(
                "It is missing, but it has backups. The restore command brings one back. "
                f"To start with no matches, move {self.folder / 'backups'} somewhere else."
            )
        age = files.check(self._path, may_be_new=not was_used) if self._path.exists() else "new"
        if age == "older" and not self._pocket:
            backups.take(self.folder, "before-upgrade")
        if age != "current":
            files.migrate(self._path, self._journal)

    def _file_number(self) -> int:
        """Return the database file's inode, since SQLite would write on to a replaced file and lose it."""
        try:
            return self._path.stat().st_ino
        except FileNotFoundError:
            raise files.Damaged("its file has gone", "missing") from None
        except OSError as error:
            raise Unavailable(f"The serving machine cannot open its data folder: {error.strerror}.") from None

    def _idle_or_new(self, number: int) -> sqlite_utils.Database:
        with suppress(IndexError):
            while (idle := self._idle.pop())[1] != number:
                idle[0].close()
            return idle[0]
        return files.connect_to_write(self._path, journal=self._journal)

    @contextmanager
    def _connection(self) -> Iterator[tuple[sqlite_utils.Database, int]]:
        with files.translating_errors():
            number = self._file_number()
            db = self._idle_or_new(number)
            try:
                yield db, number
            finally:
                self._idle.append((db, number))

    @contextmanager
    def _reading(self) -> Iterator[sqlite_utils.Database]:
        """Yield a connection to read with: that of this thread's transaction, if it has one."""
        if writing := getattr(self._this_thread, "db", None):
            yield writing
        else:
            with _turn_at(self._readers), self._connection() as (db, _):
                yield db

    def query(self, sql: str, *values: object) -> list[Row]:
        with self._reading() as db:
            return list(db.query(sql, values))

    def rows_where(self, table: str, where: str | None = None, *values: object, **options: Any) -> list[Row]:
        with self._reading() as db:
            return list(db.table(table).rows_where(where, values, **options))

    def run(self, sql: str, *values: object) -> None:
        """Run an SQL statement that writes, in this thread's transaction or else in a new one."""
        with self.writing():
            self._this_thread.db.conn.execute(sql, values)

    def table(self, name: str) -> Table:
        """Return a table to write to. Call it inside `writing`, or sqlite-utils would commit by itself."""
        db: sqlite_utils.Database = self._this_thread.db
        return db.table(name)

    def touched(self, topic: str, key: str | None = None) -> None:
        """Note what this transaction changes, for the listeners."""
        commit: Commit = self._this_thread.commit
        commit.topics.add(topic)
        commit.idempotency_key = commit.idempotency_key or key

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Run the block in a write transaction, or as part of this thread's if one is already open."""
        if getattr(self._this_thread, "db", None):
            yield
            return
        commit = Commit()
        with _turn_at(self._writer), self._connection() as (db, number):
            db.conn.execute("begin immediate")  # a deferred one fails when two read and then write
            self._this_thread.db, self._this_thread.commit = db, commit
            try:
                yield
                if self._file_number() != number:
                    raise Unavailable("A backup has just been restored. Try again.")
                db.conn.commit()
            finally:
                self._this_thread.db = None
                db.conn.rollback()
        self.tell(commit)

    def tell(self, commit: Commit) -> None:
        for listener in self.listeners if commit.topics else ():
            listener(commit)

    def close(self) -> None:
        self.daily_backup.wait()
        with suppress(IndexError):
            while True:
                self._idle.pop()[0].close()


@contextmanager
def _turn_at(gate: "threading.Lock | threading.Semaphore") -> Iterator[None]:
    if not gate.acquire(timeout=QUEUE_TIMEOUT):
        raise Unavailable(files.BUSY)
    try:
        yield
    finally:
        gate.release()
