"""A chart that needs no colour: each line has a pattern of its own."""

from typing import Any

from printables.page import CENTRE, FIRM, GREEN, RED, RIGHT, Pages

DASHES: list[list[float]] = [[], [4, 2], [1, 1.5], [6, 2, 1, 2], [8, 3], [1, 4], [3, 1, 1, 1, 1, 1], [2, 2]]
INKS = (GREEN, RED)
AXIS, TITLE, CAPTION = 8, 4, 7
KEY_SIZE, KEY_ROW, SAMPLE = 7, 3.4, 9

Facts = dict[str, Any]


def draw(pages: Pages, chart: Facts | None, y: float, high: float) -> None:
    if chart:
        with pages.at(0, y):
            _draw(pages, chart, pages.width, high)


def _draw(pages: Pages, chart: Facts, wide: float, high: float) -> None:
    pages.text(0, 3, chart["title"], 12, display=True, ink=GREEN)
    with pages.at(AXIS, TITLE):
        top = _key(pages, chart["series"], wide - AXIS)
        _lines(pages, chart, wide - AXIS - 2, top + 1.5, high - TITLE - CAPTION)
    for share, figure in chart["across_ticks"]:
        pages.text(
            AXIS + share * (wide - AXIS - 2), high - CAPTION + 3, figure, 8, display=True, align=CENTRE
        )
    pages.text((AXIS + wide) / 2, high - 0.5, chart["across"], 6.5, align=CENTRE)


def _key(pages: Pages, every: list[Facts], wide: float) -> float:
    """Draw the chart's legend, wrapping to a new row rather than shrinking, and return its last row's y."""
    x, y = 0.0, KEY_ROW + 0.8
    for series, dash in zip(every, DASHES, strict=False):
        if x and x + SAMPLE + pages.measure(series["name"], KEY_SIZE) > wide:
            x, y = 0, y + KEY_ROW
        pages.line(
            (x, y - 0.8), (x + SAMPLE - 1, y - 0.8), weight=FIRM, dash=dash, ink=INKS[series["player"]]
        )
        x += SAMPLE + pages.text(x + SAMPLE, y, series["name"], KEY_SIZE, fit=wide - SAMPLE) + 4
    return y


def _lines(pages: Pages, chart: Facts, wide: float, top: float, bottom: float) -> None:
    def spot(x: float, y: float) -> tuple[float, float]:
        return x * wide, bottom - y * (bottom - top)

    pages.line(spot(0, 1), spot(0, 0), spot(1, 0))
    for share, figure in chart["up_ticks"]:
        pages.text(-1, spot(0, share)[1] + 0.8, figure, 8, display=True, align=RIGHT)
    for series, dash in zip(chart["series"], DASHES, strict=False):
        points = (spot(*point) for point in series["points"])
        pages.line(*points, weight=FIRM, dash=dash, ink=INKS[series["player"]])
        for point in series["rings"]:
            pages.ring(*spot(*point), 0.7)
