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
    # The records that are worth announcing, the greatest first. Each has a clause, to be filled in with the
    # player's {name} and the feat's {value} and {words}.
    cheered: Mapping[str, str]
    feats: Callable[[Sequence[StateT]], Iterable[Feat]]
    chart: Callable[[Sequence[StateT]], Chart | None]
    # Records are kept apart for each length of match, which this names. Most games have only one.
    length: Callable[[StateT], str] = lambda state: ""
