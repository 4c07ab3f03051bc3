import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import json
from sqlite_utils import Migrations

from companion.errors import Trouble
from companion.exchange import transfer
from companion.store import Store, database, files, schema
from companion.store.table_key import TableKey
from tests.cast import balls
from tests.serving import run

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def folder(tmp_path):
    """A data folder as version 1 left it."""
    (tmp_path / "old").mkdir()
    shutil.copy(FIXTURES / "version-1.db", tmp_path / "old/companion.db")
    return tmp_path / "old"


def everything(store):
    return {
        each: [(match := store.matches.get(each)).verdict, match.headline] for each in store.matches.ids()
    }


def test_version_1_opens_whole_as_a_database_and_as_a_match_file(folder, store):
    wanted = json.decode((FIXTURES / "version-1-scores.json").read_bytes())
    transfer.import_file(store, (FIXTURES / "version-1.json").read_bytes())
    with closing(Store(folder)) as old:
        for opened in (old, store):
            assert everything(opened) == wanted
            assert opened.summaries.contest("cup").standing == "Zoë leads the contest 1–0"
            assert opened.settings.figures("ten-wickets")["penalties"]["keeper"] == [
                {"runs": 56, "card": False}
            ]
        assert [summary.id for summary in old.matches.deleted()] == ["deleted"]


def test_a_backup_is_taken_before_a_migration(folder, monkeypatch):
    later = Migrations("companion")
    later()(schema.first_tables)
    later(name="later")(lambda db: db.table("later").create({"id": int}))
    for module in (files, database):
        monkeypatch.setattr(module, "MIGRATIONS", later)
    Store(folder).close()
    (backup,) = files.backups(folder)
    assert backup.name.endswith("before-upgrade.db")
    assert (files.check(backup), files.check(folder / "companion.db")) == (True, False)


def test_a_day_of_use_takes_one_backup_and_only_the_latest_are_kept(host, store):
    backups = store.database.folder / "backups"
    backups.mkdir()
    for name in (
        "2020-01-01-000000-before-upgrade.db",
        *(f"2020-01-{day}-000000-daily.db" for day in range(10, 20)),
    ):
        (backups / name).touch()
    host.new_match(entries=balls("1 2 3"))
    store.close()
    kept = files.backups(store.database.folder)
    assert [path.name[:10] for path in kept[1:]] == [
        f"2020-01-{day:02}" for day in (19, 18, 17, 16, 15, 14, 1)
    ]
    assert files.check(kept[0]) is False


def from_the_future(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("insert into _sqlite_migrations (migration_set, name) values ('companion', 'later')")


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
    with pytest.raises(Trouble, match=words):
        Store(folder)
    assert (folder / "companion.db").read_bytes() == before


def test_restore_replaces_a_damaged_database_and_keeps_it(folder):
    backup = files.back_up(folder, "daily")
    (folder / "companion.db").write_bytes(b"ruined " * 99)
    refused = run(folder, "serve", "--host", "127.0.0.1", "--port", "0", "--no-browser")
    assert (refused.returncode, "damaged" in refused.stderr, "Traceback" in refused.stderr) == (
        1,
        True,
        False,
    )
    assert backup.name in run(folder, "restore").stdout
    assert run(folder, "restore", backup.name).returncode == 0
    assert [path.read_bytes()[:6] for path in folder.glob("set-aside-*.db")] == [b"ruined"]
    with closing(Store(folder)) as restored:
        assert "cup" in restored.matches.ids()


def test_restore_reaches_a_running_server(server):
    path = server.new_match(entries=balls("1"))
    backup = files.back_up(server.folder, "before-upgrade")
    server.ask(f"{path}/entries", balls("6")[0])
    assert "before-restore" in run(server.folder, "restore", backup).stdout
    assert server.match(path)["entries"] == balls("1")


def test_restore_leaves_signed_out_devices_signed_out(store):
    TableKey.of(store)
    backup = files.back_up(store.database.folder, "before-upgrade")
    key = TableKey.reset(store)
    files.restore(store.database.folder, backup)
    assert TableKey.of(store) == key


def test_an_empty_file_is_no_backup(folder, tmp_path):
    (tmp_path / "empty.db").touch()
    with pytest.raises(Trouble, match="holds no Cricket Companion data"):
        files.restore(folder, tmp_path / "empty.db")
