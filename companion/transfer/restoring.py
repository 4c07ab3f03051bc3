"""Restoring a backup from the screen."""

import threading
from pathlib import Path

from companion.actions.submission import Submission, short_hash
from companion.games.values import Plain
from companion.store import Store, backups, files, restoring
from companion.store.database import BOOK, Commit
from companion.store.losses import Losses, losses
from companion.transfer.old_jobs import finish_old_jobs

_restoring = threading.Lock()


def latest_restore(store: Store) -> Plain:
    return {"restored": files.setting(store.database.folder / files.DATABASE, backups.RESTORED)}


def what_is_lost(lost: Losses | None) -> Plain:
    return {"losses": short_hash(lost)}


def restore(store: Store, sent: Submission, backup: Path) -> Path | None:
    """Replace the database with a backup, and return where the replaced one is kept."""
    with _restoring:
        why = "A backup has been restored since that page was opened, so nothing more was done."
        sent.check(latest_restore(store), why)
        why = "More has been played since this page was opened. Look again at what would be lost."
        sent.check(what_is_lost(losses(store, backup)), why)
        store.close()  # Windows could not otherwise set a ruined file aside
        kept = restoring.restore(store.database.folder, backup)
        if store.last_key:  # a ruined database could not hand its key on
            store.settings.put("key", store.last_key, is_news=False)
    finish_old_jobs(store)
    store.database.tell(Commit({BOOK}))
    return kept
