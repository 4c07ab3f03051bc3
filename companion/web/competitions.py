"""What every page of a competition needs: finding it, finding a fixture, and changing it."""

import secrets
from collections.abc import Callable

from flask import abort, flash
from werkzeug import Response

from companion.book.competitions import words
from companion.book.competitions.competition import Competition
from companion.book.competitions.fixtures import Fixture
from companion.book.competitions.steps import Act
from companion.errors import Refusal
from companion.web.request import form, see, short_hash, store


def load_competition(competition_id: str) -> Competition:
    return store().competitions.get(competition_id) or abort(404)


def see_competition(competition_id: str) -> Response:
    return see("competitions.page", competition_id=competition_id)


def between(fixture: Fixture) -> str:
    """A form carries this, since a correction or an undo can give a fixture's number to other players."""
    return short_hash(fixture.stage, sorted(fixture.pair or ()))


def fixture_at(competition: Competition, number: int) -> Fixture:
    return competition.fixtures[number - 1] if 1 <= number <= len(competition.fixtures) else abort(404)


def fixture_seen(competition: Competition, number: int) -> Fixture:
    """Provided that it is still the one that the form was drawn for."""
    fixture = fixture_at(competition, number)
    if form().get("between", between(fixture)) != between(fixture):
        now = words.versus(competition, fixture)
        raise Refusal(f"Fixture {number} has changed since that page was drawn. It is now {now}.")
    return fixture


def record(competition: Competition, act: Act, step_id: str = "") -> None:
    store().competitions.record(competition.story, act, step_id or secrets.token_hex(6))


def organise(competition_id: str, make: Callable[[Competition], Act]) -> None:
    """One of the organiser's changes. The same form sent again changes nothing more."""
    step_id = short_hash(form()) if "once" in form() else ""
    with store().database.writing():
        competition = load_competition(competition_id)
        if any(step.id == step_id for step in competition.story.steps):
            flash("That form had already been sent, so nothing more has changed.")
            return
        act = make(competition)
        record(competition, act, step_id)
    flash(f"{words.act(competition, act)}.")
