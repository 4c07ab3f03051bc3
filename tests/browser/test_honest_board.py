"""The screen never claims more than it knows, and Back and reload are always safe."""

import sqlite3
from contextlib import closing
from json import dumps

import pytest
from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import THREE_ON_OFFER, balls, bid, draw, take, untapped
from tests.serving import run


def dealt(phone):
    return "".join(phone.page.locator(".dealt b").all_text_contents())


def test_cards_do_not_outlive_a_change_of_pad(ben, server, path):
    ben.tap("Enter cards", "5", "9", "Enter outcomes", "2", "Enter cards", "K", "4")
    ben.shows("King then 4: wide", ".verdict")
    assert server.match(path)["score"]["totals"] == [3, 0]


def test_cards_outlive_a_reload_but_not_the_innings(ben, server, path):
    ben.tap("Enter cards", "5", "9")
    ben.page.reload()
    ben.shows("Live", "#link")
    assert dealt(ben) == "59"
    server.ask(f"{path}/entries", balls("dec")[0])
    ben.shows("the cards 5 9 were not scored", "#notice")
    assert dealt(ben) == ""


def test_cards_half_tapped_when_another_phone_scores_are_asked_about(ben, server, path):
    ben.tap("Enter cards", "5", "9")
    server.ask(f"{path}/entries", balls("4")[0])
    ben.tap("Clear my cards")
    assert dealt(ben) == ""


def test_a_first_match_offers_the_card_pad_once(asha, ben, server, path):
    ben.tap(starting("New to the game?"), "K", "4")
    ben.scores("1/0")
    asha.go(server.new_match()).bowl("4")
    asha.settled()
    for phone in (asha, ben):
        phone.go(server.new_match()).shows("Live", "#link")
        expect(phone.page.locator("#first-match")).to_be_hidden()


def test_waiting_taps_show_at_once_after_a_reload_on_a_stalled_link(ben, link, server, path):
    link.cut()
    ben.bowl("4 6 . 2")
    link.taps_stall, link.down = True, False
    ben.page.reload()
    assert "4 taps are waiting" in ben.page.locator("#notice").inner_text()
    assert ben.page.locator("#undo").inner_text() == "Undo 2 runs, not saved"
    ben.shows("4 waiting", "#link")
    ben.tap(starting("Undo 2 runs"))
    link.taps_stall = False
    ben.scores("10/0")
    assert server.match(path)["entries"] == balls("4 6 .")


def test_offline_undo_names_each_ball_and_crosses_the_innings_break(ben, link, server):
    path = server.new_match(entries=balls("1 1 1 2 3 4"), overs=1)
    ben.go(path).shows("Live", "#link")
    link.cut()
    ben.tap("Undo 4 runs", "Undo 3 runs")
    expect(ben.page.locator("#undo")).to_have_text("Undo 2 runs")
    ben.tap("Redo 3 runs", "6")
    link.down = False
    ben.settled()
    assert server.match(path)["entries"] == balls("1 1 1 2 3 6")


def test_offline_play_goes_on_through_declarations(ben, link, server):
    path = server.new_match(entries=balls("3"), innings=2)
    ben.go(path).shows("Live", "#link")
    link.cut()
    for batter, runs in (("Asha", "4"), ("Ben", "1")):
        ben.tap("Declare", f"{batter} declares", runs)
    link.down = False
    ben.settled()
    assert server.match(path)["entries"] == balls("3 dec | 4 dec | 1")


def offline_auction(phone, link, *entries):
    path = phone.server.new_match("ten-wickets", [*THREE_ON_OFFER, *entries], track_bids="true")
    phone.go(path).shows("Live", "#link")
    link.cut()
    phone.shows("Offline", "#link")
    return path


def test_an_auction_goes_on_offline_through_takes_new_wickets_and_undo(ben, link, server):
    path = offline_auction(ben, link, bid(0, 1, 20))
    ben.tap("Asha takes the keeper", "New wicket: pinch hitter", "7")
    ben.shows("Pinch hitter min 7", "#offer1")
    ben.tap(ben.page.locator("#bid11"), "8", "Ben takes the pinch hitter", "Middle order", starting("Undo"))
    expect(ben.page.locator("#bid11 b")).to_have_text("8")
    ben.tap("Asha bids for the opener", "40")
    link.down = False
    ben.settled()
    assert server.match(path)["entries"][4:] == [
        *(untapped(1), take(0, 1), {"type": "deal", "slot": 1, "batter": "pinch-hitter", "minimum": 7}),
        *(bid(1, 1, 8, good_balls=0), bid(0, 0, 40, good_balls=0)),
    ]
    ben.tap("Ben takes the pinch hitter in the middle", "Opener")
    ben.settled()
    link.cut()
    ben.tap(starting("Undo"))
    expect(ben.page.locator("#bid11 b")).to_have_text("8")
    expect(ben.key("Asha bids for the opener")).to_be_visible()


def test_a_refused_bid_is_changed_in_its_place(ben, link, server):
    path = offline_auction(ben, link)
    ben.tap("Asha bids for the keeper", "20", "Ben bids for the pinch hitter", "2")
    ben.tap("Asha bids for the opener", "33")
    link.down = False
    ben.shows("Three good balls would not be enough.", "#notice")
    ben.tap(starting("Change it"), "45")
    ben.settled()
    bids = [bid(*each, good_balls=0) for each in ((0, 1, 20), (1, 2, 45), (0, 0, 33))]
    assert server.match(path)["entries"][3:] == bids


def test_taps_that_the_released_keypad_left_waiting_are_saved(ben, server):
    path = server.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true")
    turns = [
        {"type": "bid", "slot": "1", "dialog": "bid1", "runs": "15+5"},
        {"type": "draw", "uncounted": "if-need-be", "good_ball": "true"},
        {"type": "take", "slot": "1", "dialog": "bid1"},
    ]
    tap = {"path": f"{path}/entries", "at": 1, "seen": 3, "noticed": 3, "gap": 3000, "label": "A turn"}
    taps = [tap | {"fields": turn | {"player": "next"}, "key": f"a.{n}"} for n, turn in enumerate(turns)]
    ben.page.evaluate("([id, taps]) => localStorage.setItem(`outbox:${id}`, taps)", [path[3:], dumps(taps)])
    ben.go(path).shows("Asha takes the keeper for 20", ".verdict")
    assert server.match(path)["entries"][3:] == [bid(0, 1, 20), draw(1, True), take(0, 1)]


def test_offline_the_rules_open_and_no_link_or_form_leaves_the_match(ben, link, server):
    path = server.new_match(entries=balls("4"), overs=7)
    ben.go(path).shows("Live", "#link")
    link.cut()
    ben.tap("Rules")
    ben.shows("7 overs", "dialog[open]")
    ben.tap("Close")
    for keys in (["Back home"], ["Menu", "Correct the match"], [ben.page.locator("a.ball").first]):
        ben.tap(*keys)
        ben.shows("No connection. Do not reload. That page cannot open", "#notice")
        ben.tap("OK")
    ben.this_screen().tap("Hide the win chance")
    ben.shows("No connection", "dialog[open]")
    assert ben.path == path


def test_offline_a_form_that_asks_for_a_page_stays_where_it_is(ben, link):
    ben.go("/new/card-cricket")
    link.cut()
    ben.tap("Toss a coin")
    ben.shows("No connection")
    link.down = False
    ben.tap("Toss a coin")
    ben.shows("won the toss")


def test_back_closes_a_keypad_and_a_half_typed_bid_outlives_a_reload(ben, server):
    path = server.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true")
    ben.go("/").go(path).tap("Asha bids for the opener", starting("Add up cards"), "4")
    ben.page.go_back()
    expect(ben.page.locator("dialog[open]")).to_have_count(0)
    assert ben.path == path
    ben.tap("Asha bids for the keeper", *"20+")
    ben.page.reload()
    ben.add_up("6")
    ben.settled()
    ben.bids("Asha bids for the keeper", 26)
    ben.page.wait_for_function("() => !history.state?.panel")
    ben.page.reload()
    ben.shows("Live", "#link")
    expect(ben.page.locator("dialog[open]")).to_have_count(0)
    ben.page.go_back()
    assert (ben.path, server.match(path)["entries"][3:]) == ("/", [bid(0, 1, 26, good_balls=0)])


def test_back_from_a_page_of_the_menu_returns_to_the_keys(ben, path):
    ben.tap("Menu", starting("Scorecard"))
    ben.page.wait_for_url("**/card")
    ben.page.go_back()
    ben.bowl("4")
    ben.scores("4/0")


def test_a_board_notices_a_restore_even_to_the_same_revision(ben, link, server, path, tmp_path):
    def restore():
        assert run(server.folder, "restore", tmp_path / "earlier.db").returncode == 0

    with closing(sqlite3.connect(server.folder / "companion.db")) as book:
        book.execute("vacuum into ?", [str(tmp_path / "earlier.db")])
    ben.bowl("2")
    ben.scores("2/0")
    restore()
    ben.scores("0/0")
    ben.bowl("4")
    ben.scores("4/0")
    link.cut()
    restore()
    server.ask(f"{path}/entries", balls("6")[0])
    link.down = False
    ben.scores("6/0")


def test_a_watcher_follows_a_contest_and_boards_follow_a_corrected_standing(ben, new_phone, server):
    first = server.new_match(entries=balls("4 dec |"), contest=3)
    watcher = new_phone(joined=False)
    ben.go(f"{first}/invite")
    watcher.page.goto(ben.page.locator("#watch").get_attribute("href"))
    ben.go(first).tap("Declare", "Ben declares")
    watcher.shows("the next match will show when it begins")
    ben.tap(starting("Next match"))
    for phone in (ben, watcher):
        phone.shows("Ben batting")
        phone.shows("Asha leads the contest 1–0")
    server.ask(f"{first}/undo", {})
    server.ask(f"{first}/entries", balls("| 6")[0])
    for phone in (ben, watcher):
        phone.shows("Ben leads the contest 1–0")
    server.ask("/reset-key", {"sure": "yes"})
    watcher.shows("Ask the players for a new one", "#notice")
    ben.shows("Join again to go on", "#notice")


def test_names_that_begin_alike_are_told_apart(asha, server):
    names = {"player0": "Christopher", "player1": "Christine"}
    asha.go(server.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true", **names))
    boxes = asha.page.locator(".half h2 bdi").all()
    assert {box.inner_text() for box in boxes} == set(names.values())
    assert all(box.evaluate("name => name.scrollWidth <= name.clientWidth") for box in boxes)


@pytest.mark.parametrize("pad", ["outcomes", "cards"])
def test_at_twice_the_text_size_the_score_and_the_keys_are_on_screen_together(asha, server, pad):
    asha.context.new_cdp_session(asha.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    asha.go(server.new_match(entries=balls("4 6 dec | 1 2"), contest=3))
    if pad == "cards":
        asha.tap("Enter cards")
    for part in (asha.page.locator("#runs"), asha.key("2"), asha.key("6"), asha.page.locator("#undo")):
        expect(part).to_be_in_viewport(ratio=1)


def test_the_dashed_five_says_what_a_five_scores_and_saves_at_a_second_tap(ben, server, path):
    ben.tap(ben.page.locator(".no-cards"))
    ben.shows("No cards give 5 runs", "#notice")
    ben.shows("5 scores 0", "#notice")
    assert server.match(path)["entries"] == []
    ben.tap("Score 5 runs")
    ben.scores("5/0")


@pytest.mark.parametrize("pad", ["outcomes", "cards"])
def test_offline_every_tap_is_listed_and_no_notice_covers_the_score(ben, link, pad):
    def is_clear_of_the_score():
        return ben.page.evaluate("""() => {  // at one instant, since each retry draws the mark again
            const box = (id) => document.getElementById(id).getBoundingClientRect();
            return ["runs", "unsaved"].every((id) => box(id).height && box(id).bottom <= box("notice").top);
        }""")

    ben.shorten()
    link.cut()
    ben.bowl("1 2 3 4 6")
    if pad == "cards":
        ben.tap("Enter cards")
    ben.shows("5 taps are waiting on this phone: 1 run · 2 runs · 3 runs · 4 runs · 6 runs.", "#notice")
    ben.shows("tap these in there. 5 taps", "#notice")  # a long list would push the way on out of sight
    assert is_clear_of_the_score()
    ben.tap("Back home")
    ben.shows("That page cannot open", "#notice")
    assert is_clear_of_the_score()
