"""The overs ledger: a row for each over, read from a match's history."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from companion.games.card_cricket.deals import Outcome
from companion.games.card_cricket.match import State


class Over(NamedTuple):
    innings: int
    number: int
    balls: tuple[tuple[int, Outcome], ...]  # each with its entry's number
    runs: int  # running, like the wickets
    wickets: int

    @property
    def scored(self) -> int:
        return sum(outcome.runs for _, outcome in self.balls)


def latest_overs(history: Sequence[State]) -> Iterator[Over]:
    """Yield a match's overs, newest first and lazily, so that a long match does not slow the board."""
    balls = ((entry, ball) for entry in reversed(range(len(history))) if (ball := history[entry].ball))
    for (innings, number), over in groupby(balls, lambda pair: (pair[1].innings, pair[1].over)):
        marks = tuple((entry, ball.outcome) for entry, ball in over)[::-1]
        yield Over(innings, number, marks, *history[-1].innings[innings - 1].overs[number - 1])


def ledger(history: Sequence[State]) -> list[list[Over]]:
    """The overs of each innings, in order."""
    pages: list[list[Over]] = [[] for _ in history[-1].innings]
    for over in latest_overs(history):
        pages[over.innings - 1].insert(0, over)
    return pages
