"""Draw a match's board, for players and for watchers."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from flask import abort, current_app, request
from werkzeug import Response

from companion import limits
from companion.contest import Contest
from companion.match import Match
from companion.web import access
from companion.web.live import HOLD_SECONDS, waiters
from companion.web.request import Reply, load, number, short_hash, store
from companion.web.screens import SCREENS


def contest_of(match: Match) -> Contest | None:
    return store().summaries.contest(match.setup.contest.id) if match.setup.contest else None


def sequel_id(match: Match) -> str:
    """The same on both phones, so that they land in the same next match."""
    return short_hash(match.id)


def next_has_begun(match: Match, contest: Contest | None) -> bool:
    if contest and not contest.decided:
        return contest.playing is not None
    return store().summaries.status(sequel_id(match)) == "playing"


def board_facts(match: Match, watch_token: str = "") -> dict[str, Any]:
    contest = contest_of(match)
    return {
        "match": match,
        "s": match.state,
        "screen": SCREENS[match.game.name],
        "contest": contest,
        "next_has_begun": match.status != "playing" and next_has_begun(match, contest),
        "watching": bool(watch_token),
        "here": f"/watch/{match.id}/{watch_token}" if watch_token else f"/m/{match.id}",
        "page": None,
    }


def draw_board(match: Match, watch_token: str = "") -> str:
    template = current_app.jinja_env.get_template(f"{match.game.name}/board.html")
    return template.render(board_facts(match, watch_token))


class TapReply:
    """The new board, drawn on another thread while the tap's own thread waits for the disk."""

    _drawer = ThreadPoolExecutor(max_workers=1)
    _begun: Future[str] | None = None

    def begin(self, match: Match) -> None:
        self._begun = self._drawer.submit(copy_context().run, draw_board, match)

    def of(self, match: Match) -> str:
        return self._begun.result() if self._begun else draw_board(match)


def next_board(match_id: str, watch_token: str = "") -> Reply:
    """The board once its revision is not `after`; 204 if nothing changes for a while."""
    after = number("after", 2 * limits.CHANGES_TO_MATCH, default=-1)
    with waiters().listening(match_id, request.args.get("tab", "")) as woken:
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
    ask = getattr(SCREENS[match.game.name], "win_chance", None) or abort(404)
    return str(ask(match, wait=True))
