"""Draw a match's board, for players and for watchers."""

from typing import Any

from flask import abort, current_app, request, url_for
from werkzeug import Response

from companion import limits
from companion.matches.match import Match
from companion.store.database import BOOK
from companion.web import access
from companion.web.live import HOLD_SECONDS, waiters
from companion.web.new_matches import contest_of, next_has_begun
from companion.web.request import Reply, load, number
from companion.web.screens import SCREENS


def board_facts(match: Match, watch_token: str = "") -> dict[str, Any]:
    contest = contest_of(match)
    return {
        "match": match,
        "state": match.state,
        "screen": SCREENS[match.game.name],
        "contest": contest,
        "next_has_begun": match.status != "playing" and next_has_begun(match, contest),
        "watching": bool(watch_token),
        "here": url_for("watching.board", match_id=match.id, token=watch_token)
        if watch_token
        else url_for("scoring.board", match_id=match.id),
        "page": None,
    }


def draw_board(match: Match, watch_token: str = "") -> str:
    template = current_app.jinja_env.get_template(f"games/{match.game.name}/board.html")
    return template.render(board_facts(match, watch_token))


def next_board(match_id: str, watch_token: str = "") -> Reply:
    """The board once its revision is not `after`; 204 if nothing changes for a while."""
    after = number("after", 2 * limits.CHANGES_TO_MATCH, default=-1)
    with waiters().listening((match_id, BOOK), request.args.get("tab", "")) as woken:
        match = load(match_id)
        if match.revision == after:
            if "now" in request.args:
                return Response(status=204)
            if not woken:
                return Response(status=204, headers={"Retry-After": "1"})
            if not woken.wait(HOLD_SECONDS):
                return Response(status=204)
            if access.guard():  # the key may have been reset meanwhile
                abort(403, "This device has been signed out.")
            match = load(match_id)
    return draw_board(match, watch_token)


def chance_line(match_id: str) -> str:
    """For a board that was drawn before the odds were ready."""
    match = load(match_id)
    ask = SCREENS[match.game.name].win_chance or abort(404)
    return str(ask(match, True))
