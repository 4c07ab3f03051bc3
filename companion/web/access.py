"""Who may do what. Every request passes here first, and a new route is closed unless it is listed."""

import secrets
from urllib.parse import urlencode
from wsgiref.types import WSGIEnvironment

from flask import Blueprint, abort, current_app, g, render_template, request, url_for
from werkzeug import Response

from companion.store.table_key import TableKey, is_secret
from companion.web.request import Reply, store

pages = Blueprint("access", __name__)

OPEN = {"asset", "manifest"}
FOR_JOINING = {"joining.join", "joining.accept_invitation"}
FOR_HOST = {"joining.reset_key", "backups"}  # endpoints, or whole blueprints
# A watcher may read these blueprints. Each has the part of the URL that a token is for, and that token.
FOR_WATCHERS = {
    "watching": ("match_id", TableKey.watching),
    "competition_watching": ("competition_id", TableKey.watching_competition),
}
POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "img-src 'self' data:"  # for the picture that Share draws
)
PDF_POLICY = "frame-ancestors 'none'"  # WebKit holds its own PDF viewer to the rest
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


@pages.before_app_request
def guard() -> Reply | None:
    reading = request.method in ("GET", "HEAD", "OPTIONS")
    # A browser adds our cookie to another site's request, but never the key.
    if not reading and _is_cross_site(request.environ) and not _bears_key():
        public_url = current_app.config["PUBLIC_URL"]
        way_in = f" This app is at {public_url}{url_for('home.home')}" if public_url else ""
        abort(403, f"That came from another site, so nothing was changed.{way_in}")
    if request.endpoint in OPEN:
        return None
    if reading and request.blueprint in FOR_WATCHERS:
        if not _has_watch_token(request.blueprint):
            abort(403, "This watch link has ended. Ask the players for a new one.")
        return None
    if request.endpoint not in FOR_JOINING and not is_in():
        asked = f"{request.path[1:]}?{urlencode(request.args)}".removesuffix("?")
        here = url_for("home.home") + (asked if request.method == "GET" else "")
        return render_template("joining/join.html", next=here), 403
    if FOR_HOST & {request.endpoint, request.blueprint} and not is_host():
        abort(403, "Only the host can do that. Open the host’s link, from the window where the app started.")
    return None


def is_in() -> bool:
    return current_app.config["POCKET"] or _has_cookie(TableKey.of(store()).cookie) or is_host()


@pages.app_template_global()
def is_host() -> bool:
    """Tell whether the request has the host's secret. An address would not do: a proxy looks local."""
    return _bears_key() or _has_cookie(TableKey.of(store()).host_cookie)


def _bears_key() -> bool:
    sent = request.authorization
    return bool(sent and sent.type == "bearer" and is_secret(sent.token or "", TableKey.of(store()).host))


def _has_cookie(value: str) -> bool:
    return is_secret(request.cookies.get("table", ""), value)


def _has_watch_token(blueprint: str) -> bool:
    watched, token_for = FOR_WATCHERS[blueprint]
    asked = request.view_args or {}
    return is_secret(asked["token"], token_for(TableKey.of(store()), asked[watched]))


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


def let_in(as_host: bool = False) -> None:
    """Sign this browser in with the reply, or renew its sign-in. The host's stays the host's."""
    key = TableKey.of(store())
    g.cookie = key.host_cookie if as_host or _has_cookie(key.host_cookie) else key.cookie


def device() -> str | None:
    return request.cookies.get("device", "")[:40] or None


@pages.after_app_request
def protect(response: Response) -> Response:
    headers, endpoint = response.headers, request.endpoint
    headers.add("X-Content-Type-Options", "nosniff")
    if endpoint == "asset" and response.status_code == 200:
        return response
    headers.add("Content-Security-Policy", PDF_POLICY if response.mimetype == "application/pdf" else POLICY)
    headers.add("Referrer-Policy", "same-origin")  # "no-referrer" would blank the Origin that we check
    headers.add("Cache-Control", "no-store")  # a phone that wakes or goes back must not show an old score
    if "cookie" in g:
        _set_cookie(response, "table", g.cookie)
    is_a_page = request.method == "GET" and response.mimetype == "text/html" and response.status_code < 400
    if is_a_page and not device():
        _set_cookie(response, "device", secrets.token_urlsafe(9))
    return response


def _set_cookie(response: Response, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        _COOKIE_SECONDS,
        path=request.script_root or "/",  # other apps under the same name never see it
        secure=bool(current_app.config["PUBLIC_URL"]),
        httponly=True,
        samesite="Lax",
    )
