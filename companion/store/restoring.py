"""Bring a backup back, whether or not the app is serving. Nothing is replaced until the new file is whole."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.errors import Unavailable
from companion.store import Store, backups, files

Committed = Callable[[], object]  # called at the last moment at which an interruption changes nothing


def restore(folder: Path, backup: Path, committed: Committed = lambda: None) -> Path | None:
    """Replace the database with a backup, and return where the old one is kept, if there was one."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with migrated_copy(folder, backup) as incoming:
        _mark(incoming, folder / files.DATABASE)
        try:
            kept = _overwrite(folder, incoming, committed)
        except files.Damaged:
            committed()
            return _swap(folder, incoming)
    if kept.parent != folder:
        backups.prune(folder, kept)
    return kept


@contextmanager
def migrated_copy(folder: Path, backup: Path) -> Iterator[Path]:
    """Yield a checked and migrated copy of a backup, since a running server will not migrate it."""
    with backups.scratch(folder) as copy:
        try:
            files.copy(backup, copy)
            files.check(copy, thorough=True)
        except files.Damaged as why:
            raise Unavailable(f"{backup.name} is damaged ({why.fault}). Choose another backup.") from None
        except Unavailable as why:
            raise Unavailable(f"{backup.name} cannot be restored. {why}") from None
        files.migrate(copy)
        Store(copy.parent).close()  # which works its summaries out again, if they are of an older kind
        yield copy


def _mark(incoming: Path, live: Path) -> None:
    """Give the incoming database the restore time and the live key; its old key would undo a reset."""
    rows = {"key": files.setting(live, "key"), backups.RESTORED: str(time.time())}
    with files.translating_errors(), closing(files.connect_to_write(incoming, journal="delete")) as db:
        db.table("settings").insert_all(
            ({"name": name, "value": value} for name, value in rows.items() if value), replace=True
        )


def _overwrite(folder: Path, incoming: Path, committed: Committed) -> Path:
    """Restore `incoming` in one transaction, which a running server follows. Return the old data's copy."""
    path = folder / files.DATABASE
    kept: list[Path] = []
    if not path.exists():
        raise files.Damaged("it is missing")

    def after_each_page(status: int, *_: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Unavailable(f"{files.BUSY} Nothing was restored.")
        if status == sqlite3.SQLITE_OK and not kept:
            kept.append(_keep(folder))  # we hold the lock now, so no tap falls between the two copies
            committed()

    with (
        files.translating_errors(),
        closing(files.connect(incoming, "ro")) as source,
        closing(files.connect_to_write(path)) as live,
    ):
        source.backup(live.conn, pages=1, progress=after_each_page)
    return kept[0]


def _keep(folder: Path) -> Path:
    """Copy the database before a restore: into the backups if it is sound, and otherwise set aside."""
    with backups.scratch(folder) as copy:
        files.copy(folder / files.DATABASE, copy)
        try:
            files.check(copy, thorough=True)
        except (files.Damaged, files.Newer):
            return backups.move(copy, _place_aside(folder))
        return backups.file_away(folder, copy, "before-restore")


def _swap(folder: Path, incoming: Path) -> Path | None:
    """Set aside a database too damaged to overwrite, and move `incoming` in. A running server notices."""
    aside = _place_aside(folder)
    try:
        for ending in ("", "-wal", "-shm", "-journal"):
            if (part := folder / f"{files.DATABASE}{ending}").exists():
                part.replace(f"{aside}{ending}")
    except PermissionError:  # Windows moves no file that is open
        raise Unavailable(
            "The damaged database is in use. Stop the app, and use the restore command."
        ) from None
    backups.move(incoming, folder / files.DATABASE)
    return aside if aside.exists() else None


def _place_aside(folder: Path) -> Path:
    return backups.free_name(folder, "set-aside-{}.db")
