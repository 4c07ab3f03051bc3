"""What every game is made of: frozen values, entries, and the words for them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from msgspec import Struct

Players = tuple[str, str]
Teams = tuple[tuple[str, ...], tuple[str, ...]]  # each player's batters, in order
NO_TEAMS: Teams = ((), ())
Plain = dict[str, Any]
UNTAPPED = "untapped"  # the type of an entry that the next one implies; they are made and undone together


class Value(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """Anything that a game holds: compared by its contents and never changed."""


class Position(Value, frozen=True):
    """A match as it stands. Each game's State adds to this."""

    rules: Value
    players: Players

    def after_no_play(self) -> Self:
        """Return the state after an entry that is not play, so that the last move does not seem repeated."""
        return self


class Entry(Value, frozen=True, tag_field="type"):
    """One thing seen on the table. A subclass's docstring is its name on the screen."""

    # Fields that the rules read only at times, with their types. Anything else in one counts as absent.
    seldom_read: ClassVar[Mapping[str, Any]] = {}


class Abandon(Entry, frozen=True, tag="abandon"):
    """Match abandoned"""


class Words(NamedTuple):
    short: str  # follows "Undo"
    long: str  # stands alone in a list


class Score(NamedTuple):
    """One side's score as a result shows it: the main figure, and a detail such as "all out"."""

    figure: str
    detail: str


class Result(NamedTuple):
    winner: int | None  # None in a tie or a shared win
    words: str


# A game's own types. Left unnamed, they are the bases, which is all that shared code may rely on.
if TYPE_CHECKING:
    from typing_extensions import TypeVar  # only for the defaults, which Python has from 3.13

    RulesT = TypeVar("RulesT", bound=Value, default=Value)
    StateT = TypeVar("StateT", bound=Position, default=Position)
    EntryT = TypeVar("EntryT", bound=Entry, default=Entry)
else:
    from typing import TypeVar

    RulesT, StateT, EntryT = TypeVar("RulesT"), TypeVar("StateT"), TypeVar("EntryT")


def with_item(items: Any, index: int, item: Any) -> Any:
    """The tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])
