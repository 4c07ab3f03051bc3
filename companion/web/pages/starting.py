"""Setting a match up."""

import secrets
from contextlib import suppress

from flask import Blueprint, render_template
from msgspec.structs import replace
from werkzeug import Response

from companion import limits
from companion.errors import Refusal
from companion.games import game_named
from companion.games.game import Game
from companion.games.values import NO_TEAMS, Players
from companion.matches.agreement import Setup
from companion.matches.contest_place import first_place
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.matches.names import fold_name, read_players
from companion.store.matches import Broken, Missing, Sender, new_id
from companion.web import access, elevens
from companion.web.new_matches import begin, fresh_setup
from companion.web.request import Reply, form, game_at, load, names, number, see_match, short_hash, store

pages = Blueprint("starting", __name__)

SEATS = ("player0", "player1")
NOT_RULES = ("game", *SEATS, "contest", "contest_name", "once", "order", "coin")
UNNAMED = read_players(("", ""))


@pages.get("/new/<game>")
def set_up(game: str) -> Reply:
    chosen, settings = game_at(game), store().settings
    typed = form() or settings.get(f"choices:{game}", {}) | settings.get("players", {})
    order = typed.pop("order", "")
    typed = elevens.offered(typed, _players(typed)) if chosen.has_teams else typed
    if order == "toss":  # blank names must keep their numbers, or the toss would show nothing
        typed |= dict(zip(SEATS, _players(typed), strict=True))
    if order == "swap" or (order == "toss" and _lands_tails(typed.get("coin"))):
        for first, second in (SEATS, elevens.FIELDS):
            typed[first], typed[second] = typed.get(second, ""), typed.get(first, "")
    return _set_up_page(chosen, typed, tossed=order == "toss")


def _lands_tails(coin: str | None) -> bool:
    """Each page has a random coin, which the toss's address keeps, so a reload shows the same side."""
    return int(short_hash(coin or secrets.token_hex()), 16) % 2 == 1


def _players(typed: dict[str, str]) -> Players:
    first, second = names(typed)
    return first.strip() or UNNAMED[0], second.strip() or UNNAMED[1]


def _set_up_page(game: Game, typed: dict[str, str], **more: object) -> str:
    return render_template(
        "starting/new.html",
        game=game,
        typed=typed,
        players=_players(typed),
        is_house=game.has_house_figures(store().settings.rules(game)),
        under_way=_under_way(game, typed),
        **more,
    )


@pages.get("/new/<game>/elevens")
def elevens_for_names(game: str) -> Reply:
    """The elevens follow the names as they are typed."""
    sent = form()
    typed = elevens.offered(sent, _players(sent))
    if not game_at(game).has_teams or typed == sent:
        return Response(status=204)
    return render_template("starting/elevens.html", typed=typed, players=_players(typed))


@pages.get("/new/<game>/keys")
def start_keys(game: str) -> Reply:
    """After Back, the form is the one that began a match, and should say so."""
    under_way = _under_way(game_at(game), form())
    return render_template("starting/keys.html", under_way=under_way) if under_way else Response(status=204)


@pages.post("/matches")
def create() -> Reply:
    sent = form()
    game = game_named(sent.get("game"))
    not_rules = (*NOT_RULES, *elevens.FIELDS, *elevens.WHOSE) if game.has_teams else NOT_RULES
    rules = {name: value for name, value in sent.items() if name not in not_rules}
    if elevens.WHOSE[0] in sent:
        sent = elevens.offered(sent, _players(sent))
    with store().database.writing():
        match_id, begun = _begun_from(game, sent)
        if begun and begun.entries:
            return _set_up_page(game, sent), 409
        try:
            matches = number("contest", limits.MATCHES_IN_CONTEST, default=1, least=1)
            place = first_place(match_id, matches, sent.get("contest_name", ""))
            teams = elevens.read_elevens(sent, _players(sent)) if game.has_teams else NO_TEAMS
            setup = fresh_setup(game, names(sent), rules, place, teams=teams)
        except Refusal as why:
            return _set_up_page(game, sent, why=str(why)), 422
        if begun:
            _amend(begun, setup)
        else:
            begin(match_id, setup)
        store().settings.put("players", dict(zip(SEATS, names(sent), strict=True)))
        store().settings.put(f"choices:{game.name}", rules | {"contest": str(matches)})
        for player, team, whose in zip(setup.players, teams, elevens.WHOSE, strict=True):
            if team or whose in sent:  # a script that sends no eleven has not cleared one
                elevens.remember(player, team)
    return see_match(match_id)


def _begun_from(game: Game, sent: dict[str, str]) -> tuple[str, Match | None]:
    """The id for this form's match, and that match if the form was sent before and it is still in play."""
    match_id = short_hash(game.name, sent["once"]) if "once" in sent else new_id()
    while store().matches.exists(match_id):
        with suppress(Missing, Broken):
            match = load(match_id)
            if match.status == "playing" and _same_table(match.players, _players(sent)):
                return match_id, match
        match_id = short_hash(game.name, match_id)
    return match_id, None


def _same_table(then: Players, now: Players) -> bool:
    """One phone may set up for several tables in turn, and must leave the earlier ones alone."""
    return {*then} == {*UNNAMED} or bool({*map(fold_name, then)} & {*map(fold_name, now)})


def _under_way(game: Game, typed: dict[str, str]) -> Match | None:
    begun = _begun_from(game, typed)[1]
    return begun if begun and begun.entries else None


def _amend(match: Match, setup: Setup) -> None:
    """Before the first ball, Back and Start put the same match right, and leave no empty twin."""
    setup = replace(setup, started=match.setup.started)
    if setup != match.setup:
        store().matches.change(match.id, lambda _: Edit(0, setup=setup), Sender(access.device()))
