"""A database as a file: opening it, copying it, and whether it is sound."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Literal

import sqlite_utils

from companion.errors import Unavailable
from companion.store.schema import MIGRATIONS

Age = Literal["new", "older", "current"]
DATABASE = "companion.db"
HEADER = b"SQLite format 3\0"
TIMEOUT = 3  # seconds to wait for another writer
BUSY = "The database is locked by another program or a long import."
FULL = "The serving machine’s disk is full. Free some space there."
_CAUSES = {
    "SQLITE_BUSY": BUSY,
    "SQLITE_LOCKED": BUSY,
    "SQLITE_PROTOCOL": BUSY,
    "SQLITE_FULL": FULL,
    "SQLITE_IOERR": "The serving machine’s disk is full or failing. Check its free space.",
    "SQLITE_READONLY": "The serving machine may not write to its data folder.",
    "SQLITE_PERM": "The serving machine may not write to its data folder.",
    "SQLITE_CANTOPEN": "The serving machine cannot open its data folder.",
}


class Damaged(Unavailable):
    """A fault in the database file itself, which is the only kind of fault that a restore mends."""

    def __init__(self, fault: str, state: str = "damaged") -> None:
        super().__init__(f"The database is {state}. Restore a backup on the serving machine.")
        self.fault = fault


class Newer(Unavailable):
    """The error for a database that a later release of the app has migrated."""


@contextmanager
def translating_errors() -> Iterator[None]:
    """Turn SQLite's machine and file errors into Unavailable or Damaged. Our own SQL's errors pass."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        kind = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        if kind in ("SQLITE_CORRUPT", "SQLITE_NOTADB") or "Could not decode" in str(error):
            raise Damaged(str(error)) from error
        if kind in _CAUSES:
            raise Unavailable(_CAUSES[kind]) from error
        raise


def without_host(uri: str) -> str:
    """Move a Windows share's host name into the path of a file URI, since SQLite accepts no host."""
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """Open an SQLite connection to a file. `mode` is "ro", "rw", or "rwc" to create the file."""
    uri = f"{without_host(path.resolve().as_uri())}?mode={mode}"
    connection = sqlite3.connect(
        uri, timeout=TIMEOUT, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.execute("pragma fullfsync = on")  # on macOS, a plain fsync stops at the drive's cache
    return connection


def connect_to_write(path: Path, mode: str = "rw", journal: str = "wal") -> sqlite_utils.Database:
    connection = connect(path, mode)
    try:
        connection.execute(f"pragma journal_mode = {journal}")
        connection.execute("pragma synchronous = full")  # a confirmed tap outlives a power cut
    except BaseException:
        connection.close()
        raise
    return sqlite_utils.Database(connection, execute_plugins=False)


@contextmanager
def reading(path: Path) -> Iterator[sqlite_utils.Database]:
    """Open a database file read-only. It may hold anything, so a query that fails raises Damaged."""
    try:
        with translating_errors(), closing(connect(path, "ro")) as connection:
            yield sqlite_utils.Database(connection, execute_plugins=False)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise Damaged(str(error)) from error


def copy(source: Path, target: Path) -> None:
    """Copy a database to one file, page for page with any damage, even while the source is in use."""
    with reading(source) as old, closing(connect(target, "rwc")) as new:
        old.execute("begin")
        old.execute("pragma schema_version")  # fails on a lock, where `backup` would wait for ever
        old.conn.backup(new)
        new.execute("pragma journal_mode = delete")


def migrate(path: Path, journal: str = "wal") -> None:
    with translating_errors(), closing(connect_to_write(path, "rwc", journal)) as db:
        MIGRATIONS.apply(db)


def check(path: Path, may_be_new: bool = False, thorough: bool = False) -> Age:
    """Refuse a damaged or newer database without writing to it."""
    test = "integrity_check" if thorough else "quick_check"
    with reading(path) as db:
        fault = next(db.query(f"pragma {test}(1)"))[test]
        if fault != "ok":
            raise Damaged(fault.splitlines()[-1])
        applied = {migration.name for migration in MIGRATIONS.applied(db)}
        tables = set(db.table_names()) - {"_sqlite_migrations"}
    if not applied and (tables or not may_be_new):
        raise Damaged("it holds no Cricket Companion data")
    with closing(sqlite_utils.Database(memory=True)) as empty:
        known = {migration.name for migration in MIGRATIONS.pending(empty)}
    if applied - known:
        raise Newer("It is from a newer version. Upgrade Cricket Companion to open it.")
    return "current" if applied == known else "older" if applied else "new"


def check_logs(path: Path) -> None:
    """Raise Damaged if an undeleted match has a change that is not JSON, which SQLite's own check misses."""
    sql = (
        "select match from changes where not json_valid(change) and match not in (select match from deleted)"
    )
    with reading(path) as db:
        if garbled := next(db.query(sql), None):
            raise Damaged(f"part of match {garbled['match']} cannot be read")


def setting(path: Path, name: str) -> str | None:
    """Return a setting's raw JSON from a database file, or None if it is absent or the file is damaged."""
    if path.exists():
        with suppress(Damaged), reading(path) as db:
            for row in db.table("settings").rows_where("name = ?", [name]):
                return str(row["value"])
    return None
