"""Setting a competition up."""

import random

from flask import Blueprint, render_template

from companion.book.competitions import tie_breaks, words
from companion.book.competitions.terms import Terms, read_terms
from companion.errors import Refusal
from companion.games import game_named
from companion.games.game import Game
from companion.store.matches import new_id
from companion.web.competitions import see_competition
from companion.web.request import Reply, form, game_at, now, short_hash, store, wants_fragment

pages = Blueprint("competition_starting", __name__)

TERMS = ("name", "format", "legs", "tie_break")
NOT_RULES = (*TERMS, "game", "players", "once", "shuffle")


@pages.get("/competitions/new/<game>")
def set_up(game: str) -> Reply:
    return _page(game_at(game), form())


@pages.post("/competitions/new/<game>")
def preview(game: str) -> Reply:
    """Counts the matches, or shuffles the list. Sixty-four names would not fit a URL."""
    typed = form()
    if wants_fragment():
        return render_template("competitions/plan.html", **_plan(game_at(game), typed))
    if "shuffle" in typed:
        names = [line for line in typed.get("players", "").splitlines() if line.strip()]
        typed["players"] = "\n".join(random.sample(names, len(names)))
    return _page(game_at(game), typed)


@pages.post("/competitions")
def create() -> Reply:
    sent = form()
    game = game_named(sent.get("game"))
    competition_id = short_hash(sent) if "once" in sent else new_id()
    try:
        terms = _terms(competition_id, game, sent)
    except Refusal as why:
        return _page(game, sent, why=str(why)), 422
    with store().database.writing():
        store().competitions.add(terms)
        store().competitions.set_deleted(competition_id, False)  # Back, after deleting it, sends the same id
    return see_competition(competition_id)


def _terms(competition_id: str, game: Game, sent: dict[str, str]) -> Terms:
    rules = {name: value for name, value in sent.items() if name not in NOT_RULES}
    return read_terms(
        {name: sent[name] for name in TERMS if name in sent}
        | {
            "id": competition_id,
            "game": game.name,
            "players": sent.get("players", "").splitlines(),
            "rules": store().settings.figures(game.name) | rules,
            "started": now(),
        }
    )


def _plan(game: Game, typed: dict[str, str]) -> dict[str, object]:
    try:
        terms = _terms("new", game, typed)
    except Refusal as why:
        return {"plan": str(why), "tie_break": None}
    return {"plan": words.plan(terms), "tie_break": tie_breaks.TIE_BREAKS.get(terms.tie_break or "")}


def _page(game: Game, typed: dict[str, str], why: str = "") -> str:
    return render_template(
        "competitions/new.html",
        game=game,
        typed=typed,
        why=why,
        known=store().summaries.players(),
        is_house=game.has_house_figures(store().settings.rules(game)),
        tie_breaks={name: tie_breaks.TIE_BREAKS[name] for name in tie_breaks.offered(game)},
        **_plan(game, typed),
    )
