"""A chart's facts, for the screen and the printed sheet to draw."""

from typing import NamedTuple


class Series(NamedTuple):
    name: str
    player: int
    points: list[tuple[float, int]]
    wickets: list[tuple[float, int]]


class Chart(NamedTuple):
    title: str
    across: str  # what the x axis counts
    series: list[Series]
    words: str  # the same facts for someone who cannot see it
