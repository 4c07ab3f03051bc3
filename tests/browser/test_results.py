"""The result, its picture, and the pages that must fit a small phone."""

import base64
import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.phone import starting
from tests.cast import SHORT_GAME, balls

SHARE_SHEET = """
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => {
        if (window.refusal) throw new DOMException("", window.refusal);
        const reader = new FileReader();
        reader.onload = () => sent.push([files.length, reader.result, text]);
        reader.readAsDataURL(files[0]);
        await new Promise((closed) => setTimeout(closed, 2000));
    };
"""
GAMES = [("card-cricket", balls("6 4 B 1 dec | 1 C 2 dec")), ("ten-wickets", SHORT_GAME)]
GOLD = (0xF2, 0xC1, 0x4E)


def shared(phone):
    phone.page.wait_for_function("() => sent.length")
    [(files, address, text)] = phone.page.evaluate("sent")
    assert (files, text) == (1, None)
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")


def lines_to_copy(phone):
    phone.tap(starting("Copy"))
    text = phone.page.get_by_label("As text").input_value()
    phone.tap("Close")
    return text.splitlines()


@pytest.mark.parametrize(("game", "entries"), GAMES)
def test_a_result_fits_and_undo_stays_where_it_was(asha, server, game, entries):
    path = server.new_match(game, entries[:-1])
    before = asha.go(path).page.locator("#undo").bounding_box()
    server.ask(f"{path}/entries", entries[-1])
    asha.shows("won by", ".who-won")
    for part in (
        asha.page.locator(".chart"),
        *map(asha.key, (starting("Rematch"), "Share", starting("Copy"))),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    assert asha.fits() and asha.page.locator("#undo").bounding_box() == before


@pytest.mark.parametrize(("game", "entries"), GAMES)
@pytest.mark.parametrize("name", ["Asha", "<i>आशा علي 王", "W" * 40])
def test_share_sends_one_picture_whose_headline_keeps_within_it(asha, server, game, entries, name):
    asha.context.add_init_script(SHARE_SHEET)
    asha.go(server.new_match(game, entries, player0=name, player1=f"B{name[1:]}"))
    lines = lines_to_copy(asha)
    asha.double_tap("Share")
    picture = shared(asha)
    gold = [x for x in range(picture.width) for y in range(100, 280, 4) if picture.getpixel((x, y)) == GOLD]
    assert 40 < min(gold) < 300 < 780 < max(gold) < picture.width - 40
    assert name[1:] in lines[0] and len(lines) <= 4


def test_copy_leads_to_the_text_and_bg_stats_though_there_is_a_share_sheet(asha, server):
    asha.context.add_init_script(SHARE_SHEET)
    asha.go(server.new_match(*GAMES[0])).tap(starting("Copy"), "Copy the text")
    asha.shows("The text is copied.", "dialog[open]")
    expect(asha.page.get_by_label("As text")).to_have_value(starting("Asha won by 8 runs"))
    expect(asha.key("Add to BG Stats")).to_have_attribute("href", starting("https://app.bgstatsapp.com/"))
    assert asha.fits() and asha.page.evaluate("sent") == []


def test_without_a_share_sheet_the_picture_is_there_to_save_or_copy(asha, server):
    asha.go(server.new_match(*GAMES[0])).tap("Share")
    expect(asha.page.locator("dialog[open] img")).to_have_js_property("naturalWidth", 1080)
    assert asha.fits()
    with asha.page.expect_download() as download:
        asha.tap("Save the picture")
    assert Image.open(download.value.path()).format == "PNG"
    asha.tap("Copy the text")
    asha.shows("The text is copied.", "dialog[open]")
    asha.tap("Close", starting("Rematch"))
    asha.scores("0/0")


@pytest.mark.parametrize(("refusal", "panels"), [("AbortError", 0), ("NotAllowedError", 1)])
def test_a_share_sheet_that_is_closed_is_left_closed_and_one_that_fails_is_not(asha, server, refusal, panels):
    asha.context.add_init_script(f"{SHARE_SHEET}; window.refusal = '{refusal}'")
    asha.go(server.new_match(*GAMES[0]) + "/card").tap("Share")
    asha.pause(1)
    expect(asha.page.locator("dialog[open]")).to_have_count(panels)


def test_home_fits_and_keeps_empty_parts_out_of_the_way(asha, server):
    expect(asha.go("/").key("History")).to_have_count(0)
    expect(asha.key("Leagues")).to_be_visible()
    for title in ("Ten Wickets", "Playing Card Cricket"):
        for words in ("New match of", "How to play", "Print", "Tally"):
            expect(asha.key(f"{words} {title}")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("is_played_since", [False, True], ids=["new match", "again"])
def test_homes_first_screen_has_what_goes_on_and_both_games(new_phone, server, is_played_since):
    tour.stock(server)
    for game in GAMES if is_played_since else ():
        server.new_match(*game)
    page = new_phone(size=(360, 580)).go("/").page
    first_keys = page.locator("section.game .key", has_text=re.compile("again|New match"))
    expect(first_keys).to_contain_text(["again" if is_played_since else "New match"] * 2)
    going_on = (page.locator("main a[href$='/m/chase']"), page.locator(".waiting-contests"))
    for key in (*going_on, *first_keys.all()):
        expect(key).to_be_in_viewport(ratio=1)


def test_each_games_last_pair_play_again_in_one_tap_from_home(asha, server):
    pairs = list(zip(GAMES, ("Mia", "Priya"), strict=True))
    played = [server.new_match(*game, player0="Sam", player1=other) for game, other in pairs]
    for (game, _), other in pairs:
        asha.go("/").tap(starting(f"Sam v {other} again"))
        asha.shows("Live", "#link")
        match = server.match(asha.path)
        assert asha.path not in played
        assert (match["game"], set(match["players"]), match["entries"]) == (game, {"Sam", other}, [])


def test_a_scorecard_keeps_share_and_print_in_view_and_the_rest_under_more(asha, server):
    page = asha.go(server.new_match(*GAMES[0]) + "/card").page
    keys = page.locator("main :is(a, button, summary):visible:not(.ball)")
    expect(keys).to_have_text(["Share", "Copy or BG Stats", "Print", "More"])
    expect(keys.last).to_be_in_viewport()
    expect(asha.unfold().key(starting("Send this match"))).to_contain_text("A file for another book")
