"""The Playing Card Cricket score sheet: blank, or written in. Two innings stand side by side."""

from printables import chart, qr_code
from printables.games import cricket_batting_card, cricket_innings
from printables.games.cricket_innings import ROWS, Facts
from printables.page import CENTRE, FIRM, GREEN, GREY, RIGHT, Pages

TOP, GUTTER, FOOT = 18.5, 6, 15.4
TABLE_TITLE, TABLE_ROW, TABLE_ACROSS = 5, 5.4, 7
TABLE_HIGH = TABLE_TITLE + 4 * TABLE_ROW
INNINGS_ABOVE_CHART = 2


def draw(pages: Pages, match: Facts) -> None:
    every = match["innings"]
    has_cards = any(each["card"] for each in every)
    for first in range(0, len(every), 2):
        pair = every[first : first + 2]
        _ledgers(pages, match, pair)
        if any(each["card"] for each in pair):
            _cards(pages, match, pair)
    if match["chart"] and (len(every) > INNINGS_ABOVE_CHART or not has_cards):
        _new_page(pages, match)
        chart.draw(pages, match["chart"], TOP - 4, pages.height - TOP)
    if match["key"]["grids"] and not match["result"]:
        _page_of_grids(pages, match)


def _ledgers(pages: Pages, match: Facts, pair: list[Facts]) -> None:
    rows = [cricket_innings.rows_of(each, match["overs"]) for each in pair]
    most, table = max(1, *map(len, rows)), match["key"]["by_second_card"]
    for start in range(0, most, ROWS):
        wide, high = _new_page(pages, match), pages.height - TOP - FOOT
        _foot(pages, match)
        # The runs table and the code each take the corner of an innings.
        corner = max(TABLE_HIGH * bool(table), (qr_code.HIGH + qr_code.QUIET - FOOT) * bool(match["link"]))
        for side, each in enumerate(pair):
            if start and start >= len(rows[side]):
                continue
            with pages.at(side * (wide + GUTTER), TOP):
                _heading(pages, each, match["players"][side], wide, is_continued=bool(start))
                if start:
                    cricket_innings.continued(
                        pages, rows[side][start : start + ROWS], wide, high, most - start
                    )
                else:
                    cricket_innings.draw(pages, each, rows[side][:ROWS], min(most, ROWS), wide, high, corner)
        if table:
            with pages.at(wide - cricket_innings.SIDE, TOP + high - TABLE_HIGH):
                _short_table(pages, table)


def _heading(pages: Pages, each: Facts, player: str, wide: float, is_continued: bool) -> None:
    """Draw an innings' heading, with its target or its lead if it has one."""
    label, figure = ("", "") if is_continued else each["standing"]
    pages.blank(0, -2.5, wide - 31 * bool(label), each["label"] + ", continued" * is_continued, player)
    if label:
        pages.text(wide - 17.5, -2.5, label, 11, display=True, align=RIGHT, ink=GREEN)
        pages.box(wide - 16, -7.6, 16, 6.4, figure, 13, FIRM, radius=1)


def _cards(pages: Pages, match: Facts, pair: list[Facts]) -> None:
    wide, end = _new_page(pages, match), 0.0
    for side, each in enumerate(pair):
        if each["card"]:
            with pages.at(side * (wide + GUTTER), TOP):
                pages.blank(0, -2.5, wide, each["label"], match["players"][side])
                end = max(end, TOP + cricket_batting_card.draw(pages, each["card"], wide) + 3)
    if len(match["innings"]) <= INNINGS_ABOVE_CHART:
        chart.draw(pages, match["chart"], end, min(85, pages.height - 4 - end))


def _new_page(pages: Pages, match: Facts) -> float:
    """Start a page with its heading and small print, and return the width of an innings."""
    pages.new_page(landscape=True)
    end = pages.masthead(match["title"], pages.width) + 5
    pages.blank(end, 7, 42, "Date", match["date"], 9)
    pages.blank(end + 46, 7, pages.width - end - 46, "Result", match["result"])
    pages.text(pages.width, 2.2, match["caption"], 8, align=RIGHT, fit=pages.width - end)
    small_print = filter(None, (match["terms"], f"The layout is a house design. {match['credit']}"))
    pages.text(0, pages.height - 0.5, " · ".join(small_print), 6.5, fit=_beside_code(pages), ink=GREY)
    return (pages.width - GUTTER) / 2


def _beside_code(pages: Pages) -> float:
    return pages.width - qr_code.WIDE - 2 * qr_code.QUIET


def _foot(pages: Pages, match: Facts) -> None:
    """Draw the foot of the page: the key to the cards, and the QR code if there is one."""
    for place, (label, words) in enumerate(match["key"]["lines"]):
        y = pages.height - FOOT + 4 + 3.7 * place
        pages.text(0, y, label, 10, display=True, ink=GREEN)
        pages.text(11, y, words, 7.5, fit=_beside_code(pages) - 11)
    if match["link"]:
        qr_code.draw(pages, match["link"], pages.width, pages.height - qr_code.HIGH)


def _short_table(pages: Pages, runs_by_rank: list[tuple[str, int]]) -> None:
    pages.text(0, TABLE_TITLE - 1, "Runs, by the second card", 11, display=True, ink=GREEN)
    step = cricket_innings.SIDE / TABLE_ACROSS
    for place, (rank, runs) in enumerate(runs_by_rank):
        with pages.at(place % TABLE_ACROSS * step, TABLE_TITLE + place // TABLE_ACROSS * 2 * TABLE_ROW):
            pages.box(0, 0, step, TABLE_ROW, tinted=True)
            pages.text(step / 2, TABLE_ROW - 1, rank, 14, display=True, align=CENTRE, ink=GREY)
            pages.box(0, TABLE_ROW, step, TABLE_ROW, runs, 16)
            pages.box(0, 0, step, 2 * TABLE_ROW, weight=FIRM)


def _page_of_grids(pages: Pages, match: Facts) -> None:
    """Draw the players' own runs table, large enough to read from across the table."""
    grids = match["key"]["grids"]
    pages.new_page(landscape=True)
    pages.masthead(f"{match['title']}: your own runs table", pages.width)
    wide = (pages.width + GUTTER) / len(grids) - GUTTER
    for side, (title, grid) in enumerate(grids.items()):
        step, high = wide / len(grid), (pages.height - TOP) / len(grid)
        with pages.at(side * (wide + GUTTER), TOP):
            pages.text(0, -2.5, f"{title}: first card down, second across", 14, display=True, ink=GREEN)
            for down, row in enumerate(grid):
                for across, cell in enumerate(row):
                    pages.box(across * step, down * high, step, high, cell, 24, tinted=not (down and across))
