"""A long import or rename is all or nothing, and taps go in while it runs."""

import time
from contextlib import closing

import pytest

from companion.errors import Refusal, Unavailable
from companion.exchange import transfer
from companion.store import Store, backlog, backups, restoring
from tests.cast import balls, cricket, file_of

MANY = [cricket("1 dec | dec", id=f"m{n}") for n in range(12)]


@pytest.fixture(autouse=True)
def a_step_a_turn(monkeypatch):
    for name, value in {"IN_HAND": 1, "FIRST_TURN": 0, "TURN": 0, "PAUSE": 0}.items():
        monkeypatch.setattr(backlog, name, value)


def importing(store, *matches):
    return transfer.importing(store, file_of(*matches), lambda done, total: None)


def waiting(store):
    return store.database.run("select (select count(*) from steps), (select count(*) from jobs)")[0]


def test_taps_go_in_between_the_turns_of_an_import(host, store):
    path, seen = host.new_match(), set()
    for _ in importing(store, *MANY):
        host.enter(path, balls("w"))
        seen.add(len(store.matches.ids()) - 1)
    assert seen == {0, *range(2, 13)}


def test_a_tap_made_while_the_file_is_checked_is_not_overwritten(host, store):
    host.load(cricket("1", id="a"))
    steps = importing(store, cricket("1 2 2", id="a"), *MANY)
    next(steps)
    host.enter("/m/a", balls("6"))
    list(steps)
    assert host.match("/m/a")["entries"] == balls("1 6")
    assert len(store.set_aside.of(store.matches.get("a"))) == 1


def test_a_fault_in_the_last_match_leaves_nothing(store):
    with pytest.raises(Refusal, match="Match 13"):
        list(importing(store, *MANY, cricket("| 1")))
    assert (store.matches.ids(), waiting(store)) == ([], (0, 0))


@pytest.mark.parametrize(("steps_taken", "kept"), [(11, 0), (14, 12)])
def test_after_a_crash_an_import_is_all_there_or_not_at_all(store, steps_taken, kept):
    steps = importing(store, *MANY)
    for _ in range(steps_taken):
        next(steps)
    assert len(store.matches.ids()) < 12
    with closing(Store(store.database.folder)) as restarted:
        assert len(restarted.matches.ids()) == len(restarted.summaries.newest()) == kept


def test_a_restore_in_the_middle_stops_an_import_whole(store):
    backup, steps = backups.take(store.database.folder, "daily"), importing(store, *MANY)
    for _ in range(7):
        next(steps)
    restoring.restore(store.database.folder, backup)
    with pytest.raises(Unavailable, match="restored meanwhile"):
        list(steps)
    assert (store.matches.ids(), waiting(store)) == ([], (0, 0))


def test_what_a_crash_left_unsealed_is_cleared_a_day_later(store):
    steps = importing(store, *MANY)
    for _ in range(11):
        next(steps)
    store.catch_up()
    assert waiting(store) == (11, 1)  # it may be another process's
    store.database.run("update jobs set at = ?", time.time() - backlog.FORSAKEN - 1)
    store.catch_up()
    assert waiting(store) == (0, 0)


def test_a_full_disk_stops_an_import_before_any_of_it_shows(store):
    outcomes = set()
    for spare in range(0, 60, 3):
        pages = store.database.run("pragma page_count")[0][0]
        store.database.run(f"pragma max_page_count = {pages + spare}")
        try:
            list(importing(store, *MANY))
        except Unavailable:
            outcomes.add(len(store.matches.ids()))
    assert (outcomes, len(store.matches.ids())) == ({0}, 12)


def test_a_rename_does_not_refuse_a_tap_that_has_not_seen_it(host, store):
    path = host.new_match()
    store.renames.rename("Ben", "Benjamin", "once")
    assert host.post(f"{path}/entries", data=balls("4")[0] | {"seen": 0}).status_code == 303


def test_a_rename_lets_taps_in_and_is_finished_after_a_crash(host, store, monkeypatch):
    host.load(*MANY)
    path, pauses = host.new_match(player1="Zoë"), []

    def tap_then_fail(_):
        host.enter(path, balls("w"))
        pauses.append(store.summaries.players())
        if len(pauses) == 3:
            raise Unavailable("The disk is failing.")

    with monkeypatch.context() as patched, pytest.raises(Unavailable, match="when the app next starts"):
        patched.setattr(backlog.time, "sleep", tap_then_fail)
        store.renames.rename("Ben", "Benjamin", "once")
    assert pauses == [["Asha", "Ben", "Benjamin", "Zoë"]] * 3
    with closing(Store(store.database.folder)) as restarted:
        assert restarted.summaries.players() == ["Asha", "Benjamin", "Zoë"]
