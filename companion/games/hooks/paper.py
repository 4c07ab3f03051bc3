"""To and from paper: a game's printed sheet, its tally, and the players' own figures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from companion.games.values import Plain, RulesT, StateT, Value

Form = Mapping[str, str]


@dataclass(frozen=True)
class Paper(Generic[RulesT, StateT]):
    sheet: Callable[[Sequence[StateT]], Plain]  # what the printed sheet shows
    figures_form: Callable[[RulesT], Form]
    read_figures: Callable[[Form], Value]
    tally_form: Callable[[StateT], Form]
    read_tally: Callable[[Form, StateT], list[Plain]]
    tally_rules: Callable[[Form], Plain] = lambda form: {}
