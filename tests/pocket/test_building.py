"""The command, its pins, and what it ships."""

import re
from importlib.metadata import distributions

import pytest
from click.testing import CliRunner
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from companion.host.cli import main
from companion.host.first_run import ROOT
from companion.pocket import fetching


def pocket(folder):
    return CliRunner().invoke(main, ["pocket", "-o", str(folder)])


def test_every_requirement_is_pinned_within_its_range_or_left_out_by_name(site):
    shipped = {canonicalize_name(each.name): each for each in distributions(path=[str(fetching.libraries())])}
    wanted = (ROOT / "requirements.txt").read_text().split()
    wanted += [line for each in shipped.values() for line in each.requires or ()]
    on_a_phone = {"python_version": fetching.PYTHON, "sys_platform": "emscripten", "extra": ""}
    for needed in map(Requirement, wanted):
        name = canonicalize_name(needed.name)
        if name not in fetching.LEFT_OUT and (not needed.marker or needed.marker.evaluate(on_a_phone)):
            assert name in shipped, f"Pin {name} in companion/pocket/wheels.txt"
            assert shipped[name].version in needed.specifier, needed


def test_every_library_has_its_licence_shipped(site):
    headings = re.findall(r"^={78}\n(.*)\n={78}$", (site / "licences.txt").read_text("utf-8"), re.MULTILINE)
    libraries = [folder.stem for folder in fetching.libraries().glob("*.dist-info")]
    for name in ("Pyodide", "Python", "htmx", "DejaVu", *libraries):
        assert any(heading.startswith(name) for heading in headings), name


def test_the_same_source_builds_the_same_edition_over_an_earlier_one(site, tmp_path):
    (tmp_path / "files").mkdir()
    for name in ("edition.js", "files/stale.bin", "CNAME"):
        (tmp_path / name).write_text("earlier")
    assert pocket(tmp_path).exit_code == 0
    assert (tmp_path / "edition.js").read_text() == (site / "edition.js").read_text()
    assert (tmp_path / "CNAME").exists()
    assert not (tmp_path / "files/stale.bin").exists()


def test_a_machine_without_node_is_told_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    refused = pocket(tmp_path / "site")
    assert (refused.exit_code, "needs Node.js and npm" in refused.stderr) == (1, True)
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(("output", "words"), [(".", "holds other files"), ("index.html", "is a file")])
def test_other_files_are_never_written_over(tmp_path, output, words):
    (tmp_path / "index.html").write_text("mine")
    assert words in pocket(tmp_path / output).stderr
    assert (tmp_path / "index.html").read_text() == "mine"
