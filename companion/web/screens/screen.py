"""What a game's screens provide."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from types import ModuleType
from typing import Generic

from companion.games.values import EntryT, Plain, RulesT, StateT
from companion.matches.match import Match
from companion.web.screens.overlap import Overlap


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
    could_be_same_act: Callable[[Overlap], bool]  # of a tap and what another phone has just entered
    # What two entries share if they are one act, though read differently. Without it, they share their words.
    gist: Callable[[Plain], Hashable] | None = None
    # Says where a tap now falls, given its fields as it was tapped and as it would be sent.
    moved: Callable[[Plain, Plain], str] = lambda tapped, now: ""
    # The chance of winning, in words; until it is ready, markup that asks again.
    win_chance: Callable[[Match[RulesT, StateT, EntryT]], str] | None = None
