"""Hand matches and rules to `printables` as plain data. Importing this loads ReportLab, so do it late."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from msgspec import structs

import printables.contest
import printables.rules_card
from companion.book import plot
from companion.book.contest import Contest
from companion.games import title_of
from companion.games.fields import read
from companion.games.game import Game
from companion.games.hooks.teaching import MARKS_KEY
from companion.games.values import NO_TEAMS, Plain, Players, Position
from companion.games.words import date_words, sentence
from companion.matches.match import Match, replay
from printables.lettering import printable_name
from printables.page import Pages

_one_at_a_time = threading.Lock()  # ReportLab's fonts are shared, and change as they are used


class Job(NamedTuple):
    paper: str
    copies: int = 1
    four_up: bool = False


def blank_sheet(game: Game, rules: Plain, names: Players, job: Job) -> bytes:
    start = game.start(read(game.rules, rules, "rule"), _printable(names), NO_TEAMS)
    sheet = _sheet(game, [start]) | {"four_up": job.four_up}
    return _pdf(f"{game.title} score sheet", job, [(printables.score_sheet(game.package), sheet)])


def rules_card(game: Game, rules: Plain, job: Job) -> bytes:
    sections = [section._asdict() for section in game.teaching.rulebook(read(game.rules, rules, "rule"))]
    card = {"title": game.title, "credit": game.small_print, "key": MARKS_KEY, "sections": sections}
    return _pdf(f"{game.title} rules card", job, [(printables.rules_card.draw, card)])


def filled_sheet(match: Match, job: Job) -> bytes:
    named = _with_printable_names(match)
    return _pdf(f"{match.game.title}: {' v '.join(match.players)}", job, [_filled(named)])


def contest_sheets(contest: Contest, matches: list[Match], job: Job) -> bytes:
    title = f"{title_of(contest.matches[0].game)}: a contest of {contest.agreed} matches"
    on_paper = Contest(
        [structs.replace(match, players=_printable(match.players)) for match in contest.matches]
    )
    named = list(map(_with_printable_names, matches))
    lines = [
        {
            "label": sentence(contest.label(match.id)),
            "date": date_words(match.setup.started),
            "verdict": match.verdict,
            "headline": match.headline,
        }
        for match in named
    ]
    front = {"title": title, "players": on_paper.players, "standing": on_paper.standing, "matches": lines}
    parts = [(printables.contest.draw, front), *map(_filled, named)]
    return _pdf(f"{title}, {' v '.join(contest.players)}", job, parts)


Part = tuple[Callable[[Pages, Plain], None], Plain]


def _pdf(title: str, job: Job, parts: list[Part]) -> bytes:
    with _one_at_a_time:
        pages = Pages(title, job.paper)
        for draw, facts in parts * job.copies:
            draw(pages, facts)
        return pages.finish()


def _sheet(
    game: Game, history: Sequence[Position], started: datetime | None = None, result: str = ""
) -> Plain:
    return game.paper.sheet(history) | {
        "title": game.title,
        "credit": game.small_print,
        "filled": bool(started),
        "date": date_words(started) if started else "",
        "result": result,
        "charts": [plot.lay_out(chart) for chart in game.records.charts(history)],
    }


def _filled(match: Match) -> Part:
    result = "" if match.status == "playing" else match.verdict
    sheet = _sheet(match.game, match.history, match.setup.started, result)
    return printables.score_sheet(match.game.package), sheet


def _printable(names: Players) -> Players:
    return printable_name(names[0], 0), printable_name(names[1], 1)


def _with_printable_names(match: Match) -> Match:
    """Replayed, so that the names are right in every sentence as well."""
    setup = structs.replace(match.setup, players=_printable(match.players))
    return replay(match.id, replace(match.log, setup=setup))
