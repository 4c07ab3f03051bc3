"""What Ten Wickets' two sheets show."""

from functools import lru_cache
from typing import NamedTuple

from companion.games.ten_wickets.auctions import auctions
from companion.games.ten_wickets.commentary import batter_words, penalty_words, standing, what_was_kept
from companion.games.ten_wickets.last_cards import stakes, winning_from
from companion.games.ten_wickets.match import WICKETS, State, Taken
from companion.games.ten_wickets.sheet import COLUMN_PLACES, PLACES, Penalties, Sheet

# These are passed on to the templates.
__all__ = [
    "WICKETS",
    "auctions",
    "batter_words",
    "penalty_words",
    "stakes",
    "standing",
    "what_was_kept",
    "winning_from",
]

HEADINGS = {"opener": "Opener", "middle-order": "Middle", "keeper": "Keeper", "all-rounder": "All-rounder"}


class RunBox(NamedTuple):
    text: str = ""
    wickets: tuple[Taken, ...] = ()  # its own, then any forced takes
    is_owed: bool = False  # a penalty fills it
    card: int | None = None  # which of the player's cards it takes


def run_boxes(state: State, player: int) -> list[RunBox]:
    """Return a player's ten run boxes for the board. Boxes tallied from paper have no bids to correct."""
    written = [tuple(state.wickets[at] for at in box) for box in state.bids_in_boxes(player)]
    boxes = [RunBox("+".join(str(taken.runs) for taken in each), each) for each in written]
    boxes = boxes or [RunBox(str(runs)) for runs in state.sheets[player].boxes]
    cards = 0
    for owed in () if state.in_play else state.owed(player):
        boxes.append(RunBox(penalty_words(owed), is_owed=True, card=cards if owed.penalty.card else None))
        cards += owed.penalty.card
    return boxes + [RunBox()] * (len(PLACES) - len(boxes))


@lru_cache(maxsize=256)
def columns(sheet: Sheet, penalties: Penalties) -> list[tuple[str, str, list[str]]]:
    """Each column's batter, its heading, and its boxes' figures, which are empty where crossed."""
    return [
        (
            column,
            HEADINGS[column],
            [penalties.at(place).mark * (place not in sheet.crossed) for place in places],
        )
        for column, places in COLUMN_PLACES.items()
    ]
