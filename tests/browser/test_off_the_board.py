"""Corrections, tallies, house rules and the record book, reached by tapping."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import SHORT_GAME, balls, cricket, file_of


def test_a_ball_in_the_ledger_is_tapped_to_correct_it(asha, server):
    path = server.new_match(entries=balls("1 2 3 . . .  4"))
    asha.go(path).tap(asha.page.locator(".paper .ledger .ball", has_text="2"), "6")
    asha.shows("Asha 14/0")
    asha.tap("Save the correction")
    asha.scores("14/0")
    asha.tap("Undo correction")
    asha.scores("10/0")


def test_a_box_on_a_sheet_is_tapped_to_correct_it_after_the_result(asha, server):
    asha.go(server.new_match("ten-wickets", SHORT_GAME))
    asha.tap("Scorecard", asha.page.get_by_role("link", name="27", exact=True))
    asha.tap(starting("Add up cards"))
    asha.add_up("87")
    asha.shows("Asha won by 18 runs")


def test_a_tally_follows_the_typing_and_is_saved(asha):
    page = asha.go("/").page
    asha.tap("Tally Ten Wickets")
    page.get_by_label("Player 1, run box 1", exact=True).fill("18+25")
    asha.shows("Player 1’s sheet has 1 of its ten run boxes", "#sum")
    asha.tap(page.get_by_text("Crosses and cards"), starting("Player 1, opener box 1: 40+ crossed"))
    for box in page.locator(".drawn:visible").all():
        box.fill("10")
    asha.shows("Player 2 won by 7 runs", "#sum")
    asha.tap("Save as a match")
    page.wait_for_url("**/card")
    asha.shows("Player 1 298, Player 2 305", "div.banner")


def test_a_runs_table_is_typed_straight_through(asha):
    asha.go("/new/card-cricket").tap("Put in the real ones")
    asha.page.get_by_label("Second card A", exact=True).tap()
    asha.page.keyboard.type("6" * 13)
    asha.shows("averages 377 runs", "#effect")  # 4.536 runs a delivery, 83.1 deliveries
    asha.tap("Save these figures")
    asha.shows("These are your own figures")
    asha.tap(asha.page.get_by_text("Restore the house figures"), "Yes, use the house figures")
    asha.shows("averages 103 runs", "#effect")


def test_a_match_keeps_its_own_date(new_phone, tmp_path):
    phone = new_phone(timezone_id="Pacific/Auckland", locale="en-GB")
    (tmp_path / "a.json").write_bytes(file_of(cricket("4 dec | dec", started="2026-03-14T19:30:00Z")))
    phone.go("/").tap(starting("Your data"))
    phone.page.get_by_label("A match file").set_input_files(tmp_path / "a.json")
    phone.tap("Import", "See the history")
    phone.shows("14 Mar 2026, 19:30")
    phone.tap(starting("Asha won by 4 runs"))
    phone.unfold().tap("Names, date and rules")
    expect(phone.page.get_by_label("Date and time")).to_have_value("2026-03-14T19:30")


def test_a_wide_screen_has_the_full_ledger_beside_the_pad(new_phone, server):
    laptop = new_phone(size=(1280, 720)).go(server.new_match(entries=balls("1 " * 47)))
    expect(laptop.page.locator("#ledger .ball")).to_have_count(42)  # the rest are in the over on the board
    laptop.bowl("4")
    expect(laptop.page.locator("#ledger .ball")).to_have_count(48)


def test_a_new_match_is_dated_by_the_phones_clock(new_phone, server):
    phone = new_phone(timezone_id="Pacific/Honolulu")
    phone.go("/new/card-cricket").tap("Start the match")
    phone.shows("Live", "#link")
    assert server.match(phone.path)["started"].endswith("-10:00")


@pytest.mark.parametrize(("when", "offset"), [("2025-07-01T19:30", "+12:00"), ("2025-01-01T19:30", "+13:00")])
def test_a_tally_has_the_offset_of_the_date_typed_and_is_asked_about_the_second_time(
    new_phone, server, when, offset
):
    first, second = (new_phone(timezone_id="Pacific/Auckland").go("/tally/card-cricket") for _ in range(2))
    for phone in (first, second):
        for name, value in {"score1": "120/3", "score2": "98 all out", "when": when}.items():
            phone.page.locator(f"[name={name}]").fill(value)
        phone.shows("won by 22 runs", "#sum")
    first.page.reload()
    first.shows("won by 22 runs", "#sum")
    first.tap("Save as a match")
    first.page.wait_for_url("**/card")
    assert server.match(first.path.removesuffix("/card"))["started"] == f"{when}:00{offset}"
    second.tap("Save as a match", "It is the same game")
    second.page.wait_for_url(f"**{first.path}")


def test_a_translated_page_renames_no_entrant(asha, server):
    server.new_match()
    asha.go("/competitions/new/card-cricket").page.locator("#players").fill("1. Rose\n2. Will")
    asha.shows("Read as 2 names", "#entrants")
    asha.page.locator("#entrants bdi").first.evaluate("name => (name.textContent = 'Rosa')")
    asha.tap("Ben")
    expect(asha.page.locator("#players")).to_have_value("Rose\nWill\nBen\n")
