"""What a game offers to a league: its tie-breaks, and the figures that they need."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, NamedTuple

from companion.games.values import Plain, StateT
from companion.games.words import rounded

# Each item is one side's figures in one match: its "runs", and whatever else the game's `figures` gives.
Figures = Sequence[Plain]


class TieBreak(NamedTuple):
    """A way to rank players level on points. Its figure is a Fraction, so only true equals tie."""

    title: str
    short: str
    meaning: str
    sign: str  # "+" if a figure above zero shows one
    places: int
    figure: Callable[[Figures, Figures, Plain], Fraction]  # from what was scored and conceded, and the rules
    caution: Callable[[Figures], str] = lambda sides: ""  # if one match's figures leave it guessing
    check_tally: Callable[[Any], None] | None = None  # refuses a tally that lacks what it needs

    def words(self, figure: Fraction) -> str:
        return format(rounded(figure, self.places), self.sign if figure else "")


def total(figures: Figures, name: str) -> int:
    return sum(side[name] for side in figures)


RUN_DIFFERENCE = {
    "run-difference": TieBreak(
        "Run difference",
        "Diff",
        "totals for, less totals against",
        "+",
        0,
        lambda scored, conceded, rules: Fraction(total(scored, "runs") - total(conceded, "runs")),
    )
}


@dataclass(frozen=True)
class Leagues(Generic[StateT]):
    tie_breaks: Mapping[str, TieBreak] = field(default_factory=RUN_DIFFERENCE.copy)
    usual_tie_break: Callable[[Plain], str] = lambda rules: "run-difference"
    # Each side's figures in a finished match, given the names of the rules that its tally guessed.
    figures: Callable[[StateT, Collection[str]], tuple[Plain, Plain]] = lambda state, guessed: ({}, {})
    short_score: Callable[[Plain], str] = lambda side: str(side["runs"])  # to fit a box
    terms: Callable[[Plain], list[str]] = lambda rules: []  # the rules that a competition's heading names
    # Why a match is not of the length in these rules, which belong to the named competition.
    other_length: Callable[[Figures, Plain, str], str] = lambda sides, rules, name: ""
