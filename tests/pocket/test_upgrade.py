"""From one build to the next, and the way out when the app cannot start."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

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
START_ONCE_INSTALLED = """async (root) => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing;
    while (next.state === "installing") await new Promise((changed) => (next.onstatechange = changed));
    const body = new URLSearchParams({ game: "card-cricket" });
    return (await fetch(`${root}/matches`, { method: "POST", body })).url.slice(root.length);
}"""
SPOIL_THE_APP = """async ([root, hash]) => {
    const { SITE } = await import(`${root}/book.js`);
    await (await caches.open(SITE)).put(`${root}/files/${hash}.bin`, new Response(""));
}"""
DAMAGE_THE_BOOK = """async (root) => {
    const book = await import(`${root}/book.js`), { size, edition, revision } = await book.load();
    await book.save([[1, new Uint8Array(book.BLOCK).fill(7)]], { size, edition, revision: revision + 1 });
}"""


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


def edition_of(site):
    return re.search(r'EDITION = "(\w+)"', (site / "edition.js").read_text())[1]


def tables_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return {name for (name,) in connection.execute("select name from sqlite_master")}


def test_a_new_edition_waits_for_the_match_to_end_then_migrates_after_a_copy(visitor, static_host, next_site):
    asha = visitor.install()
    path = asha.new_match(overs=1)
    asha.bowl("1 . . . . .")
    asha.shows("Asha made 1/0")
    static_host.site = next_site
    static_host.sent.clear()
    assert asha.page.evaluate(UPDATE) == "Not while a match is in play."
    assert 0 < sum(len(data) for address, data in static_host.sent if "/files/" in address) < 2_000_000
    asha.kill_browser().switch_on().go("/data").shows("A newer one is waiting until your match is over")
    assert not is_upgraded(asha)

    asha.go(path).bowl("4")
    asha.shows("Ben won", ".who-won")
    asha.go("/data").shows(f"This is edition {edition_of(next_site)}. No newer one")  # it looks by itself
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
    asha.kill_browser().switch_on().go("/").shows("Ben leads 1–0")
    assert not is_upgraded(asha)
    asha.go("/data").shows("A newer one could not start here")


def test_a_result_that_is_left_open_does_not_hold_up_a_new_edition(visitor, static_host, next_site):
    asha = visitor.install()
    asha.load(cricket("1 dec | 4", id="over"))
    static_host.site = next_site
    with asha.go("/m/over").page.expect_navigation():
        pass
    asha.ready()
    assert is_upgraded(asha)


def test_a_match_that_is_handed_over_does_not_hold_up_a_new_edition(visitor, static_host, next_site):
    asha = visitor.install()
    asha.new_match()
    asha.page.evaluate("navigator.share = async () => {}; navigator.canShare = () => true")
    with asha.page.expect_response(re.compile("/exported")):
        asha.tap("Menu", "Hand this match over")
    asha.page.reload()
    asha.tap("Menu")
    expect(asha.key("Correct the match")).to_be_visible()
    expect(asha.key("Abandon the match")).to_have_count(0)  # which would set the friend's result aside
    static_host.site = next_site
    asha.go("/data").shows(f"This is edition {edition_of(next_site)}.")


def test_a_match_begun_as_an_edition_installs_is_that_editions(visitor, static_host, next_site):
    asha = visitor.install()
    static_host.site = next_site
    path = asha.page.evaluate(START_ONCE_INSTALLED, asha.url)
    asha.go(path).ready()
    assert is_upgraded(asha)
    asha.bowl("4")
    asha.scores("4/0")


@pytest.mark.parametrize("loss", ["every cache", "a spoiled file"])
def test_an_edition_that_cannot_start_gives_way_in_mid_match(visitor, static_host, next_site, loss):
    asha = visitor.install()
    path = asha.new_match()
    asha.bowl("1 4")
    asha.scores("5/0")
    asha.wait_for_opening_page()
    if loss == "every cache":
        asha.lose_caches()
    else:
        listed = (static_host.site / "edition.js").read_text()
        asha.page.evaluate(SPOIL_THE_APP, [asha.url, re.search(r'"app.tar": {\s*"hash": "(\w+)', listed)[1]])
    asha.switch_off()
    static_host.site = next_site
    asha.switch_on().go("/").page.locator("#link.live, section.game").first.wait_for()
    assert is_upgraded(asha)
    assert asha.match(path)["entries"] == balls("1 4")
    asha.faults.clear()  # the old edition has said why it could not start


def test_an_edition_that_still_runs_keeps_its_match_though_the_caches_go(visitor, static_host, next_site):
    asha = visitor.install()
    asha.new_match()
    asha.wait_for_opening_page()
    asha.pause(4)  # its own look for a new edition is over
    asha.lose_caches()
    static_host.site = next_site
    assert asha.page.evaluate(UPDATE) == "Not while a match is in play."


def test_with_no_caches_and_no_signal_the_player_is_told_to_find_one(asha):
    asha.new_match()
    asha.wait_for_opening_page()
    asha.lose_caches()
    asha.go("/").shows("Part of the app has gone from this phone")
    asha.switch_off()
    asha.switch_on().go("/").shows("Find a signal")
    assert not asha.key(starting("Set the book aside")).is_visible()
    assert "changes" in tables_of(asha.download("Save the book to a file"))


def test_a_damaged_book_is_set_aside_and_a_rescue_file_is_imported_on_the_phone(asha):
    asha.load(cricket("1 dec | 4", id="a"))
    saved = asha.go("/rescue.html").download("Save the book to a file").read_bytes()
    asha.page.evaluate(DAMAGE_THE_BOOK, asha.url)
    asha.kill_browser().switch_on().go("/data").shows("could not start")
    asha.faults.clear()  # Python has said why
    asha.tap(starting("Set the book aside"))
    asha.shows("New match")
    asha.upload(asha.go("/rescue.html").download(starting("Save the book set aside")).read_bytes())
    asha.shows("This book is damaged")
    asha.upload(saved)
    asha.tap("Open the match")
    asha.shows("Ben won", ".who-won")


def test_with_no_python_the_last_board_takes_taps_and_the_book_can_be_saved(asha, pocket, tmp_path):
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
    rescued = asha.download("Save the book to a file")
    laptop.invoke(main, ["restore", str(rescued)])
    laptop.invoke(main, ["export", "-o", str(tmp_path / "rescued.json")])
    assert json.loads((tmp_path / "rescued.json").read_bytes())["matches"][0]["entries"] == balls("1 4")
    pocket.upload(rescued.read_bytes())
    assert pocket.get("/export.json").json["matches"][0]["entries"] == balls("1 4 6")
