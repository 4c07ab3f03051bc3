"""What the organiser should look at, though the competition goes on meanwhile."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.book.competitions import words
from companion.book.competitions.competition import Competition
from companion.book.competitions.fixtures import Attempt, Fixture
from companion.book.competitions.terms import repeated
from companion.book.competitions.tie_breaks import NET_RUN_RATE


class Caution(NamedTuple):
    words: str
    fixture: Fixture | None = None  # whose name the words follow


def cautions(competition: Competition) -> Iterator[Caution]:
    if twice := repeated(competition.names.values()):  # only an import can do this
        yield Caution(f"Two players are called {twice}. Under Organise, undo the change that named one.")
    for fixture in competition.fixtures:
        if fixture.match:
            yield from (Caution(said, fixture) for said in _about(competition, fixture, fixture.match))


def _about(competition: Competition, fixture: Fixture, match: Attempt) -> Iterator[str]:
    if any(other.is_result and (other.winner or not competition.bracket) for other in fixture.others):
        yield "has two results. The one begun first counts: take it out, and the other does."
    if match.is_misnamed:
        named, drawn = " v ".join(match.summary.players), words.versus(competition, fixture)
        yield f"now says {named}, and still counts as {drawn}. If that is wrong, take its match out."
    is_guess = any(side.guessed for side in match.summary.batting or ())
    if is_guess and competition.terms.tie_break == NET_RUN_RATE:
        yield "was tallied without its overs, so net run rate takes it that all were used. Correct the tally."
