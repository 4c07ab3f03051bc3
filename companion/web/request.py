"""What every view needs from the request in hand."""

import hashlib
from datetime import datetime, timedelta, timezone
from typing import Any

from flask import abort, current_app, redirect, request, url_for
from flask_htmx import HTMX
from werkzeug import Response

from companion.errors import Refusal
from companion.games import GAMES
from companion.games.game import Game
from companion.games.words import quoted, whole_number
from companion.matches.agreement import read_time
from companion.matches.match import Match
from companion.store import Store

htmx = HTMX()
Reply = str | Response | tuple[str, int]


def store() -> Store:
    found: Store = current_app.extensions["store"]
    return found


def load(match_id: str) -> Match:
    return store().matches.get(match_id)


def game_at(name: str) -> Game:
    return GAMES.get(name) or abort(404)


def form() -> dict[str, str]:
    """An empty field is absent. The last value wins, so a checkbox can follow its own hidden "false"."""
    sent = (*request.args.items(multi=True), *request.form.items(multi=True))
    return {name: value for name, value in sent if value.strip()}


def number(name: str, most: int, default: int, least: int = 0) -> int:
    typed = form().get(name)
    return whole_number(typed, f"“{name}”", most, least) if typed else default


def names(sent: dict[str, str]) -> tuple[str, str]:
    return sent.get("player0", ""), sent.get("player1", "")


def wants_fragment() -> bool:
    return bool(htmx) and not htmx.boosted and not htmx.history_restore_request


def see(endpoint: str, **values: Any) -> Response:
    """How a POST that worked ends, so that Back and reload never send it again."""
    return redirect(url_for(endpoint, **values), 303)


def let_scripts_follow(response: Response) -> Response:
    """fetch would follow a redirect unseen, and use up its message. So static/js/pages/sending.js is told."""
    if response.status_code == 303 and "Sent-By-Script" in request.headers:
        response.status_code = 204
        response.headers["HX-Redirect"] = response.headers.pop("Location")
    return response


def see_match(match_id: str) -> Response:
    return see("scoring.board", match_id=match_id)


def short_hash(*parts: object) -> str:
    """An id or key that comes out the same when the same thing is sent again."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def now() -> datetime:
    """By the phone's clock, if its script has said how many minutes that is ahead of UTC."""
    ahead = request.cookies.get("offset", 24 * 60, type=int)
    zone = timezone(timedelta(minutes=ahead)) if abs(ahead) < 24 * 60 else None
    return datetime.now().astimezone(zone).replace(microsecond=0)


def time_typed(sent: dict[str, str], otherwise: datetime) -> datetime:
    """A `when` field with the phone's `offset` from UTC in minutes. Left alone, it keeps its seconds."""
    if "when" not in sent:
        return otherwise
    try:
        zone = timezone(timedelta(minutes=int(sent["offset"]))) if "offset" in sent else otherwise.tzinfo
        typed = read_time(datetime.fromisoformat(sent["when"]).replace(tzinfo=zone).isoformat())
    except (ValueError, OverflowError, Refusal):
        raise Refusal(f"The date must be a real one from 1900 to 2999, not {quoted(sent['when'])}.") from None
    return otherwise if typed == otherwise.replace(second=0, microsecond=0) else typed
