"""Charts in black alone: each series has a line of its own pattern."""

from typing import Any

from printables.page import CENTRE, FIRM, RIGHT, Pages

DASHES: list[list[float]] = [[], [4, 2], [1, 1.5], [6, 2, 1, 2], [8, 3], [1, 4], [3, 1, 1, 1, 1, 1], [2, 2]]


def draw_all(pages: Pages, charts: list[dict[str, Any]], y: float, high: float) -> None:
    """Side by side, across the page."""
    for place, chart in enumerate(charts):
        wide = (pages.width + 6) / len(charts)
        with pages.at(place * wide, y):
            _draw(pages, chart, wide - 6, high)


def _draw(pages: Pages, chart: dict[str, Any], wide: float, high: float) -> None:
    left, top, bottom, right = 8, 6, high - 7, wide - 36
    pages.text(0, 3, chart["title"], 8, bold=True)
    pages.text((left + right) / 2, high - 0.5, chart["across"], 6.5, align=CENTRE)

    def spot(x: float, y: float) -> tuple[float, float]:
        return left + x * (right - left), bottom - y * (bottom - top)

    pages.line(spot(0, 1), spot(0, 0), spot(1, 0))
    for share, figure in chart["up_ticks"]:
        pages.text(left - 1, spot(0, share)[1] + 0.8, figure, 6, align=RIGHT)
    for share, figure in chart["across_ticks"]:
        pages.text(spot(share, 0)[0], bottom + 3, figure, 6, align=CENTRE)
    for number, (series, dash) in enumerate(zip(chart["series"], DASHES, strict=False)):
        y = top + number * min(4, (high - top) / len(chart["series"]))
        pages.line((right + 2, y), (right + 9, y), weight=FIRM, dash=dash)
        pages.text(right + 10, y + 0.8, series["name"], 7, fit=26)
        for stroke in series["strokes"]:
            pages.line(*(spot(*point) for point in stroke), weight=FIRM, dash=dash)
        for wicket in series["wickets"]:
            pages.ring(*spot(*wicket), 0.7)
