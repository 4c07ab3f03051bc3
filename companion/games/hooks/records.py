"""What a game offers to the record book."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from companion.games.chart import Chart
from companion.games.values import BALLS_IN_OVER, StateT

Keeping = Literal["highest", "lowest", "total", "average"]


class Feat(NamedTuple):
    """One figure that a finished match offers to the record book."""

    record: str
    player: int
    value: int
    words: str = ""


class Batting(NamedTuple):
    """One side's innings together, for a league's tie-break."""

    wickets: int  # lost
    balls: int  # faced, leaving out the `whole` innings
    guessed: bool = False  # whether any innings' balls were not known
    # An earlier release's half-done import has only the three above.
    whole: int = 0  # innings that count as all their overs: those all out, or whose balls are not known
    overs: int | None = None  # allowed for an innings, unless that was guessed
    longest: int = 0  # the balls of its longest innings
    innings: int = 1

    def balls_used(self, overs_otherwise: int) -> int:
        return self.balls + self.whole * (self.overs or overs_otherwise) * BALLS_IN_OVER


@dataclass(frozen=True)
class Records(Generic[StateT]):
    kept: Mapping[str, Keeping]
    # The records that are worth announcing, the greatest first. Each has a clause, to be filled in with the
    # player's {name} and the feat's {value} and {words}.
    cheered: Mapping[str, str]
    feats: Callable[[Sequence[StateT]], Iterable[Feat]]
    charts: Callable[[Sequence[StateT]], list[Chart]]
    # Records are kept apart for each length of match, which this names. Most games have only one.
    # Both of these are told which rules were guessed.
    length: Callable[[StateT, Collection[str]], str] = lambda state, guessed: ""
    batting: Callable[[StateT, Collection[str]], tuple[Batting, Batting] | None] = lambda state, guessed: None
