"""Everything that prints. ReportLab is slow to load, so each view imports it on first use."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from flask import abort, render_template, url_for
from msgspec import Meta, Struct

from companion import limits
from companion.actions import contests
from companion.errors import Refusal, Unavailable
from companion.games.fields import read
from companion.games.game import Game
from companion.games.values import Plain
from companion.games.words import quoted
from companion.matches.match import Match
from companion.matches.names import read_name
from companion.store.matches import Broken
from companion.web import network
from companion.web.downloads import download, name_of
from companion.web.forms import form, redraws
from companion.web.paper import pages
from companion.web.request import Reply, game_at, load, store
from printables.names import drawable

if TYPE_CHECKING:
    from companion.sharing.printing import Job


class _PrintForm(Struct):
    paper: str = ""
    copies: Annotated[int, Meta(ge=1, le=limits.COPIES)] = 1
    four_up: bool = False


@pages.app_template_global()
def last_paper() -> str:
    return str(store().settings.get("paper", "a4"))


@pages.app_template_global()
def unprintable(names: Iterable[str]) -> list[str]:
    return [name for name in names if name and not drawable(name.strip())]


def job() -> "Job":
    """Read the print options from the request, and remember the paper for next time."""
    from companion.sharing.printing import Job

    asked, last = form.read(_PrintForm), last_paper()
    if (paper := asked.paper.lower() or last) not in ("a4", "letter"):
        raise Refusal(f"The paper must be a4 or letter, not {quoted(paper)}.")
    if paper != last:
        with suppress(Unavailable):  # a full disk need not stop a print
            store().settings.put("paper", paper)
    return Job(paper, asked.copies, asked.four_up)


@pages.get("/print")
def choose() -> Reply:
    return render_template("paper/print.html", typed=form.typed)


@pages.get("/print/names")
def check_names() -> Reply:
    """Warn of any names that cannot be printed, while they are being typed."""
    return render_template("paper/unprintable.html", names=form.players)


@pages.get("/print/<game>.pdf")
@redraws(lambda game: choose())
def blank_sheet(game: str) -> Reply:
    from companion.sharing import printing

    chosen, (first, second) = game_at(game), map(read_name, form.players)
    rules = _rules(chosen)
    sheet = printing.blank_sheet(chosen, rules, (first, second), job(), _tally(chosen, rules, first, second))
    return download(sheet, f"{game} score sheet", "pdf")


def _tally(game: Game, rules: Plain, first: str, second: str) -> list[str]:
    """Return URLs of the tally form for a sheet's QR code: one with the names, and a shorter one without."""
    terms = game.paper.tally.terms(read(game.rules, rules, "rule"))
    choices = (terms | {"player0": first or None, "player1": second or None}, terms)
    return network.reachable(*(url_for(".tally", game=game.name, **fields) for fields in choices))


def _tally_of(match: Match) -> list[str]:
    return network.reachable(url_for(".tally", game=match.game.name, match=match.id))


@pages.get("/print/<game>/rules.pdf")
@redraws(lambda game: choose())
def rules_card(game: str) -> Reply:
    from companion.sharing import printing

    chosen = game_at(game)
    return download(printing.rules_card(chosen, _rules(chosen), job()), f"{game} rules", "pdf")


def _rules(game: Game) -> Plain:
    """Return the rules to print: those of the match in the form, or else this game's fields of the form."""
    if form["match"]:
        match = load(form["match"])
        return match.setup.rules if match.game is game else abort(404)
    chosen = {name: form[name] for name in game.rules.__struct_fields__ if form[name]}
    return chosen | store().settings.figures(game.name)


@pages.get("/m/<match_id>.pdf")
def filled_sheet(match_id: str) -> Reply:
    from companion.sharing import printing

    match, asked = load(match_id), job()
    _check_size(len(match.entries), asked)
    return download(printing.filled_sheet(match, asked, _tally_of(match)), name_of(match.setup), "pdf")


@pages.get("/contest/<contest_id>.pdf")
def contest_sheets(contest_id: str) -> Reply:
    from companion.sharing import printing

    contest, asked, matches = contests.load(store(), contest_id), job(), []
    for summary in contest.matches:
        with suppress(Broken):
            matches.append(store().matches.read(summary.id))
        _check_size(sum(100 + len(match.entries) for match in matches), asked)
    tallies = {match.id: _tally_of(match) for match in matches if match.status == "playing"}
    name = f"{contest.matches[0].game} contest {' v '.join(contest.players)}"
    return download(printing.contest_sheets(contest, matches, asked, tallies), name, "pdf")


def _check_size(entries: int, asked: "Job") -> None:
    if entries * asked.copies > limits.ENTRIES_IN_PRINT:
        raise Refusal(f"One PDF holds at most {limits.ENTRIES_IN_PRINT:,} entries over all its copies.")
