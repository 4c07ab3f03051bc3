"""Version 2 folded alef maksura into yeh, so its books took two names for one player."""

import shutil

import pytest

from companion.competitions import renaming
from companion.competitions.storage import Competitions
from tests.books import Book
from tests.competitions.club import Club
from tests.store.mishaps import FIXTURES, garble

YUSRI, YUSRA, LAYLA, MUSTAFA = "يسري", "يسرى", "ليلى", "مصطفى"


@pytest.fixture
def book(tmp_path):
    """Yusra joined a league late, Layla's only match is deleted, and Mo was merged into Mustafa."""
    shutil.copy(FIXTURES / "version-2-maksura.db", tmp_path / "companion.db")
    book = Book(tmp_path)
    yield book
    book.store.close()


def test_each_has_their_own_matches(book):
    assert [len(book.store.summaries.newest(player=name)) for name in (YUSRI, YUSRA)] == [1, 2]


def test_everyone_keeps_their_eleven(book):
    elevens = [book.store.settings.get(f"eleven:{name}") for name in (YUSRI, YUSRA, LAYLA, MUSTAFA)]
    assert elevens == [["Noor", "Sam"], ["Noor", "Sam"], ["Isha"], ["Omar"]]


def test_a_late_arrival_keeps_her_points_and_the_other_can_join(book):
    (stored,) = Competitions(book.store).newest()
    club = Club(book.phone, path=f"/c/{stored.terms.id}")
    club.do("join", newcomer=YUSRI)
    assert (club.points[YUSRA], club.points[YUSRI]) == (2, 0)


def test_a_merge_can_still_be_undone(book):
    (merge,) = book.store.renames.into(MUSTAFA)
    renaming.undo(book.store, MUSTAFA, merge.id)
    assert [len(book.store.summaries.newest(player=name)) for name in ("Mo", MUSTAFA)] == [1, 1]


def test_a_deleted_match_that_is_garbled_does_not_stop_the_upgrade(tmp_path):
    shutil.copy(FIXTURES / "version-2-maksura.db", tmp_path / "companion.db")
    garble(tmp_path, f'"players":["{LAYLA}"'.encode())
    store = Book(tmp_path).store
    assert store.summaries.player(YUSRA) == YUSRA
    store.close()
