"""The pocket edition's own pages. The phone holds the only copy of the book, so it notes what has left it."""

from datetime import datetime, timedelta

from flask import Blueprint, render_template, request, url_for
from msgspec.structs import asdict
from werkzeug import Response

from companion.store.export_tracker import Contents, Unsent
from companion.web.forms import form
from companion.web.request import Reply, now, store

pages = Blueprint("pocket", __name__)
REMIND_AT, REMIND_AFTER = 3, timedelta(days=5)  # Safari may clear a site after seven


@pages.app_template_global()
def export_reminder() -> tuple[Unsent, datetime | None, bool]:
    """Return what has not been exported, when a reminder of it is due, and whether that time has come."""
    unsent = store().export_tracker.unsent()
    due = unsent.since and unsent.since + REMIND_AFTER * (unsent.matches < REMIND_AT)
    return unsent, due, bool(due and due <= now() + timedelta(seconds=1))  # which has no fractions


@pages.after_app_request
def ask_for_a_receipt(response: Response) -> Response:
    """Give an export a Receipt-To URL naming its contents. They count as exported once the page posts it."""
    if request.endpoint in ("data.export", "data.one_match") and response.status_code == 200:
        tracker, match_id = store().export_tracker, (request.view_args or {}).get("match_id")
        contents = tracker.of_match(match_id) if match_id else tracker.of_book()
        response.headers["Receipt-To"] = url_for("pocket.exported", **asdict(contents))
    return response


@pages.post("/exported")
def exported() -> Reply:
    sent = form.read(Contents)
    store().export_tracker.note(sent, None if sent.rest is None else now())
    if sent.rest is None:
        store().export_tracker.hand_over(sent.last)
    return Response(status=204)


@pages.get("/give")
def give() -> Reply:
    return render_template("data/pocket/give.html")
