"""The runs table as a spreadsheet holds it: a heading of second cards, then a row for each first card."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import takewhile

from companion.errors import Refusal
from companion.games.card_cricket.deals import RANKS, Grid, RunsTable
from companion.games.words import either, plain_points

_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANK_OF = {
    name: rank for names in (map(str.lower, RANKS), _WORDS.split()) for rank, name in enumerate(names)
}
_RANK_OF |= {"1": 0, "one": 0, "deuce": 1, "sixe": 5, "t": 9, "knave": 10, "11": 10, "12": 11, "13": 12}
_ONE_SUIT = re.compile(r"\b(same|suited|matching|flush|(one|1|single)\W*suit)")
_MIXED_SUITS = re.compile(
    r"(\b(not|non|no|unless|except)|n['’]t)\b.*(same|suit|match)|\b(mixed|differ|unsuited|unmatched|otherwise)"
    r"|\b(off|two|2|other)\W*suit|\bsuit\W+(no|false)\b"
)

Row = list[str]


def rows_of(table: RunsTable) -> Iterator[list[object]]:
    for corner, grid in (("First card", table.mixed), ("Same suit: first card", table.same_suit)):
        if grid:
            yield [corner, *RANKS]
            yield from ([rank, *row] for rank, row in zip(RANKS, grid, strict=True))


def read_table(utf8: bytes) -> RunsTable:
    text = re.sub("[\0\ufeff\u200b\u200e\u200f]", "", unicodedata.normalize("NFKC", utf8.decode()))
    rows = max(
        (_split(text, mark) for mark in ",;\t| "), key=lambda rows: max(map(_ranks_in, rows), default=0)
    )
    headings = [number for number, row in enumerate(rows) if _ranks_in(row) > 9]  # runs make at most six
    if not headings:
        raise Refusal("No heading row names the second cards, A to K.")
    grids: list[dict[int, Row]] = []
    kinds: list[bool | None] = []
    for before, start, end in zip([-1, *headings], headings, [*headings[1:], len(rows)], strict=False):
        if not grids or len(grids[-1]) == len(RANKS):  # otherwise the heading was only repeated
            grids.append({})
            kinds.append(_is_for_one_suit(rows[before + 1 : start + 1]))
        _read_rows(rows[start], rows[start + 1 : end], grids[-1])
    if len(grids) > 2:
        raise Refusal("There are more than two grids: one is for mixed suits, and one for the same suit.")
    if kinds in ([True, True], [False, False]):
        raise Refusal(
            f"Both grids are titled as being for {'the same suit' if kinds[0] else 'mixed suits'}.",
            "Title one “Mixed suits” and the other “Same suit”.",
        )
    if kinds[0] or kinds[-1] is False:
        grids.reverse()
    return RunsTable(*map(_whole, grids))


def _is_for_one_suit(down_to_heading: list[Row]) -> bool | None:
    """Tell from a grid's nearest title if it is for one suit (True) or mixed (False); None if untitled."""
    *above, heading = down_to_heading
    titles = takewhile(lambda row: sum(_number(cell).isdigit() for cell in row) < 9, reversed(above))
    for row in (heading, *titles):
        words = " ".join(row).lower()
        if _MIXED_SUITS.search(words):
            return False
        if _ONE_SUIT.search(words):
            return True
    return None


def _split(text: str, mark: str) -> list[Row]:
    if mark == " ":
        return [re.sub(r"(?i)first +card", "first", line).split() for line in text.splitlines()]
    try:
        rows = csv.reader(io.StringIO(text, newline=None), delimiter=mark, skipinitialspace=True)
        return [[cell.strip().lstrip("='").strip("\"'") for cell in row] for row in rows]
    except csv.Error:
        return []


def _number(cell: str) -> str:
    """Normalise a cell's whole number, since a spreadsheet may write 4 as 4.0, 4,00, 04 or 4.00E+00."""
    try:
        number = float(plain_points(cell).replace(",", "."))
    except ValueError:
        return cell.strip()
    return str(int(number)) if number.is_integer() else cell


def _rank(cell: str) -> int | None:
    return _RANK_OF.get(_number(cell).lower().removesuffix("s"))


def _ranks_in(row: Row) -> int:
    return len(set(map(_rank, row)) - {None})


def _read_rows(heading: Row, rows: list[Row], grid: dict[int, Row]) -> None:
    if any(cell.lower() == "second card" for cell in heading):
        raise Refusal("The corner says “Second card”. Rows must be first cards, and columns second cards.")
    ranks = list(map(_rank, heading))
    if ranks[0] is not None and not any("first" in cell.lower() for cell in heading):
        ranks.insert(0, None)  # the empty corner was left out
    for rank, name in enumerate(RANKS):
        if ranks.count(rank) != 1:
            raise Refusal(
                f"The column for second card {name} is {'there twice' if rank in ranks else 'missing'}."
            )
    rows = [row + [""] * (len(ranks) - len(row)) for row in rows if sum(map(bool, row)) > 1]
    others = [place for place, rank in enumerate(ranks) if rank is None]
    # The first cards are in whichever other column names the most ranks, and in words rather than a count.
    label = max(others, key=lambda at: (_ranks_in([r[at] for r in rows]), sum(r[at].isalpha() for r in rows)))
    for row in rows:
        first = _rank(row[label])
        if first is None:
            continue
        if first in grid:
            raise Refusal(f"The row for first card {RANKS[first]} is there twice.")
        if any(re.fullmatch(r"\d", cell) for cell in row[len(ranks) :]):
            raise Refusal(f"The row for first card {RANKS[first]} has more cells than the heading.")
        grid[first] = [_number(row[ranks.index(second)]) for second in range(len(RANKS))]


def _whole(grid: dict[int, Row]) -> Grid:
    if missing := [name for rank, name in enumerate(RANKS) if rank not in grid]:
        raise Refusal(f"There is no row for first card {either(missing)}.")
    return tuple(tuple(cell or None for cell in grid[rank]) for rank in range(len(RANKS)))
