"""Everything that prints. ReportLab is slow to load, so each view imports it on first use."""

from contextlib import suppress
from typing import TYPE_CHECKING

from flask import Blueprint, abort, render_template

from companion import limits
from companion.errors import Refusal
from companion.games.game import Game
from companion.games.values import Plain
from companion.matches.names import read_name
from companion.store.matches import Broken
from companion.web import print_jobs
from companion.web.downloads import download, name_of
from companion.web.request import Reply, form, game_at, load, names, store

if TYPE_CHECKING:
    from companion.exchange.printing import Job

pages = Blueprint("printing", __name__)
pages.add_app_template_global(print_jobs.last_paper)
pages.add_app_template_global(print_jobs.unprintable)


@pages.get("/print")
def choose(why: str = "") -> str:
    return render_template("printing/print.html", typed=form(), why=why)


@pages.get("/print/names")
def check_names() -> Reply:
    """As they are typed."""
    return render_template("printing/unprintable.html", names=names(form()))


@pages.get("/print/<game>.pdf")
def blank_sheet(game: str) -> Reply:
    from companion.exchange import printing

    chosen = game_at(game)
    try:
        first, second = map(read_name, names(form()))
        pdf = printing.blank_sheet(chosen, _rules(chosen), (first, second), print_jobs.job())
    except Refusal as why:
        return choose(str(why)), 422
    return download(pdf, f"{game} score sheet", "pdf")


@pages.get("/print/<game>/rules.pdf")
def rules_card(game: str) -> Reply:
    from companion.exchange import printing

    chosen = game_at(game)
    try:
        pdf = printing.rules_card(chosen, _rules(chosen), print_jobs.job())
    except Refusal as why:
        return choose(str(why)), 422
    return download(pdf, f"{game} rules", "pdf")


def _rules(game: Game) -> Plain:
    """Those of the match named. Otherwise the Print page is one form for all, so a game takes its own."""
    sent = form()
    if "match" in sent:
        match = load(sent["match"])
        return match.setup.rules if match.game is game else abort(404)
    chosen = {name: sent[name] for name in game.rules.__struct_fields__ if name in sent}
    return chosen | store().settings.figures(game.name)


@pages.get("/m/<match_id>.pdf")
def filled_sheet(match_id: str) -> Reply:
    from companion.exchange import printing

    match, job = load(match_id), print_jobs.job()
    _check_size(len(match.entries), job)
    return download(printing.filled_sheet(match, job), name_of(match.setup), "pdf")


@pages.get("/contest/<contest_id>.pdf")
def contest_sheets(contest_id: str) -> Reply:
    from companion.exchange import printing

    contest, job, matches = store().summaries.contest(contest_id) or abort(404), print_jobs.job(), []
    for summary in contest.matches:
        with suppress(Broken):
            matches.append(store().matches.read(summary.id))
        _check_size(sum(100 + len(match.entries) for match in matches), job)
    name = f"{contest.matches[0].game} contest {' v '.join(contest.players)}"
    return download(printing.contest_sheets(contest, matches, job), name, "pdf")


def _check_size(entries: int, job: "Job") -> None:
    if entries * job.copies > limits.ENTRIES_IN_PRINT:
        raise Refusal(f"One PDF holds at most {limits.ENTRIES_IN_PRINT:,} entries over all its copies.")
