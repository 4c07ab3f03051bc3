"""Naming the batters once a match has begun."""

from flask import Blueprint, abort, flash, render_template
from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.values import Teams
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.matches.teams import Team, as_pasted
from companion.store.matches import Sender
from companion.web import access
from companion.web.elevens import FIELDS, read_elevens, remember
from companion.web.request import Reply, form, load, see, see_match, short_hash, store

pages = Blueprint("elevens", __name__, url_prefix="/m/<match_id>/elevens")


@pages.get("")
def edit(match_id: str) -> Reply:
    match = _with_teams(match_id)
    return _page(match, dict(zip(FIELDS, map(as_pasted, match.setup.teams), strict=True)))


@pages.post("")
def save(match_id: str) -> Reply:
    sent = form()
    with store().database.writing():
        match = _with_teams(match_id)
        try:
            typed = read_elevens(sent, match.players)
        except Refusal as why:
            return _page(match, sent, str(why)), 422
        # A box that was left alone changes nothing, so each player can paste an eleven on their own phone.
        changed = [seat for seat in (0, 1) if sent.get(f"was{seat}") != _mark(match, seat, typed[seat])]
        teams = list(match.setup.teams)
        for seat in changed:
            if typed[seat] != teams[seat] and _is_stale(match, seat, sent):
                return _overtaken(match, seat, sent), 409
            teams[seat] = typed[seat]
        _save(match, (teams[0], teams[1]))
    if match.status == "playing":
        return see_match(match.id)
    flash("The batters’ names are saved.")
    return see("scorecard.scorecard", match_id=match.id)


def _with_teams(match_id: str) -> Match:
    match = load(match_id)
    return match if match.game.has_teams else abort(404)


def _mark(match: Match, seat: int, team: Team) -> str:
    """What a box was drawn from."""
    return short_hash(match.players[seat], team)


def _is_stale(match: Match, seat: int, sent: dict[str, str]) -> bool:
    now = _mark(match, seat, match.setup.teams[seat])
    return sent.get(f"was{seat}", now) != now


def _page(match: Match, typed: dict[str, str], why: str = "") -> str:
    drawn_from = {f"was{seat}": _mark(match, seat, team) for seat, team in enumerate(match.setup.teams)}
    return render_template("elevens/edit.html", match=match, typed=drawn_from | typed, why=why)


def _overtaken(match: Match, seat: int, sent: dict[str, str]) -> str:
    now = ", ".join(filter(None, match.setup.teams[seat])) or "numbered"
    why = f"Since this page was opened, {match.players[seat]}’s batters have changed. They are now {now}."
    typed = {name: value for name, value in sent.items() if name != f"was{seat}"}
    return _page(match, typed, f"{why} Save again to replace them with these.")


def _save(match: Match, teams: Teams) -> None:
    if teams == match.setup.teams:
        return
    change = Edit(0, setup=replace(match.setup, teams=teams))
    store().matches.change(match.id, lambda _: change, Sender(access.device()))
    for player, team, before in zip(match.players, teams, match.setup.teams, strict=True):
        latest = store().summaries.newest(game=match.game.name, player=player, limit=1)
        is_latest = match.status == "playing" or match.id in [summary.id for summary in latest]
        if team != before and is_latest:
            remember(player, team)
