"""A contest's page, and the match that follows another."""

from flask import Blueprint, abort, render_template

from companion import limits
from companion.matches.contest_place import ContestPlace
from companion.web.lists import rows
from companion.web.new_matches import begin, contest_of, fresh_setup, sequel_id, unplayed
from companion.web.request import Reply, form, load, see_match, store

pages = Blueprint("contests", __name__)


@pages.get("/contest/<contest_id>")
def contest(contest_id: str) -> Reply:
    found = store().summaries.contest(contest_id) or abort(404)
    return render_template("contests/contest.html", contest=found, matches=rows(found.matches))


@pages.post("/m/<match_id>/next")
def play_again(match_id: str) -> Reply:
    """The contest's next match, or a rematch. Both phones may ask, and they land in the same one."""
    with store().database.writing():
        match, change_ends = load(match_id), form().get("order") != "same"
        contest, place, players = contest_of(match), None, match.players[:: -1 if change_ends else 1]
        if contest and not contest.decided and contest.playing:
            return see_match(contest.playing.id)
        next_id = unplayed(sequel_id(match), reuse_until=limits.CHANGES_TO_MATCH)
        if contest and not contest.decided:
            place = contest.next_place(change_ends)
            players = contest.players[:: -1 if place.swapped else 1]
        elif contest:
            place = ContestPlace(next_id, contest.agreed)
        rules = {name: value for name, value in match.setup.rules.items() if name != match.game.figures}
        begin(next_id, fresh_setup(match.game, (players[0], players[1]), rules, place))
    return see_match(next_id)
