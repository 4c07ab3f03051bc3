"""Keyboards, screen readers and no JavaScript."""

from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import END, THREE_ON_OFFER, balls, bonus, wicket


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
    for keys in ("2k16\n", "1p30a", "2k5f"):
        keyboard.type(keys)
        asha.settled()
    asha.tap("Menu", starting("End play"))
    asha.settled()
    for card in (12, 0):
        keyboard.type(f"{card}\n")
        asha.settled()
    assert server.match(path)["entries"] == [
        *(wicket(1, "keeper", 16), wicket(0, "pinch-hitter", 30, column="all-rounder")),
        *(wicket(1, "keeper", 5, forced=True), END, bonus(0, 12), bonus(0, 0)),
    ]


def test_both_games_without_javascript(new_phone, server):
    phone = new_phone(java_script_enabled=False)
    phone.go("/").tap(starting("Playing Card Cricket "), "Toss a coin", "Start the match")
    phone.bowl("4 w")
    phone.tap("Undo wide", "Menu", "Enter the cards")
    phone.page.get_by_label("Bowler’s two cards").fill("7 8 same")
    phone.tap("Score the ball", "Declare", phone.page.locator("#declare button"), "6")
    phone.shows("won by 10 wickets", ".who-won")
    assert server.match(phone.path)["entries"][2:] == balls("dec | 6")

    phone.go(server.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true"))
    phone.tap("Asha bids for the pinch hitter", "36")
    phone.shows("must reach the minimum", "dialog[open] .why")
    phone.tap(starting("1 good ball"), "Asha takes the pinch hitter", starting("Keep"))
    phone.tap("New wicket: keeper", "9", "Menu", "Drop to wickets only")
    phone.tap("Ben takes the keeper", starting("Add up cards"))
    phone.page.get_by_label("The number").fill("4+5")
    phone.tap("Save")
    expect(phone.page.locator(".totals b")).to_have_text(["269+", "296+"])
    phone.tap("Menu", starting("End play"), "62", "No card", "1", "2")
    phone.shows("Asha won by 32 runs", ".who-won")
