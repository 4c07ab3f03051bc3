"""An import or a rename is one transaction, and what an earlier release left half done is finished."""

import shutil
import threading
from contextlib import closing

import pytest

from companion.competitions import renaming
from companion.errors import Refusal, Unavailable
from companion.store import backups, restoring
from companion.transfer import export_import
from companion.transfer import importing as taking_in
from companion.transfer.import_report import Report
from companion.transfer.old_jobs import open_book
from companion.transfer.set_aside import SetAside
from tests.cast import balls, cricket, file_of
from tests.store.mishaps import FIXTURES

MANY = [cricket("1 dec | dec", id=f"m{n}") for n in range(12)]


def importing(store, *matches):
    return export_import.importing(store, file_of(*matches), Report())


def with_ever_more_room(store):
    pages = store.database.query("pragma page_count")[0]["page_count"]
    for spare in range(100):
        store.database.query(f"pragma max_page_count = {pages + spare}")
        yield


def test_a_tap_made_while_the_file_is_checked_is_not_overwritten(host, store):
    host.load(cricket("1", id="a"))
    steps = importing(store, cricket("1 2 2", id="a"), *MANY)
    next(steps)
    host.enter("/m/a", balls("6"))
    list(steps)
    assert host.match("/m/a")["entries"] == balls("1 6")
    assert len(SetAside(store).of(store.matches.get("a"))) == 1


def test_a_tap_waits_for_an_import_that_is_being_written(app, host, store, monkeypatch):
    path, take_in, replies = host.new_match(), taking_in.take_in, []
    tap = threading.Thread(
        target=lambda: replies.append(app.test_client().post(f"{path}/entries", data=balls("4")[0]))
    )

    def with_a_tap_halfway(store, new_match, report, names):
        if report.added == 6:
            tap.start()
            tap.join(0.2)
            assert replies == []
        take_in(store, new_match, report, names)

    monkeypatch.setattr(taking_in, "take_in", with_a_tap_halfway)
    list(importing(store, *MANY))
    tap.join()
    assert (replies[0].status_code, host.match(path)["entries"]) == (303, balls("4"))


def test_a_fault_in_the_last_match_leaves_nothing(store):
    with pytest.raises(Refusal, match="Match 13"):
        list(importing(store, *MANY, cricket("| 1")))
    assert store.matches.ids() == []


def test_a_restore_in_the_middle_stops_an_import_whole(store):
    backup, steps = backups.take(store.database.folder, "daily"), importing(store, *MANY)
    next(steps)
    restoring.restore(store.database.folder, backup)
    with pytest.raises(Unavailable, match="restored meanwhile"):
        list(steps)
    assert store.matches.ids() == []


def test_a_full_disk_stops_an_import_before_any_of_it_shows(store):
    outcomes = set()
    for _ in with_ever_more_room(store):
        try:
            list(importing(store, *MANY))
        except Unavailable:
            outcomes.add(len(store.matches.ids()))
    assert (outcomes, len(store.matches.ids())) == ({0}, 12)


def test_a_full_disk_never_leaves_a_rename_half_done(host, store):
    host.load(*(cricket("1 dec | dec", id=f"m{n}") for n in range(200)))
    outcomes = set()
    for _ in with_ever_more_room(store):
        status = host.post("/player", data={"name": "Ben", "new": "Benjamin"}).status_code
        outcomes.add((status, *store.summaries.players(), len(store.renames.all())))
    assert outcomes == {(503, "Asha", "Ben", 0), (303, "Asha", "Benjamin", 1)}


def test_a_rename_does_not_refuse_a_tap_that_has_not_seen_it(host, store):
    path = host.new_match()
    renaming.rename(store, "Ben", "Benjamin")
    assert host.post(f"{path}/entries", data=balls("4")[0] | {"seen": 0}).status_code == 303


def test_jobs_that_an_earlier_release_left_half_done_are_finished(tmp_path):
    """It has an undo, a rename and an import, each cut short, and an import that was never sealed."""
    shutil.copy(FIXTURES / "version-2-with-jobs.db", tmp_path / "companion.db")
    with closing(open_book(tmp_path)) as store:
        assert store.summaries.players() == ["Asha", "Benjamin", "Cara", "Dev", "Eve", "Finn"]
        played = {name: len(store.summaries.newest(player=name)) for name in ("Benjamin", "Cara", "Eve")}
        assert played == {"Benjamin": 4, "Cara": 4, "Eve": 4}
        assert not store.database.rows_where("jobs")
