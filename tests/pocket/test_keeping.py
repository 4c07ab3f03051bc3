"""The book is the player's to keep: files that leave the phone, and the reminder to export."""

import io
import json
import re
import time
from datetime import UTC, datetime

import pytest
from PIL import Image
from zxingcpp import read_barcode

from tests.browser.phone import starting
from tests.cast import balls, cricket, file_of
from tests.competitions.club import create
from tests.pocket.host import PATH
from tests.pocket.phone import as_upload
from tests.pocket.test_first_visit import IPHONE

# As Chrome's does, it turns down a .json file.
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
        if (window.cancel) throw new DOMException("", "AbortError");
        if (file.name.endsWith(".json")) throw new DOMException("", "NotAllowedError");
        window.shared = await file.text();
    };
"""


def play(pocket):
    return pocket.new_match(entries=balls("1 dec | 4"))


def send(pocket, path):
    assert pocket.post(pocket.get(path).headers["Receipt-To"]).status_code == 204


def reminder(pocket):
    """How many matches it counts, and whether it is due."""
    home = pocket.get("/").words
    counted = re.search(r"(\d+) match(?: is|es are) only on this phone", home)
    return int(counted[1]) if counted else 0, 'id="exported" class="note"' in home


def test_the_reminder_counts_what_has_changed_since_it_left_the_phone(pocket):
    pocket.load(*(cricket("1 dec | 4", id=f"m{number}") for number in range(12)))
    assert reminder(pocket) == (0, False)
    first, second, _ = (play(pocket) for _ in range(3))
    assert reminder(pocket) == (3, True)
    send(pocket, f"{first}.json")
    assert reminder(pocket) == (2, False)
    made = pocket.get("/export.json")
    assert reminder(pocket) == (2, False)
    pocket.post(f"{second}/undo")  # after the file was made, and before it went
    pocket.post(made.headers["Receipt-To"])
    assert reminder(pocket) == (1, False)
    pocket.post("/m/m0/counting?counts=false")
    pocket.post("/m/m1/delete")
    assert reminder(pocket) == (2, False)
    send(pocket, "/export.json")
    assert reminder(pocket) == (0, False)
    pocket.post("/m/m1/undelete")
    assert reminder(pocket) == (1, False)


def test_one_match_is_due_after_five_days(pocket, monkeypatch):
    six_days_ago = time.time() - 6 * 24 * 3600
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: six_days_ago)
        play(pocket)
    assert reminder(pocket) == (1, True)


def test_a_league_that_is_in_no_file_is_named(pocket):
    play(pocket)
    create(pocket)
    pocket.load(cricket("1 dec | 4"))
    assert "leagues or house rules are in no file" in pocket.get("/").words
    send(pocket, "/export.json")
    assert "in no file" not in pocket.get("/").words


def test_an_earlier_editions_note_of_an_export_still_counts(pocket):
    older = play(pocket)
    noted = {"at": datetime.now(UTC), "matches": [older.removeprefix("/m/")]}
    pocket.application.extensions["store"].settings.put("exported", noted)
    assert reminder(pocket) == (0, False)


def test_a_server_keeps_no_note_of_exports(host, store):
    host.load(cricket("1"))
    assert "Receipt-To" not in host.get("/export.json").headers
    assert host.post("/exported").status_code == 404
    assert store.settings.get("copied") is None


def test_a_file_counts_as_sent_only_once_it_is_known_to_have_gone(asha):
    path = asha.new_match()
    asha.bowl("4")
    asha.scores("4/0")
    asha.go("/data").page.evaluate("navigator.canShare = undefined")
    asha.download(starting("Send the whole book"))
    asha.shows("in your downloads", "dialog")
    assert "1 match is only" in asha.fetch("/").text
    asha.tap("I have the file", "Close")
    asha.shows("last exported on")

    asha.context.add_init_script(SHARE_SHEET)
    asha.go(path).bowl("1")
    asha.page.evaluate("cancel = true")
    asha.tap("Menu", "Hand this match over")
    asha.shows("Not sent.", "dialog.handing")
    asha.page.evaluate("cancel = false")
    asha.tap("Send the file")
    asha.shows("Tap again", "dialog.handing")
    assert "1 match is only" in asha.fetch("/").text
    asha.tap("Send the file")
    asha.shows("Sent.", "dialog.handing")
    assert json.loads(asha.page.evaluate("shared"))["matches"][0]["entries"] == balls("4 1")
    asha.tap("Close")
    assert "only on this phone" not in asha.fetch("/").text


def test_the_opening_page_reminds_once_the_days_have_passed(asha):
    asha.new_match()
    asha.bowl("4")
    asha.scores("4/0")
    asha.wait_for_opening_page()
    asha.switch_off()
    asha.switch_on().context.add_init_script("const now = Date.now; Date.now = () => now() + 6 * 864e5")
    asha.go("/").shows("1 match is only on this phone", "#notice")
    asha.bowl("1")
    asha.scores("5/0")
    assert asha.page.locator("#notice").is_hidden()


def test_on_an_iphones_home_screen_no_file_replaces_the_page(asha):
    asha.load(cricket("1 dec | 4", id="a"))
    asha.context.add_init_script(f"navigator.standalone = true; {SHARE_SHEET.replace('.json', '.never')}")
    for path, key, start in (
        ("/data", "Send the whole book", '{"format"'),
        ("/data", "Results for a spreadsheet", "Date"),
        ("/m/a/card", "Entries for a spreadsheet", "Entry"),
        ("/rescue.html", "Save the book", "SQLite"),
    ):
        asha.go(path)
        if "card" in path:
            asha.unfold()
        asha.tap(starting(key))
        asha.shows("Sent.", "body")
        assert (asha.page.evaluate("shared").startswith(start), asha.path) == (True, path)
    asha.go("/data").tap("Licences", "Back to the app")
    asha.shows("New match")


@pytest.mark.parametrize(("version", "is_advised"), [("17_5", True), ("18_3_2", True), ("18_4", False)])
def test_auto_lock_is_advised_where_wake_lock_does_nothing(asha, version, is_advised):
    asha.devtools.send("Emulation.setUserAgentOverride", {"userAgent": IPHONE.format(version)})
    asha.context.add_init_script("navigator.standalone = true")
    asha.new_match()
    assert asha.this_screen().key("Keep the screen on").is_visible() == is_advised


def test_the_browser_is_asked_once_to_keep_the_book_and_never_on_a_board(asha):
    path, asked = asha.new_match(), []
    asha.page.evaluate("localStorage.clear()")
    asha.context.expose_function("asked", asked.append)
    asha.context.add_init_script("""
        navigator.storage.persisted = async () => Boolean(window.isKept);
        navigator.storage.persist = () => asked(location.pathname).then(() => (isKept = window.willKeep));
    """)
    for page in (path, "/history", "/", path, "/data"):
        asha.go(page).pause(0.3)
    asha.shows("has not promised")
    assert asked == [f"{PATH}/history"]
    asha.page.evaluate("willKeep = true")
    asha.tap("Ask it again")
    asha.shows("has promised")


def test_a_match_is_taken_over_in_two_taps_from_home(asha):
    with asha.page.expect_file_chooser() as chooser:
        asha.tap(asha.page.get_by_text("Take over a match"))
    chooser.value.set_files(as_upload(file_of(cricket("4 1", id="theirs"))))
    asha.scores("5/0")
    assert asha.path == "/m/theirs"


def test_a_match_that_comes_back_changed_is_shown_beside_ours(pocket):
    pocket.load(cricket("4 1", id="a"))
    theirs = io.BytesIO(file_of(cricket("4 2 6", id="a")))
    reply = pocket.post("/import?open=true", data={"file": (theirs, "a.json")}, follow_redirects=True)
    assert "Use this one instead" in reply.words


def test_the_app_is_given_to_a_friend_as_a_code_and_a_link(asha):
    asha.context.add_init_script("navigator.share = async ({ url }) => (window.shared = url)")
    asha.go("/").tap("Give this to a friend", "Share the link")
    picture = Image.open(io.BytesIO(asha.page.locator(".scan").screenshot()))
    assert read_barcode(picture).text == asha.page.evaluate("shared") == f"{asha.url}/"
