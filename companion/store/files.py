"""The database as a file: is it sound, and its backups."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import sqlite_utils

from companion.errors import Trouble
from companion.store.schema import MIGRATIONS

DATABASE = "companion.db"
BACKUPS_KEPT = 7  # of each kind, so that daily ones never push out one taken before an upgrade


def _read_only(path: Path) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def check(path: Path, may_be_new: bool = True) -> bool:
    """Refuse a damaged or newer database without writing to it. True if it needs migrating."""
    try:
        with _read_only(path) as connection:
            db = sqlite_utils.Database(connection, execute_plugins=False)
            fault = db.execute("pragma quick_check(1)").fetchone()[0]
            applied = {migration.name for migration in MIGRATIONS.applied(db)}
            pending = bool(MIGRATIONS.pending(db))
            tables = set(db.table_names()) - {"_sqlite_migrations"}
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_READONLY")):
            raise Trouble(f"{path} cannot be opened: {error}.") from None
        fault = str(error)
    else:
        # With no tables it is new, unless backups show that it once had some.
        if not applied and (tables or not may_be_new or backups(path.parent)):
            fault = "it holds no Cricket Companion data"
    if fault != "ok":
        raise Trouble(
            f"{path} is damaged ({fault}). It is untouched. The restore command brings back a backup."
        )
    known = {migration.name for migration in MIGRATIONS.pending(sqlite_utils.Database(memory=True))}
    if applied - known:
        raise Trouble(
            f"{path} is from a newer version. It is untouched. Upgrade Cricket Companion to open it."
        )
    return pending


def backups(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted((folder / "backups").glob("*.db"), reverse=True)


def has_todays_backup(folder: Path) -> bool:
    return any((folder / "backups").glob(f"{datetime.now():%Y-%m-%d}-*-daily.db"))


def back_up(folder: Path, kind: str) -> Path:
    target = folder / "backups" / f"{datetime.now():%Y-%m-%d-%H%M%S}-{kind}.db"
    target.parent.mkdir(exist_ok=True)
    partial = target.with_name(f"{kind}.partial")  # so that half a backup never passes for one
    try:
        partial.unlink(missing_ok=True)
        with _read_only(folder / DATABASE) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("pragma journal_mode = delete")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    for old in [path for path in backups(folder) if path.stem.endswith(kind)][BACKUPS_KEPT:]:
        old.unlink()
    return target


def restore(folder: Path, backup: Path) -> Path | None:
    """Put a backup in the database's place. Gives where the database that it replaced is kept."""
    check(backup, may_be_new=False)
    path, kept = folder / DATABASE, None
    folder.mkdir(parents=True, exist_ok=True)
    incoming = folder / "restoring.partial"  # pruning old backups could remove the very one asked for
    shutil.copyfile(backup, incoming)
    if path.exists():
        try:
            check(path)
            kept = back_up(folder, "before-restore")
            _carry_key(kept, incoming)
        except Trouble:
            kept = folder / f"set-aside-{datetime.now():%Y-%m-%d-%H%M%S}.db"
            for part in folder.glob(f"{DATABASE}*"):
                part.replace(part.with_name(part.name.replace(DATABASE, kept.name)))
    # Through SQLite, so that a running server and its write-ahead log stay in step.
    with closing(sqlite3.connect(incoming)) as source, closing(sqlite3.connect(path)) as live:
        source.backup(live)
    incoming.unlink()
    return kept


def _carry_key(source: Path, target: Path) -> None:
    """An old key would let back in the devices that a reset signed out."""
    with _read_only(source) as old, closing(sqlite3.connect(target)) as new, new:
        if old.execute("select 1 from sqlite_master where name = 'settings'").fetchone():
            keys = old.execute("select name, value from settings where name = 'key'")
            new.executemany("insert or replace into settings (name, value) values (?, ?)", keys)
