"""A knockout's wall chart: its bracket, with room for the names and scores to come."""

from typing import Any

from printables.competition import begin_page, bottom, player
from printables.page import FIRM, GREEN, RIGHT, Pages, baseline

OPENERS_ON_A_PAGE = 8
JOIN = 8  # the gap between rounds, where the lines meet

Round = dict[str, Any]


def draw(pages: Pages, chart: dict[str, Any]) -> None:
    """Draw a knockout's bracket. A big one has a page per sixteen places, and one for the last two rounds."""
    rounds = chart["rounds"]
    sections = len(rounds[0]["fixtures"]) // OPENERS_ON_A_PAGE
    if sections > 1:
        for section in range(sections):
            top = begin_page(pages, chart, f"Part {section + 1} of {sections + 1}", landscape=True)
            _tree(pages, [_share(round, section, sections) for round in rounds[:-2]], top)
        rounds = rounds[-2:]
    top = begin_page(pages, chart, "The last rounds" if sections > 1 else "", landscape=True)
    wide = _tree(pages, rounds, top)
    pages.blank(pages.width - wide, bottom(pages) - 12, wide, "Champion", chart["champion"], 18)


def _share(round: Round, section: int, sections: int) -> Round:
    each = len(round["fixtures"]) // sections
    return round | {"fixtures": round["fixtures"][section * each : (section + 1) * each]}


def _tree(pages: Pages, rounds: list[Round], top: float) -> float:
    """Draw these rounds as a bracket across the page, and return the width of one round."""
    wide, depth = (pages.width + JOIN) / len(rounds) - JOIN, bottom(pages) - top - 7
    high = min(32, depth / len(rounds[0]["fixtures"]) - 3)
    for column, round in enumerate(rounds):
        pitch = depth / len(round["fixtures"])
        with pages.at(column * (wide + JOIN), top + 7):
            pages.text(0, -1.5, round["name"], 14, display=True, ink=GREEN)
            for index, fixture in enumerate(round["fixtures"]):
                middle = (index + 0.5) * pitch
                _fixture(pages, fixture, middle - high / 2, wide, high)
                if column < len(rounds) - 1:
                    meeting, bend = middle + pitch * (-0.5 if index % 2 else 0.5), wide + JOIN / 2
                    pages.line(
                        (wide, middle), (bend, middle), (bend, meeting), (wide + JOIN, meeting), weight=FIRM
                    )
    return wide


def _fixture(pages: Pages, fixture: dict[str, Any], y: float, wide: float, high: float) -> None:
    margin, score, half = 6, wide * 0.25, high / 2
    name, size = wide - margin - score, min(18, half * 1.15)
    pages.box(0, y, margin, high, fixture["number"], tinted=True)
    pages.box(0, y, wide, high, weight=FIRM)
    if fixture["note"]:
        pages.text(0, y + high + size / 4.4, fixture["note"], size * 0.65, fit=wide)
    for seat, side in enumerate(fixture["sides"]):
        top = y + seat * half
        pages.box(margin, top, name, half)
        pages.box(margin + name, top, score, half, side["score"], size + 2)
        if side["known"]:
            player(pages, side, margin + 1.5, baseline(top, half, size), name - 3, size)
        else:
            pages.text(margin + name - 1, top + 2.6, side["name"], 6.5, align=RIGHT)
