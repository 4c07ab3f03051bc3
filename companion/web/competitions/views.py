"""Reading competitions: the list, each one's page, and what other pages say of them."""

from itertools import islice

from flask import jsonify, render_template

from companion.competitions import actions as competitions
from companion.competitions import words
from companion.competitions.league import COLUMNS
from companion.competitions.roster import Roster
from companion.competitions.sharing import as_plain
from companion.competitions.storage import Competitions, Outcome
from companion.games.words import whole_number
from companion.matches.names import fold_name
from companion.web.competitions import boards, pages
from companion.web.forms import form
from companion.web.request import Reply, store

ON_A_PAGE = 10
FIXTURES_ON_A_PAGE = 140


@pages.get("/competitions")
def every() -> Reply:
    storage, skip = Competitions(store()), whole_number(form["skip"] or "0", "“skip”", 10**6)
    listed = list(islice(storage.outcomes(skip), ON_A_PAGE + 1))
    return render_template(
        "competitions/every.html",
        listed=listed[:ON_A_PAGE],
        older=len(listed) > ON_A_PAGE and skip + ON_A_PAGE,
        deleted=list(map(Roster, storage.newest(deleted=True))),
    )


@pages.get("/c/<competition_id>")
def page(competition_id: str) -> Reply:
    competition = competitions.load(store(), competition_id)
    board = boards.draw(competition)
    return render_template("competitions/competition.html", competition=competition, board=board)


@pages.get("/c/<competition_id>/live")
def live(competition_id: str) -> Reply:
    return boards.next_board(competition_id)


@pages.get("/c/<competition_id>.json")
def as_json(competition_id: str) -> Reply:
    return jsonify(as_plain(competitions.load(store(), competition_id)))


@pages.get("/c/<competition_id>/fixtures")
def fixtures(competition_id: str) -> Reply:
    """List a competition's fixtures: all of them if they are few, or else one round's or one player's."""
    competition = competitions.load(store(), competition_id)
    player = competition.roster.called(form["player"])
    is_long = len(competition.fixtures) > FIXTURES_ON_A_PAGE
    wanted = whole_number(form["round"] or "0", "“round”", len(competition.rounds))
    if is_long and not player and not wanted:
        wanted = competition.round_in_hand
    shown = {
        round: [fixture for fixture in drawn if not player or player in fixture.players]
        for round, drawn in competition.rounds.items()
        if wanted in (0, round)
    }
    return render_template(
        "competitions/fixtures.html", competition=competition, shown=shown, player=player, wanted=wanted
    )


@pages.app_template_global()
def competition_place(match_id: str) -> competitions.Place | None:
    return competitions.place_of(store(), match_id)


@pages.app_template_global()
def running_competition() -> Outcome | None:
    """Return the newest unfinished competition among those on the list's first page, or None."""
    newest = islice(Competitions(store()).outcomes(), ON_A_PAGE)
    return next((each for each in newest if not each.is_over), None)


@pages.app_template_global()
def competitions_won(name: str) -> list[Outcome]:
    player = fold_name(name)
    return [each for each in Competitions(store()).outcomes() if player in each.winners]


pages.add_app_template_global(competitions.basis, "fixture_basis")
pages.record_once(
    lambda state: state.app.jinja_env.globals.update(competition_words=words, league_columns=COLUMNS)
)
