"""One fixture: starting it, tallying it, putting a match in, or settling it without one."""

from functools import partial

from flask import flash, render_template, request, url_for

from companion.competitions import actions as competitions
from companion.competitions import organiser, words
from companion.competitions.competition import Competition
from companion.competitions.fixtures import Fixture
from companion.competitions.steps import Act
from companion.errors import Refusal
from companion.matches.summary import Summary
from companion.web.competitions import pages
from companion.web.forms import form, redraws
from companion.web.lists import rows
from companion.web.paper.tally import TallyTarget, page
from companion.web.request import Reply, see, see_match, store

FIXTURE = "/c/<competition_id>/fixtures/<int:number>"
MATCHES_OFFERED = 20


@pages.get(FIXTURE)
def fixture(competition_id: str, number: int, **_: object) -> Reply:
    competition = competitions.load(store(), competition_id)
    found = competitions.fixture_at(competition, number)
    return render_template(
        "competitions/fixture.html",
        competition=competition,
        fixture=found,
        current=rows([found.match.summary] if found.match else []),
        offered=rows(_in_the_book(competition, found)) if found.is_open else [],
    )


def _in_the_book(competition: Competition, found: Fixture) -> list[Summary]:
    first = words.sides(competition, found)[0]
    theirs = store().summaries.newest(game=competition.game.name, player=first)
    return [match for match in theirs if organiser.fits(competition, found, match)][:MATCHES_OFFERED]


@pages.post(FIXTURE)
@redraws(fixture)
def start(competition_id: str, number: int) -> Reply:
    return see_match(competitions.start_fixture(store(), form.sent, competition_id, number, form["first"]))


@pages.route(f"{FIXTURE}/tally", methods=["GET", "POST"])
@redraws()
def tally(competition_id: str, number: int) -> Reply:
    """Show or save a fixture's tally. A second result is refused only on saving, to keep what was typed."""
    competition = competitions.load(store(), competition_id)
    found = competitions.fixture_at(competition, number)
    match = found.match and found.match.summary
    if match and request.method == "GET" and (found.state == "playing" or match.on_paper):
        if found.is_settled:
            flash(f"This fixture is settled: {words.outcome(competition, found)}. Saving corrects that.")
        first = match.players[0] if match.on_paper else None  # naming one fixes both names, and the rules
        return see("paper.tally", game=competition.game.name, match=match.id, first=first)
    if found.is_settled and request.method == "GET":
        flash(
            f"This fixture is settled: {words.outcome(competition, found)}. A second tally will not be saved."
        )
    pair = found.pair or organiser.order_of_play(competition, found)
    target = TallyTarget(
        competitions.setup_for(store(), form.sent, competition, pair),
        partial(competitions.enter_tally, store(), form.sent, competition_id, number),
        label=f"{competition.name} · {words.label(competition, found)}",
        back=url_for(".page", competition_id=competition_id),
        basis=competitions.basis(found),
        check=competition.tie_break and competition.tie_break.check_tally,
    )
    return page(target)


@pages.get("/c/<competition_id>/tally")
def choose_tally(competition_id: str) -> Reply:
    """List the fixtures that still need a result, by round, so that the user can choose one to tally."""
    competition = competitions.load(store(), competition_id)
    waiting = sorted((each for each in competition.fixtures if each.is_open), key=lambda each: each.round)
    if not waiting:
        flash("No fixture is waiting for a result.")
        return see(".page", competition_id=competition_id)
    return render_template("competitions/tally.html", competition=competition, waiting=waiting)


@pages.post(f"{FIXTURE}/no-result")
def no_result(competition_id: str, number: int) -> Reply:
    """Settle a fixture as not played. It has its own route because it is in the public interface."""
    return change_fixture(competition_id=competition_id, number=number, what="no-result")


@pages.post(f"{FIXTURE}/<any(put,walkover,'take-out'):what>")
@redraws(fixture)
def change_fixture(competition_id: str, number: int, what: str) -> Reply:
    def make(competition: Competition) -> Act:
        if what == "take-out":
            return organiser.take_out(competition, form["match"])
        found = competitions.fixture_at(competition, number, form.sent)
        if what == "no-result":
            return organiser.not_played(competition, found)
        if what == "walkover":
            return organiser.walkover(competition, found, form["winner"])
        if not (match := store().summaries.of([form["match"]]).get(form["match"])):
            raise Refusal("That match is no longer in the book.")
        return organiser.put_in(competition, found, match)

    flash(competitions.organise(store(), form.sent, competition_id, make))
    if what == "take-out":
        return see(".fixture", competition_id=competition_id, number=number)
    return see(".page", competition_id=competition_id)
