"""A match's scorecard."""

from flask import render_template

from companion.sharing import other_apps
from companion.web.request import Reply, load
from companion.web.scoring import pages
from companion.web.scoring.boards import board_facts


@pages.get("/m/<match_id>/card")
def scorecard(match_id: str) -> Reply:
    match = load(match_id)
    bg_stats = other_apps.bg_stats_link(match) if match.result else ""
    return render_template("scoring/scorecard.html", bg_stats=bg_stats, **board_facts(match))
