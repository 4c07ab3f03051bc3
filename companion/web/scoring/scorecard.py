"""A match's scorecard."""

from flask import render_template

from companion.web.request import Reply, load
from companion.web.scoring import pages
from companion.web.scoring.boards import board_facts


@pages.get("/m/<match_id>/card")
def scorecard(match_id: str) -> Reply:
    return render_template("scoring/scorecard.html", **board_facts(load(match_id)))
