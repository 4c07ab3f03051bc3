"""To and from paper: a game's printed sheet, its tally, its spreadsheet, and the players' own figures."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from companion.games.values import EntryT, Plain, RulesT, StateT, Value

Form = Mapping[str, str]


@dataclass(frozen=True)
class Tallying(Generic[StateT]):
    form: Callable[[StateT], Form]  # what would be typed for this match
    read: Callable[[Form, StateT], list[Plain]]  # the entries, given the state before play
    doubts: Callable[[Form, StateT], Iterable[str]]  # what is allowed, but hardly possible
    terms: Callable[[Any], Plain]  # the fields that give a tally these rules, for a sheet's code
    rules: Callable[[Form], Plain] = lambda form: {}  # those that the figures give
    guesses: Callable[[Form], Plain] = lambda form: {}  # for those that neither they nor the form give


class Row(NamedTuple):
    """A row of a match's spreadsheet. An entry has one for each lot of runs it scores, and at least one."""

    cells: Plain  # by heading
    scorer: int | None = None
    runs: int = 0
    words: str = ""  # if not the entry's own


@dataclass(frozen=True)
class Spreadsheet(Generic[StateT, EntryT]):
    headings: tuple[str, ...]
    rows: Callable[[StateT, EntryT, StateT], Iterable[Row]]  # given the states before and after


class FiguresFile(NamedTuple):
    """A game's functions for writing the players' own figures as a spreadsheet, and reading them back."""

    rows: Callable[[Any], Iterable[Sequence[object]]]
    read: Callable[[bytes], Value]  # from UTF-8


@dataclass(frozen=True)
class Paper(Generic[RulesT, StateT]):
    sheet: Callable[
        [Sequence[StateT], bool], Plain
    ]  # what the printed sheet shows, given whether play is over
    figures_form: Callable[[RulesT], Form]
    read_figures: Callable[[Form], Value]
    tally: Tallying[StateT]
    spreadsheet: Spreadsheet[StateT, Any]
    figures_file: FiguresFile | None = None
