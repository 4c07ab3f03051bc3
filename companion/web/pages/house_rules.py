"""The players' own figures: those saved for new matches or, given `match`, one match's own."""

from typing import Any

from flask import Blueprint, abort, flash, render_template, request
from msgspec import json, structs

from companion import limits
from companion.errors import Refusal
from companion.exchange import sharing, text
from companion.games import GAMES
from companion.games.card_cricket import runs_sheet
from companion.games.game import Game
from companion.games.values import Value
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.web.downloads import download
from companion.web.proposals import propose
from companion.web.request import Reply, form, game_at, load, see, store, wants_fragment

CARD_CRICKET = GAMES["card-cricket"]
pages = Blueprint("house_rules", __name__)


def _subject(game: Game) -> tuple[Match | None, Any]:
    """The match whose figures these are, if any, and the rules that hold them now."""
    match = load(form()["match"]) if "match" in form() else None
    if match and match.game is not game:
        abort(404)
    return match, match.state.rules if match else store().settings.rules(game)


def _page(game: Game, typed: dict[str, str], **more: object) -> str:
    match, rules = _subject(game)
    is_house = game.has_house_figures(rules)
    facts = {"game": game, "match": match, "rules": rules, "is_house": is_house, "typed": typed}
    return render_template(f"games/{game.name}/figures.html", **facts, **more)


@pages.get("/house")
def choose() -> Reply:
    return render_template(
        "house_rules/house.html", own={name for name in GAMES if store().settings.figures(name)}
    )


@pages.route("/house/<game>", methods=["GET", "POST"])
def figures(game: str) -> Reply:
    chosen, sent = game_at(game), form()
    _, rules = _subject(chosen)
    if request.method != "POST":
        return _page(chosen, {**chosen.paper.figures_form(rules), **sent})
    try:
        own = chosen.house_figures if "restore" in sent else chosen.paper.read_figures(sent)
    except Refusal as why:
        return (
            render_template("parts/why.html", why=why)
            if wants_fragment()
            else (_page(chosen, sent, why=why), 422)
        )
    if wants_fragment():
        return render_template(
            f"games/{game}/figures-effect.html", rules=structs.replace(rules, **{chosen.figures: own})
        )
    return _keep(chosen, own)


def _keep(game: Game, own: Value) -> Reply:
    match, _ = _subject(game)
    rule = {game.figures: json.decode(json.encode(own))}
    if match:
        return propose(match, Edit(0, setup=structs.replace(match.setup, rules=match.setup.rules | rule)))
    is_house = own == game.house_figures
    store().settings.put_figures(game.name, {} if is_house else rule)
    flash(f"Saved. New matches and blank sheets use {'the house' if is_house else 'these'} figures.")
    return see(".figures", game=game.name)


@pages.route("/house/runs-table.csv", methods=["GET", "POST"])
def runs_table() -> Reply:
    _, rules = _subject(CARD_CRICKET)
    if request.method != "POST":
        return download(sharing.csv_file(runs_sheet.rows_of(rules.runs_table)), "runs table", "csv")
    upload, pasted = request.files.get("file"), request.form.get("pasted", "")
    try:
        saved = text.as_utf8(upload.read() if upload else pasted.encode(), limits.RUNS_TABLE_BYTES)
        return _keep(CARD_CRICKET, runs_sheet.read_table(saved))
    except Refusal as why:
        typed = {**CARD_CRICKET.paper.figures_form(rules), "pasted": pasted}
        return _page(CARD_CRICKET, typed, why=f"{why} Nothing was changed."), 422
