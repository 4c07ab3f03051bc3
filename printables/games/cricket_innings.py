"""An innings on cricket's score sheet: its overs, a strip of runs to mark off, its wickets and its total."""

from typing import Any

from printables.page import CENTRE, FIRM, GREEN, GREY, RED, THIN, Pages, baseline

ROWS = 25
BALLS, CELLS = 6, 10  # the rest are for an over that wides make longer
SQUEEZED = 14  # an over of up to this many deliveries still keeps to one row
STRIP = 200
PEN = 6.0  # the least box that a pen can write in
HEAD, GAP, TOTALS = 5, 1.6, 10
SIDE = 40.4  # the widest that leaves a pen its boxes on Letter
TALLEST_ROW = 11
BELOW = 70  # the least room for all that goes under a short innings' overs

Row = tuple[object, list[str], object, object]  # over, marks, running runs, running wickets
Facts = dict[str, Any]


def rows_of(innings: Facts, overs: int) -> list[Row]:
    rows: list[Row] = []
    for number, over in enumerate(innings["overs"], 1):
        marks = over["marks"]
        step = SQUEEZED if len(marks) <= SQUEEZED else CELLS
        for start in range(0, len(marks), step):
            runs, wickets = (over["runs"], over["wickets"]) if start + step >= len(marks) else ("", "")
            rows.append(("" if start else number, marks[start : start + step], runs, wickets))
    to_come = range(len(innings["overs"]) + 1, overs + 1) if innings["open"] else ()
    return rows + [(number, [], "", "") for number in to_come]


def draw(
    pages: Pages, innings: Facts, rows: list[Row], most: int, wide: float, high: float, corner: float
) -> None:
    """Draw an innings with room for `most` rows, leaving `corner` clear. Few overs get the whole width."""
    row = min(TALLEST_ROW, (high - corner - BELOW - HEAD) / most)
    pages.text(2, HEAD + 5, innings["note"], 8)
    if row >= PEN:
        _overs(pages, rows, wide, row)
        x, y, across = 0.0, HEAD + most * row + GAP, 20
    else:
        _overs(pages, rows, wide - SIDE - GAP, (high - HEAD) / most)
        x, y, across = wide - SIDE, 0, 10
    with pages.at(x, y):
        _summing_up(pages, innings, wide - x, high - corner - y, across)


def continued(pages: Pages, rows: list[Row], wide: float, high: float, most: int) -> None:
    _overs(pages, rows, wide - SIDE - GAP, min(TALLEST_ROW, (high - HEAD) / min(most, ROWS)))


def _overs(pages: Pages, rows: list[Row], wide: float, high: float) -> None:
    cell = wide / 14
    over, runs, wickets, size = cell, 1.6 * cell, 1.4 * cell, min(16, 5 + min(cell, high))
    columns = ((0, over), (over, CELLS * cell), (wide - runs - wickets, runs), (wide - wickets, wickets))
    wides = over + BALLS * cell
    headings = (columns[0], (over, BALLS * cell), (wides, (CELLS - BALLS) * cell), *columns[2:])
    for (x, width), heading in zip(headings, ("Over", "Six balls", "For wides", "Runs", "Wkts"), strict=True):
        pages.box(x, 0, width, HEAD, heading, 9, FIRM, tinted=True)
    for place, (number, marks, *running) in enumerate(rows):
        y, cells = HEAD + place * high, max(CELLS, len(marks))
        step = CELLS * cell / cells
        for ball, mark in enumerate(marks + [""] * (cells - len(marks))):
            pages.box(over + ball * step, y, step, high, mark, size, tinted=ball >= BALLS)
        pages.line((over + BALLS * step, y), (over + BALLS * step, y + high), weight=FIRM)
        for column, ((x, width), text) in enumerate(zip(columns, (number, "", *running), strict=True)):
            pages.box(x, y, width, high, text, size, FIRM if column == 1 else THIN, tinted=not column)


def _summing_up(pages: Pages, innings: Facts, wide: float, high: float, across: int) -> None:
    """Draw the fall of wickets and totals, under a runs strip (`across` to a row) that fills the rest."""
    falls_across, fall = (5, PEN + 0.5) if across > 10 else (2, PEN)
    falls = HEAD + 10 // falls_across * fall
    totals = TOTALS if across > 10 else TOTALS + PEN + 1
    y = high - falls - totals - 2 * GAP
    _strip(pages, innings["runs"], wide, y, across)
    with pages.at(0, y + GAP):
        _falls(pages, innings["falls"], wide, fall, falls_across)
    with pages.at(0, high - totals):
        _totals(pages, innings["totals"], wide, is_one_row=across > 10)


def _strip(pages: Pages, runs: int, wide: float, high: float, across: int) -> None:
    """Draw the strip of 200 runs, marked off up to `runs`. A higher score shows its last time round."""
    before = max(0, runs - 1) // STRIP * STRIP
    heading = f"Each run after the first {before}" if before else "Mark off each run"
    pages.box(0, 0, wide, HEAD, heading, 9, FIRM, tinted=True)
    step, row = wide / across, (high - HEAD) * across / STRIP
    for column in range(1, across):
        pages.line((column * step, HEAD), (column * step, high), weight=THIN if column % 10 else FIRM)
    for down in range(1, STRIP // across):
        pages.line((0, HEAD + down * row), (wide, HEAD + down * row))
    pages.box(0, HEAD, wide, high - HEAD, weight=FIRM)
    size = min(11, 1.75 * step, 2.3 * row)
    for place, number in enumerate(range(before + 1, before + STRIP + 1)):
        x, y, ink = place % across * step, HEAD + place // across * row, GREY if number % 10 else GREEN
        middle = x + step / 2, baseline(y, row, size)
        pages.text(*middle, number, size, display=True, align=CENTRE, fit=step - 0.4, ink=ink)
        if number <= runs:
            pages.line((x, y + row), (x + step, y), weight=FIRM, ink=RED)


def _falls(pages: Pages, falls: list[tuple[str, int]], wide: float, high: float, across: int) -> None:
    pages.box(0, 0, wide, HEAD, "Fall of wickets", 9, FIRM, tinted=True)
    step = wide / across
    score, letter = 0.42 * step, 0.14 * step
    for wicket in range(10):
        how, fell_at = falls[wicket] if wicket < len(falls) else ("", "")
        column, row = divmod(wicket, 5) if across < 5 else divmod(wicket, 5)[::-1]
        with pages.at(column * step, HEAD + row * high):
            pages.box(0, 0, step, high, weight=FIRM)
            pages.text(0.5, 2.1, wicket + 1, 6, display=True, ink=GREY)
            pages.box(0, 0, score, high)
            pages.label(1.2, 0.4, score - 1.2, high, fell_at, 10)
            for place, each in enumerate("BLCR"):
                left = score + 0.2 + place * letter
                pages.label(left, 0, letter, high, each, 8)
                if each == how:
                    pages.ring(left + letter / 2, high / 2, 1.6)


def _totals(pages: Pages, totals: Facts, wide: float, is_one_row: bool) -> None:
    part, down = (wide / 4, TOTALS) if is_one_row else ((wide + 1) / 2, PEN)
    boxes = {
        "Extras": (0, 0, part - 1, down),
        "Overs": (part, 0, part - 1, down),
        "Total": (wide / 2, 0, wide / 2, TOTALS) if is_one_row else (0, PEN + 1, wide, TOTALS),
    }
    for label, (x, y, across, high) in boxes.items():
        weight, size, figures = (2 * FIRM, 13, 20) if label == "Total" else (THIN, 9, 12)
        pages.box(x, y, across, high, weight=weight, radius=1.2)
        used = pages.text(x + 1.2, baseline(y, high, size), label, size, display=True, ink=GREEN)
        pages.label(x + used + 1.5, y, across - used - 2, high, totals.get(label, ""), figures)
