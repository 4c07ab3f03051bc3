"""The Ten Wickets score sheet: blank, or written in."""

from typing import Any

from printables import chart
from printables.page import FIRM, RIGHT, Pages

GUTTER = 10
NOTES = (
    "Take a wicket, and mark your opponent’s sheet: the bid in the next run box, and one cross.",
    "Pinch hitter: the top box left in a column of the taker’s choice.",
    "Tail-ender: the bottom box left in the rightmost column that has one.",
    "Forced take of a full column: add the bid to the last run box, and cross nothing.",
)


def draw(pages: Pages, match: dict[str, Any]) -> None:
    pages.new_page()
    half_wide, half_high = (pages.width - GUTTER) / 2, (pages.height - GUTTER) / 2
    if match["filled"]:
        places, wide = [(0.0, 0.0), (half_wide + GUTTER, 0.0)], half_wide
        _state_of_play(pages, match, half_high + 4)
    elif match["four_up"]:
        places = [(x, y) for y in (0, half_high + GUTTER) for x in (0, half_wide + GUTTER)]
        wide = half_wide
        _cut_marks(pages, down=True)
    else:
        places, wide = [(0, 0), (0, half_high + GUTTER)], pages.width
        _cut_marks(pages, down=False)
    for number, place in enumerate(places):
        with pages.at(*place):
            _sheet(pages, match, number % 2, wide, half_high)


def _cut_marks(pages: Pages, down: bool) -> None:
    x, y = pages.width / 2, pages.height / 2
    for start in (0, x - 3, pages.width - 6):
        pages.line((start, y), (start + 6, y))
    for start in (0, y - 3, pages.height - 6) if down else ():
        pages.line((x, start), (x, start + 6))


def _sheet(pages: Pages, match: dict[str, Any], player: int, wide: float, high: float) -> None:
    sheet, roomy = match["sheets"][player], wide > 120
    pages.text(0, 4.5, match["title"], 13, bold=True)
    pages.blank(wide - 45, 4.5, 45, "Date", match["date"], 9)
    pages.blank(0, 13.5, wide, "Name", match["players"][player])

    pages.text(0, 19.5, "Runs", 8, bold=True)
    pages.text(wide, 19.5, match["caption"], 8, align=RIGHT, fit=wide - 12)
    for number, runs in enumerate(sheet["boxes"] + [""] * (10 - len(sheet["boxes"]))):
        x, y = number % 5 * wide / 5, 21.0 + number // 5 * 11
        pages.box(x, y, wide / 5, 11, runs, 14, FIRM)

    pages.text(0, 48, "Penalties", 8, bold=True)
    pages.text(wide, 48, "At the end, each uncrossed box fills a run box.", 6.5, align=RIGHT)
    step, row = (wide + 2) / 4, 9.5
    for number, column in enumerate(sheet["columns"]):
        pages.label(number * step, 49, step - 2, 5, column["name"], 8)
        for down, box in enumerate(column["boxes"]):
            _penalty(pages, box, number * step, 54 + down * row, step - 2, row - 1)
    top = 54 + 3 * row
    pages.box(2 * step, top, 2 * step - 2, row + 1, weight=2 * FIRM)
    pages.text(2 * step + 1.5, top + 6.3, "Total", 9, bold=True)
    pages.label(2 * step + 12, top, 2 * step - 14, row + 1, sheet["total"], 16)

    y = top + row + 2
    for note in NOTES:
        y = pages.paragraph(0, y, wide, note, 9 if roomy else 7) + (0.9 if roomy else 0.4)
    pages.paragraph(0, high - 6.3, wide, f"{match['figures_note']} {match['credit']}", 6.5)


def _penalty(pages: Pages, box: dict[str, Any], x: float, y: float, wide: float, high: float) -> None:
    pages.box(x, y, wide, high)
    if box["card"]:
        pages.label(x, y, wide, high - 2.6, box["runs"], 11)
        pages.label(x, y + high - 3.6, wide, 3, "plus a card", 6.5)
    else:
        pages.label(x, y, wide, high, box["runs"], 11)
    if box["crossed"]:
        pages.line((x, y), (x + wide, y + high), weight=FIRM)
        pages.line((x, y + high), (x + wide, y), weight=FIRM)


def _state_of_play(pages: Pages, match: dict[str, Any], y: float) -> None:
    pages.blank(0, y + 6, pages.width, "Result", match["result"], 13)
    y += 9
    for line in match["notes"]:
        y += 5
        pages.text(0, y, line, 9, fit=pages.width)
    chart.draw_all(pages, match["charts"], y + 8, min(80, pages.height - y - 8))
