"""A refusal is in view, with the focus on it or on its field."""

from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import balls, wicket


def refuses(phone, words, where="main .why[role=alert]"):
    refusal = phone.page.locator(where).filter(has_text=words)
    expect(refusal).to_be_in_viewport(ratio=0.99)
    expect(refusal).to_be_focused()


def test_a_change_of_rules(asha, server):
    asha.go(f"{server.new_match('ten-wickets', [wicket(0, 'keeper', 9)])}/details")
    asha.tap(starting("Every bid"), "See what changes")
    refuses(asha, "Every bid cannot be turned on")


def test_a_tally_that_cannot_be_saved_where_its_sum_scrolls_away(new_phone):
    phone = new_phone(size=(640, 360)).go("/tally/ten-wickets")
    phone.tap("Save as a match")
    refuses(phone, "", "#sum")


def test_a_tally_names_what_really_stops_its_sum(ben, link, server):
    path = server.new_match(entries=balls("4"))
    box = ben.go(f"/tally/card-cricket?match={path[3:]}").page.locator(".written input").first
    link.cut()
    box.fill("8")
    ben.shows("No connection. Do not reload.", "#notice")
    server.ask(f"{path}/delete", {})
    link.down = False
    ben.shows("There is no match at this address.", "#notice")
    server.ask("/reset-key", {"sure": "yes"})
    box.fill("80")
    ben.shows("This phone is signed out.", "#notice")


def test_a_barred_key_on_a_board_that_scrolls(asha, server):
    asha.context.new_cdp_session(asha.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    key = asha.go(server.new_match("ten-wickets")).page.locator("#undo")
    key.scroll_into_view_if_needed()
    asha.touch(asha.point(key))
    refuses(asha, "There is nothing to undo", "#notice")
