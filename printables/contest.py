"""The front page of a contest: its standing and every match."""

from typing import Any

from printables.page import GREEN, Pages

ROW = 13


def draw(pages: Pages, contest: dict[str, Any]) -> None:
    pages.new_page()
    pages.masthead(contest["name"] or contest["title"], pages.width)
    pages.text(0, 17, " v ".join(contest["players"]), 13, fit=pages.width)
    pages.text(0, 22, contest["title"] if contest["name"] else "", 9)
    pages.blank(0, 31, pages.width, "Standing", contest["standing"], 13)
    y = 37.0
    for match in contest["matches"]:
        if y + ROW > pages.height:
            pages.new_page()
            y = 0
        pages.box(0, y, pages.width, ROW - 1, radius=1)
        pages.text(2, y + 5.3, match["label"], 12, display=True, ink=GREEN)
        pages.text(2, y + 10.3, match["date"], 8)
        pages.text(42, y + 5.3, match["verdict"], 10, fit=pages.width - 44)
        pages.text(42, y + 10.3, match["headline"], 9, fit=pages.width - 44)
        y += ROW
