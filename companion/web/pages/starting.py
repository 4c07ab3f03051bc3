"""Setting a match up."""

import secrets

from flask import Blueprint, render_template

from companion import limits
from companion.errors import Refusal
from companion.games import game_named
from companion.games.game import Game
from companion.matches.contest_place import ContestPlace
from companion.store.matches import new_id
from companion.web.new_matches import begin, fresh_setup, unplayed
from companion.web.request import (
    Reply,
    form,
    game_at,
    names,
    number,
    see_match,
    short_hash,
    store,
)

pages = Blueprint("starting", __name__)

NOT_RULES = ("game", "player0", "player1", "contest", "once", "order")


@pages.get("/new/<game>")
def set_up(game: str) -> Reply:
    typed = form() or remembered(game_at(game))
    order = typed.pop("order", "")
    if order == "swap" or (order == "toss" and secrets.randbelow(2)):
        typed["player1"], typed["player0"] = names(typed)
    if order == "toss":  # blank names must keep their numbers, or the toss would show nothing
        typed["player0"] = typed.get("player0") or f"Player {1 + secrets.randbelow(2)}"
        typed["player1"] = typed.get("player1") or (
            "Player 1" if typed["player0"] == "Player 2" else "Player 2"
        )
    return _set_up_page(game_at(game), typed, tossed=order == "toss")


def remembered(game: Game) -> dict[str, str]:
    settings = store().settings
    return {**settings.get(f"choices:{game.name}", {}), **settings.get("players", {})}


def _set_up_page(game: Game, typed: dict[str, str], **more: object) -> str:
    is_house = game.has_house_figures(store().settings.rules(game))
    known = store().summaries.players()
    return render_template(
        "starting/new.html", game=game, typed=typed, is_house=is_house, known=known, **more
    )


@pages.post("/matches")
def create() -> Reply:
    sent = form()
    game = game_named(sent.get("game"))
    rules = {name: value for name, value in sent.items() if name not in NOT_RULES}
    match_id = unplayed(short_hash(sent), reuse_until=0) if "once" in sent else new_id()
    try:
        matches = number("contest", limits.MATCHES_IN_CONTEST, default=1, least=1)
        setup = fresh_setup(
            game, names(sent), rules, ContestPlace(match_id, matches) if matches > 1 else None
        )
    except Refusal as why:
        return _set_up_page(game, sent, why=str(why)), 422
    with store().database.writing():
        begin(match_id, setup)
        store().settings.put("players", dict(zip(("player0", "player1"), names(sent), strict=True)))
        store().settings.put(f"choices:{game.name}", rules | {"contest": str(matches)})
    return see_match(match_id)
