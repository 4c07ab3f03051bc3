"""A player's sheet: ten run boxes above, ten penalty boxes below."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.values import Value
from companion.games.words import either

COLUMNS = {"opener": 2, "middle-order": 4, "keeper": 1, "all-rounder": 3}  # left to right, with their boxes
BATTERS = {
    "opener": "Opener",
    "middle-order": "Middle order",
    "keeper": "Keeper",
    "all-rounder": "All-rounder",
    "tail-ender": "Tail-ender",
    "pinch-hitter": "Pinch hitter",
}
COLUMN_NAMES = {column: BATTERS[column] for column in COLUMNS}


class Place(NamedTuple):
    column: str
    row: int


COLUMN_PLACES = {column: [Place(column, row) for row in range(rows)] for column, rows in COLUMNS.items()}
PLACES = tuple(place for places in COLUMN_PLACES.values() for place in places)


class Penalty(Value, frozen=True):
    runs: Annotated[int, Meta(ge=0, le=999)]
    card: bool = False

    @property
    def mark(self) -> str:
        return f"{self.runs}+" if self.card else str(self.runs)


class Penalties(Value, frozen=True, rename="kebab"):
    """The values of a sheet's ten penalty boxes, by column. The defaults are the house figures."""

    opener: Annotated[tuple[Penalty, ...], Meta(min_length=2, max_length=2)] = (Penalty(40, True),) * 2
    middle_order: Annotated[tuple[Penalty, ...], Meta(min_length=4, max_length=4)] = (Penalty(30),) * 4
    keeper: Annotated[tuple[Penalty, ...], Meta(min_length=1, max_length=1)] = (Penalty(25),)
    all_rounder: Annotated[tuple[Penalty, ...], Meta(min_length=3, max_length=3)] = (Penalty(20),) * 3

    def at(self, place: Place) -> Penalty:
        penalty: Penalty = getattr(self, place.column.replace("-", "_"))[place.row]
        return penalty


class Sheet(Value, frozen=True):
    boxes: tuple[int, ...] = ()
    crossed: tuple[Place, ...] = ()  # in the order crossed, so each pairs with its run box
    cards: tuple[int, ...] = ()  # drawn after play, for the "plus a card" boxes

    @property
    def uncrossed(self) -> list[Place]:
        return [place for place in PLACES if place not in self.crossed]

    @property
    def worst_box(self) -> Place:
        return self.uncrossed[-1]

    def left_in(self, column: str) -> list[Place]:
        return [place for place in COLUMN_PLACES[column] if place not in self.crossed]

    def is_full_for(self, batter: str) -> bool:
        return batter in COLUMNS and not self.left_in(batter)

    def box_for(self, batter: str, column: str | None = None) -> Place | None:
        """The box that this wicket crosses off; None when its column is full."""
        if batter == "tail-ender":
            return self.worst_box
        if batter != "pinch-hitter":
            return next(iter(self.left_in(batter)), None)
        if column not in COLUMNS:
            raise Refusal(f"For a pinch hitter, choose the column to cross off: {either(COLUMNS)}.")
        if self.is_full_for(column):
            raise Refusal(f"The {column} column is full. A pinch hitter needs a column with a box left.")
        return self.left_in(column)[0]

    def mark(self, runs: int, place: Place | None) -> "Sheet":
        """Return the sheet with a winning bid and its cross. With no `place`, the bid joins the last box."""
        if place is None:
            return replace(self, boxes=(*self.boxes[:-1], self.boxes[-1] + runs))
        return replace(self, boxes=(*self.boxes, runs), crossed=(*self.crossed, place))


class Owed(NamedTuple):
    """An uncrossed penalty box with any card drawn for it, which the sheet's owner scores at the end."""

    place: Place
    penalty: Penalty
    card: int | None  # None until drawn, and for a box without one

    @property
    def runs(self) -> int:
        return self.penalty.runs + (self.card or 0)

    @property
    def awaits_card(self) -> bool:
        return self.penalty.card and self.card is None


@lru_cache(maxsize=256)
def owed(sheet: Sheet, penalties: Penalties) -> tuple[Owed, ...]:
    cards = iter(sheet.cards)
    boxes = ((place, penalties.at(place)) for place in sheet.uncrossed)
    return tuple(Owed(place, box, next(cards, None) if box.card else None) for place, box in boxes)
