"""Matches with one start keep the order in which they were added, whatever befalls them."""

import pytest

from companion.book import records
from companion.games import GAMES
from companion.store import backups
from companion.store.losses import losses
from tests.books import Book
from tests.cast import NOON, cricket
from tests.web.records.test_players import rename, undo

CRICKET = GAMES["card-cricket"]
NEWEST_FIRST = ["b", "y", "m", "z"]  # in neither order of the alphabet


def match(match_id, players, contest):
    """The first named wins, and each equals every record of the others."""
    place = {"id": contest, "matches": 7, "number": 1}
    return cricket("4 dec | dec", id=match_id, players=players, started=NOON.isoformat(), contest=place)


@pytest.fixture
def book(tmp_path):
    book = Book(tmp_path / "ours")
    book.take(
        match("z", ["Cal", "ASHA"], "first"),
        match("m", ["ASHA", "Cal"], "first"),
        match("y", ["Dee", "asha"], "second"),
        match("b", ["Ben", "Asha"], "third"),
    )
    yield book
    book.store.close()


def renamed(book):
    rename(book.phone, "Cal", "Callum")
    rename(book.phone, "Callum", "Cal")


def rename_undone(book):
    undo(book.phone, rename(book.phone, "Cal", "Callum"))


def corrected(book):
    for step in ("undo", "redo"):
        assert book.phone.post(f"/m/z/{step}").status_code == 303


def brought_back(book):
    book.store.matches.delete("z")
    book.store.matches.undelete("z")


def counted_again(book):
    for counts in ("false", "true"):
        assert book.phone.post(f"/m/z/counting?counts={counts}").status_code == 303


def rebuilt(book):
    book.store.rebuild()


def exported(book):
    other = Book(book.store.database.folder.with_name("empty"))
    other.take(book)
    return other


@pytest.mark.parametrize(
    "event", [renamed, rename_undone, corrected, brought_back, counted_again, rebuilt, exported]
)
def test_every_order_holds(book, event):
    csv = book.phone.get("/results.csv").text
    book = event(book) or book
    summaries, record_book = book.store.summaries, book.store.record_book
    for wanted in ({}, {"player": "Asha"}, {"game": CRICKET.name}, {"status": "finished"}):
        assert [each.id for each in summaries.newest(**wanted)] == NEWEST_FIRST
    assert list(summaries.of(sorted(NEWEST_FIRST))) == NEWEST_FIRST
    assert book.phone.get("/results.csv").text == csv
    assert (summaries.player("ASHA"), summaries.players()) == ("Asha", ["Asha", "Ben", "Cal", "Dee"])
    assert record_book.table(CRICKET, player="Asha") == [("Asha", 1, 3, 0, "LLWL")]
    rivalries = records.rivalries(summaries.each(player="Asha"), "Asha")
    assert [each.opponent for each in rivalries] == ["Ben", "Dee", "Cal"]
    assert rivalries[-1].streak == "Won the last one"
    assert record_book.holders(CRICKET) == ["z"]
    assert {
        each.match.id for each in records.records(summaries.each(), CRICKET)["25 overs"] if each.match
    } == {"z"}
    assert [each.id for each in summaries.contest("first").matches] == ["z", "m"]
    assert [each.id for each in summaries.waiting_contests(5)] == ["third", "second", "first"]


def test_the_first_added_sets_the_record_that_the_next_must_beat(book, monkeypatch):
    monkeypatch.setattr("companion.store.record_book.MATCHES_BEHIND", 1)
    brought_back(book)
    first, second = (book.store.record_book.to_beat(book.store.matches.get(each)) for each in "zm")
    assert (first, second["Highest innings"]) == ({}, 4)


def test_what_a_restore_would_lose_is_in_that_order(book, store):
    brought_back(book)
    assert losses(book.store, backups.take(store.database.folder, "before-upgrade")).gone == NEWEST_FIRST
