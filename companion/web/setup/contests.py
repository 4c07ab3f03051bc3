"""A contest's page, the match that follows another, and who goes first in it."""

from flask import flash, render_template

from companion.actions import contests, matches, starting
from companion.actions.submission import Stale
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.matches.order import led_by, other_first
from companion.sharing import pictures
from companion.web.corrections.previews import propose
from companion.web.forms import form, is_sent, redraws
from companion.web.lists import rows
from companion.web.request import Reply, load, see, see_match, store
from companion.web.screens import SCREENS
from companion.web.setup import pages

pages.add_app_template_global(starting.next_players)
pages.add_app_template_global(starting.standing)


@pages.app_template_global()
def goes_first(match: Match) -> str:
    """The words for going first in a match like this one. There are none where turns are not recorded."""
    screen = SCREENS[match.game.name]
    return screen.goes_first if screen.records_turns(match.state.rules) else ""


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
        latest=found.waiting and found.matches[-1].status != "broken" and load(found.matches[-1].id),
        matches=rows(found.matches),
        picture=pictures.of_contest(found, store().matches.log(found.matches[0].id).setup.sides),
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
    """Change who goes first. Once play has begun, propose that as a correction instead."""

    def swap(match: Match) -> Edit | None:
        is_wanted = led_by(form["first"], match.players) != match.players
        return Edit(0, setup=other_first(match.setup)) if is_wanted else None

    match = matches.change(store(), form.sent, match_id, lambda now: None if now.entries else swap(now))
    return propose(match, edit) if (edit := swap(match)) else see_match(match_id)
