"""The players' own figures: those saved for new matches or, given `match`, one match's own."""

from typing import Any

from flask import Blueprint, abort, flash, render_template, request
from msgspec import json, structs

from companion import limits
from companion.errors import Refusal
from companion.exchange import sharing, text
from companion.games import GAMES
from companion.games.card_cricket import runs_sheet
from companion.games.card_cricket.figures import packed, unpacked
from companion.games.fields import read
from companion.games.game import Game
from companion.games.hooks.paper import Form
from companion.games.values import Value
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.web.downloads import download
from companion.web.proposals import propose
from companion.web.request import Reply, form, game_at, load, see, short_hash, store, wants_fragment

CARD_CRICKET = GAMES["card-cricket"]
pages = Blueprint("house_rules", __name__)


def _subject(game: Game) -> tuple[Match | None, Any]:
    """The match whose figures these are, if any, and the rules that hold them now."""
    match = load(form()["match"]) if "match" in form() else None
    if match and match.game is not game:
        abort(404)
    return match, match.state.rules if match else store().settings.rules(game)


def _page(game: Game, typed: Form, **more: object) -> str:
    match, rules = _subject(game)
    facts = {
        "game": game,
        "match": match,
        "rules": rules,
        "shown": rules,
        "is_house": game.has_house_figures(rules),
        "typed": typed,
        "seen": _fingerprint(getattr(rules, game.figures)),
        "has_former": not match and _former(game) not in (None, getattr(rules, game.figures)),
        "carried": _carried(),
    }
    return render_template(f"games/{game.name}/figures.html", **facts | more)


def _carried() -> dict[str, Any]:
    """What every address on the page keeps: whose figures, and whether a tally or a set-up is waiting."""
    return {name: value for name, value in form().items() if name in ("match", "tally", "set_up")}


def _fingerprint(figures: Value) -> str:
    return short_hash(json.encode(figures))


def _former(game: Game) -> Value | None:
    """The players' own figures that the latest change replaced."""
    rule = store().settings.get(f"former figures:{game.name}")
    return getattr(read(game.rules, rule, "rule"), game.figures) if rule else None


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
        if "read" in sent and chosen is CARD_CRICKET:
            uploaded = structs.replace(rules, runs_table=unpacked(sent["read"]))
            typed = {**chosen.paper.figures_form(uploaded), "way": "cell"}
            return _page(chosen, typed, shown=uploaded, is_preview=True)
        return _page(chosen, {**chosen.paper.figures_form(rules), **sent})
    try:
        own = _wanted(chosen, sent)
        if not wants_fragment():
            return _keep(chosen, own)
    except Refusal as why:
        if wants_fragment():
            return render_template("parts/why.html", why=why)
        return _page(chosen, sent, why=why), 422
    shown = structs.replace(rules, **{chosen.figures: own})
    return render_template(f"games/{game}/figures-effect.html", shown=shown)


def _wanted(game: Game, sent: Form) -> Value:
    if "restore" not in sent:
        return game.paper.read_figures(sent)
    return (_former(game) if sent["restore"] == "former" else None) or game.house_figures


def _keep(game: Game, own: Value) -> Reply:
    rule = {game.figures: json.decode(json.encode(own))}
    match, _ = _subject(game)
    if match:
        return propose(match, Edit(0, setup=structs.replace(match.setup, rules=match.setup.rules | rule)))
    settings, is_house = store().settings, own == game.house_figures
    with store().database.writing():
        current = getattr(settings.rules(game), game.figures)
        if own != current:
            if form().get("seen", _fingerprint(current)) != _fingerprint(current):
                raise Refusal(
                    "The figures have changed since you opened this page. Save again to replace them."
                )
            if replaced := settings.figures(game.name):
                settings.put(f"former figures:{game.name}", replaced)
            settings.put_figures(game.name, {} if is_house else rule)
    flash(f"Saved. New matches and blank sheets use {'the house' if is_house else 'these'} figures.")
    return see(".figures", game=game.name, **_carried())


@pages.route("/house/runs-table.csv", methods=["GET", "POST"])
def runs_table() -> Reply:
    """An upload saves nothing: it leads to the form, filled in with what was read."""
    _, rules = _subject(CARD_CRICKET)
    if request.method != "POST":
        return download(sharing.csv_file(runs_sheet.rows_of(rules.runs_table)), "runs table", "csv")
    upload, pasted = request.files.get("file"), request.form.get("pasted", "")
    try:
        saved = text.as_utf8(upload.read() if upload else pasted.encode(), limits.RUNS_TABLE_BYTES)
        return see(
            ".figures", game=CARD_CRICKET.name, read=packed(runs_sheet.read_table(saved)), **_carried()
        )
    except Refusal as why:
        typed = {**CARD_CRICKET.paper.figures_form(rules), "pasted": pasted}
        return _page(CARD_CRICKET, typed, why=f"{why} Nothing was changed."), 422
