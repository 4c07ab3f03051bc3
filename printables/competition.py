"""A league's wall chart: its table, then its fixtures round by round, with boxes for the scores to come."""

from itertools import accumulate
from typing import Any

from printables.page import CENTRE, FIRM, GREEN, GREY, RIGHT, Pages, baseline

GUTTER = 6
ROOMY_UP_TO = 6  # players; more get a table in smaller type
LEAST_ROW, MOST_ROW = 7.2, 11  # for a fixture
ROUND_HEADING, AFTER_A_ROUND = 7, 1.5
WON = "✓"


def begin_page(pages: Pages, chart: dict[str, Any], part: str = "", landscape: bool = False) -> float:
    """Start a page headed by the competition's name, as pages come apart on a wall. Return the y below."""
    pages.new_page(landscape)
    pages.masthead(chart["name"], pages.width, room=pages.width - 45)
    pages.text(pages.width, 7.4, part, 14, display=True, align=RIGHT, fit=42, ink=GREEN)
    key = pages.text(pages.width, 15, f"{WON} won", 9, align=RIGHT)
    pages.text(0, 15, chart["about"], 10, fit=pages.width - key - 3)
    pages.text(0, pages.height - 0.5, chart["credit"], 6, fit=pages.width, ink=GREY)
    return 18


def bottom(pages: Pages) -> float:
    return pages.height - 4


def player(pages: Pages, side: dict[str, Any], x: float, y: float, wide: float, size: float) -> None:
    """Draw a player's name in a fixture, with a tick if they won, since many scripts have no bold."""
    tick = pages.text(x + wide, y, WON, size + 2, align=RIGHT, ink=GREEN) + 0.5 if side["won"] else 0
    pages.text(x, y, side["name"], size, fit=wide - tick)


def draw(pages: Pages, chart: dict[str, Any]) -> None:
    roomy = len(chart["table"]) <= ROOMY_UP_TO
    y = begin_page(pages, chart)
    pages.blank(0, y + 6, pages.width, "Champion", chart["champion"], 14)
    y = _table(pages, chart, y + 11, *((10, 13) if roomy else (7, 10)))
    y = pages.paragraph(0, y + 1, pages.width, chart["key"], 8)
    rounds = chart["rounds"]
    room = bottom(pages) - y - 3 - len(rounds) * (ROUND_HEADING + AFTER_A_ROUND)
    high = min(MOST_ROW, room / max(1, sum(len(round["fixtures"]) for round in rounds)))
    _fixtures(pages, chart, y + 3, *((1, high, 12) if high >= LEAST_ROW else (2, LEAST_ROW, 9)))


def _table(pages: Pages, chart: dict[str, Any], y: float, high: float, size: float) -> float:
    headings = ["", "Player", *chart["columns"]]
    widths = [11.0, 0, *[10.2] * len(chart["columns"][1:]), 21]
    if not chart["champion"]:
        headings, widths = [*headings, "Points to add", "Final place"], [*widths, 36, 17]
    widths[1] = pages.width - sum(widths)
    for index, cells in enumerate(chart["table"]):
        if y + high > bottom(pages):
            y, index = begin_page(pages, chart, "The table"), 0
        if index == 0:
            for x, wide, heading in zip(accumulate(widths, initial=0.0), widths, headings, strict=False):
                pages.box(x, y, wide, 6, heading, 10, tinted=True)
            y += 6
        y = _row(pages, y, high, widths, cells, size)
    return y


def _row(pages: Pages, y: float, high: float, widths: list[float], cells: list[str], size: float) -> float:
    x = 0.0
    for column, wide in enumerate(widths):
        cell, is_name = cells[column] if column < len(cells) else "", column == 1
        pages.box(x, y, wide, high, "" if is_name else cell, size + 2)
        if is_name:
            pages.text(x + 1.5, baseline(y, high, size), cell, size, fit=wide - 3)
        x += wide
    return y + high


def _fixtures(
    pages: Pages, chart: dict[str, Any], top: float, columns: int, high: float, size: float
) -> None:
    """Draw the fixtures round by round in columns. No round is split, so the longest must fit a column."""
    wide, heading = (pages.width - GUTTER * (columns - 1)) / columns, ROUND_HEADING
    longest = max(len(round["fixtures"]) for round in chart["rounds"])
    high = min(high, (bottom(pages) - 19 - heading) / longest)
    column, y = 0, top
    for round in chart["rounds"]:
        while y + heading + high * len(round["fixtures"]) > bottom(pages):
            column = (column + 1) % columns
            y = top = top if column else begin_page(pages, chart, "Fixtures")
        with pages.at(column * (wide + GUTTER), y):
            used = pages.text(0, heading - 1.5, round["name"], size + 3, display=True, ink=GREEN)
            pages.text(wide, heading - 1.5, round["resting"], size - 2, align=RIGHT, fit=wide - used - 3)
            pages.line((0, heading), (wide, heading), weight=FIRM)
            for index, fixture in enumerate(round["fixtures"]):
                _fixture(pages, fixture, heading + index * high, wide, high, size)
        y += heading + high * len(round["fixtures"]) + AFTER_A_ROUND


def _fixture(pages: Pages, fixture: dict[str, Any], y: float, wide: float, high: float, size: float) -> None:
    margin, score, line = size * 0.8, wide * 0.15, baseline(y, high, size)
    name = (wide - margin) / 2 - score
    pages.text(margin / 2 - 0.5, line, fixture["number"], size, display=True, align=CENTRE, fit=margin - 0.5)
    for seat, side in enumerate(fixture["sides"]):
        x = margin + seat * (name + score)
        player(pages, side, x + 1.2, line, name - 2.2, size)
        pages.box(x + name, y, score, high, side["score"], size + 2)
    pages.line((0, y + high), (wide, y + high))
