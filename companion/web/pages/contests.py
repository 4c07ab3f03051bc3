"""A contest's page, the match that follows another, and who goes first in it."""

from flask import Blueprint, abort, flash, render_template
from msgspec.structs import replace

from companion import limits
from companion.book.contest import Contest
from companion.errors import Refusal
from companion.games.values import Players
from companion.games.words import whole_number
from companion.matches.contest_place import ContestPlace, renamed
from companion.matches.log import Edit
from companion.matches.names import spelling
from companion.matches.order import other_first
from companion.store.matches import Sender
from companion.web import access
from companion.web.lists import rows
from companion.web.new_matches import begin, contest_of, next_in_contest, next_players, rematch
from companion.web.proposals import propose
from companion.web.request import Reply, form, load, see, see_match, store

pages = Blueprint("contests", __name__)
pages.add_app_template_global(next_players)

WAITING_SHOWN = 3


@pages.app_template_global()
def waiting_contests() -> list[Contest]:
    return store().summaries.waiting_contests(WAITING_SHOWN)


@pages.get("/contest/<contest_id>")
def contest(contest_id: str) -> Reply:
    found = store().summaries.contest(contest_id) or abort(404)
    return _page(found, {"name": found.name, "agreed": str(found.agreed)})


def _page(contest: Contest, typed: dict[str, str], why: str = "") -> str:
    return render_template(
        "contests/contest.html", contest=contest, matches=rows(contest.matches), typed=typed, why=why
    )


@pages.post("/contest/<contest_id>")
def amend(contest_id: str) -> Reply:
    """Its name and its length, which its first match holds."""
    sent = form()
    with store().database.writing():
        found = store().summaries.contest(contest_id) or abort(404)
        first = load(found.matches[0].id)
        assert first.setup.contest
        try:
            place = _amended(first.setup.contest, len(found.results), sent)
        except Refusal as why:
            return _page(found, sent, str(why)), 422
        if place != first.setup.contest:
            _save(first.id, Edit(0, setup=replace(first.setup, contest=place)))
    flash("Saved.")
    return see(".contest", contest_id=contest_id)


def _amended(place: ContestPlace, played: int, sent: dict[str, str]) -> ContestPlace:
    """Only what was changed in the form, so that a stale one undoes nothing."""
    if sent.get("name") != sent.get("drawn_name"):
        place = renamed(place, sent.get("name", ""))
    if sent.get("agreed") != sent.get("drawn_agreed"):
        least, most = max(2, played), limits.MATCHES_IN_CONTEST
        place = replace(
            place, matches=whole_number(sent.get("agreed", ""), "The number of matches", most, least)
        )
    return place


@pages.post("/m/<match_id>/next")
def play_again(match_id: str) -> Reply:
    """The contest's next match, or a rematch. Both phones may ask, and they land in the same one."""
    with store().database.writing():
        match = load(match_id)
        contest, shown = contest_of(match), form().get("contest_is")
        if contest and shown and (shown == "decided") != contest.decided:
            flash("The standing has changed since that page was drawn.")
            return see(".contest", contest_id=contest.id)
        players = _in_chosen_order(next_players(match, contest))
        if not contest or contest.decided:
            next_id, setup = rematch(match, contest, players)
        elif contest.playing:
            return see_match(contest.playing.id)
        else:
            next_id, setup = next_in_contest(contest.id, players)
        begin(next_id, setup)
    return see_match(next_id)


@pages.post("/m/<match_id>/first")
def go_first(match_id: str) -> Reply:
    """It names the player, so a second tap does not swap back. Once play is on, it is a correction."""
    with store().database.writing():
        match = load(match_id)
        if _in_chosen_order(match.players) != match.players:
            edit = Edit(0, setup=other_first(match.setup))
            if match.entries:
                return propose(match, edit)
            _save(match.id, edit)
    return see_match(match.id)


def _in_chosen_order(players: Players) -> Players:
    first, second = players
    return (second, first) if spelling(form().get("first", "")) == spelling(second) else players


def _save(match_id: str, edit: Edit) -> None:
    store().matches.change(match_id, lambda _: edit, Sender(access.device()))
