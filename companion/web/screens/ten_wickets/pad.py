"""What Ten Wickets' table and its panel of numbers show."""

from typing import NamedTuple

from companion.games.ten_wickets.auction import Offer, Table
from companion.games.ten_wickets.commentary import batter_words
from companion.games.ten_wickets.entries import HIGHEST_BID, HIGHEST_CARD, HIGHEST_MINIMUM
from companion.games.ten_wickets.match import State
from companion.games.ten_wickets.sheet import BATTERS, COLUMN_NAMES
from companion.games.ten_wickets.table_taps import label
from companion.web.screens.ten_wickets.match import TenWicketsMatch

__all__ = ["BATTERS", "COLUMN_NAMES", "HIGHEST_MINIMUM", "label"]  # passed on to the templates

NUMBERS = range(1, HIGHEST_CARD + 1)
PLACES = ("on the left", "in the middle", "on the right")
UNDOS_FORESEEN = 3


class BidKey(NamedTuple):
    moves_from: int  # the least number that is a move; one from the minimum up to that is a correction
    hint: str
    saves: str  # what taking it would do to the other's sheet, such as "saves 40+"; empty if that is full


def bid_key(state: State, table: Table, offer: Offer, player: int) -> BidKey:
    least, own, sheet = offer.least_bid(player), offer.bids[player], state.sheets[1 - player]
    place = None if offer.batter == "pinch-hitter" else sheet.box_for(offer.batter)
    saves = (
        f"saves {state.rules.penalties.at(place).mark}"
        if place
        else "any box" * (offer.batter == "pinch-hitter")
    )
    corrects = f"corrects the {own}" if own else "is a bid that was missed"
    if table.leads_on_two(player):
        return BidKey(HIGHEST_BID + 1, f"{state.players[player]} must take next, so this {corrects}", saves)
    less = f"Less {corrects}" if least > offer.minimum else "Less needs good balls" * (least > 1)
    return BidKey(least, f"{least} or more is {'a new' if own else 'the'} bid. {less}", saves)


def recent_offers(match: TenWicketsMatch) -> list[list[tuple[object, ...] | None]]:
    """Return the offers as each Undo would leave them, then as they are, for a phone with waiting taps."""
    undone = [
        step.at for step in match.log.undos[len(match.log.undos) - len(match.undone_singly(UNDOS_FORESEEN)) :]
    ]
    tables = [match.history[at].table for at in undone] + [match.state.table]
    return [
        [(offer.batter, offer.printed_minimum, *offer.bids) if offer else None for offer in table.slots]
        for table in tables
        if table
    ]


def spoken_names(table: Table) -> list[str]:
    """Name the three wickets on offer, adding the place of any that are alike."""
    kinds = [batter_words(offer.batter) if offer else "new wicket" for offer in table.slots]
    return [kind + f" {place}" * (kinds.count(kind) > 1) for kind, place in zip(kinds, PLACES, strict=True)]


def phase(state: State) -> str:
    return "bids" if state.table else "wickets" if state.in_play else "ended"
