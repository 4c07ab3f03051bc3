"""Who may do what. Every request passes here first, and a new route is closed unless it is listed."""

import secrets
from wsgiref.types import WSGIEnvironment

from flask import Blueprint, abort, current_app, g, render_template, request
from werkzeug import Response

from companion.store.table_key import TableKey, is_secret
from companion.web.request import Reply, store

pages = Blueprint("access", __name__)

OPEN = {"asset", "manifest", "joining.join", "joining.accept_invitation"}
FOR_WATCHERS = {"watching.board", "watching.live", "watching.chance"}
FOR_HOST = {"joining.reset_key"}
POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_PROXY_HEADERS = (
    "HTTP_X_FORWARDED",
    "HTTP_FORWARDED",
    "HTTP_X_REAL_IP",
    "HTTP_VIA",
    "HTTP_CF_",
    "HTTP_TRUE_CLIENT",
)
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


@pages.before_app_request
def guard() -> Reply | None:
    if request.method not in ("GET", "HEAD", "OPTIONS") and _is_cross_site(request.environ):
        abort(403, "That came from another site, so nothing was changed.")
    endpoint = request.endpoint
    if endpoint in OPEN:
        return None
    if endpoint in FOR_WATCHERS and request.view_args:
        if is_secret(
            request.view_args["token"], TableKey.of(store()).watching(request.view_args["match_id"])
        ):
            return None
        abort(403, "This watch link has ended. Ask the players for a new one.")
    if not is_in():
        return render_template(
            "joining/join.html", next=request.path if request.method == "GET" else "/"
        ), 403
    if endpoint in FOR_HOST and not is_host():
        abort(403, "Only the serving machine itself can do that.")
    return None


def is_in() -> bool:
    return (
        current_app.config["POCKET"]
        or is_host()
        or is_secret(request.cookies.get("table", ""), TableKey.of(store()).cookie)
    )


def is_host() -> bool:
    """The name matters as well as the address: another site's name can be pointed at 127.0.0.1."""
    sent = request.environ
    name = sent.get("HTTP_HOST", "").lower()
    return (
        (name.rpartition(":")[0] or name) in ("localhost", "127.0.0.1", "[::1]")
        and sent.get("REMOTE_ADDR") in ("127.0.0.1", "::1")
        and not current_app.config["PUBLIC_URL"]
        and not any(header.startswith(_PROXY_HEADERS) for header in sent)
        and not _is_elsewhere(sent.get("HTTP_ORIGIN"))
    )


def _is_cross_site(sent: WSGIEnvironment) -> bool:
    came_from = sent.get("HTTP_ORIGIN") or sent.get("HTTP_REFERER")
    return _is_elsewhere(came_from) or sent.get("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site")


def _is_elsewhere(url: str | None) -> bool:
    if url is None:
        return False
    origin = "/".join(url.lower().split("/")[:3])
    if public_url := current_app.config["PUBLIC_URL"]:
        return bool(origin != public_url)
    return origin.partition("://")[2] != request.headers.get("Host", "").lower()


def let_in() -> None:
    """Give this device the table's cookie with the reply, or renew it."""
    g.cookie = TableKey.of(store()).cookie


def device() -> str | None:
    return request.cookies.get("device", "")[:40] or None


@pages.after_app_request
def protect(response: Response) -> Response:
    headers, endpoint = response.headers, request.endpoint
    headers.add("X-Content-Type-Options", "nosniff")
    if endpoint == "asset" and response.status_code == 200:
        return response
    headers.add("Content-Security-Policy", POLICY)
    headers.add("Referrer-Policy", "same-origin")  # "no-referrer" would blank the Origin that we check
    headers.add("Cache-Control", "no-store")  # a phone that wakes or goes back must not show an old score
    if "cookie" in g:
        _set_cookie(response, "table", g.cookie)
    if endpoint == "scoring.board" and not device():
        _set_cookie(response, "device", secrets.token_urlsafe(9))
    return response


def _set_cookie(response: Response, name: str, value: str) -> None:
    secure = bool(current_app.config["PUBLIC_URL"])
    response.set_cookie(name, value, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")
