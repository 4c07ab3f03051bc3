"""The rules that players choose, and what they can enter."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.games.card_cricket.deals import HOUSE_TABLE, RunsTable
from companion.games.values import Entry, Value

WICKETS = 10
BALLS_IN_OVER = 6
MOST_OVERS = 50
HowOut = Literal["B", "L", "C", "R"]


class Rules(Value, frozen=True):
    innings: Annotated[int, Meta(ge=1, le=4)] = 1
    overs: Annotated[int, Meta(ge=1, le=MOST_OVERS)] = 25
    byes_use_ball: bool = True
    stop_at_target: bool = True
    runs_table: RunsTable = HOUSE_TABLE


class InningsEntry(Entry, frozen=True):
    innings: Annotated[int, Meta(ge=1, le=8, title="Innings of the match")]


class BallEntry(InningsEntry, frozen=True, kw_only=True):
    uncounted: bool = False  # a seventh ball in an over that was miscounted: it scores, but uses no ball


class Runs(BallEntry, frozen=True, tag="runs"):
    """Runs"""

    runs: Annotated[int, Meta(ge=0, le=6, title="Runs")]


class Extras(BallEntry, frozen=True, tag="extras"):
    """Extras"""

    runs: Annotated[int, Meta(ge=1, le=4, title="Runs")]


class Wicket(BallEntry, frozen=True, tag="wicket"):
    """Wicket"""

    how: Annotated[HowOut, Meta(title="How out")]


class Cards(BallEntry, frozen=True, tag="cards"):
    """The cards as dealt"""

    bowler: Annotated[str, Meta(max_length=40, title="Bowler’s cards")]
    batter: Annotated[str, Meta(max_length=40, title="Batter’s cards")] | None = None


class Declare(InningsEntry, frozen=True, tag="declare"):
    """Declaration"""


class Close(Declare, frozen=True, tag="close"):
    """End of an innings that a correction has left short"""

    why: Literal["overs", "all-out"]  # as the players believed at the time
