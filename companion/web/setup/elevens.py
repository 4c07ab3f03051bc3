"""The elevens in a form, and naming the batters once a match has begun."""

from flask import abort, flash, render_template

from companion.actions import elevens, matches
from companion.actions.elevens import FIELDS
from companion.errors import Refusal
from companion.games.values import Players, Teams
from companion.matches.name_lists import NameList
from companion.matches.teams import as_typed, read_eleven
from companion.web.corrections.previews import as_drawn
from companion.web.forms import Typed, as_read, form, is_sent, redraws
from companion.web.request import Reply, load, see, see_match, store
from companion.web.setup import pages

WHOSE = ("team0_of", "team1_of")  # the players for whom the set-up form's boxes were filled in


def offered(typed: Typed, players: Players) -> Typed:
    """Return the form's fields with each player's last eleven in their box, unless the user edited it."""
    typed = dict(typed)
    for field, whose, player in zip(FIELDS, WHOSE, players, strict=True):
        filled_in = as_typed(elevens.last(store(), typed[whose])) if whose in typed else ""
        last = as_typed(elevens.last(store(), player))
        if last != filled_in and typed.get(field, "").split() == filled_in.split():
            typed[field] = last
    return typed


def read_elevens(typed: Typed, players: Players) -> Teams:
    teams = []
    for field, player in zip(FIELDS, players, strict=True):
        try:
            teams.append(read_eleven(typed.get(field, "")).names)
        except Refusal as why:
            raise Refusal(f"Check {player}’s batters. {why}") from None
    return teams[0], teams[1]


@pages.app_template_global()
def elevens_as_read(typed: Typed) -> list[NameList | Refusal]:
    return [as_read(read_eleven, typed.get(field, "")) for field in FIELDS]


@pages.post("/elevens")
def read_back() -> Reply:
    return render_template("setup/elevens-read.html", typed=form.typed)


@pages.route("/m/<match_id>/elevens", methods=["GET", "POST"])
@redraws()
def batters(match_id: str) -> Reply:
    match = load(match_id)
    match = as_drawn(match) if match.game.has_teams else abort(404)
    if not is_sent():
        basis = elevens.basis(match)
        typed = form.filled({field: as_typed(team) for field, team in basis.items()})
        return render_template("setup/elevens.html", match=match, typed=typed, basis=basis)
    teams = read_elevens(form.typed, match.players)
    elevens.name_batters(store(), form.sent, match_id, match.players, teams)
    if load(match_id).status == "playing":
        return see_match(match_id)
    flash("The batters’ names are saved.")
    return see("scoring.scorecard", match_id=match_id)


@pages.post("/m/<match_id>/batters")
def show_batters(match_id: str) -> Reply:
    if not load(match_id).game.has_teams:
        abort(404)
    is_wanted = form["show"] == "true"
    match = matches.change(store(), form.sent, match_id, lambda now: elevens.showing(now, is_wanted))
    return see_match(match_id) if match.status == "playing" else see("scoring.scorecard", match_id=match_id)
