"""Everything that prints. ReportLab is slow to load, so each view imports it on first use."""

from contextlib import suppress
from typing import TYPE_CHECKING

from flask import Blueprint, abort, render_template

from companion import limits
from companion.errors import Refusal, Trouble
from companion.games.words import quoted
from companion.matches.names import read_name
from companion.store.matches import Broken
from companion.web.downloads import download, name_of
from companion.web.request import Reply, form, game_at, load, names, number, store

if TYPE_CHECKING:
    from companion.exchange.printing import Job

pages = Blueprint("printing", __name__)


def _job() -> "Job":
    from companion.exchange.printing import Job

    last = store().settings.get("paper", "a4")
    paper = form().get("paper", last).lower()
    if paper not in ("a4", "letter"):
        raise Refusal(f"The paper must be a4 or letter, not {quoted(paper)}.")
    job = Job(paper, number("copies", limits.COPIES, default=1, least=1), form().get("four_up") == "true")
    if paper != last:
        with suppress(Trouble):  # a full disk need not stop a print
            store().settings.put("paper", paper)
    return job


@pages.get("/print")
def choose(why: str = "") -> str:
    return render_template(
        "printing/print.html", typed={"paper": store().settings.get("paper", "a4")} | form(), why=why
    )


@pages.get("/print/<game>.pdf")
def blank_sheet(game: str) -> Reply:
    from companion.exchange import printing

    chosen, sent = game_at(game), form()
    # The Print page is one form for every sheet, so a game takes only the rules that it has.
    rules = {name: sent[name] for name in chosen.rules.__struct_fields__ if name in sent}
    try:
        first, second = map(read_name, names(sent))
        pdf = printing.blank_sheet(chosen, rules | store().settings.figures(game), (first, second), _job())
    except Refusal as why:
        return choose(str(why)), 422
    return download(pdf, f"{game} score sheet", "pdf")


@pages.get("/print/<game>/rules.pdf")
def rules_card(game: str) -> Reply:
    from companion.exchange import printing

    pdf = printing.rules_card(game_at(game), store().settings.figures(game), _job())
    return download(pdf, f"{game} rules", "pdf")


@pages.get("/m/<match_id>.pdf")
def filled_sheet(match_id: str) -> Reply:
    from companion.exchange import printing

    match, job = load(match_id), _job()
    _check_size(len(match.entries), job)
    return download(printing.filled_sheet(match, job), name_of(match.setup), "pdf")


@pages.get("/contest/<contest_id>.pdf")
def contest_sheets(contest_id: str) -> Reply:
    from companion.exchange import printing

    contest, job, matches = store().summaries.contest(contest_id) or abort(404), _job(), []
    for summary in contest.matches:
        with suppress(Broken):
            matches.append(store().matches.read(summary.id))
        _check_size(sum(100 + len(match.entries) for match in matches), job)
    name = f"{contest.matches[0].game} contest {' v '.join(contest.players)}"
    return download(printing.contest_sheets(contest, matches, job), name, "pdf")


def _check_size(entries: int, job: "Job") -> None:
    if entries * job.copies > limits.ENTRIES_IN_PRINT:
        raise Refusal(f"One PDF holds at most {limits.ENTRIES_IN_PRINT:,} entries over all its copies.")
