"""The home page."""

from typing import NamedTuple

from flask import Blueprint, render_template, request

from companion.actions import starting
from companion.book import standing
from companion.book.contest import Contest
from companion.games import GAMES
from companion.games.game import Game
from companion.games.values import Players
from companion.matches.match import Match
from companion.store.files import Damaged
from companion.store.matches import Broken, Missing
from companion.web import access
from companion.web.lists import rows
from companion.web.request import Reply, load, store

pages = Blueprint("home", __name__)

SHOWN = 3  # of the matches in play, and of the contests that wait


class LastPair(NamedTuple):
    names: Players  # as they sit
    match: Match
    contest: Contest | None
    lead: str  # who has won more, in words
    is_done: bool  # otherwise the page offers their match or contest, and no rematch


@pages.get("/")
def home() -> Reply:
    if "table" in request.cookies:
        access.let_in()
    elsewhere = store().export_tracker.handed_over()
    playing = store().summaries.newest(status="playing", limit=SHOWN + 1 + len(elsewhere))
    playing = [summary for summary in playing if summary.id not in elsewhere]
    return render_template(
        "records/home.html",
        playing=rows(playing[:SHOWN]),
        more_playing=len(playing) > SHOWN,
        contests=store().summaries.waiting_contests(SHOWN),
        pairs={name: _last_pair(game) for name, game in GAMES.items()},
        has_history=bool(store().summaries.newest(limit=1) or any(store().matches.deleted(limit=1))),
    )


def _last_pair(game: Game) -> LastPair | None:
    if not (last := store().summaries.last_friendly(game.name)):
        return None
    try:
        match = load(last.id)
    except (Broken, Missing, Damaged):  # the home page must open, since it leads to the way out
        return None
    contest = starting.contest_of(store(), match)
    left, right = (match.players[seat] for seat in match.setup.sides)
    results = store().record_book.between(game, left, right)
    lead = standing.overall((left, right), results) if results else ""
    is_done = match.status != "playing" and (not contest or contest.decided)
    return LastPair((left, right), match, contest, lead, is_done)
