"""What two cards mean, for the bowler and for the batter."""

from collections.abc import Iterator
from itertools import permutations
from typing import Annotated, Any, NamedTuple

from msgspec import Meta
from msgspec.structs import force_setattr

from companion.errors import Refusal
from companion.games.values import Value
from companion.games.words import count, quoted

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JACK, QUEEN, KING = 10, 11, 12
HOW_OUT = {"B": "bowled", "L": "l.b.w.", "C": "caught", "R": "run out"}
_NAMES = ("Ace", *RANKS[1:10], "Jack", "Queen", "King")


class Outcome(NamedTuple):
    """What one delivery came to."""

    runs: int = 0
    is_extra: bool = False
    how_out: str = ""

    @property
    def is_wide(self) -> bool:
        return self.is_extra and self.runs == 1

    def uses_ball(self, byes_use_ball: bool) -> bool:
        return not self.is_extra or (byes_use_ball and not self.is_wide)

    @property
    def mark(self) -> str:
        """The outcome as a scorer writes it, such as "4", "wd", "2b" or "•"."""
        if self.is_extra:
            return "wd" if self.is_wide else f"{self.runs}b"
        return self.how_out or str(self.runs or "•")

    @property
    def words(self) -> str:
        if self.is_extra:
            return "wide" if self.is_wide else f"{self.runs} byes"
        if self.how_out:
            return HOW_OUT[self.how_out]
        return count(self.runs, "run") if self.runs else "dot ball"

    @property
    def verdict(self) -> str:
        """The announcement of a wicket, such as "Out, bowled", or "" for any other outcome."""
        return f"Out, {self.words}" if self.how_out else ""


class Deal(NamedTuple):
    """Two ranks in the order dealt, as places in RANKS."""

    first: int
    second: int
    same_suit: bool = False

    @property
    def is_low_pair(self) -> bool:
        return self.first == self.second <= JACK

    @property
    def is_next_up(self) -> bool:
        return self.same_suit and self.first <= JACK and self.second == self.first + 1

    @property
    def is_possible(self) -> bool:
        return not (self.same_suit and self.first == self.second)

    @property
    def can_score(self) -> bool:
        """Whether a batter who deals these cards scores from the runs table, and is not out."""
        return self.is_possible and not (self.is_low_pair or self.is_next_up)

    @property
    def words(self) -> str:
        if self.first == self.second:
            return f"a pair of {_NAMES[self.first]}s"
        return f"{_NAMES[self.first]} then {_NAMES[self.second]}" + " of one suit" * self.same_suit


def read_deal(text: str) -> Deal:
    """Parse a deal as the match file writes it, such as "K 4" or "7 8 same"."""
    ranks = text.upper().split()
    same_suit = ranks[2:] == ["SAME"]
    if len(ranks) != 2 + same_suit or not set(ranks[:2]) <= set(RANKS):
        raise Refusal(f"A deal is two ranks, such as “K 4” or “7 8 same”, not {quoted(text)}.")
    deal = Deal(RANKS.index(ranks[0]), RANKS.index(ranks[1]), same_suit)
    if not deal.is_possible:
        raise Refusal("A pair cannot be of one suit.")
    return deal


def every_deal() -> Iterator[Deal]:
    """The 650 ways to deal two cards from a half pack."""
    half_pack = [(rank, suit) for rank in range(13) for suit in range(2)]
    for (first, suit), (second, other_suit) in permutations(half_pack, 2):
        yield Deal(first, second, suit == other_suit)


_Row = Annotated[tuple[Any, ...], Meta(min_length=13, max_length=13)]
Grid = Annotated[tuple[_Row, ...], Meta(min_length=13, max_length=13)]


class RunsTable(Value, frozen=True, omit_defaults=True):
    """Runs by first card (rows) and second card. Cells that cannot score hold None."""

    mixed: Grid
    same_suit: Grid | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "mixed", _checked(self.mixed, same_suit=False))
        if self.same_suit:
            force_setattr(self, "same_suit", _checked(self.same_suit, same_suit=True))

    def runs(self, deal: Deal) -> int:
        grid = self.same_suit if deal.same_suit and self.same_suit else self.mixed
        return int(grid[deal.first][deal.second])


def _checked(grid: Grid, same_suit: bool) -> Grid:
    def cell(deal: Deal, runs: object) -> int | None:
        if not deal.can_score:
            return None
        if str(runs).removesuffix(".0") not in {"0", "1", "2", "3", "4", "5", "6"}:
            raise Refusal(f"The runs for {deal.words} must be 0 to 6, not {quoted(runs)}.")
        return int(str(runs)[0])

    return tuple(
        tuple(cell(Deal(first, second, same_suit), runs) for second, runs in enumerate(row))
        for first, row in enumerate(grid)
    )


HOUSE_TABLE = RunsTable(((1, 2, 3, 4, 0, 6, 0, 0, 0, 0, 1, 1, 1),) * 13)


def bowl(deal: Deal) -> Outcome | None:
    """Return the wicket or extras that the bowler's cards give, or None if the batter must play."""
    if deal.is_low_pair:
        return Outcome(how_out="B")
    if deal.is_next_up:
        return Outcome(how_out="L")
    if deal.first < QUEEN:
        return None
    if deal.second < QUEEN:
        return Outcome(1, is_extra=True)
    if deal.first != deal.second:
        return Outcome(2, is_extra=True)
    return Outcome(4 if deal.first == KING else 3, is_extra=True)


def bat(deal: Deal, table: RunsTable) -> Outcome:
    if deal.is_low_pair:
        return Outcome(how_out="C")
    if deal.is_next_up:
        return Outcome(how_out="R")
    return Outcome(table.runs(deal))
