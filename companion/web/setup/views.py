"""Setting a match up."""

import secrets
from typing import Annotated

from flask import render_template
from msgspec import Meta, Struct
from msgspec.structs import replace
from werkzeug import Response

from companion import limits
from companion.actions import starting
from companion.actions.elevens import FIELDS
from companion.actions.submission import short_hash
from companion.games import game_named
from companion.games.game import Game
from companion.games.values import NO_TEAMS, Players
from companion.matches.contest_place import first_place
from companion.matches.match import Match
from companion.matches.names import UNNAMED
from companion.web.forms import Typed, form, redraws
from companion.web.request import Reply, game_at, see_match, store
from companion.web.setup import elevens, pages

SEATS = ("player0", "player1")


class _SetUpForm(Struct):
    game: str = ""
    contest: Annotated[int, Meta(ge=1, le=limits.MATCHES_IN_CONTEST)] = 1
    contest_name: str = ""
    another: bool = False  # although this form has a match under way
    order: str = ""
    coin: str = ""


@pages.get("/new/<game>")
def set_up(game: str) -> Reply:
    chosen, settings, order = game_at(game), store().settings, form["order"]
    last_time = settings.get(f"choices:{game}", {}) | starting.last_pair(store(), chosen) | {"contest": "1"}
    typed = dict(form.typed) or last_time
    typed = elevens.offered(typed, _players(typed)) if chosen.has_teams else typed
    if order == "toss":  # blank names must keep their numbers, or the toss would show nothing
        typed |= dict(zip(SEATS, _players(typed), strict=True))
    if order == "swap" or (order == "toss" and _lands_tails(form["coin"])):
        for first, second in (SEATS, FIELDS):
            typed[first], typed[second] = typed.get(second, ""), typed.get(first, "")
    return _page(chosen, typed, tossed=order == "toss")


def _lands_tails(coin: str) -> bool:
    """Decide the toss from the page's random `coin`, which the URL keeps so that a reload agrees."""
    return int(short_hash(coin or secrets.token_hex()), 16) % 2 == 1


def _players(typed: Typed) -> Players:
    return typed.get("player0", "").strip() or UNNAMED[0], typed.get("player1", "").strip() or UNNAMED[1]


def _page(game: Game, typed: Typed, tossed: bool = False) -> str:
    return render_template(
        "setup/new.html",
        game=game,
        typed=typed,
        players=_players(typed),
        is_house=game.has_house_figures(store().settings.rules(game)),
        under_way=_under_way(),
        coin=secrets.token_hex(4),
        tossed=tossed,
    )


def _under_way() -> Match | None:
    begun = starting.begun_by(store(), form.sent, _players(form.typed))
    return begun if begun and begun.entries else None


@pages.get("/new/<game>/elevens")
def elevens_for_names(game: str) -> Reply:
    """Redraw the set-up form's elevens for the names as they are typed, or reply 204 if nothing changes."""
    typed = elevens.offered(form.typed, _players(form.typed))
    if not game_at(game).has_teams or typed == form.typed:
        return Response(status=204)
    return render_template("setup/elevens-offered.html", typed=typed, players=_players(typed))


@pages.get("/new/<game>/keys")
def start_keys(game: str) -> Reply:
    """Redraw the set-up form's keys if it has already begun a match, as it may have after Back."""
    under_way = _under_way()
    return render_template("setup/keys.html", under_way=under_way) if under_way else Response(status=204)


@pages.post("/matches")
@redraws(lambda: _page(game_named(form.typed.get("game")), form.typed))
def create() -> Reply:
    game, asked, players = game_named(form.typed.get("game")), form.read(_SetUpForm), _players(form.typed)
    rules = form.fields_not_in(_SetUpForm, *SEATS, *(FIELDS + elevens.WHOSE) * game.has_teams)
    typed = elevens.offered(form.typed, players) if form[elevens.WHOSE[0]] else form.typed
    teams = elevens.read_elevens(typed, players) if game.has_teams else NO_TEAMS
    setup = starting.fresh_setup(store(), form.sent, game, form.players, rules)
    setup = replace(setup, teams=teams, contest=first_place("", asked.contest, asked.contest_name))
    # A script that sends no eleven has not cleared one.
    named = [seat for seat, whose in enumerate(elevens.WHOSE) if teams[seat] or form[whose]]
    return see_match(starting.start(store(), form.sent, setup, rules, named, asked.another))
