import re
import signal
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from companion.competitions.storage import Competitions
from companion.errors import Unavailable
from companion.host import cli
from companion.host.server import notice_commands
from companion.matches.summary import EDITION
from companion.store import Store, backups, files, restoring
from companion.store.database import BOOK, Commit
from companion.store.table_key import TableKey
from tests.cast import balls, cricket
from tests.host.waiting import eventually
from tests.serving import run
from tests.store.mishaps import (
    FIXTURES,
    disk_with_room_for,
    from_the_future,
    needs_limits,
    ruin_header,
    spoil_page_of,
    version_1,
)
from tests.web.routes import hidden_fields


@pytest.fixture
def backup(store):
    """Since it was taken, the paper has changed."""
    store.settings.put("paper", "then")
    store.database.daily_backup.wait()  # which that began
    taken = backups.take(store.database.folder, "daily")
    store.settings.put("paper", "now")
    return taken


def test_restore_replaces_a_damaged_database_and_keeps_it(tmp_path):
    folder = version_1(tmp_path)
    backup = backups.take(folder, "daily")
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


@pytest.mark.parametrize(
    ("mishap", "kept_as"),
    [
        (lambda folder: None, "before-restore"),
        (lambda folder: spoil_page_of(folder, b'"runs":6'), "set-aside"),
        (ruin_header, "set-aside"),
        (lambda folder: (folder / "companion.db").unlink(), ""),
    ],
    ids=["sound", "one page", "header", "missing"],
)
def test_taps_after_a_restore_while_serving_outlive_the_next_start(server, mishap, kept_as):
    path = server.new_match(entries=balls("1"))
    eventually(lambda: backups.kept_in(server.folder))
    backup = backups.take(server.folder, "before-upgrade")
    server.ask(f"{path}/entries", balls("6")[0])
    mishap(server.folder)
    restored = run(server.folder, "restore", backup)
    assert (restored.returncode, restored.stderr, kept_as in restored.stdout) == (0, "", True)
    assert server.match(path)["entries"] == balls("1")
    assert server.ask(f"{path}/entries", balls("4")[0]).status == 303
    server.kill()
    server.start()
    assert server.match(path)["entries"] == balls("1 4")


def test_a_server_wakes_its_boards_when_a_command_restores_or_signs_out(store, backup):
    told, folder = [], store.database.folder
    TableKey.of(store)
    store.database.listeners.append(told.append)

    def seconds_go_by():
        yield from (False, False)
        assert len(told) == 1, "once at the start, and not while nothing changes"
        restoring.restore(folder, backup)
        yield False
        with closing(Store(folder)) as command:
            TableKey.reset(command)
        yield from (False, True)

    stopped = seconds_go_by()
    notice_commands(
        store, SimpleNamespace(wait=lambda _: next(stopped)), TableKey.of(store), lambda key: None
    )
    assert told == [Commit({BOOK})] * 3


def test_a_backup_from_an_older_release_is_migrated_for_a_running_server(host, store):
    restoring.restore(store.database.folder, FIXTURES / "version-1.db")
    assert files.check(store.database.folder / files.DATABASE) == "current"
    assert store.settings.get("summaries") == EDITION
    assert ("Zoë" in host.get("/history").words, list(Competitions(store).newest())) == (True, [])


def test_restore_leaves_signed_out_devices_signed_out(store):
    TableKey.of(store)
    backup = backups.take(store.database.folder, "daily")
    key = TableKey.reset(store)
    restoring.restore(store.database.folder, backup)
    assert TableKey.of(store) == key


def test_every_restore_leaves_a_new_mark_and_can_be_undone(monkeypatch, store, backup):
    seconds = count(1)

    class Hurried(datetime):
        """Backups are named, and so pruned, by the second."""

        @classmethod
        def now(cls):
            return datetime.now() + timedelta(seconds=next(seconds))

    monkeypatch.setattr(backups, "datetime", Hurried)
    marks = {store.settings.get("restored")}
    for paper in ("then", "now") * 5:
        backup = restoring.restore(store.database.folder, backup)
        assert store.settings.get("paper") == paper
        marks.add(store.settings.get("restored"))
    assert len(marks) == 11
    assert [each.kind for each in backups.kept_in(store.database.folder)].count(
        "before-restore"
    ) == backups.KEPT


def test_no_write_falls_between_the_kept_copy_and_the_restore(store, backup):
    def write():
        other = sqlite3.connect(store.database.folder / files.DATABASE, timeout=0)
        with closing(other), pytest.raises(sqlite3.OperationalError, match="locked"):
            other.execute("begin immediate")

    assert files.setting(restoring.restore(store.database.folder, backup, write), "paper") == '"now"'


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(b""), "holds no Cricket Companion data"),
        (lambda path: path.write_bytes(b'{"format": "cricket-companion"}' * 9), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (from_the_future, "newer version"),
    ],
)
def test_a_backup_that_cannot_be_used_replaces_nothing(host, store, backup, spoil, words):
    spoil(backup)
    with pytest.raises(Unavailable, match=words):
        restoring.restore(store.database.folder, backup)
    assert store.settings.get("paper") == "now"
    page = host.get(f"/backups/{backup.name}").words
    assert (words in page, "<form" in page) == (True, False)


@needs_limits
@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_a_full_disk_stops_a_restore_with_everything_as_it_was(store, backup, share):
    """With room for just the backup, it is the write-ahead log that fails, at the very end."""
    folder = store.database.folder
    store.close()
    room = disk_with_room_for(int(backup.stat().st_size * share))
    refused = run(folder, "restore", backup.name, preexec_fn=room)
    assert (refused.returncode, "disk is full" in refused.stderr) == (1, True), refused.stderr
    assert not re.search("damaged|Traceback", refused.stderr)
    assert store.settings.get("paper") == "now"
    assert not [*folder.glob("set-aside*"), *folder.glob("*.partial")]


@pytest.mark.parametrize("lock", ["begin immediate", "pragma locking_mode = exclusive; begin exclusive"])
def test_a_locked_database_is_refused_and_not_waited_for(monkeypatch, store, backup, lock):
    monkeypatch.setattr(files, "TIMEOUT", 0.05)
    store.close()
    with closing(sqlite3.connect(store.database.folder / files.DATABASE)) as other:
        other.executescript(lock)
        with pytest.raises(Unavailable, match="locked"):
            restoring.restore(store.database.folder, backup)
    assert store.settings.get("paper") == "now"


@pytest.mark.parametrize(
    ("module", "step", "says", "paper"),
    [(restoring, "_keep", "Aborted!", "now"), (backups, "prune", "Restored", "then")],
)
def test_after_ctrl_c_what_it_says_is_true(monkeypatch, store, backup, module, step, says, paper):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    monkeypatch.setattr(module, step, lambda *_: signal.raise_signal(signal.SIGINT))
    monkeypatch.setenv("COMPANION_DATA", str(store.database.folder))
    try:
        assert says in CliRunner().invoke(cli.main, ["restore", backup.name]).output
    finally:
        signal.signal(signal.SIGINT, usual)
    assert store.settings.get("paper") == paper


def test_the_page_lists_backups_shows_the_loss_and_restores_once(host, store):
    host.load(*(cricket("1", id=name, players=[name, "Ben"]) for name in ("Same", "Longer", "Deleted")))
    store.close()
    page = f"/backups/{backups.take(store.database.folder, 'before-upgrade').name}"
    host.enter("/m/Longer", balls("6"))
    host.new_match(player0="Later")
    store.matches.delete("Deleted")
    assert re.search(f'href="{page}">.*?<time.*?3 matches · before upgrade', host.get("/data").words)
    shown = host.get(page)
    assert re.search(
        "1 match would be lost.*Later.*1 match would lose.*Longer.*1 match would come back", shown.words
    )
    assert "Same" not in shown.words
    assert (
        "Restored the backup" in host.post(page, data=hidden_fields(shown.text), follow_redirects=True).words
    )
    assert sorted(store.matches.ids()) == ["Deleted", "Longer", "Same"]
    host.enter("/m/Longer", balls("4"))
    assert (
        "nothing more was done"
        in host.post(page, data=hidden_fields(shown.text), follow_redirects=True).words
    )
    assert host.match("/m/Longer")["entries"] == balls("1 4")


def test_the_page_never_loses_a_match_that_it_did_not_show(host, store, backup):
    page = f"/backups/{backup.name}"
    shown = host.get(page)
    host.new_match(player0="Later")
    again = host.post(page, data=hidden_fields(shown.text))
    assert (again.status_code, "Later" in again.words, store.settings.get("paper")) == (409, True, "now")


def test_the_page_names_competitions_and_house_rules(host, store, backup):
    store.settings.put_figures("ten-wickets", {"penalties": {"keeper": [{"runs": 1, "card": False}]}})
    terms = {"id": "c", "terms": '{"name": "Winter Cup"}', "started": 0}
    with store.database.writing():
        store.database.table("competitions").insert(terms)
    assert re.search(
        "1 competition would be lost.*Winter Cup.*house rules", host.get(f"/backups/{backup.name}").words
    )


@pytest.mark.parametrize("mishap", [ruin_header, lambda folder: spoil_page_of(folder, b'"innings":1')])
def test_the_page_restores_a_damaged_database_and_the_warning_goes(host, store, mishap):
    host.load(cricket("1 " * 100, id="old"))
    store.close()
    (backup,) = (each.path for each in backups.kept_in(store.database.folder) if each.kind == "daily")
    backup = backup.rename(backup.with_name("2020-01-01-000000-daily.db"))
    mishap(store.database.folder)
    store.database.daily_backup = backups.Daily(store.database.folder)
    store.database.daily_backup.start()
    store.close()
    assert "backup-warning" in host.get("/backups").text
    page = f"/backups/{backup.name}"
    done = host.post(page, data=hidden_fields(host.get(page).text), follow_redirects=True)
    assert ("set-aside" in done.words, "backup-warning" in done.text) == (True, False)
    assert len(host.match("/m/old")["entries"]) == 100


@pytest.mark.parametrize("name", ["absent.db", "..", "..%2Fcompanion.db", "%00"])
def test_the_page_takes_only_a_listed_backup(host, backup, name):
    assert host.get(f"/backups/{name}").status_code == 404
