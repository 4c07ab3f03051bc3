"""Add up a game that was played on paper."""

from dataclasses import replace

from flask import Blueprint, abort, url_for
from msgspec import structs

from companion.games.game import Game
from companion.matches.log import Edit
from companion.matches.match import Match, replay
from companion.store.matches import NewMatch
from companion.web import tallies
from companion.web.new_matches import fresh_setup, next_in_contest
from companion.web.proposals import propose
from companion.web.request import Reply, form, game_at, load, see, store
from companion.web.tallies import Booking

pages = Blueprint("tally", __name__)


@pages.route("/tally/<game>", methods=["GET", "POST"])
def tally(game: str) -> Reply:
    """A new game, or a `contest`'s next. Given `match`, it corrects that tally or finishes that match."""
    chosen, sent = game_at(game), form()
    if "match" in sent:
        booking = _in_place_of(load(sent["match"]))
    else:
        booking = _in_contest(sent["contest"]) if "contest" in sent else _on_its_own(chosen)
    return tallies.page(booking) if booking.game is chosen else abort(404)


def _on_its_own(game: Game) -> Booking:
    def keep(match: Match) -> Reply:
        store().matches.add(NewMatch.of(match))
        return see("scorecard.scorecard", match_id=match.id)

    remembered = store().settings.get("players", {})
    return Booking(fresh_setup(game, ("", ""), {}), keep, is_fixed=False, typed=remembered)


def _in_contest(contest_id: str) -> Booking:
    contest = store().summaries.contest(contest_id) or abort(404)
    label = f"{contest.title}, match {contest.next_number}"
    if contest.playing:  # the other phone may have started it meanwhile
        return replace(_in_place_of(load(contest.playing.id)), label=label)
    back = url_for("contests.contest", contest_id=contest_id)

    def keep(match: Match) -> Reply:
        with store().database.writing():
            _, setup = next_in_contest(contest_id, match.players)
            setup = structs.replace(setup, started=match.setup.started)
            store().matches.add(NewMatch.of(replay(match.id, replace(match.log, setup=setup))))
        return see("contests.contest", contest_id=contest_id)

    return Booking(next_in_contest(contest_id)[1], keep, label, back)


def _in_place_of(saved: Match) -> Booking:
    def keep(match: Match) -> Reply:
        return propose(saved, Edit(0, len(saved.entries), tuple(match.log.entries), match.setup))

    if saved.status == "playing":
        return Booking(saved.setup, keep, saved=saved)
    if not saved.on_paper:
        abort(404)
    rules = {
        name: str(value).lower() for name, value in saved.setup.rules.items() if name != saved.game.figures
    }
    typed = {"player0": saved.players[0], "player1": saved.players[1], **rules}
    typed |= saved.game.paper.tally.form(saved.state)
    return Booking(saved.setup, keep, is_fixed=False, saved=saved, typed=typed)
