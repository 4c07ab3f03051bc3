"""The backups, for the serving machine: list them, show what a restore would lose, and restore."""

import threading
from contextlib import suppress

from flask import Blueprint, abort, flash, render_template

from companion.errors import Unavailable
from companion.games.words import date_words
from companion.matches.summary import Summary
from companion.store import backups, files, restoring
from companion.store.database import BOOK, Commit
from companion.store.losses import Losses, losses
from companion.web.lists import rows
from companion.web.request import Reply, form, see, short_hash, store

pages = Blueprint("backups", __name__, url_prefix="/backups")

MATCHES_SHOWN = 10  # of each kind of loss
_restoring = threading.Lock()


@pages.app_template_global()
def backups_kept() -> list[backups.Backup]:
    return backups.kept_in(store().database.folder)


@pages.app_template_global()
def backup_trouble() -> Unavailable | None:
    return store().database.daily_backup.trouble


@pages.app_template_test("damage")
def is_damage(trouble: Unavailable) -> bool:
    return isinstance(trouble, files.Damaged)


@pages.get("")
def choose() -> Reply:
    return render_template("backups/backups.html", folder=store().database.folder / "backups")


@pages.get("/<backup>")
def preview(backup: str) -> Reply:
    chosen = _named(backup)
    try:
        return _preview(chosen, losses(store(), chosen.path))
    except Unavailable as why:
        return render_template("backups/restore.html", backup=chosen, why=str(why))


@pages.post("/<backup>")
def restore(backup: str) -> Reply:
    database, sent = store().database, form()
    with _restoring:
        if sent.get("after", "") != _latest_restore():  # a second tap, or Back: play may have gone on since
            flash("A backup has been restored since that page was opened, so nothing more was done.")
            return see(".choose")
        chosen = _named(backup)
        lost = losses(store(), chosen.path)
        if sent.get("shown") != short_hash(lost):
            why = "More has been played since this page was opened. Look again at what would be lost."
            return _preview(chosen, lost, why=why), 409
        database.close()  # Windows could not otherwise set a ruined file aside
        kept = restoring.restore(database.folder, chosen.path)
    database.tell(Commit({BOOK}))
    replaced = f" What it replaced is kept as {kept.name}." if kept else ""
    flash(f"Restored the backup of {date_words(chosen.taken)}, {chosen.taken:%H:%M}.{replaced}")
    return see(".choose")


def _named(name: str) -> backups.Backup:
    return next((backup for backup in backups_kept() if backup.path.name == name), None) or abort(404)


def _latest_restore() -> str:
    return short_hash(files.setting(store().database.folder / files.DATABASE, backups.RESTORED))


def _preview(backup: backups.Backup, lost: Losses | None, why: str = "") -> str:
    return render_template(
        "backups/restore.html",
        backup=backup,
        lost=lost,
        listed=_listed,
        drawn_from={"after": _latest_restore(), "shown": short_hash(lost)},
        why=why,
    )


def _listed(match_ids: list[str]) -> list[Summary]:
    with suppress(Unavailable):  # one of them may be where the damage is
        found = store().summaries.of(match_ids[:MATCHES_SHOWN])
        return rows(found[match_id] for match_id in match_ids if match_id in found)
    return []
