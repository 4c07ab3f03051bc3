"""The copies in the data folder's backups/."""

import errno
import logging
import math
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from companion import background
from companion.errors import Unavailable
from companion.store import files

KEPT = 7  # of each kind, so that daily ones never push out one taken before an upgrade
RETRY_SECONDS = 300
RESTORED = "restored"  # the setting that has the time of the last restore
_STAMP = "%Y-%m-%d-%H%M%S"
_DAY = 24 * 3600


class Backup(NamedTuple):
    taken: datetime
    kind: str  # empty for a file that someone put there
    path: Path

    @classmethod
    def at(cls, path: Path) -> "Backup":
        with suppress(ValueError):
            if named := re.fullmatch(r"([\d-]{17})-(daily|before-upgrade|before-restore)", path.stem):
                return cls(datetime.strptime(named[1], _STAMP), named[2], path)
        return cls(datetime.fromtimestamp(path.stat().st_mtime), "", path)

    @property
    def matches(self) -> int | None:
        """The number of matches in this backup, or None if it cannot be read."""
        with suppress(Unavailable), files.reading(self.path) as db:
            return int(db.table("summaries").count)
        return None


def kept_in(folder: Path) -> list[Backup]:
    """List the backups in a data folder, newest first."""
    return sorted((Backup.at(path) for path in folder.glob("backups/*.db") if path.is_file()), reverse=True)


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """Yield a temporary path at which to build a database, so that half of one never passes for whole."""
    try:
        with TemporaryDirectory(".partial", dir=folder) as made:
            yield Path(made) / files.DATABASE
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise Unavailable(files.FULL) from error
        raise Unavailable(f"The data folder {folder} cannot be used: {error.strerror}.") from error


def free_name(folder: Path, pattern: str) -> Path:
    """Return an unused path in `folder`: `pattern` with the time for {}, moved on a second while taken."""
    moment = datetime.now()
    while (path := folder / pattern.format(moment.strftime(_STAMP))).exists():
        moment += timedelta(seconds=1)
    return path


def move(source: Path, target: Path) -> Path:
    """Move a file, and sync its new folder to the disk where the system allows. Return `target`."""
    target.parent.mkdir(exist_ok=True)
    source.replace(target)
    with suppress(OSError):  # Windows cannot open a folder
        handle = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
    return target


def file_away(folder: Path, copy: Path, kind: str) -> Path:
    return move(copy, free_name(folder / "backups", f"{{}}-{kind}.db"))


def take(folder: Path, kind: str) -> Path:
    """Back the database up and prune. A daily copy is checked first; an upgrade checks the original."""
    with scratch(folder) as copy:
        files.copy(folder / files.DATABASE, copy)
        if kind == "daily":
            files.check(copy, thorough=True)
            files.check_logs(copy)
        taken = file_away(folder, copy, kind)
        prune(folder, taken)
    return taken


def prune(folder: Path, latest: Path) -> None:
    """Delete surplus backups of `latest`'s kind. Later-dated ones count apart, as a clock may be wrong."""
    newest = Backup.at(latest)
    alike = [backup for backup in kept_in(folder) if backup.kind == newest.kind]
    earlier = [backup for backup in alike if backup <= newest]
    later = [backup for backup in alike if backup > newest]
    for old in earlier[KEPT:] + later[KEPT:]:
        with suppress(OSError):  # on Windows it may be open, and can go next time
            old.path.unlink()
    for left in folder.glob("*.partial"):  # by a program that was killed
        with suppress(OSError):
            if left.stat().st_mtime < time.time() - _DAY:
                shutil.rmtree(left)


class Daily:
    """Takes the daily backup in the background, so that no tap waits for it, and retries a failure."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._day: date | None = None
        self._retry_at = math.inf
        self._failure: tuple[Unavailable, str | None] | None = None
        self._running: background.Job | None = None

    def start(self) -> None:
        if self._day != date.today() or time.monotonic() >= self._retry_at:
            self._day, self._retry_at = date.today(), math.inf
            self._running = background.start(self._take)

    def wait(self) -> None:
        if self._running:
            self._running.result()

    @property
    def trouble(self) -> Unavailable | None:
        """Why the latest daily backup failed, or None if it worked or a backup has been restored since."""
        why, restored = self._failure or (None, None)
        return why if why and restored == self._restored() else None

    def _restored(self) -> str | None:
        with suppress(Unavailable):
            return files.setting(self._folder / files.DATABASE, RESTORED)
        return None

    def _take(self) -> None:
        try:
            if not any(self._folder.glob(f"backups/{date.today()}-*-daily.db")):
                take(self._folder, "daily")
            self._failure = None
        except Unavailable as why:
            self._failure, self._retry_at = (why, self._restored()), time.monotonic() + RETRY_SECONDS
            logging.getLogger(__name__).warning("Today’s backup failed, and older ones are kept. %s", why)
