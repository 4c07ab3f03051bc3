"""The organiser's page: arrivals, departures, names, a correction's upset, and undoing any of them."""

from collections.abc import Callable

from flask import abort, flash, render_template

from companion.competitions import actions as competitions
from companion.competitions import organiser
from companion.competitions.competition import Competition
from companion.competitions.steps import Act
from companion.competitions.storage import Competitions
from companion.web.competitions import pages
from companion.web.forms import form, redraws
from companion.web.request import Reply, see, store

_CHANGES: dict[str, Callable[[Competition], Act]] = {
    "join": lambda competition: organiser.join(competition, form["newcomer"]),
    "leave": lambda competition: organiser.leave(competition, form["leaver"]),
    "strike": lambda competition: organiser.strike(competition, form["leaver"]),
    "swap": lambda competition: organiser.swap(competition, form["seed0"], form["seed1"]),
    "finish": organiser.finish,
    "rename": lambda competition: organiser.rename(competition, form["old"], form["new"]),
    "retitle": lambda competition: organiser.retitle(form["title"]),
    "undo": lambda competition: organiser.undo(competition, form["step"]),
}


@pages.get("/c/<competition_id>/organise")
def organise(competition_id: str, **_: object) -> Reply:
    competition = competitions.load(store(), competition_id)
    played, entrants = organiser.have_played(competition), competition.roster.entrants
    return render_template(
        "competitions/organise.html",
        competition=competition,
        seeds=[entrants[player] for player in competition.roster.seeds if player in entrants],
        unplayed=[name for player, name in entrants.items() if player not in played],
        played=[name for player, name in entrants.items() if player in played],
        changes=organiser.undoable(competition),
        typed=form.typed,
    )


@pages.post(f"/c/<competition_id>/<any({','.join(_CHANGES)}):what>")
@redraws(organise)
def change(competition_id: str, what: str) -> Reply:
    flash(competitions.organise(store(), form.sent, competition_id, _CHANGES[what]))
    return see(".page" if what == "finish" else ".organise", competition_id=competition_id)


@pages.post("/c/<competition_id>/fixtures/<int:number>/<any(keep,follow):what>")
@redraws(organise)
def settle_doubt(competition_id: str, number: int, what: str) -> Reply:
    def make(competition: Competition) -> Act:
        settle = organiser.keep_as_played if what == "keep" else organiser.follow_correction
        return settle(competition, competitions.fixture_at(competition, number, form.sent), form["player"])

    flash(competitions.organise(store(), form.sent, competition_id, make))
    return see(".page", competition_id=competition_id)


@pages.post("/c/<competition_id>/<any(delete,undelete):what>")
def set_deleted(competition_id: str, what: str) -> Reply:
    if not Competitions(store()).stored(competition_id):
        abort(404)
    Competitions(store()).set_deleted(competition_id, what == "delete")
    if what == "undelete":
        return see(".page", competition_id=competition_id)
    flash("The competition is deleted, and can be brought back below. Its matches stay in the book.")
    return see(".every")
