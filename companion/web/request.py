"""What every view needs from the request in hand."""

from datetime import datetime, timedelta, timezone
from typing import Any

from flask import Flask, abort, current_app, redirect, request, url_for
from flask.sessions import SecureCookieSessionInterface
from flask_htmx import HTMX
from werkzeug import Response

from companion.games import GAMES
from companion.games.game import Game
from companion.matches.match import Match
from companion.store import Store

htmx = HTMX()
Reply = str | Response | tuple[str, int]


class Sessions(SecureCookieSessionInterface):
    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"  # the prefix is known only from a request


def store() -> Store:
    found: Store = current_app.extensions["store"]
    return found


def load(match_id: str) -> Match:
    return store().matches.get(match_id)


def game_at(name: str) -> Game:
    return GAMES.get(name) or abort(404)


def wants_fragment() -> bool:
    return bool(htmx) and not htmx.boosted


def see(endpoint: str, **values: Any) -> Response:
    """Redirect with a 303 after a POST that worked, so that Back and reload never send it again."""
    return redirect(url_for(endpoint, **values), 303)


def answer_probe() -> Response | None:
    """Answer a boosted link with 204. It only checks that we are here, then loads its page (boost.js)."""
    return Response(status=204) if request.method == "GET" and htmx.boosted else None


def tell_of_redirect(response: Response) -> Response:
    """Turn a boosted form's 303 into HX-Redirect, or htmx would follow it unseen and use up its flash."""
    if response.status_code == 303 and htmx.boosted:
        response.status_code = 204
        response.headers["HX-Redirect"] = response.headers.pop("Location")
    return response


def see_match(match_id: str) -> Response:
    return see("scoring.board", match_id=match_id)


def now() -> datetime:
    """Return the time now, in the phone's time zone if its cookie gives one, and else in the server's."""
    ahead = request.cookies.get("offset", 24 * 60, type=int)
    zone = timezone(timedelta(minutes=ahead)) if abs(ahead) < 24 * 60 else None
    return datetime.now().astimezone(zone).replace(microsecond=0)
