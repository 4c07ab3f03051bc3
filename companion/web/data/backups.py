"""The backups, for the host: list them, show what a restore would lose, and restore."""

from contextlib import suppress

from flask import Blueprint, abort, flash, render_template

from companion.actions.submission import Stale
from companion.errors import Unavailable
from companion.games.words import date_words
from companion.matches.summary import Summary
from companion.store import backups, files
from companion.store.losses import losses
from companion.transfer import restoring
from companion.web.forms import form, is_sent, redraws
from companion.web.lists import rows
from companion.web.request import Reply, see, store

pages = Blueprint("backups", __name__, url_prefix="/backups")

MATCHES_SHOWN = 10  # of each kind of loss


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
    return render_template("data/backups/backups.html", folder=store().database.folder / "backups")


@pages.route("/<backup>", methods=["GET", "POST"])
@redraws()
def restore(backup: str) -> Reply:
    if isinstance(form.refusal, Stale) and "restored" in form.refusal.changed:  # a second tap, or Back
        flash(str(form.refusal))
        return see(".choose")
    chosen = next((each for each in backups_kept() if each.path.name == backup), None) or abort(404)
    if is_sent() and form.sent.drawn:  # never unseen
        kept = restoring.restore(store(), form.sent, chosen.path)
        replaced = f" What it replaced is kept as {kept.name}." if kept else ""
        flash(f"Restored the backup of {date_words(chosen.taken)}, {chosen.taken:%H:%M}.{replaced}")
        return see(".choose")
    try:
        lost = losses(store(), chosen.path)
    except Unavailable as why:
        return render_template("data/backups/restore.html", backup=chosen, why=str(why))
    basis = restoring.latest_restore(store()) | restoring.what_is_lost(lost)
    return render_template("data/backups/restore.html", backup=chosen, lost=lost, listed=_listed, basis=basis)


def _listed(match_ids: list[str]) -> list[Summary]:
    with suppress(Unavailable):  # one of them may be where the damage is
        found = store().summaries.of(match_ids[:MATCHES_SHOWN])
        return rows(found[match_id] for match_id in match_ids if match_id in found)
    return []
