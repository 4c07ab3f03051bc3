"""From one build to the next, and the way out when the app cannot start."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from companion.host.cli import main
from companion.host.first_run import ROOT
from tests.browser.phone import starting
from tests.cast import balls, cricket

LATER_MIGRATION = """

@MIGRATIONS()
def later(db):
    db.table("later").create({"id": int})
    assert not list(db.query("select 1 from changes where match = 'awkward'"))
"""
# Gives the new edition's reason for not taking over.
UPDATE = """() => new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("message", ({ data }) => data.why && resolve(data.why));
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve("took over"));
    navigator.serviceWorker.ready.then((registration) => registration.update()).catch(console.warn);
})"""


@pytest.fixture(scope="session")
def next_site(site, tmp_path_factory):
    """Built from a copy of the source that has another migration, and other words on its home page."""
    source = tmp_path_factory.mktemp("next")
    for folder in ("companion", "printables", "static", "templates"):
        shutil.copytree(ROOT / folder, source / folder)
    with (source / "companion/store/schema.py").open("a", encoding="utf-8") as schema:
        schema.write(LATER_MIGRATION)
    with (source / "templates/data/pocket/home.html").open("a", encoding="utf-8") as home:
        home.write("<p>Second edition</p>")
    command = [sys.executable, "-c", "from companion.host.cli import main; main()", "pocket", "-o", "site"]
    subprocess.run(command, cwd=source, check=True)
    return source / "site"


def is_upgraded(phone):
    return "Second edition" in phone.fetch("/").text


def tables_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return {name for (name,) in connection.execute("select name from sqlite_master")}


def test_a_new_edition_waits_for_the_match_to_end_then_migrates_after_a_copy(visitor, static_host, next_site):
    asha = visitor.install()
    path = asha.new_match(overs=1)
    asha.bowl("1 . . . . .")
    asha.shows("Asha 1/0")
    static_host.site = next_site
    static_host.sent.clear()
    assert asha.page.evaluate(UPDATE) == "Not while a match is in play."
    assert 0 < sum(len(data) for address, data in static_host.sent if "/files/" in address) < 2_000_000
    asha.kill_browser().switch_on().go("/")
    assert not is_upgraded(asha)

    asha.bowl("4")
    asha.shows("Ben won", ".who-won")
    asha.go("/")
    for _ in range(40):  # the app looks for it by itself
        if is_upgraded(asha):
            break
        asha.pause(5)
        asha.go("/")
    static_host.stop()
    asha.kill_browser().switch_on().go("/").shows("Second edition")
    assert asha.match(path)["entries"] == balls("1 . . . . . | 4")
    assert asha.fetch(f"{path}.pdf").mimetype == "application/pdf"
    asha.go("/rescue.html")
    now, before = (tables_of(asha.download(starting(key))) for key in ("Save the book", "Save the copy"))
    assert now - before == {"later"}


def test_a_new_edition_that_cannot_open_the_book_does_not_take_over(visitor, static_host, next_site):
    asha = visitor.install()
    asha.load(cricket("1 dec | 4", id="awkward"))
    static_host.site = next_site
    assert asha.page.evaluate(UPDATE) == "AssertionError"
    asha.kill_browser().switch_on().go("/").shows("Ben won")
    assert not is_upgraded(asha)


def test_with_no_python_the_last_board_takes_taps_and_the_book_can_be_saved(asha, tmp_path):
    asha.new_match()
    asha.bowl("1 4")
    asha.scores("5/0")
    asha.wait_for_opening_page()
    asha.lose_python()
    asha.switch_off()
    asha.switch_on().go("/").scores("5/0")
    asha.bowl("6")
    asha.shows("cannot run just now", "#notice")

    asha.go("/").shows("could not start")
    laptop = CliRunner(env={"COMPANION_DATA": str(tmp_path / "rescued")})
    laptop.invoke(main, ["restore", str(asha.download("Save the book to a file"))])
    laptop.invoke(main, ["export", "-o", str(tmp_path / "rescued.json")])
    assert json.loads((tmp_path / "rescued.json").read_bytes())["matches"][0]["entries"] == balls("1 4")
