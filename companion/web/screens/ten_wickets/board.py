"""What Ten Wickets' two sheets ask for."""

from itertools import pairwise
from typing import NamedTuple

from companion.games.ten_wickets.commentary import penalty_words, standing, what_was_kept
from companion.games.ten_wickets.last_cards import is_hand_empty, stakes
from companion.games.ten_wickets.match import WICKETS, State
from companion.games.ten_wickets.sheet import COLUMN_PLACES, PLACES, Penalties, Sheet, owed
from companion.web.screens.ten_wickets.match import TenWicketsMatch

__all__ = [
    "WICKETS",
    "is_hand_empty",
    "penalty_words",
    "stakes",
    "standing",
    "what_was_kept",
]  # passed on to the templates


HEADINGS = {"opener": "Open", "middle-order": "Mid", "keeper": "Keep", "all-rounder": "All-r"}


class MarkedSheet(NamedTuple):
    """A sheet, with the number of the entry behind each mark."""

    sheet: Sheet
    penalties: Penalties
    in_play: bool
    crossed_by: tuple[int, ...]  # in the order crossed, which is that of the run boxes
    drawn_by: tuple[int, ...]

    def run_boxes(self) -> list[tuple[str, int | None, bool]]:
        """Each with its text, its entry, and whether a penalty fills it."""
        boxes: list[tuple[str, int | None, bool]] = [
            (str(runs), entry, False) for runs, entry in zip(self.sheet.boxes, self.crossed_by, strict=True)
        ]
        drawn = iter(self.drawn_by)
        for box in () if self.in_play else owed(self.sheet, self.penalties):
            boxes.append((penalty_words(box), None if box.card is None else next(drawn), True))
        return boxes + [("", None, False)] * (len(PLACES) - len(boxes))

    def columns(self) -> list[tuple[str, tuple[tuple[str, int | None], ...]]]:
        """Each heading and its boxes, with the entry that crossed them."""
        crossed_by = dict(zip(self.sheet.crossed, self.crossed_by, strict=True))
        return [
            (
                HEADINGS[column],
                tuple((self.penalties.at(place).mark, crossed_by.get(place)) for place in places),
            )
            for column, places in COLUMN_PLACES.items()
        ]


def marked_sheets(match: TenWicketsMatch) -> list[MarkedSheet]:
    state: State = match.state
    crossed_by: list[list[int]] = [[], []]
    drawn_by: list[list[int]] = [[], []]
    for number, (before, after) in enumerate(pairwise(match.history), 1):
        if after.sheets is not before.sheets:
            for crosses, cards, sheet in zip(crossed_by, drawn_by, after.sheets, strict=True):
                crosses += [number] * (len(sheet.crossed) - len(crosses))
                cards += [number] * (len(sheet.cards) - len(cards))
    return [
        MarkedSheet(sheet, state.rules.penalties, state.in_play, tuple(crosses), tuple(cards))
        for sheet, crosses, cards in zip(state.sheets, crossed_by, drawn_by, strict=True)
    ]
