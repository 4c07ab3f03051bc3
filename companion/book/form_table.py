"""Who is winning, with no competition set up: each player's results in one game."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.matches.names import alphabetical

RECENT = 5


class Line(NamedTuple):
    player: str
    won: int
    lost: int
    tied: int
    form: str  # W, L or T for each of the latest results, latest first

    @property
    def played(self) -> int:
        return self.won + self.lost + self.tied


def in_order(lines: Iterable[Line]) -> list[Line]:
    """Sort the lines by most wins, a tie being half of one, and then by fewest losses."""
    return sorted(lines, key=lambda line: (-2 * line.won - line.tied, line.lost, alphabetical(line.player)))
