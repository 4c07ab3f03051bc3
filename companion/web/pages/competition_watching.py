"""A competition on a television, for whoever has its link."""

from flask import Blueprint, render_template

from companion.web import competition_boards
from companion.web.competitions import load_competition
from companion.web.request import Reply

pages = Blueprint("competition_watching", __name__, url_prefix="/watch/c/<competition_id>/<token>")


@pages.get("")
def board(competition_id: str, token: str) -> Reply:
    competition = load_competition(competition_id)
    drawn = competition_boards.draw(competition, watching=True)
    return render_template("competitions/watch.html", competition=competition, board=drawn, token=token)


@pages.get("/live")
def live(competition_id: str, token: str) -> Reply:
    return competition_boards.next_board(competition_id, watching=True)
