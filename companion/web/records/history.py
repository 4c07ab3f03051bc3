"""Every match: deleting one, marking one as not counting, and choosing among versions that are set aside."""

from typing import Annotated

from flask import flash, render_template, url_for
from msgspec import Meta, Struct

from companion.actions import matches
from companion.games.values import Plain
from companion.matches.match import Match
from companion.transfer import choosing, deleting, merging
from companion.transfer.set_aside import SetAside
from companion.web.forms import form, is_sent, redraws
from companion.web.lists import rows
from companion.web.records import pages
from companion.web.request import Reply, load, see, store

PAGE = 20


class _HistoryForm(Struct):
    page: Annotated[int, Meta(ge=1, le=10**6)] = 1
    deleted: str = ""  # just now


@pages.get("/history")
def history() -> Reply:
    shown = form.read(_HistoryForm)
    asked: Plain = {name: form[name].strip() for name in ("game", "player", "status") if form[name]}
    if "player" in asked:
        asked["player"] = store().renames.now_called(asked["player"]) or asked["player"]
    window: Plain = {"limit": PAGE + 1, "skip": (shown.page - 1) * PAGE}
    if asked.get("status") == "deleted":
        found = list(store().matches.deleted(**window))
    else:
        found = store().summaries.newest(**asked, **window)
    return render_template(
        "records/history.html",
        matches=rows(found[:PAGE]),
        typed=asked,
        players=store().summaries.players(),
        newer=shown.page > 1 and url_for(".history", **asked, page=shown.page - 1),
        older=len(found) > PAGE and url_for(".history", **asked, page=shown.page + 1),
        any_set_aside=bool(SetAside(store()).match_ids()),
        just_deleted=store().matches.is_deleted(shown.deleted) and shown.deleted,
    )


@pages.post("/m/<match_id>/delete")
def delete(match_id: str) -> Reply:
    deleting.delete(store(), match_id)
    return see(".history", deleted=match_id)


@pages.post("/m/<match_id>/undelete")
def undelete(match_id: str) -> Reply:
    stays_out = deleting.bring_back(store(), match_id)
    counted = store().matches.summary(match_id).counted
    flash("The match is back." if counted else "The match is back, marked as not counting.")
    for name in stays_out:
        flash(f"It does not count in {name}, where its fixture has another result.")
    return see(".history")


@pages.post("/m/<match_id>/counting")
def counting(match_id: str) -> Reply:
    matches.set_counted(store(), match_id, counted := form["counts"] != "false")
    if counted:
        flash("This match counts again.")
    return see("scoring.scorecard", match_id=match_id)


@pages.app_template_global()
def other_versions(match: Match) -> dict[str, Match]:
    return SetAside(store()).of(match)


@pages.get("/set-aside")
def set_aside() -> Reply:
    ids = (each for each in SetAside(store()).match_ids() if choosing.has_other_versions(store(), each))
    found = [store().matches.summary(each) for each in ids]
    return render_template("records/set-aside.html", matches=found)


@pages.route("/m/<match_id>/versions", methods=["GET", "POST"])
@redraws()
def compare(match_id: str) -> Reply:
    if is_sent():
        counts = choosing.choose_version(store(), form.sent, match_id, form["version"], bool(form["both"]))
        if form["both"]:
            flash("This is now a match of its own, and both count.")
        else:
            flash("This is the version that counts now. Undo in the match takes that back.")
        return see("scoring.scorecard", match_id=counts)
    match = load(match_id)
    versions = [
        (key, theirs, merging.differences(match, theirs)) for key, theirs in other_versions(match).items()
    ]
    return render_template(
        "records/versions.html", match=match, versions=versions, basis=choosing.revision(match)
    )
