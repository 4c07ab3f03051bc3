"""A competition on paper, in a chat, in a spreadsheet or on a television."""

from flask import current_app, render_template, url_for

from companion.competitions import actions as competitions
from companion.competitions import pictures
from companion.competitions.fixtures import Fixture
from companion.competitions.sharing import table_csv
from companion.games.words import whole_number
from companion.store.table_key import TableKey
from companion.web import network
from companion.web.competitions import pages
from companion.web.downloads import download
from companion.web.forms import form, redraws
from companion.web.paper.printing import job
from companion.web.request import Reply, store


@pages.get("/c/<competition_id>/share")
def share(competition_id: str) -> Reply:
    competition = competitions.load(store(), competition_id)
    return render_template(
        "competitions/share.html",
        competition=competition,
        picture=pictures.of_competition(competition),
        links=[] if current_app.config["POCKET"] else _watch_links(competition_id),
    )


def _watch_links(competition_id: str) -> list[str]:
    """Return a competition's watch link at each of this machine's addresses, and then as a bare path."""
    token = TableKey.of(store()).watching_competition(competition_id)
    path = url_for("competition_watching.board", competition_id=competition_id, token=token)
    return [address + path for address in (*network.addresses(), "")]


@pages.get("/c/<competition_id>.csv")
def spreadsheet(competition_id: str) -> Reply:
    competition = competitions.load(store(), competition_id)
    return download(table_csv(competition), f"{competition.terms.format} {competition.name}", "csv")


@pages.get("/c/<competition_id>.pdf")
@redraws(share)
def wall_chart(competition_id: str) -> Reply:
    from companion.competitions import printing as competition_printing  # ReportLab is slow to load

    competition = competitions.load(store(), competition_id)
    chart = competition_printing.wall_chart(competition, job())
    return download(chart, f"{competition.name} wall chart", "pdf")


@pages.get("/c/<competition_id>/sheets.pdf")
@redraws(share)
def score_sheets(competition_id: str) -> Reply:
    from companion.competitions import printing as competition_printing

    competition = competitions.load(store(), competition_id)
    round = whole_number(
        form["round"] or str(competition.round_in_hand), "“round”", len(competition.rounds), 1
    )

    def tally(fixture: Fixture) -> list[str]:
        return network.reachable(url_for(".tally", competition_id=competition_id, number=fixture.number))

    sheets = competition_printing.score_sheets(competition, round, job(), tally)
    return download(sheets, f"{competition.name} {competition.round_name(round)} score sheets", "pdf")
