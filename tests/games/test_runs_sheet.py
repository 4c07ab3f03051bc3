import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import limits
from companion.errors import Refusal
from companion.games.card_cricket.deals import RANKS, RunsTable
from companion.games.card_cricket.runs_sheet import read_table, rows_of
from companion.sharing import other_apps, text

GRID = [[(3 * first + second) % 7 for second in range(13)] for first in range(13)]
TABLE = RunsTable(GRID)
ROWS = [["First card", *RANKS], *([rank, *map(str, row)] for rank, row in zip(RANKS, GRID, strict=True))]
NAMES = "Ace two Three FOUR five six seven eight nine ten jack Queen KING"
WORDS = dict(zip(RANKS, NAMES.split(), strict=True))


def saved(rows=ROWS, mark=",", end="\n", encoding="utf-8"):
    return end.join(mark.join(row) for row in rows).encode(encoding)


def read(data):
    return read_table(text.as_utf8(data, limits.RUNS_TABLE_BYTES))


def changed(first, second, cell):
    return [
        [cell if (r, c) == (first, second) else old for c, old in enumerate(row)]
        for r, row in enumerate(ROWS)
    ]


SAME_TABLE = {
    "semicolons": saved(mark=";", end="\r\n"),
    "tabs in UTF-16": saved(mark="\t", encoding="utf-16"),
    "UTF-16 with no mark": saved(encoding="utf-16-be"),
    "a Windows title": saved([["Zoë’s table, 1974"], [], ["", ""], *ROWS], ";", encoding="cp1252"),
    "old Mac lines": saved(end="\r"),
    "stray spaces": saved(mark=" , "),
    "spaces alone": saved(mark="  "),
    "lower case": saved().lower(),
    "words": saved([[WORDS.get(c, c) for c in ROWS[0]], *([WORDS[row[0]], *row[1:]] for row in ROWS[1:])]),
    "another order": saved([[row[0], *row[:0:-1]] for row in (ROWS[0], *ROWS[:0:-1])]),
    "a note where the batter is out": saved(changed(3, 3, '"out, caught"')),
    "decimals": saved(changed(1, 2, "1.0")),
    "a margin and a footnote": saved([*(["", *row, ""] for row in ROWS), [], ["", "From the box lid"]]),
    "no corner": saved([ROWS[0][1:], *ROWS[1:]], "\t"),
}


@pytest.mark.parametrize("how", SAME_TABLE)
def test_it_reads_the_same_however_it_was_saved(how):
    assert read(SAME_TABLE[how]) == TABLE


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (saved(ROWS[:7] + ROWS[8:]), "no row for first card 7"),
        (saved([*ROWS, ROWS[2]]), "first card 2 is there twice"),
        (saved([row[:-1] for row in ROWS]), "second card K is missing"),
        (saved(changed(1, 12, "7")), "Ace then Queen must be 0 to 6, not “7”"),
        (saved(changed(13, 13, "")), "a pair of Kings must be 0 to 6, not nothing"),
        (saved(changed(2, 1, "1,1")), "first card 2 has more cells"),
        (saved(changed(0, 0, "Second card")), "Rows must be first cards"),
        (saved([["Same suit"], *ROWS, ["One suit"], *ROWS]), "Both grids are titled"),
        (b"", "No heading"),
        (b"PK\x03\x04", "save it as CSV"),
        (b"," * 100_001, "too big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named(data, words):
    with pytest.raises(Refusal, match=words):
        read(data)


def test_a_download_with_both_grids_reads_back():
    both = RunsTable(GRID, [[6] * 13] * 13)
    assert read(other_apps.csv_file(rows_of(both))) == both


SIXES = [ROWS[0], *([rank, *"6" * 13] for rank in RANKS)]


@pytest.mark.parametrize("same_first", [False, True])
@pytest.mark.parametrize("in_corner", [False, True])
@pytest.mark.parametrize(
    ("mixed", "same"),
    [
        ("Not the same suit", "Same suit"),
        ("Different suits", "One suit"),
        ("Off-suit", "Suited"),
        ("Suits don’t match", "Matching suits"),
        ("Not the same suit", ""),
        ("", "SAME SUIT"),
    ],
)
def test_two_grids_go_by_their_titles(mixed, same, in_corner, same_first):
    first, second = (
        [[title, *rows[0][1:]], *rows[1:]] if in_corner else [[], [title], *rows]
        for title, rows in [(mixed, ROWS), (same, SIXES)][:: -1 if same_first else 1]
    )
    assert read(saved([*first, *second])) == RunsTable(GRID, [[6] * 13] * 13)


@given(
    st.lists(
        st.tuples(st.integers(0, 400), st.integers(0, 40), st.binary(max_size=6)), min_size=1, max_size=4
    )
)
def test_a_mangled_file_is_read_or_refused(cuts):
    data = saved()
    for at, length, put in cuts:
        data = data[:at] + put + data[at + length :]
    try:
        assert len(read(data).mixed) == 13
    except Refusal as why:
        assert str(why).endswith(".")
