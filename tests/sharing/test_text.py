"""A file reads the same however it was saved."""

import json
import subprocess
import sys

import pytest

from companion.transfer import match_file
from tests.cast import cricket, file_of
from tests.games.test_runs_sheet import ROWS, TABLE, read, saved

WESTERN = ["Zoë O’Neil", "Åsa Þór", "Hélène à l’été"]
OTHERS = ["👨‍👩‍👧‍👦🏏", "يسرى", "கார்த்திக்", "李雷", "\u200eB\u200ben" * 8]
# A mark, an encoding, and the names that it can hold.
SAVED = [
    ("", "cp1252", WESTERN),
    *(
        (mark, each, WESTERN + OTHERS)
        for mark in ("", "\ufeff")
        for each in ("utf-8", "utf-16-le", "utf-16-be")
    ),
]
however_saved = pytest.mark.parametrize(("mark", "encoding", "names"), SAVED)


def players_in(data):
    return match_file.read_match(match_file.open_file(data).matches[-1]).players


@however_saved
@pytest.mark.parametrize("layout", [{"separators": ",:"}, {"indent": "\t", "sort_keys": True}])
@pytest.mark.parametrize("matches", [1, 100])
def test_a_match_file_keeps_its_names(mark, encoding, names, layout, matches):
    for name in (*names, "Åsa" * 12, "É" * 40):
        file = json.loads(file_of(*[cricket(players=[name, "Ben"], teams=[[name] * 11] * 2)] * matches))
        for ending in ("", "\n"):  # only an even number of bytes could be UTF-16
            written = mark + json.dumps(file, ensure_ascii=False, **layout) + ending
            assert players_in(written.encode(encoding)) == (name, "Ben")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-be"])
def test_the_only_accent_may_be_at_the_end_of_a_big_file(encoding):
    big = file_of(*[cricket(note="x" * 10**6)] * 11, cricket(players=["Zoe", "Ben"]))
    assert players_in(big.decode().replace("Zoe", "Zoë").encode(encoding)) == ("Zoë", "Ben")


@however_saved
def test_a_runs_table_may_have_any_title(mark, encoding, names):
    for name in names:
        assert read(saved([[mark + name], *ROWS], encoding=encoding)) == TABLE


@pytest.mark.parametrize(("title", "encoding"), [("Français", "mac_roman"), ("得点表、第一", "shift_jis")])
def test_a_title_in_some_other_encoding_does_no_harm(title, encoding):
    assert read(saved([[title], *ROWS], encoding=encoding)) == TABLE


def test_starting_up_does_not_import_the_library():
    code = "import sys, companion.pocket.bridge; sys.exit('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
