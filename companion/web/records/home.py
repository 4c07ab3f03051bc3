"""The home page."""

from typing import NamedTuple

from flask import Blueprint, render_template, request

from companion.actions import starting
from companion.book import standing
from companion.book.contest import Contest
from companion.games import GAMES
from companion.games.game import Game
from companion.matches.match import Match
from companion.web import access
from companion.web.lists import rows
from companion.web.request import Reply, load, store

pages = Blueprint("home", __name__)

SHOWN = 3  # of the matches in play, and of the contests that wait


class Rematch(NamedTuple):
    last: Match
    contest: Contest | None
    lead: str  # who has won more, in words


@pages.get("/")
def home() -> Reply:
    if "table" in request.cookies:
        access.let_in()
    elsewhere = store().copies.handed_over()
    playing = store().summaries.newest(status="playing", limit=SHOWN + 1 + len(elsewhere))
    playing = [summary for summary in playing if summary.id not in elsewhere]
    return render_template(
        "records/home.html",
        playing=rows(playing[:SHOWN]),
        more_playing=len(playing) > SHOWN,
        contests=store().summaries.waiting_contests(SHOWN),
        rematches={name: _rematch(game) for name, game in GAMES.items()},
        has_history=bool(store().summaries.newest(limit=1) or any(store().matches.deleted(limit=1))),
    )


def _rematch(game: Game) -> Rematch | None:
    """None while the last pair's match or contest goes on, since the page offers that instead."""
    last = store().summaries.last_friendly(game.name)
    if not last or last.status == "playing":
        return None
    contest = starting.contest_of(store(), match := load(last.id))
    if contest and not contest.decided:
        return None
    results = store().record_book.between(game, *last.players)
    return Rematch(match, contest, standing.overall(last.players, results) if results else "")
