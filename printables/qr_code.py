"""The QR code that leads from a sheet back to the app."""

from functools import lru_cache
from itertools import groupby

import segno
from reportlab.lib.colors import black
from reportlab.lib.units import inch, mm

from printables.page import CENTRE, GREEN, Pages

DOT = inch / 150  # a module is a whole number of these, so that a coarse printer keeps it square
DOTS = 147  # across the largest code
LONGEST = 458  # characters in a code of 73 modules, each of two dots
QUIET = 18 * DOT / mm  # the blank that a scanner needs round it: four of the largest modules, and some play
WIDE = DOTS * DOT / mm
HIGH = WIDE + QUIET + 3  # with its words


@lru_cache(maxsize=64)
def _modules(url: str) -> tuple[bytearray, ...]:
    """Return a URL's QR matrix. It is cached, since every sheet on a page and every copy has the same."""
    return segno.make_qr(url, error="l").matrix


def draw(pages: Pages, link: dict[str, str], right: float, top: float) -> None:
    rows = _modules(link["url"])
    module = min(4, DOTS // len(rows)) * DOT
    canvas, side, middle = pages.canvas, module * len(rows), right - WIDE / 2
    pages.text(middle, top + HIGH - 0.5, link["words"], 10, display=True, align=CENTRE, ink=GREEN)
    x, y = middle * mm - side / 2, side - (top + WIDE) * mm
    across, up = canvas.absolutePosition(x, y)
    x, y = x - across % DOT, y + (pages.paper_height - up) % DOT
    path = canvas.beginPath()
    for down, row in enumerate(rows):
        for is_dark, run in groupby(enumerate(row), lambda each: each[1]):
            start, *rest = (column for column, _ in run)
            if is_dark:
                path.rect(x + start * module, y - (down + 1) * module, (len(rest) + 1) * module, module)
    canvas.setFillColor(black)
    canvas.drawPath(path, stroke=False, fill=True)
