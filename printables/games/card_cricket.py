"""The Playing Card Cricket score sheet: blank, or written in. Two innings stand side by side."""

from typing import Any

from printables import chart
from printables.page import FIRM, RIGHT, Pages

ROWS = 25
CELLS = 10
SQUEEZED = 14  # an over of up to this many deliveries still keeps to one row
ROW = 6.0  # the least that a pen can write in
TOP, HEAD, GUTTER, SIDE = 18, 5, 6, 33
ROWS_ABOVE_CHARTS = 18
SIDE_ROWS = 16  # the height of the fall of wickets and the totals

Row = tuple[object, list[str], object, object]  # over, marks, running runs, running wickets


def draw(pages: Pages, match: dict[str, Any]) -> None:
    every = match["innings"]
    pairs = [every[first : first + 2] for first in range(0, len(every), 2)]
    for pair in pairs:
        rows = [_rows(innings, match["overs"]) for innings in pair]
        most = max(map(len, rows))
        for start in range(0, max(most, 1), ROWS):
            pages.new_page(landscape=True)
            _frame(pages, match)
            on_page = min(ROWS, most - start)
            charts = (
                pair is pairs[-1]
                and start + ROWS >= most
                and on_page <= ROWS_ABOVE_CHARTS
                and match["charts"]
            )
            high = ROW if charts or start else min(9, ROWS * ROW / max(on_page, 1))
            wide = (pages.width - GUTTER) / 2
            for side, innings in enumerate(pair):
                with pages.at(side * (wide + GUTTER), TOP):
                    name = match["players"][side]
                    pages.blank(0, -3, wide, innings["label"] + ", continued" * bool(start), name)
                    _ledger(pages, rows[side][start : start + ROWS], wide - SIDE - 2, high)
                    if not start:
                        _side_column(pages, innings, wide - SIDE)
            if charts:
                top = TOP + HEAD + max(on_page, SIDE_ROWS) * ROW + 3
                chart.draw_all(pages, charts, top, pages.height - 14 - top)


def _frame(pages: Pages, match: dict[str, Any]) -> None:
    end = pages.text(0, 5, match["title"], 13, bold=True)
    pages.text(
        end + 4,
        5,
        " · ".join(filter(None, (match["caption"], match["terms"]))),
        8,
        fit=pages.width - end - 62,
    )
    pages.blank(pages.width - 55, 5, 55, "Date", match["date"], 9)
    pages.blank(0, pages.height - 6.5, pages.width, "Result", match["result"], 12)
    key = "• no run   wd wide   2b byes   B bowled   L l.b.w.   C caught   R run out"
    end = pages.text(0, pages.height - 0.8, key, 6.5)
    small_print = f"The layout is a house design. {match['credit']}"
    pages.text(pages.width, pages.height - 0.8, small_print, 6.5, align=RIGHT, fit=pages.width - end - 4)


def _rows(innings: dict[str, Any], overs: int) -> list[Row]:
    rows: list[Row] = []
    for number, over in enumerate(innings["overs"], 1):
        marks = over["marks"]
        step = SQUEEZED if len(marks) <= SQUEEZED else CELLS
        for start in range(0, len(marks), step):
            runs, wickets = (over["runs"], over["wickets"]) if start + step >= len(marks) else ("", "")
            rows.append(("" if start else number, marks[start : start + step], runs, wickets))
    to_come = range(len(innings["overs"]) + 1, overs + 1) if innings["open"] else ()
    return rows + [(number, [], "", "") for number in to_come]


def _ledger(pages: Pages, rows: list[Row], wide: float, high: float) -> None:
    over, runs, wickets = 7, 11, 9
    balls = wide - over - runs - wickets
    columns = ((0, over), (over, balls), (over + balls, runs), (wide - wickets, wickets))
    for (x, width), heading in zip(columns, ("Over", "Deliveries", "Runs", "Wkts"), strict=True):
        pages.box(x, 0, width, HEAD, heading, 7, FIRM)
    for place, (number, marks, *running) in enumerate(rows):
        y, cells = HEAD + place * high, max(CELLS, len(marks))
        for cell, mark in enumerate(marks + [""] * (cells - len(marks))):
            pages.box(over + cell * balls / cells, y, balls / cells, high, mark, 9)
        for (x, width), text in zip(columns, (number, "", *running), strict=True):
            pages.box(x, y, width, high, text, 9, FIRM)


def _side_column(pages: Pages, innings: dict[str, Any], x: float) -> None:
    pages.box(x, 0, SIDE, HEAD, "Fall of wickets", 7, FIRM)
    row, falls = 6.5, innings["falls"]
    for wicket in range(10):
        y = HEAD + wicket * row
        how, score = falls[wicket] if wicket < len(falls) else ("", "")
        pages.box(x, y, 5, row, wicket + 1, 7)
        pages.box(x + 5, y, 11, row, score, 9)
        pages.box(x + 16, y, SIDE - 16, row)
        for place, letter in enumerate("BLCR"):
            left = x + 16.5 + place * 4
            pages.label(left, y, 4, row, letter, 7.5)
            if letter == how:
                pages.ring(left + 2, y + row / 2, 2.1)
    y = HEAD + 10 * row + 2
    for label, weight in (("Extras", FIRM), ("Overs", FIRM), ("Total", 2 * FIRM)):
        pages.box(x, y, SIDE, 9, weight=weight)
        pages.text(x + 1.2, y + 5.5, label, 7.5, bold=label == "Total")
        pages.label(x + 10, y, SIDE - 10, 9, innings["totals"].get(label, ""), 11)
        y += 9
