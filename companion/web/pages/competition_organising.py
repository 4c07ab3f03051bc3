"""The organiser's page: arrivals, departures, names, a correction's upset, and undoing any of them."""

from collections.abc import Callable

from flask import Blueprint, abort, flash, render_template

from companion.book.competitions import organiser
from companion.book.competitions.competition import Competition
from companion.book.competitions.steps import Act
from companion.errors import Refusal
from companion.web.competitions import fixture_seen, load_competition, organise, see_competition
from companion.web.request import Reply, form, see, store

pages = Blueprint("competition_organising", __name__, url_prefix="/c/<competition_id>")


@pages.get("/organise")
def page(competition_id: str, why: str = "") -> str:
    competition = load_competition(competition_id)
    played = organiser.have_played(competition)
    return render_template(
        "competitions/organise.html",
        competition=competition,
        staying=[name for player, name in competition.names.items() if player not in competition.roll.left],
        unplayed=[name for player, name in competition.names.items() if player not in played],
        played=[name for player, name in competition.names.items() if player in played],
        changes=organiser.undoable(competition),
        typed=form(),
        why=why,
    )


def _typed(field: str) -> str:
    return form().get(field, "")


def _change(competition_id: str, make: Callable[[Competition], Act], then: str = ".page") -> Reply:
    try:
        organise(competition_id, make)
    except Refusal as why:
        return page(competition_id, str(why)), 422
    return see(then, competition_id=competition_id)


@pages.post("/join")
def join(competition_id: str) -> Reply:
    return _change(competition_id, lambda competition: organiser.join(competition, _typed("newcomer")))


@pages.post("/leave")
def leave(competition_id: str) -> Reply:
    return _change(competition_id, lambda competition: organiser.leave(competition, _typed("leaver")))


@pages.post("/rename")
def rename(competition_id: str) -> Reply:
    return _change(
        competition_id, lambda competition: organiser.rename(competition, _typed("old"), _typed("new"))
    )


@pages.post("/retitle")
def retitle(competition_id: str) -> Reply:
    return _change(competition_id, lambda competition: organiser.retitle(_typed("title")))


@pages.post("/undo")
def undo(competition_id: str) -> Reply:
    return _change(competition_id, lambda competition: organiser.undo(competition, _typed("step")))


@pages.post("/fixtures/<int:number>/keep")
def keep(competition_id: str, number: int) -> Reply:
    def make(competition: Competition) -> Act:
        return organiser.keep_as_played(competition, fixture_seen(competition, number), _typed("player"))

    return _change(competition_id, make, then="competitions.page")


@pages.post("/fixtures/<int:number>/follow")
def follow(competition_id: str, number: int) -> Reply:
    def make(competition: Competition) -> Act:
        return organiser.follow_correction(competition, fixture_seen(competition, number), _typed("player"))

    return _change(competition_id, make, then="competitions.page")


@pages.post("/delete")
def delete(competition_id: str) -> Reply:
    _set_deleted(competition_id, True)
    flash("The competition is deleted, and can be brought back below. Its matches stay in the book.")
    return see("competitions.every")


@pages.post("/undelete")
def undelete(competition_id: str) -> Reply:
    _set_deleted(competition_id, False)
    return see_competition(competition_id)


def _set_deleted(competition_id: str, deleted: bool) -> None:
    if not store().competitions.story(competition_id):
        abort(404)
    store().competitions.set_deleted(competition_id, deleted)
