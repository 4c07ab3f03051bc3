"""Charts that need no colour: each line has a pattern of its own, and each set of bars a panel."""

from typing import Any

from printables.page import CENTRE, FIRM, GREEN, RED, RIGHT, Pages

DASHES: list[list[float]] = [[], [4, 2], [1, 1.5], [6, 2, 1, 2], [8, 3], [1, 4], [3, 1, 1, 1, 1, 1], [2, 2]]
INKS = (GREEN, RED)
GUTTER, AXIS, TITLE, CAPTION = 6, 8, 4, 7
KEY_SIZE, KEY_ROW, SAMPLE = 7, 3.4, 9

Facts = dict[str, Any]


def draw_all(pages: Pages, charts: list[Facts], y: float, high: float) -> None:
    """Side by side, across the page."""
    for place, chart in enumerate(charts):
        wide = (pages.width + GUTTER) / len(charts)
        with pages.at(place * wide, y):
            _draw(pages, chart, wide - GUTTER, high)


def _draw(pages: Pages, chart: Facts, wide: float, high: float) -> None:
    pages.text(0, 3, chart["title"], 12, display=True, ink=GREEN)
    each = (high - TITLE - CAPTION) / len(chart["panels"])
    for place, panel in enumerate(chart["panels"]):
        with pages.at(AXIS, TITLE + place * each):
            top = _key(pages, panel, wide - AXIS, is_line=chart["kind"] == "line")
            _panel(pages, chart, panel, wide - AXIS - 2, top + 1.5, each)
    for share, figure in chart["across_ticks"]:
        pages.text(
            AXIS + share * (wide - AXIS - 2), high - CAPTION + 3, figure, 8, display=True, align=CENTRE
        )
    pages.text((AXIS + wide) / 2, high - 0.5, chart["across"], 6.5, align=CENTRE)


def _key(pages: Pages, panel: list[Facts], wide: float, is_line: bool) -> float:
    """Names run on to another row rather than shrink. Gives where they end."""
    x, y, sample = 0.0, KEY_ROW + 0.8, SAMPLE * is_line
    for series, dash in zip(panel, DASHES, strict=False):
        if x and x + sample + pages.measure(series["name"], KEY_SIZE) > wide:
            x, y = 0, y + KEY_ROW
        if is_line:
            pages.line(
                (x, y - 0.8), (x + sample - 1, y - 0.8), weight=FIRM, dash=dash, ink=INKS[series["player"]]
            )
        x += sample + pages.text(x + sample, y, series["name"], KEY_SIZE, fit=wide - sample) + 4
    return y


def _panel(pages: Pages, chart: Facts, panel: list[Facts], wide: float, top: float, bottom: float) -> None:
    def spot(x: float, y: float) -> tuple[float, float]:
        return x * wide, bottom - y * (bottom - top)

    pages.line(spot(0, 1), spot(0, 0), spot(1, 0))
    for share, figure in chart["up_ticks"]:
        pages.text(-1, spot(0, share)[1] + 0.8, figure, 8, display=True, align=RIGHT)
    for series, dash in zip(panel, DASHES, strict=False):
        for stroke in series["strokes"]:
            pages.line(
                *(spot(*point) for point in stroke), weight=FIRM, dash=dash, ink=INKS[series["player"]]
            )
        for wicket in series["wickets"]:
            pages.ring(*spot(*wicket), 0.7)
