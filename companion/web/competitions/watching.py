"""A competition on a television, for whoever has its link."""

from flask import Blueprint, render_template

from companion.competitions import actions as competitions
from companion.web.competitions import boards
from companion.web.request import Reply, store

pages = Blueprint("competition_watching", __name__, url_prefix="/watch/c/<competition_id>/<token>")


@pages.get("")
def board(competition_id: str, token: str) -> Reply:
    competition = competitions.load(store(), competition_id)
    drawn = boards.draw(competition, watching=True)
    return render_template("competitions/watch.html", competition=competition, board=drawn, token=token)


@pages.get("/live")
def live(competition_id: str, token: str) -> Reply:
    return boards.next_board(competition_id, watching=True)
