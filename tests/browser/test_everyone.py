"""Keyboards and screen readers."""

from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import END, THREE_ON_OFFER, bonus, wicket


def test_cricket_from_a_keyboard_with_each_score_announced(asha, server):
    path = server.new_match()
    keyboard = asha.go(path).page.keyboard
    announcer = asha.page.locator("#say[role=status]").element_handle()
    keyboard.type("4wb.x")
    asha.shows("2 byes. Asha 7/1.", "#say")
    assert announcer.evaluate("node => node.isConnected"), "a replaced live region is not read out"
    keyboard.type("um78yk4md")
    keyboard.press("Tab")
    keyboard.press("Enter")
    asha.shows("Innings break")
    assert server.match(path)["score"]["innings"][0]["overs"] == [[6, 2]]


def test_ten_wickets_from_a_keyboard(asha, server):
    path = server.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true")
    keyboard = asha.go(path).page.keyboard
    for keys in ("220+6\n", "8", "o9\n"):
        keyboard.type(keys)
        asha.settled()
    score = server.match(path)["score"]
    assert (score["totals"], score["table"]["slots"][1]["minimum"]) == ([0, 26], 9)
    path = server.new_match("ten-wickets")
    asha.go(path).shows("Live", "#link")
    for keys in ("1k16\n", "2a30\n", "1k5\n"):
        keyboard.type(keys)
        asha.settled()
    asha.tap("Menu", starting("End play"))
    asha.settled()
    for card in (12, 0):
        asha.page.locator(".due").first.press("Enter")
        keyboard.type(f"{card}\n")
        asha.settled()
    assert server.match(path)["entries"] == [
        *(wicket(1, "keeper", 16), wicket(0, "all-rounder", 30)),
        *(wicket(1, "keeper", 5, forced=True), END, bonus(0, 12), bonus(0, 0)),
    ]


def test_without_javascript_every_page_says_that_it_is_needed(new_phone, path):
    phone = new_phone(java_script_enabled=False)
    for page in ("/", path):
        expect(phone.go(page).page.locator("noscript")).to_be_in_viewport()
