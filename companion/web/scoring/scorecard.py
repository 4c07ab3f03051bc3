"""A match's scorecard."""

from flask import render_template

from companion.book import plot
from companion.book.new_records import new_records
from companion.exchange import sharing
from companion.games.hooks.records import Feat
from companion.matches.match import Match
from companion.web.request import Reply, load, store
from companion.web.scoring import pages
from companion.web.scoring.boards import board_facts


@pages.app_template_global()
def records_broken(match: Match) -> list[tuple[Feat, int]]:
    return list(new_records(match, store().record_book.to_beat(match)))


@pages.get("/m/<match_id>/card")
def scorecard(match_id: str) -> Reply:
    match = load(match_id)
    facts = board_facts(match)
    if match.result:
        facts["chat"] = sharing.chat_text(match, facts["contest"].standing if facts["contest"] else "")
        facts["bg_stats"] = sharing.bg_stats_link(match)
    return render_template(
        "scoring/scorecard.html",
        charts=map(plot.lay_out, match.game.records.charts(match.history)),
        **facts,
    )
