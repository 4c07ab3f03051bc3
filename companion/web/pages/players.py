"""Players: who is winning, their records, and their names."""

from datetime import date

from flask import Blueprint, flash, render_template
from werkzeug import Response

from companion.book import records
from companion.errors import Refusal
from companion.games import GAMES
from companion.games.game import Game
from companion.games.words import quoted
from companion.matches.agreement import YEARS
from companion.matches.names import fold_name, read_typed_name
from companion.store.matches import new_id
from companion.web.request import Reply, form, now, see, store

pages = Blueprint("players", __name__)


@pages.get("/players")
def players() -> Reply:
    typed, why = form().get("since", ""), ""
    try:
        since = _since(typed)
    except Refusal as refusal:
        since, why = date.min, str(refusal)
    everyone = store().summaries.players()
    tables = [(game, store().record_book.table(game, since)) for game in GAMES.values()]
    listed = {fold_name(line.player) for _, lines in tables for line in lines}
    page = render_template(
        "players/players.html",
        why=why,
        typed=typed,
        since=since != date.min and since,
        anyone=bool(everyone),
        tables=[(game, lines) for game, lines in tables if lines],
        others=[name for name in everyone if fold_name(name) not in listed],
        books=[(game, book) for game in GAMES.values() if (book := _everyones_records(game))],
    )
    return page, 422 if why else 200


def _since(typed: str) -> date:
    if typed in ("", "year"):
        return date(now().year, 1, 1) if typed else date.min
    try:
        if (day := date.fromisoformat(typed.strip())).year in YEARS:
            return day
    except ValueError:
        pass
    raise Refusal(f"The date must be a real one from 1900 to 2999, like 2026-03-14, not {quoted(typed)}.")


def _everyones_records(game: Game) -> dict[str, list[records.Record]]:
    holders = store().summaries.of(store().record_book.holders(game)).values()
    book = records.records(holders, game)
    return {length: [record for record in kept if record.match] for length, kept in book.items()}


@pages.get("/player")
def player() -> Reply:
    name = _named("name")
    return _player_page(name) if name else _to_whoever_that_is_now()


def _named(field: str) -> str | None:
    return store().summaries.player(form().get(field, ""))


def _to_whoever_that_is_now() -> Response:
    """Back, or another phone, may still have a name that has gone."""
    asked = form().get("name", "")
    if name := store().renames.now_called(asked):
        flash(f"{asked} is now called {name}.")
        return see(".player", name=name)
    flash(f"There is no player called {quoted(asked)} now.")
    return see(".players")


def _player_page(name: str, why: str = "") -> str:
    summaries, lines, books = store().summaries, [], []
    for game in GAMES.values():
        for line in store().record_book.table(game, player=name):
            rivalries = records.rivalries(summaries.each(player=name, game=game.name, feats=False), name)
            book = records.records(summaries.each(player=name, game=game.name), game, name)
            lines.append((game, line))
            books.append((game, rivalries, book))
    renamings = store().renames.into(name)
    return render_template(
        "players/player.html",
        name=name,
        lines=lines,
        books=books,
        renamings=renamings,
        just_renamed=next((each for each in renamings if each.id == form().get("renamed")), None),
        typed=form(),
        why=why,
    )


@pages.post("/player")
def rename() -> Reply:
    if not (name := _named("name")):
        return _to_whoever_that_is_now()
    try:
        if (new := read_typed_name(form().get("new", ""))) in ("", name):
            raise Refusal("Type a new name.")
        if fold_name(new) != fold_name(name) and (other := store().summaries.player(new)):
            store().renames.check(name, other)
            if "merge" not in form():
                return see(".ask_to_merge", name=name, new=other)
            new = other
        renaming_id = new_id()
        store().renames.rename(name, new, renaming_id)
    except Refusal as why:
        return _player_page(name, str(why)), 422
    store().forget_name(name, new)
    return see(".player", name=new, renamed=renaming_id)


@pages.get("/player/merge")
def ask_to_merge() -> Reply:
    name, other = _named("name"), _named("new")
    if not name:
        return _to_whoever_that_is_now()
    if not other or other == name:
        return see(".player", name=name)
    return render_template("players/merge.html", name=name, other=other)


@pages.post("/player/undo")
def undo_rename() -> Reply:
    if not (name := _named("name")):
        return _to_whoever_that_is_now()
    for renaming in store().renames.into(name):
        if renaming.id == form().get("renaming"):
            store().renames.undo(renaming)
            store().forget_name(name, renaming.old)
            flash(f"{renaming.old} has their own name again.")
            return see(".player", name=renaming.old)
    flash("That has been undone already, or a later rename must be undone first.")
    return see(".player", name=name)
