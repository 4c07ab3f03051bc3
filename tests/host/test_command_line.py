import json
import os
import signal
import socket
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from companion import limits
from companion.host import cli, server
from companion.host.first_run import ROOT
from companion.store import Store, files
from companion.store.matches import Matches
from tests.cast import SHORT_GAME, cricket, file_of, ten_wickets
from tests.games.test_runs_sheet import saved
from tests.serving import Server, run
from tests.store.mishaps import disk_with_room_for, limited, needs_limits


@pytest.fixture
def command(tmp_path):
    def with_file(*args, data=b"", **options):
        (tmp_path / "file").write_bytes(data)
        return run(tmp_path / "data", *args, cwd=tmp_path, **options)

    return with_file


def test_score_gives_a_line_for_each_match_and_touches_no_data(command, tmp_path):
    done = command(
        "score", "file", "--json", data=file_of(cricket("4"), cricket("4 | 1"), cricket(rules={"x": 1}))
    )
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, lines[0]["totals"]) == (1, [4, 0])
    assert [line["error"]["entry"] for line in lines[1:]] == [2, None]
    assert not (tmp_path / "data").exists()


def test_score_prints_scorecards(command):
    done = command("score", "file", data=file_of(cricket("4 w B"), ten_wickets(SHORT_GAME)))
    assert done.returncode == 0
    for wanted in ("Asha: 5/1 (overs: 0.2)", "4 wd B", "Penalties: 40+7, 40+9, 30", "Ben won by 42 runs"):
        assert wanted in done.stdout


@pytest.mark.parametrize("name", ["file", "absent", "."])
def test_a_fault_of_the_whole_file_is_exit_2(command, name):
    done = command("score", name, "--json", data=b"{")
    assert (done.returncode, done.stdout, done.stderr[:6]) == (2, "", "Error:")


def test_print(command, tmp_path):
    assert (
        command("print", "card-cricket", "-o", "x.pdf", "--paper", "letter", "--overs", "30").returncode == 0
    )
    assert [page.mediabox.width for page in PdfReader(tmp_path / "x.pdf").pages] == [792, 792]
    assert command("print", "ten-wickets", "-o", "no/x.pdf").stderr.startswith("Error: no")


def test_runs_table(command):
    assert json.loads(command("runs-table", "file", data=saved()).stdout)["mixed"][0][:3] == [None, 1, 2]
    refused = command("runs-table", "file", data=saved()[:-40])
    assert (refused.returncode, "first card K" in refused.stderr) == (1, True)


def test_import_then_export(command, tmp_path):
    assert command("import", "file", data=file_of(cricket("4"))).stdout == "Added 1 match.\n"
    command("export", "-o", "out.json")
    (match,) = json.loads((tmp_path / "out.json").read_bytes())["matches"]
    assert match.keys() >= {"id", "started", "game", "players", "rules", "entries"}


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS")
@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b'{"a":' * 10**7, "nested at most"),
        (lambda: file_of()[:-2] + b"0," * 4 * 10**7 + b"0]}", "a list of matches"),
        (lambda: file_of()[:-2] + b"{}," * 3 * 10**7 + b"{}]}", "at most 500,000 matches"),
        (lambda: file_of(cricket(["X"])).replace(b'"X"', b"[]," * 10**7 + b"[]"), "at most 4 MB"),
    ],
)
def test_huge_files_are_refused_under_a_cap_on_memory_and_time(command, make, words):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (700 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    done = command("import", "file", data=make(), preexec_fn=cap)
    assert (done.returncode, words in done.stderr, "Traceback" in done.stderr) == (1, True, False)


@needs_limits
def test_a_file_past_the_limit_is_refused_unread(command, tmp_path):
    with (tmp_path / "sparse").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "too big" in command("import", "sparse", preexec_fn=limited("RLIMIT_AS", 700 * 2**20)).stderr


def test_a_taken_default_port_moves_on_and_an_asked_one_does_not(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.MonkeyPatch.context() as patch:
        port = taken.getsockname()[1]
        patch.setattr(server, "DEFAULT_PORT", port)
        with server.listen("127.0.0.1", None) as moved:
            assert moved.getsockname()[1] != port
        refused = run(tmp_path, "--host", "127.0.0.1", "--port", port, "--no-browser")
    assert (refused.returncode, "Try another --port" in refused.stderr) == (1, True)


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_ctrl_c_stops_it_cleanly(tmp_path):
    with Server(tmp_path / "data") as running:
        assert running.ask("/").status == 200
        running.process.send_signal(signal.SIGINT)
        running.process.communicate(timeout=30)
        assert running.process.returncode == 0


def test_flask_finds_the_app(tmp_path):
    assert (
        "/m/<match_id>/entries"
        in run(tmp_path, "routes", program=[sys.executable, "-m", "flask", "--app", "app"], cwd=ROOT).stdout
    )


def test_every_command_and_flag_is_in_the_manual():
    manual = (ROOT / "docs/interfaces.md").read_text("utf-8")
    for name, each in cli.main.commands.items():
        line = next(line for line in manual.splitlines() if line.startswith(f"| `{name}"))
        assert [p.opts[0] for p in each.params if p.opts[0].startswith("-") and p.opts[0] not in line] == []


@needs_limits
@pytest.mark.parametrize(
    "args", [["export"], ["print", "ten-wickets"], ["print", "card-cricket", "--rules-card"]]
)
def test_a_full_disk_leaves_the_earlier_file_as_it_was(command, tmp_path, args):
    command("import", "file", data=file_of(*(cricket("1 " * 140, id=f"m{n}") for n in range(4))))
    (tmp_path / "out").write_text("the earlier one")
    with closing(Store(tmp_path / "data")) as running:  # so that the database needs no new file
        running.settings.get("paper")
        refused = command(*args, "-o", "out", preexec_fn=disk_with_room_for(5000))
    assert (refused.returncode, refused.stderr) == (
        1,
        "Error: out cannot be written, and is as it was: File too large.\n",
    )
    assert (tmp_path / "out").read_text() == "the earlier one"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "file", "out"]


@pytest.mark.skipif(os.name == "nt", reason="needs links and /dev/stdout")
def test_export_follows_a_link_keeps_a_file_private_and_fills_a_pipe(command, tmp_path):
    (tmp_path / "private").touch(0o600)
    (tmp_path / "link").symlink_to("private")
    command("export", "-o", "link")
    assert ((tmp_path / "link").is_symlink(), (tmp_path / "private").stat().st_mode & 0o777) == (True, 0o600)
    assert command("export", "-o", "/dev/stdout").stdout == (tmp_path / "private").read_text() != ""


def test_export_never_replaces_the_database(command):
    assert "the database itself" in command("export", "-o", "data/companion.db").stderr
    assert command("rebuild").returncode == 0


def test_an_export_that_damage_leaves_short_says_so_and_replaces_nothing(monkeypatch, host, store, tmp_path):
    def damaged(*_):
        raise files.Damaged("a page")

    host.load(cricket("4", id="old"))
    monkeypatch.setattr(Matches, "read", damaged)
    monkeypatch.setenv("COMPANION_DATA", str(store.database.folder))
    (tmp_path / "earlier").write_text("whole")
    for name, words in (("earlier", "Export to a new file"), ("new", "every match but these: old")):
        done = CliRunner().invoke(cli.main, ["export", "-o", str(tmp_path / name)])
        assert (done.exit_code, words in done.stderr) == (1, True)
    assert ((tmp_path / "earlier").read_text(), (tmp_path / "new").exists()) == ("whole", True)
