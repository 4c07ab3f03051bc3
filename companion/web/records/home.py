"""The home page."""

from flask import Blueprint, render_template, request

from companion.web import access
from companion.web.lists import rows
from companion.web.request import Reply, store

pages = Blueprint("home", __name__)


IN_PROGRESS_SHOWN = 3


@pages.get("/")
def home() -> Reply:
    if "table" in request.cookies:
        access.let_in()
    elsewhere = store().copies.handed_over()
    playing = store().summaries.newest(status="playing", limit=IN_PROGRESS_SHOWN + 1 + len(elsewhere))
    playing = [summary for summary in playing if summary.id not in elsewhere]
    return render_template(
        "records/home.html",
        playing=rows(playing[:IN_PROGRESS_SHOWN]),
        more_playing=len(playing) > IN_PROGRESS_SHOWN,
        finished=rows(store().summaries.newest(status="finished", limit=1)),
        has_history=bool(store().summaries.newest(limit=1) or any(store().matches.deleted(limit=1))),
    )
