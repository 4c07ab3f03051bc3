"""The Playing Card Cricket score sheet: blank, or written in. Two innings stand side by side."""

from typing import Any

from printables import batting_card, chart
from printables.page import CENTRE, FIRM, RIGHT, Pages

ROWS = 25
CELLS = 10
SQUEEZED = 14  # an over of up to this many deliveries still keeps to one row
ROW = 6.0  # the least that a pen can write in
TOP, HEAD, GUTTER, FOOT = 16.5, 6.5, 6, 14
OVER, RUNS, WICKETS = 7, 10.5, 9.5  # the columns beside the deliveries
SIDE = 37.3  # the widest that leaves a pen its boxes on Letter
INNINGS_ABOVE_CHARTS = 2

Row = tuple[object, list[str], object, object]  # over, marks, running runs, running wickets
Facts = dict[str, Any]


def draw(pages: Pages, match: Facts) -> None:
    every = match["innings"]
    for first in range(0, len(every), 2):
        pair = every[first : first + 2]
        _ledgers(pages, match, pair)
        if any(innings["card"] for innings in pair):
            _cards(pages, match, pair)
    if match["charts"] and len(every) > INNINGS_ABOVE_CHARTS:
        _new_page(pages, match)
        chart.draw_all(pages, match["charts"], TOP - 4, pages.height - FOOT - TOP)


def _ledgers(pages: Pages, match: Facts, pair: list[Facts]) -> None:
    rows = [_rows(innings, match["overs"]) for innings in pair]
    most = max(1, *map(len, rows))
    for start in range(0, most, ROWS):
        wide = _new_page(pages, match)
        high = ROW if start else min(9, ROWS * ROW / min(ROWS, most))
        for side, innings in enumerate(pair):
            if start and start >= len(rows[side]):
                continue
            with pages.at(side * (wide + GUTTER), TOP):
                label = innings["label"] + ", continued" * bool(start)
                pages.blank(0, -2.5, wide, f"{label}:", match["players"][side])
                _ledger(pages, rows[side][start : start + ROWS], wide - SIDE - 2, high)
                if not start:
                    end = _side_column(pages, innings, wide - SIDE)
                    _reminders(pages, match["reminders"][side], wide - SIDE, end + 1)


def _cards(pages: Pages, match: Facts, pair: list[Facts]) -> None:
    wide, end = _new_page(pages, match), 0.0
    for side, innings in enumerate(pair):
        if innings["card"]:
            with pages.at(side * (wide + GUTTER), TOP):
                pages.blank(0, -2.5, wide, f"{innings['label']}:", match["players"][side])
                end = max(end, TOP + batting_card.draw(pages, innings["card"], wide) + 3)
    if len(match["innings"]) <= INNINGS_ABOVE_CHARTS:
        chart.draw_all(pages, match["charts"], end, min(85, pages.height - FOOT - end))


def _new_page(pages: Pages, match: Facts) -> float:
    """With its heading and foot. Gives the width of an innings."""
    pages.new_page(landscape=True)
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
    key = "• no run   wd wide   2b byes   B L C R wicket.   Runs and Wkts are running totals."
    end = pages.text(0, pages.height - 0.8, key, 6.5)
    small_print = f"The layout is a house design. {match['credit']}"
    pages.text(pages.width, pages.height - 0.8, small_print, 6.5, align=RIGHT, fit=pages.width - end - 4)
    return (pages.width - GUTTER) / 2


def _rows(innings: Facts, overs: int) -> list[Row]:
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
    balls = wide - OVER - RUNS - WICKETS
    columns: tuple[tuple[float, float], ...] = (
        (0, OVER),
        (OVER, balls),
        (OVER + balls, RUNS),
        (wide - WICKETS, WICKETS),
    )
    for (x, width), heading in zip(columns[:2], ("Over", "Deliveries"), strict=True):
        pages.box(x, 0, width, HEAD, heading, 7, FIRM)
    for (x, width), heading in zip(columns[2:], ("Runs", "Wkts"), strict=True):
        pages.box(x, 0, width, HEAD, weight=FIRM)
        pages.text(x + width / 2, 3, heading, 7, align=CENTRE)
        pages.text(x + width / 2, 5.5, "so far", 6.5, align=CENTRE)
    for place, (number, marks, *running) in enumerate(rows):
        y, cells = HEAD + place * high, max(CELLS, len(marks))
        for cell, mark in enumerate(marks + [""] * (cells - len(marks))):
            pages.box(OVER + cell * balls / cells, y, balls / cells, high, mark, 9)
        for (x, width), text in zip(columns, (number, "", *running), strict=True):
            pages.box(x, y, width, high, text, 9, FIRM)


def _side_column(pages: Pages, innings: Facts, x: float) -> float:
    """The fall of wickets and the totals. Gives where they end."""
    pages.box(x, 0, SIDE, HEAD, "Fall of wickets", 7, FIRM)
    falls = innings["falls"]
    for wicket in range(10):
        y = HEAD + wicket * ROW
        how, score = falls[wicket] if wicket < len(falls) else ("", "")
        pages.box(x, y, 5, ROW, wicket + 1, 7)
        pages.box(x + 5, y, 12, ROW, score, 9)
        pages.box(x + 17, y, SIDE - 17, ROW)
        for place, letter in enumerate("BLCR"):
            left = x + 17.25 + place * 5
            pages.label(left, y, 5, ROW, letter, 7.5)
            if letter == how:
                pages.ring(left + 2.5, y + ROW / 2, 2.1)
    y = HEAD + 10 * ROW + 1.5
    for label, weight in (("Extras", FIRM), ("Overs", FIRM), ("Total", 2 * FIRM)):
        pages.box(x, y, SIDE, 7.5, weight=weight)
        pages.text(x + 1.2, y + 4.7, label, 7.5, bold=label == "Total")
        pages.label(x + 10, y, SIDE - 10, 7.5, innings["totals"].get(label, ""), 11)
        y += 7.5
    return y


def _reminders(pages: Pages, reminders: list[Facts], x: float, y: float) -> None:
    has_grid = any(reminder["grid"] for reminder in reminders)
    lines = sum(1 + len(reminder["lines"]) for reminder in reminders)
    step, size = (2.75, 6.5) if has_grid else (min(4.2, 60 / lines), 7)
    for reminder in reminders:
        y += step + 0.6
        pages.text(x, y, reminder["title"], size, bold=True, fit=SIDE)
        for cards, result in reminder["lines"]:
            y += step
            taken = pages.text(x + SIDE, y, result, size, align=RIGHT)
            pages.text(x, y, cards, size, fit=SIDE - taken - 0.5)
            if not has_grid:
                pages.line((x, y + 1), (x + SIDE, y + 1))
        y = _grid(pages, reminder["grid"], x, y)


def _grid(pages: Pages, rows: list[list[str]], x: float, y: float) -> float:
    for number, row in enumerate(rows):
        y += 2.6
        for place, cell in enumerate(row):
            size = 6 if len(cell) < 2 else 5  # only the rank 10 has two figures
            middle = x + (place + 0.5) * SIDE / len(row)
            pages.text(middle, y, cell, size, bold=not (number and place), align=CENTRE)
        pages.line((x, y + 0.45), (x + SIDE, y + 0.45))
    return y
