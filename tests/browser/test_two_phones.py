"""Two phones and a watcher on plain http, with everything that goes wrong at a real table."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import THREE_ON_OFFER, balls


def test_a_tap_shows_on_the_other_phone_and_the_watcher_through_a_restart(asha, new_phone, server, path):
    ben, watcher = new_phone(joined=False), new_phone(joined=False, size=(1280, 720))
    assert not asha.page.evaluate("isSecureContext")
    asha.go(path).tap("Menu", starting("Invite"))
    watcher.page.goto(asha.page.locator("#watch").get_attribute("href"))
    ben.go(path).page.get_by_label("Code").fill(asha.page.locator("#code").inner_text())
    ben.tap("Join")
    asha.go(path).bowl("4")
    for phone in (ben, watcher):
        phone.scores("4/0")
    server.kill()
    ben.pause(3)  # or his ball might be hers again
    ben.bowl("B")
    for phone in (asha, ben, watcher):
        phone.shows("Offline", "#link")
    server.start()
    for phone in (asha, ben, watcher):
        phone.scores("4/1")
        phone.shows("Live", "#link")


def test_five_quick_taps_on_a_slow_link_are_five_entries_in_order(ben, link, server, path):
    link.delay = 0.2
    ben.bowl("1 4 w B 6")
    ben.scores("12/1")
    assert server.match(path)["entries"] == balls("1 4 w B 6")


def test_a_lost_reply_scores_once(ben, link, server, path):
    link.replies_to_lose = 3
    ben.bowl("4 1")
    ben.scores("5/0")
    assert (link.replies_to_lose, server.match(path)["entries"]) == (0, balls("4 1"))


def test_taps_wait_through_an_outage_and_a_reload(ben, link, server, path):
    link.cut()
    ben.bowl("4 w 6 2")
    ben.tap("Undo 2 runs, not saved")
    ben.shows("3 taps are waiting on this phone: 4 runs · wide · 6 runs", "#notice")
    ben.shows("Offline", "#link")
    link.taps_blocked, link.down = True, False
    ben.go("/").shows("5 taps are still waiting", "#unsent")
    ben.go(path).shows("3 taps are waiting", "#notice")
    assert server.match(path)["entries"] == []
    link.taps_blocked = False
    ben.scores("11/0")
    expect(ben.page.locator("#notice")).to_be_hidden()
    assert server.match(path)["entries"] == balls("4 w 6")


@pytest.mark.parametrize(
    ("tap", "choice", "left"),
    [("4", "Drop mine", "1 4"), ("4", "Add mine too", "1 4 4"), (starting("Undo"), "Drop mine", "1 4")],
)
def test_both_phones_enter_the_same_ball(asha, ben, link, server, path, tap, choice, left):
    asha.go(path).bowl("1")
    ben.scores("1/0")
    link.cut()
    ben.pause(3)  # so that he has taken that ball in
    asha.bowl("4")
    asha.scores("5/0")
    ben.tap(tap)
    link.down = False
    ben.shows("Another phone just recorded: 4 runs.", "#notice")
    ben.tap(starting(choice))
    ben.settled()
    assert server.match(path)["entries"] == balls(left)


def test_a_refused_waiting_tap_is_shown_with_those_behind_it(ben, link, server):
    path = server.new_match(entries=balls("6 6 . ."), overs=2)
    ben.go(path).shows("Live", "#link")
    link.cut()
    ben.bowl("1 2 3")
    for entry in balls(". . . . . . ."):
        server.ask(f"{path}/entries", entry)
    link.down = False
    ben.tap(starting("Add mine too"))
    ben.shows(
        re.compile("first innings, which is over.*Not saved: 2 runs. Waiting behind it: 3 runs"), "#notice"
    )
    ben.page.reload()
    ben.tap(starting("Put in this innings"))
    ben.scores("5/0")
    assert server.match(path)["entries"] == balls("6 6 . . . . . . . . . 1 | 2 3")


@pytest.mark.parametrize("before_the_refusal", [True, False])
def test_undoing_a_refused_tap_takes_back_nothing_else(ben, link, server, before_the_refusal):
    path = server.new_match(entries=balls("1"))
    ben.go(path).shows("Live", "#link")
    link.cut()
    ben.bowl("6")
    server.ask(f"{path}/entries", balls("4")[0])
    if before_the_refusal:
        ben.tap("Undo 6 runs, not saved")
    link.down = False
    if not before_the_refusal:
        ben.shows("Not saved", "#notice")
        ben.tap("Undo 6 runs, not saved")
    ben.settled()
    assert server.match(path)["entries"] == balls("1 4")


def test_one_declaration_on_both_phones_closes_one_innings(asha, ben, link, server, path):
    asha.go(path).tap("Declare")
    link.cut()
    ben.tap("Declare", "Asha declares")
    server.ask(f"{path}/entries", balls("dec")[0])
    asha.shows("That innings has just ended", "#notice")
    expect(asha.page.locator("dialog[open]")).to_have_count(0)
    link.down = False
    expect(ben.page.locator("#notice button")).to_have_text(["Drop mine declaration"])


def test_the_other_phone_is_asked_to_join_the_next_match(asha, ben, server):
    path = server.new_match(entries=balls("4 dec | dec"))
    ben.go(path).shows("Live", "#link")
    asha.go(path).tap(starting("Rematch"))
    ben.tap(starting("Join it"))
    ben.shows("Ben batting")
    assert ben.path == asha.path != path


def test_a_locked_database_keeps_the_tap_waiting(asha, server, path):
    asha.go(path)
    with closing(sqlite3.connect(server.folder / "companion.db")) as other:
        other.execute("begin immediate")
        asha.bowl("6")
        asha.shows(re.compile("database is locked.*1 tap is waiting"), "#notice")
    asha.scores("6/0")


def test_a_half_typed_bid_is_left_alone(asha, ben, server):
    path = server.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true")
    ben.go(path).tap("Ben bids for the keeper", starting("Add up cards"), *"20+")
    asha.go(path).tap("Asha bids for the opener", "35")
    ben.shows("Another phone: Asha bids 35", "dialog[open]")
    ben.pause()
    ben.add_up("6")
    asha.bids("Ben bids for the keeper", 26)


def test_a_phone_that_wakes_catches_up(ben, server, path):
    sleep = "hidden => { Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});"
    sleep += "document.dispatchEvent(new Event('visibilitychange')) }"
    ben.page.evaluate(sleep, True)
    ben.shows("Paused", "#link")
    server.ask(f"{path}/entries", balls("6")[0])
    ben.page.evaluate(sleep, False)
    ben.scores("6/0")


def test_resetting_the_key_signs_a_phone_out_and_keeps_its_tap(ben, server, path):
    server.ask("/reset-key", {"sure": "yes"})
    ben.shows("Signed out", "#link")
    ben.bowl("4")
    ben.tap("Join again")
    ben.page.get_by_label("Code").fill(ben.table_key().code)
    ben.tap("Join")
    ben.scores("4/0")


def test_wake_lock_is_renewed_and_plain_http_has_a_switch(asha, ben, path):
    asha.page.add_init_script(
        "window.locks = 0; navigator.wakeLock = { request: async () => (locks++, { released: true }) }"
    )
    asha.go(path).shows("Live", "#link")
    asha.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert asha.page.evaluate("locks") == 2
    ben.this_screen().tap("Keep the screen on", starting("Try an unseen video"))
    ben.page.reload()
    expect(ben.page.locator("video")).to_have_js_property("paused", False)


def test_the_winning_ball_is_put_right_offline(ben, link, server):
    path = server.new_match(entries=balls("4 dec | 6"))
    ben.go(path).shows("Live", "#link")
    link.cut()
    ben.tap("Undo 6 runs")
    ben.bowl("1")
    link.down = False
    ben.scores("1/0")
    assert server.match(path)["entries"] == balls("4 dec | 1")


def test_any_page_sends_waiting_taps_and_offers_no_file_until_they_are_in(ben, link, server, path):
    link.taps_blocked = True
    ben.bowl("4 6")
    ben.go(f"{path}/card").shows("2 taps are still waiting", "#unsent")
    files = []
    ben.page.on("request", lambda asked: asked.url.endswith(".json") and files.append(asked.url))
    ben.go("/data").tap(ben.page.locator("a[href$='.json']").first)
    ben.shows("Some taps on this phone are not saved yet", "dialog[open]")
    ben.pause()
    assert files == []
    with ben.page.expect_request("**/*.json"):
        link.taps_blocked = False
    assert server.match(path)["entries"] == balls("4 6")
    expect(ben.page.locator("#unsent")).to_be_hidden()


def test_another_page_leaves_a_held_tap_for_its_board(ben, link, server, path):
    link.taps_blocked = True
    ben.bowl("4")
    ben.go("/")
    server.ask(f"{path}/entries", balls("4")[0])
    with ben.page.expect_response(lambda reply: reply.status == 409):
        link.taps_blocked = False
    ben.tap(starting("1 tap is still waiting"))
    ben.shows("Is that the same?", "#notice")
    assert server.match(path)["entries"] == balls("4")
