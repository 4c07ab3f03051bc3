"""What every game provides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic

from companion.games.hooks.forms import Forms
from companion.games.hooks.leagues import Leagues
from companion.games.hooks.paper import Paper
from companion.games.hooks.records import Records
from companion.games.hooks.teaching import Teaching
from companion.games.values import (
    Abandon,
    Entry,
    EntryT,
    Plain,
    Players,
    Result,
    RulesT,
    Score,
    StateT,
    Teams,
    Value,
    Words,
)


@dataclass(frozen=True)
class Game(Generic[RulesT, StateT, EntryT]):
    """The functions and types that make up one game. Shared code only hands its values back to it.

    A history is the state before the first entry, then the state after each entry.
    """

    name: str
    title: str
    credit: str
    rules: type[RulesT]
    figures: str  # the rule that holds house figures, which players may replace
    entries: tuple[type[EntryT], ...]
    start: Callable[[RulesT, Players, Teams], StateT]
    apply: Callable[[StateT, EntryT], StateT]
    score: Callable[[StateT], Plain]
    result: Callable[[StateT], Result | None]
    headline: Callable[[StateT], str]
    side_score: Callable[[StateT, int], Score]  # for a seat, once play is over
    describe: Callable[[StateT, EntryT], Words]
    scorecard: Callable[[Sequence[StateT]], list[str]]
    forms: Forms[StateT, EntryT]
    paper: Paper[RulesT, StateT]
    records: Records[StateT]
    teaching: Teaching[RulesT]
    leagues: Leagues[StateT] = field(default_factory=Leagues)
    tie_is_a_win: bool = False
    has_teams: bool = False  # whether players may name their batters

    @property
    def package(self) -> str:
        """The Python name that the game's rules package, screen package and score sheet module share."""
        return self.name.replace("-", "_")

    @property
    def small_print(self) -> str:
        return f"{self.title} is {self.credit}. Cricket Companion is unofficial."

    @property
    def house_figures(self) -> Value:
        figures: Value = getattr(self.rules(), self.figures)
        return figures

    def has_house_figures(self, rules: Value) -> bool:
        return bool(getattr(rules, self.figures) == self.house_figures)

    @cached_property
    def entry_types(self) -> dict[str, type[Entry]]:
        kinds: list[type[Entry]] = [*self.entries, Abandon]
        return {str(kind.__struct_config__.tag): kind for kind in kinds}
