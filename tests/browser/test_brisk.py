"""Every meant tap counts, at a practised player's pace. BRISK_SEEDS=10 tries more paces."""

import os
import time

import pytest
from playwright.sync_api import expect

from tests.browser.brisk import BriskPlayer
from tests.browser.clumsy import tapped
from tests.browser.phone import middle_of, starting
from tests.browser.test_clumsy import cards
from tests.cast import (
    END,
    THREE_ON_OFFER,
    balls,
    bid,
    bonus,
    cricket,
    deals,
    draw,
    played,
    take,
    ten_wickets,
    wicket,
)


def new(slot, batter, minimum):
    return {"type": "deal", "slot": slot, "batter": batter, "minimum": minimum}


# Each has the same key twice running where its meaning changes, and keys that lie where the one before did.
BY_CARDS = [
    *cards(1, "7 8, 6 4", "4 4", "K 9", "9 10 same", "2 3, 3 4", "5 A, A 2 same", "J Q, 10 6"),
    *cards(2, "6 6", "Q K", "8 5, 7 3", "3 9, Q A"),
    *({"type": "declare", "innings": 2}, *cards(3, "2 7, 8 6", "J J", "5 5")),
    *({"type": "declare", "innings": 3}, *cards(4, "2 7, 8 6", "A 9, 9 6", "K K")),
]
WICKETS = [
    *(
        wicket(0, "opener", 26),
        wicket(0, "middle-order", 55),
        wicket(1, "keeper", 7),
        wicket(1, "opener", 88),
    ),
    *(wicket(0, "pinch-hitter", 40, column="all-rounder"), wicket(1, "tail-ender", 9), END),
    *(bonus(0, 12), bonus(1, 34)),
]
EVERY_BID = [
    *deals(("opener", 32), ("middle-order", 14), ("pinch-hitter", 41)),
    *(draw(0, True), draw(1, True), draw(0), draw(1), bid(0, 1, 56), bid(1, 0, 26, good_balls=1)),
    *(take(0, 1), new(1, "middle-order", 5), take(1, 0), new(0, "tail-ender", 4)),
    *(bid(0, 2, 65), bid(1, 0, 45), take(0, 2, column="keeper"), new(2, "keeper", 9), bid(1, 0, 78)),
    *(bid(0, 1, 8), END, bonus(0, 12), bonus(1, 34), bonus(1, 4)),
]
KNOWN = {
    "outcomes": cricket("1 1 w w B B 4 4 . 2b 6 6 1 1 | 1 1 1 C . . 3 3 4b 6 6 6", {"overs": 2}),
    "cards": cricket(BY_CARDS, {"overs": 1, "innings": 2}),
    "wickets only": ten_wickets(WICKETS),
    "every bid": ten_wickets(EVERY_BID, {"track_bids": "true"}),
}


@pytest.mark.parametrize("seed", range(int(os.environ.get("BRISK_SEEDS", "1"))))
@pytest.mark.parametrize("delay", [0, 0.2], ids=["good link, short phone", "slow link"])
@pytest.mark.parametrize("mode", KNOWN)
def test_a_brisk_player_reaches_the_known_score_unasked(ben, link, server, mode, delay, seed):
    known = KNOWN[mode]
    score = played(known).score
    assert score["finished"]
    path = server.new_match(known["game"], **known["rules"])
    if not delay:
        ben.shorten()
    ben.go(path).shows("Live", "#link")
    if mode == "cards":
        ben.tap("Enter cards")
    link.delay = delay
    player = BriskPlayer(ben, seed=f"{mode} {seed}")
    player.play(tapped(known))
    assert player.interruptions == []
    ben.settled()
    assert (player.interruptions, server.match(path)["score"]) == ([], score)


@pytest.mark.parametrize("delay", [0, 0.2], ids=["good link", "slow link"])
@pytest.mark.parametrize("gap", [0.2, 0.3])
def test_undo_and_redo_take_every_tap(ben, link, server, gap, delay):
    path = server.new_match(entries=balls("1 2 3 4 6 . 1 2"))
    ben.go(path).shows("Live", "#link")
    link.delay = delay
    player = BriskPlayer(ben, pace=(gap, gap))
    for key, times, left in (("#undo", 6, "1 2"), ("#redo", 3, "1 2 3 4 6")):
        player.tap(*[ben.page.locator(key)] * times)
        ben.settled()
        assert server.match(path)["entries"] == balls(left)


@pytest.mark.parametrize("size", [(360, 640), (320, 568), (390, 844)], ids=str)
def test_no_next_key_lies_under_the_last(new_phone, server, size):
    phone = new_phone(size=size)

    def places(selector):
        keys = phone.page.locator(selector).filter(visible=True).all()
        assert keys
        return [key.bounding_box() for key in keys]

    def are_apart(these, those):
        return not any(
            all(one[at] < other[at] + other[size] and other[at] < one[at] + one[size] for at, size in sides)
            for one in these
            for other in those
        )

    sides = (("x", "width"), ("y", "height"))
    phone.go(server.new_match()).tap("Enter cards")
    ranks = places(".ranks button")
    phone.tap("7", "8")
    assert are_apart(ranks, places(".suits button"))

    phone.go(server.new_match("ten-wickets", [*THREE_ON_OFFER, bid(0, 1, 20)], track_bids="true"))
    phone.tap("Asha bids for the keeper")
    assert are_apart(places(".last .key"), places(".numbers > *"))


def test_a_rank_is_not_taken_for_an_answer_about_suits(ben, server, path):
    ben.tap("Enter cards", "7", "8", "6")
    ben.shows("First say whether 7 and 8 are of one suit.", "#notice")
    ben.tap("No", "6", "4")
    ben.scores("4/0")


def test_a_double_tap_in_full_flow_is_still_a_slip(ben):
    ben.tap("Enter cards")
    player = BriskPlayer(ben)
    player.tap("9", "2", "8", "4")
    player.pace = (0.25, 0.25)
    player.tap("4")
    ben.shows("Not counted", "#slip")
    ben.tap("7", "3", "10", "6")
    ben.scores("10/0")


def test_the_card_that_ended_a_ball_begins_the_next_though_a_pause_follows(ben, server, path):
    ben.tap("Enter cards", "9", "2", "8")
    BriskPlayer(ben, pace=(0.33, 0.33)).tap("4", "4")
    ben.pause(1.5)
    ben.tap("9", "10", "6")
    ben.scores("10/0")
    assert [entry["bowler"] for entry in server.match(path)["entries"]] == ["9 2", "4 9"]


def test_one_tap_past_the_winning_ball_leaves_the_result_on_show(ben, server):
    path = server.new_match(entries=balls("dec |"))
    ben.go(path).bowl("4")
    rematch = ben.key(starting("Rematch"))
    ben.touch_at(middle_of(rematch), time.time() + 0.3)
    ben.shows("Not counted", "#slip")
    ben.pause(1)
    assert ben.path == path
    rematch.tap()
    ben.shows("Ben batting")


# The balls so far, what is tapped after the cards that end the innings, and the bowler's cards that stand.
OVER_THE_END = {
    "Undo the innings": ("1 1 1 1 1", ["#undo"], [("K 4", 1), ("Q Q", 1)]),
    "Redo the innings": ("1 1 1 1 1", ["#undo", "#redo"], [("9 2", 1), ("K 4", 2), ("Q Q", 2)]),
    "Undo the win": ("3 dec | 1", ["#undo"], [("K 4", 2), ("Q Q", 2)]),
    "Redo and undo the win": ("3 dec | 1", ["#undo", "#redo", "#undo"], [("K 4", 2), ("Q Q", 2)]),
}


@pytest.mark.parametrize("case", OVER_THE_END)
def test_play_goes_straight_on_after_undoing_the_last_cards_on_a_slow_link(ben, link, server, case):
    before, keys, left = OVER_THE_END[case]
    path = server.new_match(entries=balls(before), overs=1)
    ben.go(path).tap("Enter cards")
    link.delay = 0.2  # each way
    player = BriskPlayer(ben, pace=(0.3, 0.3))
    player.tap(*"9284", *map(ben.page.locator, keys), *"K4QQ")
    ben.settled()
    made = server.match(path)["entries"][len(balls(before)) :]
    assert (player.interruptions, [(entry["bowler"], entry["innings"]) for entry in made]) == ([], left)


def test_a_key_is_meant_again_after_a_pause_too(ben):
    ben.tap("Enter cards", "9", "2", "8")
    BriskPlayer(ben, pace=(0.35, 0.35)).tap(*"449366", "2", "5", "A")
    ben.scores("11/0")


def test_a_digit_twice_counts_on_a_phone_that_was_slow_to_draw_the_keypad(asha, server):
    path = server.new_match("ten-wickets")
    asha.go(path).tap("Asha crosses the opener")
    more, start = asha.point(starting("Add up cards")), time.time() - 0.6
    asha.touch_at(more, start)
    eight = middle_of(asha.key("8"))
    for gap in (0.26, 0.52):
        asha.touch_at(eight, start + gap)
    asha.tap(asha.page.locator("#save"))
    asha.settled()
    assert server.match(path)["entries"] == [wicket(1, "opener", 88)]


def test_a_double_tap_that_drifts_does_not_undo_the_wicket(asha, server):
    path = server.new_match("ten-wickets")
    asha.go(path).tap("Asha crosses the opener", starting("Add up cards"), *"26")
    (x, y), start = asha.point(asha.page.locator("#save")), time.time() + 0.6
    asha.touch_at((x, y), start)
    asha.touch_at((x - 20, y + 20), start + 0.12)
    asha.pause()
    assert server.match(path)["entries"] == [wicket(1, "opener", 26)]


def test_a_slip_is_shown_where_it_landed(ben, path):
    undo = ben.page.locator("#undo")
    ben.bowl("1 2")
    x, y = ben.point(undo)
    ben.double_tap(undo)
    words, *middle = ben.page.evaluate("[slip.textContent, slip.offsetLeft + 24, slip.offsetTop + 24]")
    assert (words, middle) == ("Not counted", pytest.approx([x, y], abs=2))
    ben.scores("1/0")
    expect(ben.page.locator("#slip")).to_have_count(0)


def test_a_new_page_takes_a_tap_at_once_away_from_the_last(asha, server):
    asha.go("/new/card-cricket").tap("Start the match")
    asha.page.locator("html.steady #board").wait_for(state="attached")
    asha.key("B Bowled").tap()
    asha.scores("0/1")
