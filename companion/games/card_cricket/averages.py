"""Batters' averages over several matches."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.games.card_cricket.batting_card import Line


class Average(NamedTuple):
    name: str
    innings: int
    not_outs: int
    runs: int
    balls: int
    highest: str

    @property
    def average(self) -> float | None:
        """Runs for each dismissal; None for a batter who was never out."""
        outs = self.innings - self.not_outs
        return self.runs / outs if outs else None

    @property
    def strike_rate(self) -> float | None:
        return 100 * self.runs / self.balls if self.balls else None


def average_of(lines: list[Line]) -> Average:
    """Add up one batter's figures from all of their innings, given oldest first."""
    best = max(lines, key=lambda line: (line.runs, not line.is_out))
    not_outs = sum(not line.is_out for line in lines)
    runs, balls = sum(line.runs for line in lines), sum(line.balls for line in lines)
    return Average(lines[-1].name, len(lines), not_outs, runs, balls, best.score)


def averages(batters: Iterable[list[Line]]) -> list[Average]:
    """Work out each batter's figures from their innings, and list the batters by most runs."""
    return sorted(map(average_of, batters), key=lambda batter: -batter.runs)
