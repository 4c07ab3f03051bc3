"""A tap goes to what the player saw. Each second touch lands on a fixed point, whatever is there by then."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import END, SHORT_GAME, THREE_ON_OFFER, balls, bid, wicket

GAPS = [0.03, 0.25]


def entries_after_a_look(phone, path):
    phone.pause()
    phone.caught_up(path)
    assert phone.path == path
    return phone.server.match(path)["entries"]


def auction(server):
    return server.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true")


@pytest.mark.parametrize("gap", GAPS)
def test_an_unchanged_key_takes_taps_at_any_speed(ben, path, gap):
    for _ in range(2):
        ben.double_tap("1", gap)
    assert entries_after_a_look(ben, path) == balls("1 1 1 1")


@pytest.mark.parametrize("gap", GAPS)
def test_a_wicket_is_marked_once_and_not_undone(asha, server, gap):
    path = server.new_match("ten-wickets")
    asha.go(path).double_tap("Ben crosses the opener", gap)
    asha.double_tap("26", gap)
    asha.double_tap("Asha crosses the opener", gap)
    asha.double_tap("60", gap)
    marked = [wicket(0, "opener", 26), wicket(1, "opener", 60)]
    assert entries_after_a_look(asha, path) == marked


def test_a_bid_a_take_and_a_new_wicket(asha, server):
    path = auction(server)
    asha.go(path)
    for key in ("Asha bids for the keeper", "20", "Asha takes the keeper", "New wicket: tail-ender", "9"):
        asha.double_tap(key)
    made = entries_after_a_look(asha, path)[3:]
    assert [entry["type"] for entry in made] == ["bid", "untapped", "take", "deal"]
    assert (made[0], made[-1]["minimum"]) == (bid(0, 1, 20, good_balls=0), 9)


@pytest.mark.parametrize("delay", [0, 0.3], ids=["after the reply", "before the reply"])
def test_each_of_the_last_cards_is_drawn_once(ben, link, server, delay):
    path = server.new_match("ten-wickets", SHORT_GAME[:-2])
    ben.go(path).shows("Live", "#link")
    link.delay = delay
    for card in ("7", "9"):
        ben.double_tap(ben.page.locator(".due").first, 0.2)
        ben.double_tap(card, 0.2)
        ben.pause()
    assert entries_after_a_look(ben, path) == SHORT_GAME


@pytest.mark.parametrize("delay", [0, 0.3], ids=["after the reply", "before the reply"])
def test_the_last_ball_of_an_innings_and_the_winning_ball(ben, link, server, delay):
    path = server.new_match(entries=balls(". . . . ."), overs=1)
    ben.go(path).shows("Live", "#link")
    link.delay = delay
    ben.double_tap("1", 0.2)
    ben.shows("Innings break")
    ben.double_tap("4", 0.2)
    assert entries_after_a_look(ben, path) == balls(". . . . . 1 | 4")
    expect(ben.page.locator("#notice")).to_be_hidden()


def test_a_declaration_scores_no_runs(ben, path):
    ben.double_tap("Declare")
    ben.double_tap("Asha declares")
    assert entries_after_a_look(ben, path) == balls("dec")


def test_the_card_that_ends_a_ball_does_not_begin_the_next(ben, path):
    ben.tap("Enter cards", "7", "8")
    ben.double_tap("Yes, one suit")
    ben.tap("K")
    ben.double_tap("4")
    assert [entry["bowler"] for entry in entries_after_a_look(ben, path)] == ["7 8 same", "K 4"]
    expect(ben.page.locator(".dealt b")).to_have_text([""] * 4)


def test_starting_a_match_scores_nothing(asha, server):
    asha.go("/new/card-cricket").double_tap("Start the match", 0.25)
    asha.shows("Live", "#link")
    assert entries_after_a_look(asha, asha.path) == []


def test_a_touch_that_a_busy_phone_delivers_to_the_next_page_scores_nothing(asha, path):
    made_at = time.time()
    asha.pause()
    asha.go(path).shows("Live", "#link")
    asha.touch_at(asha.point("4"), made_at)
    assert entries_after_a_look(asha, path) == []
    asha.tap("4")
    asha.scores("4/0")


@pytest.mark.parametrize(
    ("game", "entries"), [("card-cricket", balls("1 dec | 1 4")), ("ten-wickets", SHORT_GAME)]
)
def test_undo_never_moves_and_a_double_tap_undoes_once(asha, server, game, entries):
    path = server.new_match(game, entries)
    undo = asha.go(path).page.locator("#undo")
    place, point = undo.bounding_box(), asha.point(undo)
    asha.double_tap(undo)
    for left in range(len(entries) - 1, 0, -1):
        assert entries_after_a_look(asha, path) == entries[:left]
        assert undo.bounding_box() == place
        asha.touch(point)


def test_the_menu_stays_open_and_ends_play_once(asha, server):
    path = server.new_match("ten-wickets")
    asha.go(path).double_tap("Menu")
    asha.double_tap(starting("End play"))
    assert entries_after_a_look(asha, path) == [END]
