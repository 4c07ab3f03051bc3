"""A competition on paper, in a chat, in a spreadsheet or on a television."""

from flask import Blueprint, current_app, render_template, url_for

from companion.errors import Refusal
from companion.exchange.competition_sharing import chat_text, table_csv
from companion.store.table_key import TableKey
from companion.web import print_jobs
from companion.web.competitions import load_competition
from companion.web.downloads import download
from companion.web.request import Reply, number, store

pages = Blueprint("competition_sharing", __name__)


@pages.get("/c/<competition_id>/share")
def page(competition_id: str, why: str = "") -> str:
    competition = load_competition(competition_id)
    return render_template(
        "competitions/share.html",
        competition=competition,
        chat=chat_text(competition),
        links=[] if current_app.config["POCKET"] else _watch_links(competition_id),
        why=why,
    )


def _watch_links(competition_id: str) -> list[str]:
    """One for each of this machine's addresses, and last the path alone, which works in this browser."""
    from companion.web import network  # the pocket edition has no library for it

    token = TableKey.of(store()).watching_competition(competition_id)
    path = url_for("competition_watching.board", competition_id=competition_id, token=token)
    return [address + path for address in (*network.addresses(), "")]


@pages.get("/c/<competition_id>.csv")
def spreadsheet(competition_id: str) -> Reply:
    competition = load_competition(competition_id)
    return download(table_csv(competition), f"{competition.terms.format} {competition.name}", "csv")


@pages.get("/c/<competition_id>.pdf")
def wall_chart(competition_id: str) -> Reply:
    from companion.exchange import competition_printing  # ReportLab is slow to load

    competition = load_competition(competition_id)
    chart = competition_printing.wall_chart(competition, print_jobs.job())
    return download(chart, f"{competition.name} wall chart", "pdf")


@pages.get("/c/<competition_id>/sheets.pdf")
def score_sheets(competition_id: str) -> Reply:
    from companion.exchange import competition_printing

    competition = load_competition(competition_id)
    try:
        round = number("round", len(competition.rounds), default=competition.round_in_hand, least=1)
        sheets = competition_printing.score_sheets(competition, round, print_jobs.job())
    except Refusal as why:
        return page(competition_id, str(why)), 422
    return download(sheets, f"{competition.name} {competition.round_name(round)} score sheets", "pdf")
