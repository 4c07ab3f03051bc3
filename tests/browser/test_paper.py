"""Tallies, the Print page and the players' own figures, with Back, reload and a lost link."""

import re

import pytest
from playwright.sync_api import expect
from selenium.webdriver import ActionChains

from tests.browser import webkit
from tests.browser.phone import starting
from tests.cast import SHORT_GAME, balls
from tests.games.test_runs_sheet import ROWS, SIXES, saved


def score(phone, number):
    return phone.page.locator(f"[name=score{number}]")


def type_a_match(phone):
    score(phone, 1).fill("120/3")
    score(phone, 2).fill("98 all out")
    phone.shows("Player 1 won by 22 runs", "#sum")


def games_on_paper(server):
    return server.ask("/history").body.decode().count("on paper")


def test_a_tally_survives_reload_and_is_stored_once(asha, server):
    page = asha.go("/tally/card-cricket").page
    type_a_match(asha)
    page.reload()
    asha.shows("Player 1 won by 22 runs", "#sum")
    score(asha, 2).press("Enter")
    asha.pause()
    assert games_on_paper(server) == 0
    asha.tap("Save as a match")
    expect(asha.key("Tally another")).to_be_visible()
    page.go_back()
    page.reload()
    expect(score(asha, 2)).to_have_value("98 all out")
    asha.tap("Save as a match")
    asha.shows("already saved")
    assert games_on_paper(server) == 1
    asha.tap("Tally another")
    expect(score(asha, 1)).to_have_value("")


def test_going_back_to_change_a_saved_tally_corrects_it(asha, server):
    page = asha.go("/tally/card-cricket").page
    type_a_match(asha)
    asha.tap("Save as a match")
    expect(asha.key("Tally another")).to_be_visible()
    page.go_back()
    asha.shows("Player 1 won by 22 runs", "#sum")
    score(asha, 2).fill("121-4")
    asha.tap("Save as a match", "Correct that game", "Save the correction")
    page.wait_for_url(lambda url: "/correction" not in url)
    asha.shows("Player 2 won by 6 wickets")
    assert games_on_paper(server) == 1


def test_the_banner_never_names_a_stale_winner(asha):
    page = asha.go("/tally/card-cricket").page
    type_a_match(asha)
    asha.tap("Save as a match")
    asha.unfold().tap(starting("Correct the tally"))
    score(asha, 2).fill("121/4")
    asha.tap("See what changes")
    asha.shows("This changes who won")
    page.go_back()
    asha.shows("Player 2 won by 6 wickets", "#sum")
    asha.context.set_offline(True)
    score(asha, 2).fill("100/4")
    expect(page.locator("#sum")).not_to_contain_text("won")
    asha.context.set_offline(False)
    asha.shows("Player 1 won by 20 runs", "#sum")


def test_cancel_on_a_tallys_preview_brings_back_what_was_typed(asha, server):
    path = server.new_match(entries=balls("4"))
    asha.go(path).tap("Menu", "We finished it on paper")
    score(asha, 1).fill("120/3")
    score(asha, 2).fill("98 all out")
    asha.tap("See what changes", "Cancel")
    expect(score(asha, 1)).to_have_value("120/3")
    expect(score(asha, 2)).to_have_value("98 all out")
    asha.shows("Asha won by 22 runs", "#sum")
    assert server.match(path)["entries"] == balls("4")


def test_a_tally_waits_while_the_penalties_are_put_in(asha):
    page = asha.go("/tally/ten-wickets").page
    page.get_by_label("Player 1, run box 1", exact=True).fill("18+25")
    asha.tap(page.get_by_text("Crosses and cards"), starting("Player 1, keeper box 1"))
    asha.shows("303", "#sum")
    asha.tap("Put in your own")
    page.get_by_label("Opener box 1", exact=True).click()
    page.keyboard.type("35")
    asha.tap("Save these figures")
    asha.shows("These are your own figures")
    asha.tap("Back to the tally")
    expect(page.get_by_label("Player 1, run box 1", exact=True)).to_have_value("18+25")
    asha.shows("298", "#sum")


def test_in_webkit_a_clicked_figure_is_replaced_by_what_is_typed(server):
    with webkit.launch() as iphone:
        iphone.go(f"{server.url}/join/{server.key}")
        for game, name, typed in (("ten-wickets", "runs0", "35"), ("card-cricket", "second1", "5")):
            iphone.go(f"{server.url}/house/{game}").tap(f"[name={name}]")
            ActionChains(iphone.driver).send_keys(typed).perform()
            assert iphone.find(f"[name={name}]").get_property("value") == typed


def test_a_contests_match_is_tallied_as_two_totals(asha, server):
    path = server.new_match("ten-wickets", contest=3)
    asha.go(f"/tally/ten-wickets?match={path[3:]}").tap("Just the totals")
    expect(asha.page.locator(".if-totals label").first).to_contain_text("Asha’s total")
    asha.page.get_by_label("Ben’s total").fill("311")
    asha.page.get_by_label("Asha’s total").fill("269")
    asha.tap("See what changes", "Save the correction")
    asha.shows("Ben leads the contest 1–0")


def test_the_print_page_remembers_names_and_warns_of_them(asha):
    page = asha.go("/print").page
    page.get_by_label("Player 1 (optional)").fill("李明")
    asha.shows("cannot draw")
    asha.tap("House rules")
    page.wait_for_url("**/house")
    for step in (page.go_back, page.reload):
        step()
        expect(page.get_by_label("Player 1 (optional)")).to_have_value("李明")
        asha.shows("cannot draw")


def test_figures_typed_in_one_view_carry_into_the_others(asha):
    page = asha.go("/house/card-cricket").page
    page.get_by_label("Second card A", exact=True).tap()
    page.keyboard.type("5" * 13)
    asha.tap("Total of both")
    expect(page.get_by_label("Total 20", exact=True)).to_have_value("5")
    page.get_by_label("Total 26", exact=True).fill("2")
    asha.tap("Cell by cell")
    expect(page.get_by_label("a pair of Kings")).to_have_value("2")
    page.reload()
    expect(page.get_by_label("Ace then 4", exact=True)).to_have_value("5")
    asha.tap("Second card")
    expect(page.get_by_label("Second card K", exact=True)).to_have_value("")
    asha.tap("Save these figures")
    asha.shows("These are your own figures")
    expect(page.get_by_label("a pair of Kings")).to_have_value("2")


def test_an_upload_is_shown_before_it_is_saved_and_is_not_lost_to_one_tap(asha, tmp_path):
    (tmp_path / "table.csv").write_bytes(saved([["Same suit"], *SIXES, ["Not the same suit"], *ROWS]))
    page = asha.go("/house/card-cricket").page
    page.get_by_label("Upload a CSV file").set_input_files(tmp_path / "table.csv")
    asha.tap("See what it says")
    asha.shows("nothing is saved yet")
    expect(page.get_by_label("Ace then 4 of one suit")).to_have_value("6")
    asha.tap("Save these figures")
    asha.shows("These are your own figures")
    asha.tap(page.get_by_text("Restore the house figures"), "Yes, use the house figures")
    asha.shows("These are house figures")
    asha.tap(page.get_by_text("Bring back your earlier figures"), "Yes, bring them back")
    expect(page.get_by_label("Ace then 4 of one suit")).to_have_value("6")


@pytest.mark.parametrize("page", ["{}", "{}/card", "/rules/ten-wickets"])
def test_a_pdf_leaves_a_home_screen_app_on_its_page(asha, server, page):
    asha.context.add_init_script("navigator.standalone = true")
    path, key = page.format(server.new_match(entries=balls("4 dec | dec"))), starting("Print")
    asha.go(path).tap(key)
    with asha.page.expect_download() as download:
        asha.tap("Save the PDF")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    asha.tap("Close")
    expect(asha.key(key)).to_be_visible()
    assert asha.path == path


def test_ten_run_boxes_are_typed_straight_through_and_none_moves(asha):
    page = asha.go("/tally/ten-wickets").page
    last, places = page.get_by_label("Player 2, run box 10"), set()
    page.get_by_label("Player 1, run box 1", exact=True).focus()
    for box in (27, 12, "40+5", 30, 30, 30, 30, 25, 20, 20, 35, 47, 49, 30, 30, 30, 30, 20, 20, 20):
        page.keyboard.type(f"{box}\n" if not last.evaluate("box => box.matches(':focus')") else str(box))
        expect(page.locator("#sum.stale")).to_have_count(0)
        places.add(last.evaluate("box => box.offsetTop"))
    asha.shows("Player 2 won by 42 runs", "#sum")
    assert len(places) == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_browsers_own_print_has_the_content_in_dark_ink_and_no_keys(new_phone, server, scheme):
    league = {"game": "card-cricket", "format": "league", "players": "Asha\nBen\nCy"}
    pages = {
        server.new_match(entries=balls("4 B dec | 6")) + "/card": "Ben won by 10 wickets",
        server.new_match("ten-wickets", SHORT_GAME) + "/card": "Ben won by 42 runs",
        server.ask("/competitions", league).getheader("Location"): "The table",
    }
    page = (phone := new_phone(color_scheme=scheme)).page
    pale = """() => [...document.querySelectorAll("main :not(svg, svg *)")]
        .filter((part) => part.checkVisibility())
        .filter((part) => getComputedStyle(part).color.match(/\\d+/g).some((level) => level > 99)).length"""
    for path, wanted in pages.items():
        phone.go(path).page.emulate_media(media="print")  # a new page forgets it
        text = page.inner_text("body")
        assert wanted in text
        assert not re.search("Connecting|Live|Organise|Delete|Share|Start|Put it right", text)
        assert page.evaluate(pale) == 0
