"""Error pages that name the cause and lead back to the match."""

from flask import Blueprint, render_template, request
from werkzeug.exceptions import HTTPException

from companion import limits
from companion.errors import Refusal, Unavailable
from companion.store.matches import Broken, Missing
from companion.web.request import Reply, store, wants_fragment

pages = Blueprint("errors", __name__)

_WORDS = {
    400: ("That did not arrive whole", "The request could not be read. Please try it again."),
    404: ("Nothing here", "There is no page at this address."),
    405: ("Nothing here", "This address is not for opening that way."),
    413: ("That is too big", f"A form may be {limits.FORM_BYTES // 1000} kB. {limits.UPLOAD_TOO_BIG}"),
    500: ("Something went wrong", "The fault is ours. Everything that was confirmed is safe."),
}


def _page(status: int, title: str, why: str, **more: object) -> Reply:
    if wants_fragment():
        return render_template("parts/why.html", why=why), status
    args = request.view_args or {}
    in_match = request.path.startswith("/m/") and status not in (403, 404, 410)
    match_id = args.get("match_id", request.path.split("/")[2]) if in_match else None
    return render_template("error.html", title=title, why=why, match_id=match_id, **more), status


@pages.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Reply:
    status = error.code or 500
    return _page(status, *_WORDS.get(status, ("That cannot be done", error.description or "")))


@pages.app_errorhandler(Refusal)
def refused(why: Refusal) -> Reply:
    return _page(422, "That cannot be done", str(why))


@pages.app_errorhandler(Unavailable)
def trouble(why: Unavailable) -> Reply:
    return _page(503, "Nothing was saved", str(why))


@pages.app_errorhandler(Missing)
def missing(_: Missing) -> Reply:
    match_id = (request.view_args or {}).get("match_id", "")
    if request.path.startswith(("/c/", "/contest/", "/watch/c/")):
        return _page(404, *_WORDS[404])
    if request.path.startswith("/m/") and store().matches.is_deleted(match_id):
        return _page(
            404, "This match is deleted", "It was deleted, and can be brought back.", deleted=match_id
        )
    return _page(404, "No such match", "There is no match at this address.")


@pages.app_errorhandler(Broken)
def broken(fault: Broken) -> Reply:
    why = f"This match no longer replays, though nothing in it is lost. {fault}"
    return _page(
        410, "This match cannot be scored", why, broken=request.path.startswith("/m/") and fault.match_id
    )
