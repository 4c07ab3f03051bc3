"""A game's rules on one page: two columns, and the last section as a note across the foot."""

from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph, Table

from printables.lettering import DISPLAY, PLAIN
from printables.page import GREEN, GREY, THIN, TINT, Pages

_TEXT = ParagraphStyle("text", fontName=PLAIN, fontSize=10, leading=13, spaceAfter=5)
_HEADING = ParagraphStyle(
    "heading", _TEXT, fontName=DISPLAY, fontSize=17, leading=20, spaceBefore=9, textColor=GREEN
)
_NOTE = ParagraphStyle("note", _TEXT, fontSize=8, leading=10, textColor=GREY)
GUTTER = 6


def draw(pages: Pages, card: dict[str, Any]) -> None:
    pages.new_page()
    pages.masthead(f"{card['title']}: the rules", pages.width)
    pages.text(0, pages.height - 0.8, card["credit"], 7, fit=pages.width, ink=GREY)
    *body, readings = card["sections"]
    foot = _paragraph(f"{readings['title']}. {' '.join(readings['parts'])}", _NOTE)
    foot_high = foot.wrap(pages.width * mm, pages.height * mm)[1]
    foot.drawOn(pages.canvas, 0, (5 - pages.height) * mm)
    wide, high = (pages.width - GUTTER) / 2 * mm, (pages.height - 21) * mm - foot_high
    sections = [_section(section, wide) for section in body]
    heights = [sum(part.wrap(wide, high)[1] + 4 for part in section) for section in sections]
    turn = min(range(len(sections)), key=lambda at: abs(sum(heights[:at]) - sum(heights[at:])))
    for x, column in ((0, sections[:turn]), (wide + GUTTER * mm, sections[turn:])):
        frame = Frame(x, -high - 13 * mm, wide, high, 0, 0, 0, 0)
        parts = [part for section in column for part in section]
        frame.addFromList([KeepInFrame(wide, high, parts, mode="shrink")], pages.canvas)


def _section(section: dict[str, Any], wide: float) -> list[Flowable]:
    parts: list[Flowable] = [Paragraph(escape(section["title"]), _HEADING)]
    for part in section["parts"]:
        parts.append(_paragraph(part) if isinstance(part, str) else _table(part, wide))
    return parts


def _paragraph(text: str, style: ParagraphStyle = _TEXT) -> Paragraph:
    return Paragraph(escape(text), style)


def _table(rows: list[list[str]], wide: float) -> Table:
    is_grid = len(rows[0]) > 4
    style: list[Any] = [
        ("GRID", (0, 0), (-1, -1), THIN, GREY),
        ("BACKGROUND", (0, 0), (-1, 0), TINT),
        ("FONT", (0, 0), (-1, -1), PLAIN, 9, 10),
        ("FONT", (0, 0), (0, 0 if rows[0][0] else -1), DISPLAY, 10, 11),
        ("FONT", (0, 0), (-1, 0), DISPLAY, 11, 12),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("ALIGN", (0, 0), (-1, -1), "CENTER" if is_grid else "LEFT"),
        *((f"{side}PADDING", (0, 0), (-1, -1), 2) for side in ("TOP", "BOTTOM", "LEFT", "RIGHT")),
    ]
    cells: list[Any] = (
        rows if is_grid else [rows[0], *([_paragraph(cell) for cell in row] for row in rows[1:])]
    )
    return Table(cells, [wide / len(rows[0])] * len(rows[0]), style=style, spaceAfter=5)
