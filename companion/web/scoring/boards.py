"""Draw a match's board, for players and for watchers."""

from typing import Any

from flask import abort, current_app, request, url_for
from msgspec import Struct

from companion.actions import starting
from companion.actions.submission import short_hash
from companion.book.contest import Contest
from companion.competitions import actions as competitions
from companion.matches.match import Match
from companion.store.change_rows import ChangeRow
from companion.store.database import BOOK
from companion.store.table_key import TableKey
from companion.web import access, live
from companion.web.forms import form
from companion.web.request import Reply, load, store
from companion.web.scoring import other_phone
from companion.web.scoring.results import standing_after
from companion.web.screens import SCREENS

HANDED_OVER = "Handed over. Their file will bring the result home."
EARLIER_UNDOS = 2  # named on the board, for a phone that must undo with no connection


class _Shown(Struct):
    after: int = -1


def board_facts(match: Match, watch_token: str = "") -> dict[str, Any]:
    contest, latest = starting.contest_of(store(), match), other_phone.rows_from(match, match.revision)[0]
    begun, standing = _next_has_begun(match, contest), standing_after(match, contest, bool(watch_token))
    caution = _caution(match, bool(watch_token))
    return {
        "match": match,
        "state": match.state,
        "screen": SCREENS[match.game.name],
        "contest": contest,
        "stands": standing,
        "caution": caution,
        "is_handed_over": caution == HANDED_OVER,
        "next_has_begun": begun,
        "watching": bool(watch_token),
        "here": _board_url(match.id, watch_token),
        "stamp": _stamp(latest, contest, standing, begun, caution),
        # What lies outside the board follows from this, so a page reloads when it changes.
        "terms": short_hash(match.setup, contest and contest.label(match.id))[:4],
        "news": "" if watch_token or current_app.config["POCKET"] else other_phone.news(match, latest),
        # If the reply to this phone's tap was lost, this is how it learns that the tap is in the score.
        "saved_key": request.method == "GET" and latest.is_from(access.device()) and latest.idempotency_key,
        "undoes": match.undoes,
        "earlier_undos": _earlier_undos(match),
        "watch_next": _watch_next(match, contest) if watch_token else "",
    }


def _board_url(match_id: str, watch_token: str) -> str:
    if watch_token:
        return url_for("watching.board", match_id=match_id, token=watch_token)
    return url_for("scoring.board", match_id=match_id)


def _next_has_begun(match: Match, contest: Contest | None) -> bool:
    return match.status != "playing" and starting.next_has_begun(store(), match, contest)


def _caution(match: Match, watching: bool) -> str:
    if match.status == "playing" and match.id in store().export_tracker.handed_over():
        return HANDED_OVER
    return "" if watching else competitions.caution_for(store(), match.id)


def _stamp(row: ChangeRow, contest: Contest | None, *shown: object) -> str:
    """Hash all that a board shows and its revision does not fix. The time tells a restored backup apart."""
    latest = contest and contest.matches[-1].id
    return short_hash(row.at, latest, *shown, store().settings.get("chance", True))[:6]


def _earlier_undos(match: Match) -> list[str]:
    """Name the entries that further Undos would remove after the next one, while they are plain entries."""
    return [match.describe(entry).short for entry in match.undone_singly(1 + EARLIER_UNDOS)[1:]]


def _watch_next(match: Match, contest: Contest | None) -> str:
    """Return the watch URL of the contest's current match once this one is over. One link covers them all."""
    if not contest or match.status == "playing" or contest.matches[-1].id == match.id:
        return ""
    latest = (contest.playing or contest.matches[-1]).id
    return _board_url(latest, TableKey.of(store()).watching(latest))


def draw_board(match: Match, watch_token: str = "") -> str:
    template = current_app.jinja_env.get_template(f"games/{match.game.name}/board.html")
    return template.render(board_facts(match, watch_token))


def next_board(match_id: str, watch_token: str = "") -> Reply:
    """Wait for a match's board to differ from the request's `after` and `stamp`, and send it; else 204."""
    after = form.read(_Shown).after
    unchanged = live.hold((match_id, BOOK), lambda: _is_stale(load(match_id), after, bool(watch_token)))
    if unchanged:
        return unchanged
    with live.in_turn:
        return draw_board(load(match_id), watch_token)


def _is_stale(match: Match, after: int, watching: bool) -> bool:
    if not 0 <= after <= match.revision:
        return True
    shown, *since = other_phone.rows_from(match, after)
    if not all(live.is_answered(row.idempotency_key) for row in since):
        return True
    contest = starting.contest_of(store(), match)
    standing = standing_after(match, contest, watching)
    stamp = _stamp(shown, contest, standing, _next_has_begun(match, contest), _caution(match, watching))
    return request.args.get("stamp", stamp) != stamp


def chance_line(match_id: str) -> str:
    """Draw the chance of winning, for a board that was drawn before the odds were ready."""
    match = load(match_id)
    ask = SCREENS[match.game.name].win_chance or abort(404)
    return ask(match)
