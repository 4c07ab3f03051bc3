"""A match's scorecard."""

from flask import Blueprint, render_template

from companion.book import plot
from companion.exchange import sharing
from companion.web.boards import board_facts
from companion.web.request import Reply, load

pages = Blueprint("scorecard", __name__)


@pages.get("/m/<match_id>/card")
def scorecard(match_id: str) -> Reply:
    match = load(match_id)
    facts = board_facts(match)
    if match.result:
        facts["chat"] = sharing.chat_text(match, facts["contest"].standing if facts["contest"] else "")
        facts["bg_stats"] = sharing.bg_stats_link(match)
    return render_template(
        "scorecard/scorecard.html",
        charts=map(plot.lay_out, match.game.records.charts(match.history)),
        **facts,
    )
