"""In the pocket edition the phone holds the only copy of the book, so it remembers what was exported."""

from datetime import datetime, timedelta
from typing import NamedTuple

from flask import abort, current_app, request
from werkzeug import Response

from companion.web.data import pages
from companion.web.request import Reply, now, store

COUNTED = 10  # of the latest finished matches
REMEMBERED = 5 * COUNTED  # so that deleting a few does not make older ones look new
REMIND_AT, REMIND_AFTER = 3, timedelta(days=5)  # Safari may clear a site after seven


class LastExport(NamedTuple):
    at: datetime | None
    matches_since: int  # up to COUNTED
    is_due: bool


@pages.app_template_global()
def last_export() -> LastExport:
    noted = store().settings.get("exported", {"at": None, "matches": []})
    latest = store().summaries.newest(status="finished", limit=COUNTED)
    since = [match for match in latest if match.id not in noted["matches"]]
    is_due = len(since) >= REMIND_AT or any(now() - match.started > REMIND_AFTER for match in since)
    return LastExport(noted["at"] and datetime.fromisoformat(noted["at"]), len(since), is_due)


@pages.after_app_request
def note_download(response: Response) -> Response:
    """A file fetched for the share sheet counts only once it has been sent."""
    is_export = request.endpoint == "data.export" and response.status_code == 200
    if current_app.config["POCKET"] and is_export and "sharing" not in request.args:
        _note_export()
    return response


@pages.post("/exported")
def shared() -> Reply:
    if not current_app.config["POCKET"]:
        abort(404)
    _note_export()
    return Response(status=204)


def _note_export() -> None:
    latest = store().summaries.newest(status="finished", limit=REMEMBERED)
    store().settings.put("exported", {"at": now(), "matches": [match.id for match in latest]})
