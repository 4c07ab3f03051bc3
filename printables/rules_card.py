"""A game's rules on one page."""

from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph, Table

from printables.lettering import BOLD, PLAIN
from printables.page import THIN, Pages

_TEXT = ParagraphStyle("text", fontName=PLAIN, fontSize=10, leading=13, spaceAfter=5)
_HEADING = ParagraphStyle("heading", _TEXT, fontName=BOLD, fontSize=12, spaceBefore=9, spaceAfter=6)
_NOTE = ParagraphStyle("note", _TEXT, fontSize=8, leading=10, textColor=HexColor("#444444"))
GUTTER = 6


def draw(pages: Pages, card: dict[str, Any]) -> None:
    pages.new_page()
    pages.text(0, 6, f"{card['title']}: the rules", 16, bold=True)
    pages.text(0, pages.height - 0.8, card["credit"], 7, fit=pages.width)
    wide, high = (pages.width - GUTTER) / 2 * mm, (pages.height - 14) * mm
    sections = [_section(section, wide) for section in card["sections"]]
    heights = [sum(part.wrap(wide, high)[1] + 4 for part in section) for section in sections]
    turn = min(range(len(sections)), key=lambda at: abs(sum(heights[:at]) - sum(heights[at:])))
    for x, column in ((0, sections[:turn]), (wide + GUTTER * mm, sections[turn:])):
        frame = Frame(x, -high - 10 * mm, wide, high, 0, 0, 0, 0)
        parts = [part for section in column for part in section]
        frame.addFromList([KeepInFrame(wide, high, parts, mode="shrink")], pages.canvas)


def _section(section: dict[str, Any], wide: float) -> list[Flowable]:
    parts: list[Flowable] = [Paragraph(escape(section["title"]), _HEADING)]
    for part in section["parts"]:
        parts.append(_paragraph(part) if isinstance(part, str) else _table(part, wide))
    return parts + [Paragraph(escape(note), _NOTE) for note in section["notes"]]


def _paragraph(text: str) -> Paragraph:
    return Paragraph(escape(text), _TEXT)


def _table(rows: list[list[str]], wide: float) -> Table:
    is_grid = len(rows[0]) > 4
    style: list[Any] = [
        ("GRID", (0, 0), (-1, -1), THIN, "black"),
        ("FONT", (0, 0), (-1, -1), PLAIN, 9, 10),
        ("FONT", (0, 0), (0, 0 if rows[0][0] else -1), BOLD, 9, 10),
        ("FONT", (0, 0), (-1, 0), BOLD, 9, 10),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("ALIGN", (0, 0), (-1, -1), "CENTER" if is_grid else "LEFT"),
        *((f"{side}PADDING", (0, 0), (-1, -1), 2) for side in ("TOP", "BOTTOM", "LEFT", "RIGHT")),
    ]
    cells: list[Any] = (
        rows if is_grid else [rows[0], *([_paragraph(cell) for cell in row] for row in rows[1:])]
    )
    return Table(cells, [wide / len(rows[0])] * len(rows[0]), style=style, spaceAfter=5)
