"""The players' own figures: those saved for new matches or, given `match`, one match's own."""

from typing import Any

from flask import abort, flash, render_template, request
from msgspec import DecodeError, json, structs

from companion import limits
from companion.actions import house_rules as saved
from companion.errors import Refusal
from companion.games import GAMES
from companion.games.fields import read
from companion.games.game import Game
from companion.games.values import Plain, Value
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.sharing import other_apps, text
from companion.web.corrections.previews import propose
from companion.web.downloads import download
from companion.web.forms import form, is_sent, redraws
from companion.web.request import Reply, game_at, load, see, store, wants_fragment
from companion.web.screens import SCREENS
from companion.web.setup import pages


def _subject(game: Game) -> tuple[Match | None, Any]:
    """Return the match that the form names, if any, and the rules whose figures the page edits."""
    match = load(form["match"]) if form["match"] else None
    if match and match.game is not game:
        abort(404)
    return match, match.state.rules if match else store().settings.rules(game)


def _carried() -> Plain:
    """Return the query fields that the page's links keep: the match, and any waiting tally or set-up."""
    return {name: form[name] for name in ("match", "tally", "set_up") if form[name]}


@pages.app_template_global()
def is_first_with_house_figures(game: Game) -> bool:
    is_house = game.has_house_figures(store().settings.rules(game))
    return is_house and not store().summaries.newest(game=game.name, limit=1)


@pages.get("/house")
def house_rules() -> Reply:
    own = {name for name in GAMES if store().settings.figures(name)}
    return render_template("setup/house-rules.html", own=own)


@pages.route("/house/<game>", methods=["GET", "POST"])
@redraws()
def figures(game: str) -> Reply:
    chosen = game_at(game)
    match, rules = _subject(chosen)
    if wants_fragment() and request.method == "POST":
        if form.refusal:
            return render_template("parts/why.html")
        shown = structs.replace(rules, **{chosen.figures: _wanted(chosen)})
        return render_template(f"games/{game}/figures-effect.html", shown=shown)
    if is_sent():
        return _save(chosen, match, _wanted(chosen))
    if form["read"] and not form.refusal:
        uploaded = _uploaded(chosen, rules)
        return _page(
            chosen, {**chosen.paper.figures_form(uploaded), "way": "cell"}, shown=uploaded, is_preview=True
        )
    return _page(chosen, form.filled(dict(chosen.paper.figures_form(rules))))


def _page(game: Game, typed: Plain, **more: object) -> str:
    match, rules = _subject(game)
    facts = {
        "game": game,
        "match": match,
        "rules": rules,
        "shown": rules,
        "is_house": game.has_house_figures(rules),
        "typed": typed,
        "basis": saved.basis(game, rules),
        "has_former": not match and saved.former(store(), game) not in (None, getattr(rules, game.figures)),
        "carried": _carried(),
    }
    return render_template(f"games/{game.name}/figures.html", **facts | more)


def _wanted(game: Game) -> Value:
    if not form["restore"]:
        return game.paper.read_figures(form.typed)
    return (saved.former(store(), game) if form["restore"] == "former" else None) or game.house_figures


def _save(game: Game, match: Match | None, own: Value) -> Reply:
    if match:
        saved.check(form.sent, game, match.state.rules)
        rules = match.setup.rules | saved.as_rule(game, own)
        return propose(match, Edit(0, setup=structs.replace(match.setup, rules=rules)))
    saved.save(store(), form.sent, game, own)
    whose = "the house" if own == game.house_figures else "these"
    flash(f"Saved. New matches and blank sheets use {whose} figures.")
    return see(".figures", game=game.name, **_carried())


def _uploaded(game: Game, rules: Any) -> Any:
    try:
        return read(
            game.rules, json.decode(json.encode(rules)) | {game.figures: json.decode(form["read"])}, "rule"
        )
    except (DecodeError, RecursionError):
        raise Refusal(f"That is not a whole {SCREENS[game.name].figures}. Upload the file again.") from None


@pages.route("/house/<name>.csv", methods=["GET", "POST"])
@redraws()
def figures_file(name: str) -> Reply:
    """Download the figures as CSV, or read an upload and go to the form filled in from it, saving nothing."""
    chosen = next((game for game in GAMES.values() if game.figures == name.replace("-", "_")), None) or abort(
        404
    )
    sheet, rules = chosen.paper.figures_file or abort(404), _subject(chosen)[1]
    if form.refusal:
        typed = {**chosen.paper.figures_form(rules), "pasted": form["pasted"]}
        return _page(chosen, typed, why=f"{form.refusal} Nothing was changed.")
    if not is_sent():
        return download(other_apps.csv_file(sheet.rows(getattr(rules, chosen.figures))), name, "csv")
    upload = request.files.get("file")
    cells = text.as_utf8(upload.read() if upload else form["pasted"].encode(), limits.RUNS_TABLE_BYTES)
    return see(".figures", game=chosen.name, read=json.encode(sheet.read(cells)).decode(), **_carried())
