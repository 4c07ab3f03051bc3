"""What a game's screens provide."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Generic

from companion.games.values import EntryT, RulesT, StateT
from companion.matches.match import Match


@dataclass(frozen=True)
class Screen(Generic[RulesT, StateT, EntryT]):
    short_title: str
    tagline: str  # on the home page
    goes_first: str  # follows a name: "bats first"
    figures: str  # what its house figures are called
    # Each module works out what a group of the game's own templates shows. Shared code never looks inside.
    board: ModuleType
    pad: ModuleType
    corrections: ModuleType
    paper: ModuleType
    corrects_on_board: bool = False  # so that its entries have no pages of their own
    records_turns: Callable[[RulesT], bool] = lambda rules: True  # otherwise nobody is said to go first
    # The chance of winning, in words; until it is ready, markup that asks again.
    win_chance: Callable[[Match[RulesT, StateT, EntryT]], str] | None = None
