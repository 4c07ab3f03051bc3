"""A read-only board, for whoever has its link."""

from flask import Blueprint, render_template

from companion.web.request import Reply, load
from companion.web.scoring import boards

pages = Blueprint("watching", __name__)


@pages.get("/watch/<match_id>/<token>")
def board(match_id: str, token: str) -> Reply:
    return render_template("scoring/watch.html", **boards.board_facts(load(match_id), token))


@pages.get("/watch/<match_id>/<token>/live")
def live(match_id: str, token: str) -> Reply:
    return boards.next_board(match_id, token)


@pages.get("/watch/<match_id>/<token>/chance")
def chance(match_id: str, token: str) -> Reply:
    return boards.chance_line(match_id)
