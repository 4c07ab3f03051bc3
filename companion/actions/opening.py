"""Opening the book, and restoring a backup of it."""

import threading
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, json

from companion.actions import importing, players
from companion.actions.import_report import Report
from companion.actions.submission import Submission, short_hash
from companion.errors import Unavailable
from companion.games.values import Plain
from companion.store import Store, backups, files, old_jobs, restoring
from companion.store.database import BOOK, Commit
from companion.store.losses import Losses, losses
from companion.store.renames import Renaming

_restoring = threading.Lock()


class _OldRenameStep(Struct):
    match: str
    renaming: Renaming
    undo: bool


def open_book(folder: Path, pocket: bool = False) -> Store:
    store = Store(folder, pocket)
    _finish_old_jobs(store)
    return store


def _finish_old_jobs(store: Store) -> None:
    with suppress(Unavailable):  # the book can still be read, and the next start tries again
        if not old_jobs.any_left(store.database):
            return
        with store.database.writing():
            for row in old_jobs.take(store.database):
                if row["job"].startswith("import"):
                    importing.take_in(store, row["step"], Report())
                else:
                    step = json.decode(row["step"], type=_OldRenameStep)
                    (players.undo_in if step.undo else players.rename_in)(store, step.match, step.renaming)


def latest_restore(store: Store) -> Plain:
    return {"restored": files.setting(store.database.folder / files.DATABASE, backups.RESTORED)}


def what_is_lost(lost: Losses | None) -> Plain:
    return {"losses": short_hash(lost)}


def restore(store: Store, sent: Submission, backup: Path) -> Path | None:
    """Gives where the database that it replaced is kept."""
    with _restoring:
        why = "A backup has been restored since that page was opened, so nothing more was done."
        sent.check(latest_restore(store), why)
        why = "More has been played since this page was opened. Look again at what would be lost."
        sent.check(what_is_lost(losses(store, backup)), why)
        store.close()  # Windows could not otherwise set a ruined file aside
        kept = restoring.restore(store.database.folder, backup)
        if store.last_key:  # a ruined database could not hand its key on
            store.settings.put("key", store.last_key, is_news=False)
    _finish_old_jobs(store)
    store.database.tell(Commit({BOOK}))
    return kept
