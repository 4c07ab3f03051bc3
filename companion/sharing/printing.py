"""Hand matches and rules to `printables` as plain data. Importing this loads ReportLab, so do it late."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, tee
from typing import NamedTuple

from msgspec import structs

import printables.contest
import printables.rules_card
from companion import limits
from companion.book import plot
from companion.book.contest import Contest
from companion.errors import Refusal
from companion.games import title_of
from companion.games.fields import read
from companion.games.game import Game
from companion.games.values import NO_TEAMS, Plain, Players, Position
from companion.games.words import date_words, sentence
from companion.matches.match import Match, replay
from companion.matches.summary import Summary
from printables import qr_code
from printables.names import printable_name, printable_pair
from printables.page import PageCounter, Pages

_one_at_a_time = threading.Lock()  # ReportLab's fonts are shared, and change as they are used


class Job(NamedTuple):
    paper: str
    copies: int = 1
    four_up: bool = False


Part = tuple[printables.Drawing, Plain]  # a drawing, and the facts that it draws


@dataclass(frozen=True)
class Document:
    """A PDF that is drawn as it is read, so that the pocket edition can take a tap between its parts."""

    title: str
    job: Job
    parts: Iterable[Part]

    def __iter__(self) -> Iterator[bytes]:
        """Yield empty bytes after drawing each part, and then the whole file."""
        pages = Pages(self.title, self.job.paper)
        for draw, facts in chain(*tee(self.parts, self.job.copies)):
            with _one_at_a_time:
                draw(pages, facts)
            yield b""
        with _one_at_a_time:
            whole = pages.finish()
        yield whole

    def __bytes__(self) -> bytes:
        return b"".join(self)


def within_page_limit(document: Document) -> Document:
    """Return the document, or refuse if its copies come to too many pages. One copy is always allowed."""
    counter, copies = PageCounter(document.title, document.job.paper), document.job.copies
    for draw, facts in document.parts if copies > 1 else ():
        draw(counter, facts)
    if counter.count * copies > limits.PAGES_OF_COPIES:
        most = max(1, limits.PAGES_OF_COPIES // counter.count)
        raise Refusal(
            f"{copies} copies of {counter.count} pages are more than a PDF’s {limits.PAGES_OF_COPIES} pages.",
            f"Ask for at most {most}, or set the copies at the printer.",
        )
    return document


class Blank(NamedTuple):
    """What is printed on one blank score sheet."""

    names: Players
    caption: str = ""  # such as "Club night, round 2"
    tally: Sequence[str] = ()  # addresses for its code, the best first


def blank_sheet(game: Game, rules: Plain, names: Players, job: Job, tally: Sequence[str] = ()) -> Document:
    return blank_sheets(game, rules, [Blank(names, tally=tally)], job)


def blank_sheets(game: Game, rules: Plain, blanks: Iterable[Blank], job: Job) -> Document:
    agreed, parts = read(game.rules, rules, "rule"), []
    for names, caption, tally in blanks:
        sheet = _sheet(game, [game.start(agreed, printable_pair(*names), NO_TEAMS)])
        sheet |= {"four_up": job.four_up, "caption": printable_name(caption)}
        sheet["link"] = _link(tally)
        parts.append((printables.score_sheet(game.package), sheet))
    return Document(f"{game.title} score sheet", job, parts)


def rules_card(game: Game, rules: Plain, job: Job) -> Document:
    sections = [section._asdict() for section in game.teaching.rulebook(read(game.rules, rules, "rule"))]
    card = {"title": game.title, "credit": game.small_print, "sections": sections}
    return Document(f"{game.title} rules card", job, [(printables.rules_card.draw, card)])


def _link(addresses: Sequence[str]) -> Plain | None:
    """Return a QR code's link: the first address that is short enough to scan, if any is."""
    url = next((url for url in addresses if len(url.encode()) <= qr_code.LONGEST), None)
    return {"url": url, "words": "Scan to add it up"} if url else None


def filled_sheet(match: Match, job: Job, tally: Sequence[str] = ()) -> Document:
    """Return a match's score sheet. If it is in play, its QR code has one of the `tally` addresses."""
    named = _with_printable_names(match, printable_pair(*match.players))
    return Document(f"{match.game.title}: {' v '.join(match.players)}", job, [_filled(named, tally)])


def contest_sheets(
    contest: Contest, matches: list[Match], job: Job, tallies: Mapping[str, Sequence[str]]
) -> Document:
    title = f"{title_of(contest.matches[0].game)}: a contest of {contest.agreed} matches"
    sides = printable_pair(*contest.players)  # so that a stand-in is the same player in every match
    seated = {
        each.id: (sides[contest.side_of(each.id, 0)], sides[contest.side_of(each.id, 1)])
        for each in contest.matches
    }
    on_paper = Contest([_printable_summary(each, seated[each.id]) for each in contest.matches])
    named = [_with_printable_names(match, seated[match.id]) for match in matches]
    lines = [
        {
            "label": sentence(contest.label(match.id)),
            "date": date_words(match.setup.started),
            "verdict": match.verdict,
            "headline": match.headline,
        }
        for match in named
    ]
    front: Plain = {"title": title, "name": on_paper.name, "players": on_paper.players}
    front |= {"standing": on_paper.standing, "matches": lines}
    parts = chain(
        [(printables.contest.draw, front)], (_filled(match, tallies.get(match.id, ())) for match in named)
    )
    return Document(f"{contest.name or title}, {' v '.join(contest.players)}", job, parts)


def _printable_summary(match: Summary, players: Players) -> Summary:
    place = match.contest and structs.replace(match.contest, name=printable_name(match.contest.name or ""))
    return structs.replace(match, players=players, contest=place)


def _sheet(
    game: Game, history: Sequence[Position], started: datetime | None = None, result: str = ""
) -> Plain:
    return game.paper.sheet(history, bool(result)) | {
        "title": game.title,
        "credit": game.small_print,
        "caption": "",
        "link": None,
        "filled": bool(started),
        "date": date_words(started) if started else "",
        "result": result,
        "chart": plot.lay_out(game.records.chart(history)),
    }


def _filled(match: Match, tally: Sequence[str]) -> Part:
    result = "" if match.status == "playing" else match.verdict
    sheet = _sheet(match.game, match.history, match.setup.started, result)
    if match.status == "playing":
        sheet["link"] = _link(tally)
    if match.setup.guessed:
        sheet["terms"] = ""
    return printables.score_sheet(match.game.package), sheet


def _with_printable_names(match: Match, players: Players) -> Match:
    """Replay the match under names that can be printed, so that every sentence has them too."""
    first, second = (tuple(map(printable_name, team)) for team in match.setup.teams)
    setup = structs.replace(match.setup, players=players, teams=(first, second))
    return replay(match.id, replace(match.log, setup=setup))
