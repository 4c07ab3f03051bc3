"""What a game's screens provide."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from companion.games.values import EntryT, RulesT, StateT
from companion.matches.match import Match


@dataclass(frozen=True)
class Screen(Generic[RulesT, StateT, EntryT]):
    """What shared pages need from a game. Its subclass adds the modules that only its templates use."""

    short_title: str
    tagline: str  # on the home page
    goes_first: str  # follows a name: "bats first"
    figures: str  # what its house figures are called
    rule_titles: Mapping[str, str]  # for a correction's preview
    # What that preview compares besides the score, as a title and a value.
    marks: Callable[[Match[RulesT, StateT, EntryT]], Sequence[tuple[str, str]]]
    # Where an entry stands, such as "innings 1, over 3". A game that corrects on its board has none.
    entry_place: Callable[[Match[RulesT, StateT, EntryT], int], str] | None = None
    records_turns: Callable[[RulesT], bool] = lambda rules: True  # otherwise nobody is said to go first
    # The chance of winning, in words; until it is ready, markup that asks again.
    win_chance: Callable[[Match[RulesT, StateT, EntryT]], str] | None = None
