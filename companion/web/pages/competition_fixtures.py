"""One fixture: starting it, tallying it, putting a match in, or giving a walkover."""

from collections.abc import Callable

from flask import Blueprint, render_template, url_for

from companion.book.competitions import organiser, words
from companion.book.competitions.competition import Competition
from companion.book.competitions.fixtures import Fixture
from companion.book.competitions.steps import Act, Pair, Play
from companion.book.competitions.tie_breaks import NET_RUN_RATE
from companion.errors import Refusal
from companion.matches.agreement import Setup
from companion.matches.match import Match
from companion.matches.summary import Summary
from companion.store.matches import NewMatch, new_id
from companion.web import tallies
from companion.web.competitions import (
    fixture_at,
    fixture_seen,
    load_competition,
    organise,
    record,
    see_competition,
)
from companion.web.lists import rows
from companion.web.new_matches import begin, fresh_setup
from companion.web.request import Reply, form, see, see_match, store

pages = Blueprint("competition_fixtures", __name__, url_prefix="/c/<competition_id>/fixtures/<int:number>")

MATCHES_OFFERED = 20


@pages.get("")
def fixture(competition_id: str, number: int, why: str = "") -> str:
    competition = load_competition(competition_id)
    found = fixture_at(competition, number)
    return render_template(
        "competitions/fixture.html",
        competition=competition,
        fixture=found,
        current=rows([found.match.summary] if found.match else []),
        offered=rows(_in_the_book(competition, found)) if found.is_open else [],
        why=why,
    )


def _in_the_book(competition: Competition, found: Fixture) -> list[Summary]:
    first = words.sides(competition, found)[0]
    theirs = store().summaries.newest(game=competition.game.name, player=first)
    return [match for match in theirs if organiser.fits(competition, found, match)][:MATCHES_OFFERED]


@pages.post("")
def start(competition_id: str, number: int) -> Reply:
    """Both phones may ask, and they land in the same match."""
    try:
        with store().database.writing():
            competition = load_competition(competition_id)
            found = fixture_seen(competition, number)
            if found.match:
                return see_match(found.match.summary.id)
            pair, match_id = organiser.order_of_play(competition, found, form().get("first", "")), new_id()
            begin(match_id, _setup(competition, pair))
            record(competition, Play(found.stage, pair, match_id))
    except Refusal as why:
        return fixture(competition_id, number, str(why)), 422
    return see_match(match_id)


def _setup(competition: Competition, pair: Pair) -> Setup:
    names = competition.names[pair[0]], competition.names[pair[1]]
    return fresh_setup(competition.game, names, competition.terms.rules)


@pages.route("/tally", methods=["GET", "POST"])
def tally(competition_id: str, number: int) -> Reply:
    """A fixture that has its result by now is refused only on saving, which keeps what was typed."""
    competition = load_competition(competition_id)
    found = fixture_at(competition, number)

    def keep(match: Match) -> Reply:
        with store().database.writing():
            latest = load_competition(competition_id)
            if match.id not in latest.roll.plays:
                seen = fixture_seen(latest, number)
                pair = organiser.order_of_play(latest, seen, match.players[0])
                store().matches.add(NewMatch.of(match))
                record(latest, Play(seen.stage, pair, match.id))
        return see_competition(competition_id)

    booking = tallies.Booking(
        setup=_setup(competition, found.pair or organiser.order_of_play(competition, found)),
        label=f"{competition.name} · {words.label(competition, found)}",
        back=url_for("competitions.page", competition_id=competition_id),
        keep=keep,
        needs_overs=competition.terms.tie_break == NET_RUN_RATE,
    )
    return tallies.page(booking)


@pages.post("/put")
def put_in(competition_id: str, number: int) -> Reply:
    def make(competition: Competition, found: Fixture) -> Act:
        match_id = form().get("match", "")
        if not (match := store().summaries.of([match_id]).get(match_id)):
            raise Refusal("That match is no longer in the book.")
        return organiser.put_in(competition, found, match)

    return _change(competition_id, number, make)


@pages.post("/walkover")
def walkover(competition_id: str, number: int) -> Reply:
    winner = form().get("winner", "")
    return _change(
        competition_id, number, lambda competition, found: organiser.walkover(competition, found, winner)
    )


@pages.post("/take-out")
def take_out(competition_id: str, number: int) -> Reply:
    try:
        organise(competition_id, lambda competition: organiser.take_out(competition, form().get("match", "")))
    except Refusal as why:
        return fixture(competition_id, number, str(why)), 422
    return see(".fixture", competition_id=competition_id, number=number)


def _change(competition_id: str, number: int, make: Callable[[Competition, Fixture], Act]) -> Reply:
    try:
        organise(competition_id, lambda competition: make(competition, fixture_seen(competition, number)))
    except Refusal as why:
        return fixture(competition_id, number, str(why)), 422
    return see_competition(competition_id)
