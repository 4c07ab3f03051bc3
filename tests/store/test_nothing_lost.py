import http.client
import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from companion.errors import Unavailable
from companion.store import database, files
from tests.cast import balls
from tests.serving import Server

WIDE = balls("w")[0]
HTMX = {"HX-Request": "true"}


def test_of_eight_writers_on_one_revision_exactly_one_wins(server):
    path, together = server.new_match(), threading.Barrier(8)
    with Server(server.folder) as second_process, ThreadPoolExecutor(8) as writers:
        for revision in range(10):

            def write(writer, seen=revision):
                together.wait()
                return (
                    (server, second_process)[writer % 2].ask(f"{path}/entries", WIDE | {"seen": seen}).status
                )

            assert sorted(writers.map(write, range(8))) == [303] + [409] * 7
    assert len(server.match(path)["entries"]) == 10


def test_a_confirmed_tap_survives_kill_9(server):
    path, rng, confirmed = server.new_match(), random.Random(9), 0
    for _ in range(5):
        killer = threading.Timer(rng.uniform(0.05, 0.25), server.process.kill)
        killer.start()
        with suppress(OSError, http.client.HTTPException):
            for _ in range(1500):
                assert server.ask(f"{path}/entries", WIDE | {"key": confirmed}).status == 303
                confirmed += 1
        killer.join()
        server.kill()
        server.start()
        assert len(server.match(path)["entries"]) in (
            confirmed,
            confirmed + 1,
        )  # one may be saved, unconfirmed
    server.ask(f"{path}/entries", WIDE | {"key": confirmed})
    assert len(server.match(path)["entries"]) == confirmed + 1


def test_a_locked_database_says_so_and_the_same_tap_goes_in_later(monkeypatch, host, store):
    path = host.new_match()
    monkeypatch.setattr(files, "TIMEOUT", 0.05)
    store.close()  # new connections take the shorter wait
    with closing(sqlite3.connect(store.database.folder / "companion.db")) as other:
        other.execute("begin immediate")
        reply = host.post(f"{path}/entries", data=WIDE | {"key": "k"}, headers=HTMX)
    assert (reply.status_code, "database is locked" in reply.words) == (503, True)
    assert host.post(f"{path}/entries", data=WIDE | {"key": "k"}).status_code == 303
    assert host.match(path)["entries"] == [WIDE]


def test_a_full_disk_says_so_and_keeps_what_was_confirmed(host, store):
    path = host.new_match()
    store.database.query("pragma max_page_count = 1")  # SQLite's own "disk full", at the present size
    replies = [host.post(f"{path}/entries", data=WIDE, headers=HTMX) for _ in range(100)]
    assert (replies[-1].status_code, "disk is full" in replies[-1].words) == (503, True)
    assert len(host.match(path)["entries"]) == sum(reply.status_code == 200 for reply in replies)


def test_one_broken_match_takes_nothing_else_down(host, store):
    sound, misfit, garbled = (host.new_match(entries=balls("1 4"), contest=2) for _ in range(3))
    spoil = "update changes set change = replace(change, ?, ?), at = 0 where match = ?"
    store.database.run(spoil, '"runs":4', '"runs":9', misfit[3:])
    store.database.run(spoil, '"runs":4', '"runs', garbled[3:])
    store.rebuild()
    for page in (
        "/",
        "/history",
        "/players",
        "/results.csv",
        sound,
        f"/contest/{misfit[3:]}",
        f"/contest/{misfit[3:]}.pdf",
    ):
        assert host.get(page).status_code == 200
    assert "Entry 2: “runs” must be" in host.get(misfit).words
    assert f'href="{misfit}.json"' in host.get(misfit).words
    assert [len(match["entries"]) for match in host.get("/export.json").json["matches"]] == [2, 2, 1]
    assert host.match(misfit)["entries"][1]["runs"] == 9


def test_every_write_waits_for_the_disk(store):
    with store.database.writing():
        asked = [
            store.database.query(f"pragma {name}")[0][name]
            for name in ("synchronous", "fullfsync", "journal_mode")
        ]
    assert asked == [2, 1, "wal"]


def test_a_write_that_fails_leaves_nothing_and_tells_nobody(store):
    told = []
    store.database.listeners.append(told.append)
    with pytest.raises(ZeroDivisionError), store.database.writing():
        store.settings.put("half", 1)
        store.settings.put("whole", 1 / 0)
    assert (store.settings.get("half"), told) == (None, [])


def test_listeners_are_told_once_and_only_after_the_commit(store):
    seen, path = [], store.database.folder / files.DATABASE
    store.database.listeners.append(lambda commit: seen.append(files.setting(path, "second")))
    with store.database.writing():
        store.settings.put("first", 1)
        store.settings.put("second", 2)
    assert seen == ["2"]


def test_a_writer_has_the_lock_before_it_reads(store):
    other = sqlite3.connect(store.database.folder / files.DATABASE, timeout=0)
    with closing(other), store.database.writing(), pytest.raises(sqlite3.OperationalError, match="locked"):
        other.execute("begin immediate")


def test_a_mistake_in_our_sql_is_not_blamed_on_the_machine(store):
    with pytest.raises(sqlite3.OperationalError, match="no such table"):
        store.database.query("select * from nothing_at_all")


def test_nothing_is_confirmed_into_a_file_that_has_gone(host, store):
    path, file = host.new_match(), store.database.folder / files.DATABASE
    with pytest.raises(Unavailable, match="missing"), store.database.writing():
        file.unlink()
    reply = host.post(f"{path}/entries", data=WIDE)
    assert (reply.status_code, "database is missing" in reply.words, file.exists()) == (503, True, False)


def test_a_crowd_of_readers_shares_a_few_connections(monkeypatch, store):
    opened, connect, together = [], files.connect_to_write, threading.Barrier(40)
    store.close()
    monkeypatch.setattr(
        files, "connect_to_write", lambda *args, **more: opened.append(1) or connect(*args, **more)
    )
    slow = (
        "with recursive up(n) as (select 1 union all select n + 1 from up limit 50000) select max(n) from up"
    )

    def read(_):
        together.wait()
        return store.database.query(slow)

    with ThreadPoolExecutor(40) as readers:
        assert list(readers.map(read, range(40))) == [[{"max(n)": 50000}]] * 40
    assert len(opened) <= database.MOST_READERS


def test_nothing_is_confirmed_into_a_file_that_was_replaced_meanwhile(store):
    with pytest.raises(Unavailable, match="just been restored"), store.database.writing():
        (store.database.folder / "other").touch()
        (store.database.folder / "other").replace(store.database.folder / files.DATABASE)


def test_a_commit_names_what_it_touched_and_a_quiet_one_is_not_told(store):
    told = []
    store.database.listeners.append(told.append)
    for touches in ([], [("match", "tap"), (database.BOOK, None)]):
        with store.database.writing():
            for topic, key in touches:
                store.database.touched(topic, key)
    assert told == [database.Commit({"match", database.BOOK}, "tap")]
