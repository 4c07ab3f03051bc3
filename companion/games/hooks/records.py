"""What a game offers to the record book."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from companion.games.chart import Chart
from companion.games.values import StateT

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
    balls: int  # faced; all its overs for an innings that is all out, or whose balls are not known
    guessed: bool = False  # whether any were not known


@dataclass(frozen=True)
class Records(Generic[StateT]):
    kept: Mapping[str, Keeping]
    feats: Callable[[Sequence[StateT]], Iterable[Feat]]
    charts: Callable[[Sequence[StateT]], list[Chart]]
    # Records are kept apart for each length of match, which this names. Most games have only one.
    length: Callable[[StateT], str] = lambda state: ""
    batting: Callable[[StateT], tuple[Batting, Batting] | None] = lambda state: None
