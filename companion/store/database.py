"""Connections and transactions."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

import sqlite_utils
from sqlite_utils.db import Table

from companion import background
from companion.errors import Trouble
from companion.store import files
from companion.store.schema import MIGRATIONS

BOOK = "/book"  # the topic of results, names and settings, which any screen may show
PATIENCE = 3  # seconds to wait for another writer
IDLE_CONNECTIONS = 4
_BUSY = "The database is locked by another program or a long import."
_TROUBLES = {
    "SQLITE_BUSY": _BUSY,
    "SQLITE_LOCKED": _BUSY,
    "SQLITE_FULL": "The serving machine’s disk is full. Free some space there.",
    "SQLITE_IOERR": "The serving machine’s disk is full or failing.",
    "SQLITE_READONLY": "The serving machine may not write to its data folder.",
    "SQLITE_CANTOPEN": "The serving machine cannot open its data folder.",
    "SQLITE_CORRUPT": "The database is damaged. Restore a backup on the serving machine.",
    "SQLITE_NOTADB": "The database is damaged. Restore a backup on the serving machine.",
}


@dataclass
class Commit:
    """What one transaction changed."""

    topics: set[str] = field(default_factory=set)  # the ids of matches, and BOOK
    key: str | None = None  # of the tap that made it


class Database:
    def __init__(self, folder: Path, pocket: bool = False) -> None:
        """In the pocket edition the file is in memory, and the browser keeps it and its copies."""
        self.folder, self._pocket = folder, pocket
        self.listeners: list[Callable[[Commit], None]] = []  # told once it is on the disk
        self._idle: list[sqlite_utils.Database] = []  # opening a connection costs as much as a tap
        self._this_thread = threading.local()
        self._writer = threading.Lock()  # our own writers queue here, where SQLite would sleep and retry
        self._backed_up: date | None = None
        self._backing_up: Future[None] | None = None
        path = folder / files.DATABASE
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                self._migrate()
            elif files.check(path):
                if not pocket:
                    files.back_up(folder, "before-upgrade")
                self._migrate()
        except (OSError, sqlite3.Error) as error:
            raise Trouble(f"The data folder {folder} cannot be used: {error}.") from None

    def _migrate(self) -> None:
        with self._connection() as db:
            MIGRATIONS.apply(db)

    def _connect(self) -> sqlite_utils.Database:
        connection = sqlite3.connect(
            self.folder / files.DATABASE, timeout=PATIENCE, isolation_level=None, check_same_thread=False
        )
        connection.execute(f"pragma journal_mode = {'memory' if self._pocket else 'wal'}")
        connection.execute("pragma synchronous = full")  # a confirmed tap outlives a power cut
        return sqlite_utils.Database(connection, execute_plugins=False)

    @contextmanager
    def _connection(self) -> Iterator[sqlite_utils.Database]:
        db = None
        try:
            try:
                db = self._idle.pop()
            except IndexError:
                db = self._connect()
            yield db
        except sqlite3.DatabaseError as error:
            kind = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            if kind not in _TROUBLES:
                raise
            raise Trouble(_TROUBLES[kind]) from error
        finally:
            if db and len(self._idle) < IDLE_CONNECTIONS:
                self._idle.append(db)
            elif db:
                db.close()

    def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, inside this thread's transaction if it has one."""
        if writing := getattr(self._this_thread, "db", None):
            return list(writing.conn.execute(sql, values))
        with self._connection() as db:
            return list(db.conn.execute(sql, values))

    def table(self, name: str) -> Table:
        """Only inside `writing`, since sqlite-utils would otherwise commit by itself."""
        db: sqlite_utils.Database = self._this_thread.db
        return db.table(name)

    def touched(self, topic: str, key: str | None = None) -> None:
        """Note what this transaction changes, for the listeners."""
        commit: Commit = self._this_thread.commit
        commit.topics.add(topic)
        commit.key = commit.key or key

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing. Inside another, it joins that one."""
        if getattr(self._this_thread, "db", None):
            yield
            return
        commit = Commit()
        if not self._writer.acquire(timeout=PATIENCE):
            raise Trouble(_BUSY)
        try:
            with self._connection() as db:
                db.conn.execute("begin immediate")  # a deferred one fails when two read and then write
                self._this_thread.db, self._this_thread.commit = db, commit
                try:
                    yield
                    db.conn.commit()
                finally:
                    self._this_thread.db = None
                    db.conn.rollback()
        finally:
            self._writer.release()
        for listener in self.listeners if commit.topics else ():
            listener(commit)

    def back_up_today(self) -> None:
        """Once a day, and aside, so that no tap waits for it."""
        if not self._pocket and self._backed_up != date.today():
            self._backed_up = date.today()
            self._backing_up = background.start(self._daily_backup)

    def _daily_backup(self) -> None:
        try:
            if not files.has_todays_backup(self.folder):
                files.back_up(self.folder, "daily")
        except (OSError, sqlite3.Error) as error:
            logging.getLogger(__name__).warning("Today’s backup failed: %s", error)

    def close(self) -> None:
        if self._backing_up:
            self._backing_up.result()
        while self._idle:
            self._idle.pop().close()
