"""Every match, and deleting one."""

from flask import Blueprint, flash, render_template, url_for

from companion.store.matches import Missing
from companion.web.lists import rows
from companion.web.request import Reply, form, number, see, store

pages = Blueprint("history", __name__)

PAGE = 20


@pages.get("/history")
def history() -> Reply:
    asked = {name: value.strip() for name, value in form().items() if name in ("game", "player", "status")}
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
        just_deleted=store().matches.is_deleted(form().get("deleted", "")) and form()["deleted"],
    )


@pages.post("/m/<match_id>/delete")
def delete(match_id: str) -> Reply:
    store().matches.delete(match_id)
    return see(".history", deleted=match_id)


@pages.post("/m/<match_id>/undelete")
def undelete(match_id: str) -> Reply:
    if not store().matches.exists(match_id):
        raise Missing
    store().matches.undelete(match_id)
    flash("The match is back.")
    return see(".history")
