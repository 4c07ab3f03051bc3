"""The last migration: finish any import or rename that a release with a job queue left half done.

It cannot sit with the others in store/schema.py, since it needs the whole of importing.
"""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct, json

from companion.actions import players
from companion.errors import Unavailable
from companion.store import Store
from companion.store.renames import Renaming
from companion.transfer import importing
from companion.transfer.import_report import Report

# A job that was never sealed had changed nothing.
_STEPS = "select job, step from steps join jobs on job = jobs.id where sealed order by at, steps.id"


class _OldRenameStep(Struct):
    match: str
    renaming: Renaming
    undo: bool


def open_book(folder: Path, pocket: bool = False) -> Store:
    store = Store(folder, pocket)
    finish_old_jobs(store)
    return store


def finish_old_jobs(store: Store) -> None:
    with suppress(Unavailable):  # the book can still be read, and the next start tries again
        if not store.database.rows_where("jobs", limit=1):
            return
        with store.database.writing():
            for row in store.database.query(_STEPS):
                if row["job"].startswith("import"):
                    importing.take_in(store, row["step"], Report())
                else:
                    step = json.decode(row["step"], type=_OldRenameStep)
                    (players.undo_in if step.undo else players.rename_in)(store, step.match, step.renaming)
            for table in ("steps", "jobs"):
                store.database.table(table).delete_where()
            store.rebuild()  # the steps held summaries in that release's form
