"""Getting the libraries. Nothing here installs one: tests/installing.py does that."""

import os
import shutil
import sys
import venv

import pytest

from companion.host import first_run
from companion.host.first_run import ROOT
from tests.serving import run

# Stands in for the venv module, whose pip takes seconds to install.
QUICK_VENV = """
import os, pathlib, sys
sys.path.pop(0)
import venv
venv.create(sys.argv[1], symlinks=True)
(next(pathlib.Path(sys.argv[1]).glob("lib/*/site-packages")) / "pip.py").touch()
"""


@pytest.fixture
def here(monkeypatch, tmp_path):
    """A checkout. `python -m` finds the modules that tests put here ahead of the real ones."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(first_run, "ROOT", tmp_path)
    monkeypatch.setattr(first_run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(first_run, "PYTHON", tmp_path / ".venv/bin/python")
    (tmp_path / "needs.txt").write_text("no-such-library>=1")
    return tmp_path


def test_missing_and_outdated_libraries_are_noticed(tmp_path):
    (tmp_path / "base.txt").write_text("Flask>=3.1,<4\nclick>=1,<2\n")
    (tmp_path / "all.txt").write_text("-r base.txt\nno-such-library>=1\nmsgspec>=99\n")
    assert first_run.missing(tmp_path / "all.txt") == ["click", "no-such-library", "msgspec"]


def test_an_old_python_gets_a_plain_message(tmp_path):
    pretend = "import sys, runpy; sys.version_info = (3, 9); runpy.run_path('app.py', run_name='__main__')"
    done = run(tmp_path, "-c", pretend, program=[sys.executable], cwd=ROOT)
    assert done.stderr.startswith("Cricket Companion needs Python 3.11 or newer")


def python_has_gone(folder):
    for link in (folder / "bin").glob("python*"):
        link.unlink()
        link.symlink_to(folder / "gone")


def python_is_newer(folder):
    next((folder / "lib").iterdir()).rename(folder / "lib/python3.1")


def launcher_fails(folder):
    """As on Windows."""
    (folder / "bin/python").unlink()
    (folder / "bin/python").write_text("#!/bin/sh\nexit 103")
    (folder / "bin/python").chmod(0o755)


def link_dangles(folder):
    shutil.rmtree(folder)
    folder.symlink_to("gone")


@pytest.mark.skipif(os.name == "nt", reason="needs links")
@pytest.mark.parametrize("mishap", [python_has_gone, python_is_newer, launcher_fails, link_dangles, None])
def test_a_venv_is_made_again_only_if_it_no_longer_works(monkeypatch, here, mishap):
    venv.create(here / ".venv", symlinks=True)
    (next(here.glob(".venv/lib/*/site-packages")) / "flask.py").touch()
    (here / "venv.py").write_text(QUICK_VENV)
    if mishap:
        mishap(here / ".venv")
    monkeypatch.setattr(os, "execv", lambda *_: sys.exit("runs in .venv"))
    with pytest.raises(SystemExit, match="runs in"):
        first_run.set_up("needs.txt", [])
    assert run(here, "-c", "print(1)", program=[first_run.PYTHON]).stdout == "1\n"
    assert any(here.glob(".venv/lib/*/site-packages/flask.py")) == (not mishap)


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("The virtual environment was not created because ensurepip is not available", "python3-venv"),
        ("Error: [Errno 28] No space left on device", "with room.$"),
    ],
)
def test_a_venv_that_cannot_be_made_names_the_cause(here, said, words):
    (here / "venv.py").write_text(f"raise SystemExit({said!r})")
    with pytest.raises(SystemExit, match=words):
        first_run.set_up("needs.txt", [])


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("error: Microsoft Visual C++ 14.0 or greater is required.", "no ready-made build"),
        ("ERROR: Failed building wheel for uharfbuzz", "no ready-made build"),
        ("ERROR: No matching distribution found for msgspec<1,>=0.19", "no ready-made build"),
        ("Retrying (Retry(total=0, connect=None))\nNo matching distribution found for msgspec", "internet"),
        ("ERROR: No matching distribution found for Flask", "internet"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("python: No module named pip", "has no pip"),
    ],
)
def test_a_failed_install_names_the_cause(capsys, here, said, words):
    (here / "pip.py").write_text(f"raise SystemExit({said!r})")
    with pytest.raises(SystemExit, match=words) as stop:
        first_run._install(here / "needs.txt")
    assert ("connection" in str(stop.value), capsys.readouterr().err) == (words == "internet", f"{said}\n")


@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
def test_where_a_process_cannot_be_replaced_ctrl_c_waits_for_the_child_and_keeps_its_status(here):
    child = "import os, time; os.kill(os.getppid(), 2); time.sleep(0.6); print('finished'); exit(3)"
    parent = f"""
import sys, types
from companion.host import first_run
first_run.os = types.SimpleNamespace(name="nt", path=types.SimpleNamespace(lexists=lambda _: True))
first_run.VENV, first_run.PYTHON = first_run.Path("elsewhere"), sys.executable
first_run.missing, first_run._venv_works = lambda _: ["flask"], lambda: True
first_run.set_up("needs.txt", ["-c", {child!r}])
"""
    ended = run(here, "-c", parent, program=[sys.executable], cwd=ROOT)
    assert (ended.returncode, ended.stdout) == (3, "finished\n")
