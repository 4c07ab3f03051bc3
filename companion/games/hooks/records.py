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


@dataclass(frozen=True)
class Records(Generic[StateT]):
    kept: Mapping[str, Keeping]
    feats: Callable[[Sequence[StateT]], Iterable[Feat]]
    charts: Callable[[Sequence[StateT]], list[Chart]]
