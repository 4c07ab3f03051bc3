"""The Ten Wickets score sheet: blank, or written in."""

from typing import Any, NamedTuple

from printables import chart, qr_code
from printables.page import FIRM, GREEN, GREY, RED, RIGHT, Pages

GUTTER, GAP = 10, 1.2
IN_PLAY = (
    "Given a winning bid? Mark your own sheet: the bid in your next run box, and one cross.",
    "Pinch hitter: the top box left in any column.",
    "Tail-ender: the bottom box left in the rightmost column that has one.",
    "Forced take: add it to the last run box. No cross.",
)
AT_THE_END = (
    "1. Pick up your bids from the table.",
    "2. Write each uncrossed penalty in an empty run box.",
    "3. For each “+ a card”, add one drawn from your opponent’s hand.",
    "4. Add up your ten run boxes. The higher total wins.",
)


class Sizes(NamedTuple):
    run_box: float
    penalty: float
    figures: float
    notes: float


ROOMY, SMALL = Sizes(15, 8.2, 17, 7.5), Sizes(11, 7, 13, 6.2)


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
    sheet, sizes = match["sheets"][player], ROOMY if wide > 120 else SMALL
    end = pages.masthead(match["title"], wide) + 4
    pages.blank(max(end, wide - 55), 7, min(55, wide - end), "Date", match["date"], 9)
    pages.blank(0, 16.6, wide, "Name", match["players"][player])
    pages.text(wide, 20.4, match["caption"], 7, align=RIGHT, fit=wide)
    y = _run_boxes(pages, sheet, 21.5, wide, sizes)
    y = _penalties(pages, sheet, y, wide, sizes)
    if match["link"]:
        qr_code.draw(pages, match["link"], wide, y - sizes.penalty + qr_code.QUIET)
    small_print = f"{match['figures_note']} {match['credit']}"
    pages.paragraph(0, high - (3 if sizes is ROOMY else 5.6), wide, small_print, 6, GREY)
    if sizes is ROOMY:
        _notes(pages, "In play", IN_PLAY, 0, y, 0.4 * wide, sizes.notes)
        _notes(pages, "At the end", AT_THE_END, 0.43 * wide, y, 0.4 * wide, sizes.notes)
    else:
        y = _notes(pages, "In play", IN_PLAY, 0, y, wide - qr_code.WIDE - 3, sizes.notes)
        _notes(pages, "At the end", AT_THE_END, 0, y, wide, sizes.notes)


def _run_boxes(pages: Pages, sheet: dict[str, Any], y: float, wide: float, sizes: Sizes) -> float:
    """Draw a sheet's ten run boxes and its total, and return the y at which they end."""
    step, pitch = wide / 6.3, sizes.run_box + GAP
    for number, runs in enumerate(sheet["boxes"] + [""] * (10 - len(sheet["boxes"]))):
        with pages.at(number % 5 * step, y + number // 5 * pitch):
            pages.box(0, 0, step - GAP, sizes.run_box, runs, sizes.figures + 3, 2 * FIRM / 3, radius=0.8)
            pages.text(0.8, 2.5, "" if runs else number + 1, 6, ink=GREY)
    with pages.at(5 * step + GAP, y):
        across, down = 1.3 * step - GAP, 2 * pitch - GAP
        pages.box(0, 0, across, down, weight=2 * FIRM, radius=1.5)
        pages.text(1.6, 5, "Total", sizes.figures - 1, display=True, ink=GREEN)
        pages.label(0, 5, across, down - 5, sheet["total"], 2 * sizes.figures)
    return y + 2 * pitch


def _penalties(pages: Pages, sheet: dict[str, Any], y: float, wide: float, sizes: Sizes) -> float:
    """Draw a sheet's four columns of penalty boxes with any crosses, and return the y at which they end."""
    step, top = (wide + 2 * GAP) / 4, y + 5
    across, down = step - 2 * GAP, sizes.penalty - GAP * 2 / 3
    for number, column in enumerate(sheet["columns"]):
        pages.label(number * step, y, across, 5, column["name"], sizes.figures - 3)
        for row, box in enumerate(column["boxes"]):
            with pages.at(number * step, top + row * sizes.penalty):
                worth = f"{box['runs']}{' + a card' * box['card']}"
                pages.box(0, 0, across, down, worth, sizes.figures - 1, tinted=True, radius=0.8)
                for start, end in ((0, down), (down, 0)) if box["crossed"] else ():
                    pages.line((0, start), (across, end), weight=1.5 * FIRM, ink=RED)
    return top + 4 * sizes.penalty


def _notes(
    pages: Pages, title: str, notes: tuple[str, ...], x: float, y: float, wide: float, size: float
) -> float:
    y += size * 0.55
    pages.text(x, y, title, size + 4, display=True, ink=GREEN)
    y += 0.4
    for note in notes:
        y = pages.paragraph(x, y, wide, note, size) + 0.2
    return y + 1.4


def _state_of_play(pages: Pages, match: dict[str, Any], y: float) -> None:
    pages.blank(0, y + 6, pages.width, "Result", match["result"], 13)
    y += 9
    for line in match["notes"]:
        y += 5
        pages.text(0, y, line, 9, fit=pages.width)
    chart.draw(pages, match["chart"], y + 8, min(80, pages.height - y - 8))
