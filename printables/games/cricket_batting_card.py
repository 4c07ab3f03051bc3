"""An innings' batting card, then its fall of wickets and partnerships."""

from collections.abc import Sequence
from typing import Any

from printables.page import FIRM, GREEN, LEFT, RIGHT, THIN, Pages

ROW, SIZE = 4.1, 7.5

# A heading, a share of the width, and which side its text keeps to.
Column = tuple[str, float, float]
_BATTERS: list[Column] = [
    ("", 0.05, LEFT),
    ("Batter", 0.47, LEFT),
    ("How out", 0.16, LEFT),
    *((heading, 0.08, RIGHT) for heading in ("Runs", "Balls", "4s", "6s")),
]
_STANDS: list[Column] = [
    ("Wkt", 0.06, LEFT),
    ("Fell at", 0.09, LEFT),
    ("Overs", 0.08, LEFT),
    ("Out", 0.22, LEFT),
    ("Partnership", 0.39, LEFT),
    *((heading, 0.08, RIGHT) for heading in ("Runs", "Balls")),
]


def draw(pages: Pages, card: dict[str, Any], wide: float) -> float:
    """Draw an innings' batting card and partnerships, and return the y at which they end."""
    y = _table(pages, 0, wide, _BATTERS, card["batters"])
    pages.text(0, y + ROW, card["total"], 11, display=True, fit=wide, ink=GREEN)
    return _table(pages, y + ROW + 2, wide, _STANDS, card["stands"])


def _table(pages: Pages, y: float, wide: float, columns: list[Column], rows: list[Sequence[object]]) -> float:
    for number, row in enumerate([[heading for heading, _, _ in columns], *rows]):
        x, y = 0.0, y + ROW
        for cell, (_, share, align) in zip(row, columns, strict=True):
            room = share * wide
            size, is_heading = (SIZE, False) if number else (SIZE + 2, True)
            pages.text(x + room * align, y - 1.1, cell, size, display=is_heading, align=align, fit=room - 1)
            x += room
        pages.line((0, y), (wide, y), weight=THIN if number else FIRM)
    return y
