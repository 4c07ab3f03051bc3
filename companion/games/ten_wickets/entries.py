"""The rules that players choose, and what they can enter."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from companion.games.ten_wickets.sheet import Penalties
from companion.games.values import UNTAPPED, Entry, Value

HIGHEST_CARD = 62
HIGHEST_MINIMUM = 55
HIGHEST_BID = 999
HIGHEST_TOTAL = 9999


class Rules(Value, frozen=True):
    track_bids: bool = False
    forced_take_counts: bool = True
    count_cards: bool = False  # kept with the match, but nothing depends on it
    penalties: Penalties = Penalties()


Player = Annotated[int, Meta(ge=0, le=1, title="Player")]
Slot = Annotated[int, Meta(ge=0, le=2, title="Wicket")]
Batter = Literal["opener", "middle-order", "keeper", "all-rounder", "tail-ender", "pinch-hitter"]
Column = Annotated[str, Meta(max_length=40)]  # that a pinch hitter crosses off
BidRuns = Annotated[int, Meta(ge=1, le=HIGHEST_BID, title="Bid")]
Minimum = Annotated[int, Meta(ge=1, le=HIGHEST_MINIMUM, title="Minimum on the card")]
GoodBalls = Annotated[int, Meta(ge=0, le=3, title="Good balls")]
BidCards = Annotated[int, Meta(ge=1, le=999, title="Cards in the bid, if counted")]
Total = Annotated[int, Meta(ge=0, le=HIGHEST_TOTAL, title="Total")]
Hand = Annotated[int, Meta(ge=0, le=99, title="Cards in hand, if counted")]


class Wicket(Entry, frozen=True, tag="wicket"):
    """Wicket taken"""

    player: Player
    batter: Batter
    runs: BidRuns
    column: Column | None = None
    forced: bool = False  # with the column full
    seldom_read: ClassVar = {"column": Column, "forced": bool}


class Deal(Entry, frozen=True, tag="deal"):
    """New wicket on offer"""

    slot: Slot
    batter: Batter
    minimum: Minimum


class Draw(Entry, frozen=True, tag="draw"):
    """Getting runs"""

    player: Player
    good_ball: bool = False
    # The hand is no longer counted, so the eight-card rule is left to the players.
    uncounted: bool = False


class Untapped(Entry, frozen=True, tag=UNTAPPED):
    """A turn that nobody tapped"""

    player: Player


class Bid(Entry, frozen=True, tag="bid"):
    """Bid"""

    player: Player
    slot: Slot
    runs: BidRuns
    good_balls: GoodBalls = 0
    cards: BidCards | None = None
    # If both players got runs, neither moved twice running, so no entry says where a good ball came from.
    uncounted: bool = False


class Take(Entry, frozen=True, tag="take"):
    """Taking a wicket on offer"""

    player: Player
    slot: Slot
    column: Column | None = None
    seldom_read: ClassVar = {"column": Column}


class Pass(Entry, frozen=True, tag="pass"):
    """Pass"""

    player: Player


class FixTable(Entry, frozen=True, tag="fix-table"):
    """Fixing the turn, good balls and hands"""

    turn: Player
    good_balls0: GoodBalls | None = None
    good_balls1: GoodBalls | None = None
    hand0: Hand | None = None
    hand1: Hand | None = None


class FixWicket(Entry, frozen=True, tag="fix-wicket"):
    """Fixing a wicket on offer"""

    slot: Slot
    batter: Batter
    minimum: Minimum
    good_balls: GoodBalls = 0
    bid0: BidRuns | None = None
    bid1: BidRuns | None = None
    cards0: BidCards | None = None
    cards1: BidCards | None = None


class StopBids(Entry, frozen=True, tag="stop-bids"):
    """Dropping to wickets only"""


class End(Entry, frozen=True, tag="end"):
    """End of play"""


class Bonus(Entry, frozen=True, tag="bonus"):
    """Card drawn after play"""

    player: Player  # who scores it
    card: Annotated[int, Meta(ge=0, le=HIGHEST_CARD, title="Card")]


WrittenBoxes = Annotated[tuple[Total, ...], Meta(min_length=10, max_length=10)]


class PaperSheet(Value, frozen=True):
    boxes: Annotated[tuple[Annotated[int, Meta(ge=1, le=9999)], ...], Meta(max_length=10)]
    crossed: Annotated[dict[str, list[bool]], Meta(description="each column’s crosses, as true or false")]

    def __hash__(self) -> int:
        return hash(self.boxes)  # like any value it can be a key, which its dict would prevent


class Tally(Entry, frozen=True, tag="tally"):
    """The game, from paper"""

    sheets: Annotated[tuple[PaperSheet, ...], Meta(min_length=2, max_length=2)] | None = None
    totals: Annotated[tuple[Total, ...], Meta(min_length=2, max_length=2)] | None = None  # if that is all
    # Bids and penalties alike, where no crosses tell them apart.
    boxes: Annotated[tuple[WrittenBoxes, ...], Meta(min_length=2, max_length=2)] | None = None


Turn = Draw | Bid | Take | Pass
AuctionEntry = Deal | Turn | Untapped | FixTable | FixWicket | StopBids
AnyEntry = Wicket | AuctionEntry | End | Bonus | Tally
ENTRIES = (Wicket, Deal, Draw, Untapped, Bid, Take, Pass, FixTable, FixWicket, StopBids, End, Bonus, Tally)
