"""What every game provides."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from msgspec import Struct

Players = tuple[str, str]
Plain = dict[str, Any]


class Refusal(Exception):
    """Why something cannot be done, in words that a player can act on."""

    def __init__(self, cause: str, way_out: str = "") -> None:
        super().__init__(f"{cause} {way_out}" if way_out else cause)
        self.cause, self.way_out = cause, way_out  # a correction offers ways out of its own


class Value(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """Anything that a game holds: compared by its contents and never changed."""


class Entry(Value, frozen=True, tag_field="type"):
    """One thing seen on the table. A subclass's docstring is its name on the screen."""

    # Fields that the rules read only at times, with their types. Anything else in one counts as absent.
    seldom_read: ClassVar[Mapping[str, Any]] = {}


class Abandon(Entry, frozen=True, tag="abandon"):
    """Match abandoned"""


class Words(NamedTuple):
    short: str  # follows "Undo"
    long: str  # stands alone in a list


class Result(NamedTuple):
    winner: int | None  # None in a tie or a shared win
    words: str


class Feat(NamedTuple):
    """One figure that a finished match offers to the record book."""

    record: str
    player: int
    value: int
    words: str = ""


class Series(NamedTuple):
    name: str
    player: int
    points: list[tuple[float, int]]
    wickets: list[tuple[float, int]]


class Chart(NamedTuple):
    title: str
    kind: Literal["line", "bars"]
    across: str  # what the x axis counts
    series: list[Series]
    words: str  # the same facts for someone who cannot see it


class Section(NamedTuple):
    title: str
    parts: list[str | list[list[str]]]  # paragraphs, and tables with their headings first

    @classmethod
    def of(cls, title: str, *parts: str | list[list[str]]) -> "Section":
        return cls(title, list(parts))


MARKS_KEY = (
    "[reading] is our decision where the designers are silent. [house] is our figure, not an official one."
)

Form = Mapping[str, str]
Keeping = Literal["highest", "lowest", "total", "average"]


@dataclass(frozen=True)
class Game:
    """A game's rules and state are its own types; shared code only hands them back to it.

    A history is the state before the first entry, then the state after each entry.
    """

    name: str
    title: str
    credit: str
    rules: type[Value]
    figures: str  # the rule that holds house figures, which players may replace
    entries: tuple[type[Entry], ...]
    records: Mapping[str, Keeping]
    start: Callable[[Any, Players], Any]
    apply: Callable[[Any, Any], Any]
    score: Callable[[Any], Plain]
    result: Callable[[Any], Result | None]
    headline: Callable[[Any], str]
    describe: Callable[[Any, Any], Words]
    scorecard: Callable[[Sequence[Any]], list[str]]
    charts: Callable[[Sequence[Any]], list[Chart]]
    feats: Callable[[Sequence[Any]], Iterable[Feat]]
    rulebook: Callable[[Any], list[Section]]
    paper: Callable[[Sequence[Any]], Plain]  # what the game's printed sheet shows
    figures_form: Callable[[Any], Form]
    read_figures: Callable[[Form], Value]
    tally_form: Callable[[Any], Form]
    read_tally: Callable[[Form, Any], list[Plain]]
    tally_rules: Callable[[Form], Plain] = lambda form: {}
    tie_is_a_win: bool = False
    # Turns what a keypad sends, such as "20+6", into an entry's own fields.
    from_keys: Callable[[Any, Plain], Plain] = lambda state, fields: fields
    # After a correction, an entry that would let a refused one follow, if there is one.
    bridge: Callable[[Any, Any], Plain | None] = lambda state, entry: None

    @property
    def small_print(self) -> str:
        return f"{self.title} is {self.credit}. Cricket Companion is unofficial."

    @property
    def house_figures(self) -> Any:
        return getattr(self.rules(), self.figures)

    def has_house_figures(self, rules: Value) -> bool:
        return bool(getattr(rules, self.figures) == self.house_figures)

    @cached_property
    def entry_types(self) -> dict[str, type[Entry]]:
        kinds: list[type[Entry]] = [*self.entries, Abandon]
        return {str(kind.__struct_config__.tag): kind for kind in kinds}


def with_item(items: Any, index: int, item: Any) -> Any:
    """The tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])
