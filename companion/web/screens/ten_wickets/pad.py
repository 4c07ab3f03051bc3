"""What Ten Wickets' pad asks for."""

from companion.games.ten_wickets.auction import Table
from companion.games.ten_wickets.commentary import batter_words
from companion.games.ten_wickets.entries import HIGHEST_CARD
from companion.games.ten_wickets.match import State
from companion.games.ten_wickets.sheet import BATTERS
from companion.web.screens.ten_wickets.keys import batter_keys, why_not_bid, why_not_draw, why_not_take
from companion.web.screens.ten_wickets.match import TenWicketsMatch
from companion.web.screens.ten_wickets.prompts import prompts

__all__ = ["BATTERS", "batter_keys", "prompts", "why_not_bid", "why_not_draw", "why_not_take"]  # passed on

NUMBERS = range(1, HIGHEST_CARD + 1)
SHORT_NAMES = BATTERS | {"middle-order": "Middle", "tail-ender": "Tail", "pinch-hitter": "Pinch"}
PLACES = ("on the left", "in the middle", "on the right")
UNDOS_FORESEEN = 3


def recent_offers(match: TenWicketsMatch) -> list[list[tuple[object, ...] | None]]:
    """As each Undo would leave them, then as they are, for a phone whose taps are waiting."""
    undone = match.undone_singly(UNDOS_FORESEEN)
    tables = [match.history[number - 1].table for number in reversed(undone)] + [match.state.table]
    return [
        [(offer.batter, offer.minimum, *offer.bids) if offer else None for offer in table.slots]
        for table in tables
        if table
    ]


def spoken_name(table: Table, slot: int) -> str:
    """With its place, if two on offer are alike."""
    kinds = [batter_words(offer.batter) if offer else "new wicket" for offer in table.slots]
    return kinds[slot] + f" {PLACES[slot]}" * (kinds.count(kinds[slot]) > 1)


def phase(state: State) -> str:
    return "bids" if state.table else "wickets" if state.in_play else "ended"


def drawers(state: State) -> list[int]:
    """Who draws each card that is due, in the order that they are asked for."""
    return [player for player in (0, 1) for _ in state.cards_due(player)]
