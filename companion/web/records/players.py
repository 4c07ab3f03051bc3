"""Players: who is winning, their records, and their names."""

from datetime import date

from flask import flash, render_template
from werkzeug import Response

from companion.book import records
from companion.competitions import renaming
from companion.errors import Refusal
from companion.games import GAMES
from companion.games.game import Game
from companion.games.words import quoted
from companion.matches.names import fold_name, read_typed_name
from companion.web.forms import form, is_sent, redraws
from companion.web.records import pages
from companion.web.request import Reply, now, see, store


@pages.get("/players")
def players() -> Reply:
    this_year = form["since"] == "year"
    since = date(now().year, 1, 1) if this_year else date.min
    everyone = store().summaries.players()
    tables = [(game, store().record_book.table(game, since)) for game in GAMES.values()]
    listed = {fold_name(line.player) for _, lines in tables for line in lines}
    return render_template(
        "records/players.html",
        this_year=this_year,
        anyone=bool(everyone),
        tables=[(game, lines) for game, lines in tables if lines],
        others=[name for name in everyone if fold_name(name) not in listed],
        books=[(game, book) for game in GAMES.values() if (book := _everyones_records(game))],
    )


def _everyones_records(game: Game) -> dict[str, list[records.Record]]:
    holders = store().summaries.of(store().record_book.holders(game)).values()
    book = records.records(holders, game)
    return {length: [record for record in kept if record.match] for length, kept in book.items()}


@pages.route("/player", methods=["GET", "POST"])
@redraws()
def player() -> Reply:
    if not (name := _named("name")):
        return _to_whoever_that_is_now()
    return _rename(name) if is_sent() else _player_page(name)


def _named(field: str) -> str | None:
    return store().summaries.player(form[field])


def _to_whoever_that_is_now() -> Response:
    """Redirect from a name that has gone, which Back or another phone may have, to its player or the list."""
    asked = form["name"]
    if name := store().renames.now_called(asked):
        flash(f"{asked} is now called {name}.")
        return see(".player", name=name)
    flash(f"There is no player called {quoted(asked)} now.")
    return see(".players")


def _player_page(name: str) -> str:
    summaries, lines, books = store().summaries, [], []
    for game in GAMES.values():
        for line in store().record_book.table(game, player=name):
            rivalries = records.rivalries(summaries.each(player=name, game=game.name, feats=False), name)
            book = records.records(summaries.each(player=name, game=game.name), game, name)
            lines.append((game, line))
            books.append((game, rivalries, book))
    renamings = store().renames.into(name)
    return render_template(
        "records/player.html",
        name=name,
        lines=lines,
        books=books,
        renamings=renamings,
        just_renamed=next((each for each in renamings if each.id == form["renamed"]), None),
        typed=form.typed,
    )


def _rename(name: str) -> Reply:
    if (new := read_typed_name(form["new"])) in ("", name):
        raise Refusal("Type a new name.")
    if (other := renaming.merges_into(store(), name, new)) and not form["merge"]:
        return see(".ask_to_merge", name=name, new=other)
    made = renaming.rename(store(), name, new)
    return see(".player", name=made.new, renamed=made.id)


@pages.get("/player/merge")
def ask_to_merge() -> Reply:
    name, other = _named("name"), renaming.known_as(store(), form["new"])
    if not name:
        return _to_whoever_that_is_now()
    if not other or other == name:
        return see(".player", name=name)
    return render_template("records/merge.html", name=name, other=other)


@pages.post("/player/undo")
def undo_rename() -> Reply:
    if not (name := _named("name")):
        return _to_whoever_that_is_now()
    if undone := renaming.undo(store(), name, form["renaming"]):
        flash(f"{undone.old} has their own name again.")
        return see(".player", name=undone.old)
    flash("That has been undone already, or a later rename must be undone first.")
    return see(".player", name=name)
