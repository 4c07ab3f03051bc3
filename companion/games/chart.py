"""A chart's facts, for the screen and the printed sheet to draw."""

from typing import NamedTuple


class Series(NamedTuple):
    name: str
    player: int
    points: list[tuple[float, int]]
    rings: list[tuple[float, int]]  # the points that are marked
    label: str = ""  # tells apart the lines of a player who has several


class Chart(NamedTuple):
    title: str
    across: str  # what the x axis counts
    series: list[Series]
    words: str  # the same facts for someone who cannot see it
    ring: str = ""  # what a marked point is
