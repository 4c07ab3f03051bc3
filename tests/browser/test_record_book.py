"""The record book in a real browser: importing, choosing a version, merging, and Back."""

from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import cricket, file_of


def match(match_id, notation, *players):
    return cricket(notation, id=match_id, players=players, started="2026-03-14T19:30:00Z")


def bring_in(phone, *matches):
    file = {"name": "book.json", "mimeType": "application/json", "buffer": file_of(*matches)}
    phone.go("/data").page.get_by_label("A match file").set_input_files(file)
    phone.tap("Import")
    phone.shows("Added")


def rename(phone, new):
    if not phone.page.get_by_label("New name").is_visible():
        phone.tap(phone.page.get_by_text("Rename or merge"))
    phone.page.get_by_label("New name").fill(new)
    phone.tap("Rename in every match")


def test_a_version_is_set_aside_used_instead_and_then_marked_as_not_counting(asha):
    bring_in(asha, match("a", "1 dec | dec", "Asha", "Ben"))
    bring_in(asha, match("a", "1 dec | 4", "Asha", "Ben"))
    asha.tap(starting("Asha won by 1 run"))
    asha.double_tap("Use this one instead")
    asha.shows("Ben won by 10 wickets", ".banner")
    asha.page.reload()
    asha.shows("Ben won by 10 wickets", ".banner")
    asha.go("/m/a/card").unfold().tap(starting("Do not count this match"))
    asha.shows("This match does not count")
    asha.go("/players").shows("No results yet")


def test_a_merge_is_cancelled_made_and_undone_and_back_is_safe(asha):
    bring_in(asha, match("a", "1 dec | dec", "Asha", "Ben"), match("b", "1 dec | dec", "Ash", "Ben"))
    asha.go("/players").tap("Ash")
    rename(asha, "Asha")
    asha.tap("Cancel")
    asha.shows("Ash", "h1")
    rename(asha, "Asha")
    asha.tap("Merge the two")
    asha.shows("2 played")
    asha.tap("Undo")
    asha.shows("Ash has their own name again.")
    rename(asha, "Ashley")
    asha.shows("Ashley", "h1")
    asha.page.go_back()
    asha.shows("Ash is now called Ashley.")
    expect(asha.page.locator("datalist option")).to_have_count(3)
