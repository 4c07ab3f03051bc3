"""Players, their records and their names."""

from flask import Blueprint, abort, flash, render_template, request

from companion.book import records
from companion.errors import Refusal
from companion.games import GAMES
from companion.matches.names import player_key, read_name
from companion.web.request import Reply, form, see, store

pages = Blueprint("players", __name__)


@pages.get("/players")
def players() -> Reply:
    finished = store().summaries.newest(status="finished")
    books = {game.title: records.records(finished, game) for game in GAMES.values()}
    return render_template("players/players.html", players=store().summaries.players(), books=books)


@pages.route("/player", methods=["GET", "POST"])
def player() -> Reply:
    sent, everyone = form(), {player_key(name): name for name in store().summaries.players()}
    name, why, merging = everyone.get(player_key(sent.get("name", "").strip())) or abort(404), "", None
    if request.method == "POST":
        try:
            if not (new := read_name(sent.get("new", ""))):
                raise Refusal("Type the new name.")
            if player_key(new) != player_key(name):
                merging = everyone.get(player_key(new))
            if not merging or "merge" in sent:  # a merge cannot be undone, so it asks first
                store().matches.rename(name, merging or new)
                store().forget_name(name, merging or new)
                flash("Renamed in every match.")
                return see(".player", name=new)
        except Refusal as refusal:
            why, merging = str(refusal), None
    theirs = store().summaries.newest(player=name)
    books = [
        (g, records.rivalries(theirs, g, name), records.records(theirs, g, name)) for g in GAMES.values()
    ]
    facts = {"name": name, "books": books, "known": everyone.values(), "typed": sent, "merging": merging}
    return render_template("players/player.html", **facts, why=why), 422 if why else 200
