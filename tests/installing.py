"""`python3 -m tests.installing` tries each way of getting the app, each in an empty environment.

It downloads libraries and installs the latest commit, so it is apart from the other tests.
Given the paths of other Pythons, it makes a first run with each of those too, and each must build the
same pocket edition.
"""

import os
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from companion.host.first_run import ROOT
from tests.cast import cricket, file_of
from tests.serving import Server, run

OUR_DEPRECATION = re.compile(r"\b(?:companion|printables)[/\\].*DeprecationWarning.*")


def empty_environment(folder):
    venv.create(folder, with_pip=True)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def check(way, program, folder):
    """It scores, prints and serves from a folder that holds none of the project."""
    folder.mkdir()
    (folder / "match.json").write_bytes(file_of(cricket("4 dec | 6")))
    scored = run(folder / "data", "score", "match.json", program=program, cwd=folder)
    assert "Ben won by 10 wickets" in scored.stdout, scored.stderr
    printed = run(folder / "data", "print", "ten-wickets", "-o", "sheet.pdf", program=program, cwd=folder)
    assert printed.returncode == 0, printed.stderr
    assert (folder / "sheet.pdf").read_bytes().startswith(b"%PDF")
    with Server(folder / "data", program=program) as server:
        page = server.ask(server.new_match()).body.decode()
        assert {server.ask(path).status for path in re.findall(r'"(/static/[^"]+)"', page)} == {200}
    assert not OUR_DEPRECATION.findall(scored.stderr + printed.stderr)
    print(f"{way}: scores, prints and serves")
    return scored


def cloned(folder):
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder


def main(scratch, other_pythons):
    os.environ["PYTHONWARNINGS"] = "default::DeprecationWarning"
    clone = cloned(scratch / "clone")
    tools = empty_environment(scratch / "bare")
    pip = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([tools / "python", *pip, "wheel", "--no-deps", "-w", scratch, clone], check=True)
    sources = {"wheel": next(scratch.glob("*.whl")), "folder": clone, "git": f"git+{clone.as_uri()}"}
    for way, source in sources.items():
        commands = empty_environment(scratch / f"{way}-environment")
        subprocess.run([commands / "python", *pip, "install", source], check=True)
        check(way, [commands / "cricket-companion"], scratch / f"{way}-elsewhere")
    sites = []
    for number, python in enumerate([tools / "python", *other_pythons]):
        version = subprocess.check_output([python, "--version"], text=True).strip()
        program = [python, cloned(scratch / f"clone-{number}") / "app.py"]
        assert "makes .venv" in check(f"app.py on {version}", program, scratch / f"run-{number}").stderr
        site = scratch / f"site-{number}"
        subprocess.run([*program, "pocket", "-o", site], check=True)
        sites.append({path.relative_to(site): path.read_bytes() for path in site.rglob("*.*")})
    assert all(site == sites[0] for site in sites), "the pocket edition differs from one Python to another"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), sys.argv[1:])
