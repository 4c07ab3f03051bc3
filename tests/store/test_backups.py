"""Opening a data folder, and taking backups."""

import os
from contextlib import closing
from datetime import date, timedelta

import pytest
from msgspec import json

from companion.errors import Unavailable
from companion.store import Store, backups, files
from companion.transfer import export_import
from tests.cast import balls, cricket
from tests.serving import run
from tests.store.mishaps import (
    FIXTURES,
    disk_with_room_for,
    from_the_future,
    garble,
    needs_limits,
    spoil_page_of,
    version_1,
)


@pytest.fixture
def folder(tmp_path):
    return version_1(tmp_path)


def names(folder):
    return [backup.path.name for backup in backups.kept_in(folder)]


def pretend(folder, *kept):
    (folder / "backups").mkdir(exist_ok=True)
    for name in kept:
        (folder / "backups" / name).touch()


def next_day(store):
    """Today's backup becomes an old one, and play begins again."""
    store.close()
    for number, backup in enumerate(reversed(backups.kept_in(store.database.folder))):
        backup.path.rename(backup.path.with_name(f"2020-01-{number + 10}-000000-daily.db"))
    store.database.daily_backup = backups.Daily(store.database.folder)
    store.database.daily_backup.start()
    store.close()


def everything(store):
    return {
        each: [(match := store.matches.get(each)).verdict, match.headline] for each in store.matches.ids()
    }


def test_version_1_opens_whole_as_a_database_and_as_a_match_file(folder, store):
    wanted = json.decode((FIXTURES / "version-1-scores.json").read_bytes())
    export_import.import_file(store, (FIXTURES / "version-1.json").read_bytes())
    with closing(Store(folder)) as old:
        for opened in (old, store):
            assert everything(opened) == wanted
            assert opened.summaries.contest("cup").standing == "Zoë leads the contest 1–0"
            assert opened.settings.figures("ten-wickets")["penalties"]["keeper"] == [
                {"runs": 56, "card": False}
            ]
        assert [summary.id for summary in old.matches.deleted()] == ["deleted"]


def test_a_backup_is_taken_before_a_migration_and_only_then(folder):
    for _ in range(2):
        Store(folder).close()
    (backup,) = backups.kept_in(folder)
    assert backup.kind == "before-upgrade"
    assert (files.check(backup.path), files.check(folder / "companion.db")) == ("older", "current")


def test_the_pocket_edition_migrates_with_no_file_but_the_database(folder):
    with closing(Store(folder, pocket=True)) as store:
        store.settings.put("paper", "a4")
        store.database.daily_backup.wait()
        assert [path.name for path in folder.iterdir()] == ["companion.db"]
    assert files.check(folder / "companion.db") == "current"


def test_a_day_of_use_takes_one_backup_and_only_the_latest_are_kept(host, store):
    folder = store.database.folder
    pretend(
        folder,
        "2020-01-01-000000-before-upgrade.db",
        *(f"2020-01-{day}-000000-daily.db" for day in range(10, 20)),
    )
    host.new_match(entries=balls("1 2 3"))
    store.close()
    with closing(Store(folder)) as started_again:
        started_again.database.daily_backup.start()
    assert [name[:10] for name in names(folder)[1:]] == [
        f"2020-01-{day:02}" for day in (19, 18, 17, 16, 15, 14, 1)
    ]
    assert files.check(backups.kept_in(folder)[0].path) == "current"


def test_a_server_left_running_takes_one_each_day(monkeypatch, store):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(days=1)

    store.database.daily_backup.start()
    store.close()
    monkeypatch.setattr(backups, "date", Tomorrow)
    store.database.daily_backup.start()
    store.close()
    assert len(names(store.database.folder)) == 2


def test_a_clock_set_back_prunes_neither_side(store):
    later = [f"2999-01-{day}-000000-daily.db" for day in range(16, 9, -1)]
    pretend(store.database.folder, *later, "2020-01-01-000000-daily.db")
    today = backups.take(store.database.folder, "daily")
    assert names(store.database.folder) == [*later, today.name, "2020-01-01-000000-daily.db"]


def test_a_file_of_the_players_own_is_never_pruned(store):
    own = ["my-daily.db", "2020-99-99-000000-daily.db"]
    pretend(store.database.folder, *own)
    for _ in range(backups.KEPT + 2):
        backups.take(store.database.folder, "daily")
    assert set(own) < set(names(store.database.folder))


@pytest.mark.parametrize("spoil", [spoil_page_of, garble])
def test_damage_never_pushes_out_a_good_backup_and_the_players_are_told(caplog, host, store, spoil):
    host.load(cricket("1 " * 100, id="old"))
    for _ in range(backups.KEPT):
        next_day(store)
    good = {backup.path.read_bytes() for backup in backups.kept_in(store.database.folder)}
    assert "backup-warning" not in host.get("/").text
    spoil(store.database.folder, b'"innings":1')
    for _ in range(backups.KEPT):
        next_day(store)
    kept = backups.kept_in(store.database.folder)
    assert (len(kept), {backup.path.read_bytes() for backup in kept}) == (backups.KEPT, good)
    for page in ("/data", "/backups"):
        assert "The record book is damaged" in host.get(page).words
    assert "backup failed" in caplog.text
    assert not list(store.database.folder.glob("*.partial"))


def test_a_backup_that_fails_says_why_and_is_tried_again(monkeypatch, host, store):
    monkeypatch.setattr(backups, "RETRY_SECONDS", 0)
    in_the_way = store.database.folder / "backups"
    in_the_way.touch()
    path = host.new_match(entries=balls("1"))
    store.close()
    assert "Today’s backup failed.</strong> The data folder" in host.get("/").words
    in_the_way.unlink()
    host.enter(path, balls("1"))
    store.close()
    assert ("backup-warning" in host.get("/").text, len(names(store.database.folder))) == (False, 1)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(b"not a database " * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (
            lambda path: path.write_bytes(
                path.read_bytes()[:12_288] + b"\xff" * 8192 + path.read_bytes()[20_480:]
            ),
            "damaged",
        ),
        (from_the_future, "newer version"),
    ],
)
def test_a_database_that_cannot_be_used_is_left_untouched(folder, spoil, words):
    spoil(folder / "companion.db")
    before = (folder / "companion.db").read_bytes()
    with pytest.raises(Unavailable, match=words):
        Store(folder)
    assert (folder / "companion.db").read_bytes() == before


@pytest.mark.parametrize(("lose", "words"), [("unlink", "missing"), ("empty", "holds no")])
def test_a_lost_database_with_backups_never_starts_empty(folder, lose, words):
    backups.take(folder, "daily")
    (folder / "companion.db").unlink()
    if lose == "empty":
        (folder / "companion.db").touch()
    with pytest.raises(Unavailable, match=f"{words}.*restore command"):
        Store(folder)


@needs_limits
@pytest.mark.parametrize("room", [0, 40_000])
def test_starting_on_a_full_disk_names_the_disk(folder, room):
    before = (folder / "companion.db").read_bytes()
    refused = run(folder, "rebuild", preexec_fn=disk_with_room_for(room))
    assert (refused.returncode, "disk is full" in refused.stderr) == (1, True)
    assert not [word for word in ("damaged", "restore", "Traceback") if word in refused.stderr]
    assert ((folder / "companion.db").read_bytes(), names(folder)) == (before, [])


@pytest.mark.parametrize(
    ("given", "uri"),
    [
        ("file://nas/games/a%20b.db", "file:////nas/games/a%20b.db"),
        ("file:///C:/a.db", "file:///C:/a.db"),
        ("file:///what%3F%23%25.db", "file:///what%3F%23%25.db"),
    ],
)
def test_sqlite_is_given_no_host_in_a_uri(given, uri):
    assert files.without_host(given) == uri


@pytest.mark.skipif(os.name == "nt", reason="needs modes")
def test_a_new_data_folder_is_private(store):
    assert store.database.folder.stat().st_mode & 0o777 == 0o700


def test_an_index_that_has_lost_a_row_is_damage(host, store):
    host.post(f"{host.new_match()}/entries", data=balls("4")[0] | {"key": "only-once"})
    store.close()
    garble(store.database.folder, b"only-once")
    with pytest.raises(files.Damaged):
        backups.take(store.database.folder, "daily")


def test_deleting_a_garbled_match_lets_backups_go_on(host, store):
    host.load(cricket("1", id="old"))
    store.close()
    garble(store.database.folder, b'"innings":1')
    store.matches.delete("old")
    assert backups.Backup.at(backups.take(store.database.folder, "daily")).matches == 0


def test_what_a_killed_backup_left_is_cleared_once_it_is_old(store):
    for name in ("old.partial", "in-use.partial"):
        (store.database.folder / name).mkdir()
    os.utime(store.database.folder / "old.partial", (0, 0))
    backups.take(store.database.folder, "daily")
    assert [path.name for path in store.database.folder.glob("*.partial")] == ["in-use.partial"]
