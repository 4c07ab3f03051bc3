"""A contest's page, the match that follows another, and who goes first in it."""

from flask import flash, render_template

from companion.actions import contests, matches, starting
from companion.actions.submission import Stale
from companion.book.contest import Contest
from companion.exchange import pictures
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.matches.order import led_by, other_first
from companion.web.corrections.previews import propose
from companion.web.forms import form, is_sent, redraws
from companion.web.lists import rows
from companion.web.request import Reply, load, see, see_match, store
from companion.web.setup import pages

pages.add_app_template_global(starting.next_players)
pages.add_app_template_global(starting.standing)

WAITING_SHOWN = 3


@pages.app_template_global()
def waiting_contests() -> list[Contest]:
    return store().summaries.waiting_contests(WAITING_SHOWN)


@pages.route("/contest/<contest_id>", methods=["GET", "POST"])
@redraws()
def contest(contest_id: str) -> Reply:
    if is_sent():
        contests.amend(store(), form.sent, contest_id, form["name"], form["agreed"])
        flash("Saved.")
        return see(".contest", contest_id=contest_id)
    found = contests.load(store(), contest_id)
    basis = contests.terms(found)
    return render_template(
        "setup/contests/contest.html",
        contest=found,
        matches=rows(found.matches),
        picture=pictures.of_contest(found),
        typed=form.filled(basis),
        basis=basis,
    )


@pages.post("/m/<match_id>/next")
def play_again(match_id: str) -> Reply:
    try:
        return see_match(starting.play_again(store(), form.sent, match_id, form["first"]))
    except Stale as why:
        flash(str(why))
        place = load(match_id).setup.contest
        return see(".contest", contest_id=place and place.id)


@pages.post("/m/<match_id>/first")
def go_first(match_id: str) -> Reply:
    """Once play is on, it is a correction."""

    def swap(match: Match) -> Edit | None:
        is_wanted = led_by(form["first"], match.players) != match.players
        return Edit(0, setup=other_first(match.setup)) if is_wanted else None

    match = matches.change(store(), form.sent, match_id, lambda now: None if now.entries else swap(now))
    return propose(match, edit) if (edit := swap(match)) else see_match(match_id)
