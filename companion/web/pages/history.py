"""Every match; deleting one, and marking one as not counting."""

from typing import Any

from flask import Blueprint, flash, render_template, url_for

from companion.errors import Refusal
from companion.matches.log import Count
from companion.web.contest_terms import contest_kept
from companion.web.lists import rows
from companion.web.request import Reply, form, load, number, see, store

pages = Blueprint("history", __name__)

PAGE = 20


@pages.get("/history")
def history() -> Reply:
    asked: dict[str, Any] = {
        name: value.strip() for name, value in form().items() if name in ("game", "player", "status")
    }
    if "player" in asked:
        asked["player"] = store().renames.now_called(asked["player"]) or asked["player"]
    page = number("page", 10**6, default=1, least=1)
    window = {"limit": PAGE + 1, "skip": (page - 1) * PAGE}
    if asked.get("status") == "deleted":
        found = list(store().matches.deleted(**window))
    else:
        game, player, status = (asked.get(name, "") for name in ("game", "player", "status"))
        found = store().summaries.newest(game=game, player=player, status=status, **window)
    return render_template(
        "history/history.html",
        matches=rows(found[:PAGE]),
        typed=asked,
        players=store().summaries.players(),
        newer=page > 1 and url_for(".history", **asked, page=page - 1),
        older=len(found) > PAGE and url_for(".history", **asked, page=page + 1),
        any_set_aside=bool(store().set_aside.match_ids()),
        just_deleted=store().matches.is_deleted(form().get("deleted", "")) and form()["deleted"],
    )


@pages.post("/m/<match_id>/delete")
def delete(match_id: str) -> Reply:
    with contest_kept(match_id):
        store().matches.delete(match_id)
    return see(".history", deleted=match_id)


@pages.post("/m/<match_id>/undelete")
def undelete(match_id: str) -> Reply:
    with contest_kept(match_id):
        store().matches.undelete(match_id)
    counted = store().matches.summary(match_id).counted
    flash("The match is back." if counted else "The match is back, marked as not counting.")
    return see(".history")


@pages.post("/m/<match_id>/counting")
def counting(match_id: str) -> Reply:
    counted = form().get("counts") != "false"
    with store().database.writing():
        match = load(match_id)
        if not counted and not match.result:
            raise Refusal("This match has no result, so it counts for nothing as it is.")
        if counted != match.log.counted:
            store().matches.append(match.id, Count(counted))
    if counted:
        flash("This match counts again.")
    return see("scorecard.scorecard", match_id=match.id)
