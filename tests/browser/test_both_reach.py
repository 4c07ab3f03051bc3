"""Two people both reach for their phones: what the other did a moment ago has not been seen."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import THREE_ON_OFFER, balls


@pytest.fixture
def playing(asha, ben, server):
    path = server.new_match(entries=balls("1 2"))
    for phone in (asha, ben):
        phone.go(path).shows("Live", "#link")
    return path


@pytest.fixture
def bidding(asha, ben, server):
    path = server.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true")
    for phone in (asha, ben):
        phone.go(path).shows("Live", "#link")
    return path


@pytest.mark.parametrize(
    ("gap", "answer", "left"), [(0.1, "Drop mine", "1 2 4"), (1, "Add mine too", "1 2 4 4")]
)
def test_the_same_ball_is_held_with_one_question(asha, ben, server, playing, gap, answer, left):
    here, there = asha.point("4"), ben.point("4")
    asha.touch(here)
    ben.shows("Another phone: 4 runs", "#news")
    ben.touch(there, after=gap)
    ben.shows("Another phone just recorded: 4 runs. Not saved: 4 runs. Is that the same?", "#notice")
    expect(asha.page.locator("#undo")).to_have_text("Undo 4 runs")
    expect(ben.page.locator("#undo")).to_have_text("Undo 4 runs, not saved")
    expect(asha.page.locator("#news")).to_have_count(0)
    ben.tap(f"{answer} 4 runs")
    ben.settled()
    assert server.match(playing)["entries"] == balls(left)


def test_a_ball_after_three_seconds_is_the_next_ball(asha, ben, playing):
    asha.bowl("4")
    ben.shows("Another phone: 4 runs", "#news")
    ben.touch(ben.point("4"), after=2.5)
    asha.scores("11/0")


def test_the_right_ball_after_the_other_phones_undo_is_not_asked_about(asha, ben, server, playing):
    asha.bowl("4")
    ben.scores("7/0")
    six = ben.point("6")
    asha.tap("Undo 4 runs")
    ben.shows("undid 4 runs", "#news")
    ben.touch(six)
    asha.scores("9/0")
    assert server.match(playing)["entries"] == balls("1 2 6")


def test_undoing_ones_own_waiting_ball_is_not_held_for_the_other_phones_undo(
    asha, ben, link, server, playing
):
    link.cut()
    asha.tap(starting("Undo"))
    asha.settled()
    ben.tap("4", "3", starting("Undo"), starting("Undo"), starting("Redo"), starting("Undo"), "6")
    link.down = False
    ben.caught_up(playing)
    assert server.match(playing)["entries"] == balls("1 6")


def test_a_held_ball_that_was_undone_and_redone_is_asked_about_as_a_ball(asha, ben, link, server, playing):
    link.cut()
    asha.bowl("3")
    asha.settled()
    ben.tap("4", starting("Undo"), starting("Redo"))
    link.down = False
    ben.tap("Add mine too 4 runs")
    ben.caught_up(playing)
    assert server.match(playing)["entries"] == balls("1 2 3 4")


def test_both_undo(asha, ben, server, playing):
    here, there = asha.point("Undo 2 runs"), ben.point("Undo 2 runs")
    asha.touch(here)
    ben.shows("undid 2 runs", "#news")
    ben.touch(there, after=0.6)
    ben.shows("Another phone just undid 2 runs.", "#notice")
    expect(ben.key("Add mine too Undo 1 run")).to_be_visible()
    ben.tap(starting("Drop mine"))
    ben.settled()
    assert server.match(playing)["entries"] == balls("1")


@pytest.mark.parametrize(
    ("more", "answer"),
    [
        ("", "Drop mine 1 run · 4 runs · dot ball · 2 runs · 6 runs · 1 run"),
        ("3 w", "Add only 3 runs · wide"),
    ],
)
def test_an_over_on_both_phones_is_settled_in_one_step(asha, ben, link, server, path, more, answer):
    over = "1 4 . 2 6 1"
    link.cut()
    asha.go(path).bowl(over)
    ben.bowl(f"{over} {more}")
    asha.settled()
    link.down = False
    ben.tap(answer)
    ben.settled()
    assert server.match(path)["entries"] == balls(f"{over} {more}")


def both_tap_four(asha, ben, path):
    asha.go(path).bowl("4")
    ben.scores("4/0")
    ben.bowl("4")
    ben.shows("Is that the same?", "#notice")


@pytest.mark.parametrize("answer", ["Drop mine", "Add mine too"])
def test_a_ball_that_came_while_a_question_was_open_has_not_been_seen(asha, ben, server, path, answer):
    both_tap_four(asha, ben, path)
    asha.bowl("1")
    ben.shows("recorded: 4 runs; 1 run.", "#notice")
    ben.tap(starting(answer))
    ben.settled()
    ben.bowl("1")
    ben.shows("Another phone just recorded: 1 run. Not saved: 1 run. Is that the same?", "#notice")


def test_the_ball_after_an_answer_is_not_asked_about_again(asha, ben, server, path):
    asha.go(path).bowl("4")
    ben.scores("4/0")
    ben.bowl("4")
    ben.tap(starting("Drop mine"), "1")
    ben.scores("5/0")


def apart(asha, ben, link, path, *turns):
    """Ben is offline. They take turns to score, Ben first."""
    asha.go(path)
    ben.go(path).shows("Live", "#link")
    link.cut()
    for phone, notation in zip(cycle((ben, asha)), turns, strict=False):
        phone.bowl(notation)
        asha.settled()
    link.down = False


@pytest.mark.parametrize(
    "way_back", [["Put back"], ["OK", "Menu", starting("Put back what I dropped")]], ids=str
)
def test_one_overlap_in_twelve_is_highlighted_and_a_drop_is_taken_back(
    asha, ben, link, server, path, way_back
):
    twelve = "4 1 . 2 6 1 4 w 3 . 1 2"
    apart(asha, ben, link, path, twelve, "4")
    ben.shows("Add only", "#notice .go")
    ben.tap(starting("Drop mine"), *way_back, starting("Add only"))
    ben.settled()
    assert server.match(path)["entries"] == balls(twelve)


def test_both_undo_their_own_copy_of_one_ball_the_held_copy_first(asha, ben, path):
    both_tap_four(asha, ben, path)
    for phone in (ben, asha):
        phone.tap(starting("Undo 4 runs"))
        ben.pause()
    ben.shows("undid 4 runs, and this phone dropped 4 runs. Neither is in the score.", "#notice")
    ben.tap("Put mine back")
    asha.scores("4/0")


def test_a_held_ball_goes_in_when_the_saved_copy_is_undone_and_is_not_undone_unasked(asha, ben, server, path):
    both_tap_four(asha, ben, path)
    asha.tap("Undo 4 runs")
    ben.scores("4/0")
    ben.tap("Undo 4 runs")
    ben.shows("Another phone just undid 4 runs. Not saved: Undo 4 runs.", "#notice")
    assert server.match(path)["entries"] == balls("4")


def test_undoing_another_ball_leaves_a_dropped_copy_dropped(asha, ben, link, path):
    apart(asha, ben, link, path, "4", "4 4")
    asha.tap(starting("Undo"))
    ben.shows("then undid 4 runs", "#notice")
    ben.tap(starting("Drop mine"))
    ben.shows("Dropped: 4 runs.", "#notice")


def test_a_question_is_about_the_taps_that_wait_now_and_each_drop_comes_back(asha, ben, link, server, path):
    apart(asha, ben, link, path, "4 6 3", ". 2 .")
    ben.shows("Not saved: 4 runs; 6 runs; 3 runs.", "#notice")
    link.cut()
    ben.tap(starting("Undo"), starting("Undo"), "1", "B Bowled")
    link.down = False
    ben.shows("Not saved: 4 runs; 1 run; Out, bowled.", "#notice")
    ben.tap("Menu", "Put back what I dropped: 6 runs · 3 runs", starting("Add mine too"))
    ben.settled()
    assert server.match(path)["entries"] == balls(". 2 . 4 1 B 6 3")


def test_taps_that_an_earlier_release_was_holding_are_asked_about(ben, server, path):
    server.ask(f"{path}/entries", balls("4")[0])
    tap = {"path": f"{path}/entries", "at": 1, "seen": 0, "noticed": 0, "gap": 3000, "repeats": False}
    held = {"status": 409, "why": "Another phone just recorded: 4 runs.", "missed": 1, "revision": 1}
    taps = [
        tap
        | {
            "fields": {"type": "runs", "runs": "4", "innings": "1"},
            "label": "4 runs",
            "key": "a.1",
            "refused": held,
        },
        tap | {"fields": {"type": "wicket", "how": "B", "innings": "1"}, "label": "bowled", "key": "a.2"},
    ]
    ben.page.evaluate(
        "([id, taps]) => localStorage.setItem(`outbox:${id}`, JSON.stringify(taps))", [path[3:], taps]
    )
    ben.go(path).tap("Add only bowled")
    ben.scores("4/1")


def test_an_unanswered_question_keeps_up_with_the_other_phone(asha, ben, server, path):
    asha.go(path).bowl("4")
    ben.scores("4/0")
    ben.bowl("4")
    ben.shows("Not saved: 4 runs.", "#notice")
    asha.bowl("6")
    ben.bowl("6")
    ben.shows("recorded: 4 runs; 6 runs. Not saved: 4 runs; 6 runs.", "#notice")
    expect(ben.page.locator("#notice button")).to_have_count(2)
    ben.go(f"{path}/entries")
    ben.page.evaluate("path => fetch(`${path}/undo`, {method: 'POST'})", path)
    ben.go(path).shows("Not saved: 4 runs; 6 runs.", "#notice")
    assert server.match(path)["entries"] == balls("4")


def test_a_bid_typed_slowly_on_both_phones_is_one_bid(asha, ben, server, bidding):
    for phone in (asha, ben):
        phone.tap("Asha bids for the keeper", starting("Add up cards"), "2")
    asha.add_up("0")
    ben.shows("Another phone: Asha bids 20", "dialog[open] .why")
    ben.pause(3.2)
    ben.add_up("0")
    ben.tap(starting("Drop mine"))
    ben.settled()
    assert len(server.match(bidding)["entries"]) == 4


def test_a_waiting_bid_stays_with_its_bidder_when_the_seats_change(asha, ben, link, server):
    path = server.new_match("ten-wickets", track_bids="true")
    ben.go(path).shows("Live", "#link")
    link.cut()
    ben.tap("New wicket: opener", "20", "New wicket: keeper", "9", "New wicket: tail-ender", "5")
    ben.tap("Asha bids for the opener", "26")
    asha.go(path).tap("Ben goes first instead")
    expect(asha.key("Asha goes first instead")).to_be_visible()
    link.down = False
    expect(ben.page).to_have_title(starting("Ben v Asha"))
    asha.bids("Asha bids for the opener", 26)
