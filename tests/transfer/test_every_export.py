"""Every export imports, and a file that is no export is told for what it is."""

import gzip
import json
from contextlib import closing

import pytest

from companion import limits
from companion.errors import Refusal
from companion.store import files
from companion.transfer import match_file
from tests.books import Book
from tests.cast import balls, cricket, file_of


@pytest.fixture
def other(tmp_path):
    with closing((book := Book(tmp_path / "other")).store):
        yield book


@pytest.mark.parametrize(
    ("path", "kind", "way_out"),
    [
        ("/results.csv", "the results CSV", "Import the .json file"),
        ("/m/a.csv", "a CSV", "Import the .json file"),
        ("/m/a.pdf", "a PDF", "as a tally"),
        ("/history", "a web page", "Import the .json file"),
        ("/house/runs-table.csv", "a runs table", "House rules"),
    ],
)
def test_our_own_other_files_are_named(host, path, kind, way_out):
    host.load(cricket("1 dec | dec", id="a"))
    reply = host.upload(host.get(path).data)
    assert (reply.status_code, f"This is {kind}" in reply.words, way_out in reply.words) == (422, True, True)


def test_a_backup_is_named(host, store):
    reply = host.upload((store.database.folder / files.DATABASE).read_bytes())
    assert "This is a backup or a database, not a match file. To go back to it, use Backups" in reply.words


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (gzip.compress(file_of()), "unpack"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (b"Asha won by 5 runs", "which is JSON text"),
        (file_of(cricket("1"))[:-9], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named(data, words):
    with pytest.raises(Refusal, match=words):
        match_file.open_file(data)


def test_a_match_that_is_broken_does_not_stop_the_rest(host, store, other):
    _, broken = (host.new_match(entries=balls("1 4")) for _ in range(2))
    store.database.run(
        "update changes set change = replace(change, ':4}', ':9}') where match = ?", broken[3:]
    )
    report = other.take(host.get("/export.json").data)
    assert report.added == 1
    assert "already broken when exported: Match 2 (Asha v Ben), entry 2" in report.headline


def test_a_damaged_page_costs_an_export_only_its_own_matches(host, store, other, monkeypatch):
    host.load(cricket("1", id="a"), cricket("2", id="b"))
    read = store.matches.read

    def read_but_a(match_id):
        if match_id == "a":
            raise files.Damaged("a bad page")
        return read(match_id)

    monkeypatch.setattr(store.matches, "read", read_but_a)
    exported = host.get("/export.json")
    assert exported.json["unreadable"] == ["a"]
    assert other.take(exported.data).headline.startswith("Added 1 match. The file lacks 1 match")


def test_elevens_travel_and_only_cricket_has_them(other):
    teams = [["Kit", "", "Lee"], []]
    other.take(
        cricket("1", id="a", teams=teams), cricket("1", id="b"), cricket(id="c", game="ten-wickets", teams=7)
    )
    assert [match.get("teams") for match in other.matches().values()] == [teams, None, None]


def test_an_export_always_says_the_current_version(other):
    other.take(cricket("1"))
    assert json.loads(other.export())["version"] == 3
    other.take(cricket([*balls("1"), {"type": "close", "innings": 1, "why": "overs"}]), cricket("2"))
    assert other.take(other).already_here == 3


def test_the_limits_hold_a_book_of_a_hundred_thousand_full_matches(other):
    other.take(cricket("|".join(["1 . 4 2 . 1 " * 13 + "B " * 10] * 2), {"stop_at_target": False}))
    assert min(limits.MATCHES_IN_FILE, limits.FILE_BYTES // len(other.export())) > 100_000


@pytest.mark.parametrize("piece", [1, 2, 3, 7])
def test_nesting_is_measured_alike_wherever_the_pieces_part(monkeypatch, piece):
    monkeypatch.setattr(match_file, "_PIECE", piece)
    players = ['\\"' + "[" * 38, "\\\\" + "{" * 38]
    assert match_file.open_file(file_of(cricket(players=players))).matches
    with pytest.raises(Refusal, match="nested at most"):
        match_file.open_file(file_of(cricket(players=["\\", '"'], note=json.loads("[" * 30 + "]" * 30))))
