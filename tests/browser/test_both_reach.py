"""Two people both reach for their phones: what the other did a moment ago has not been seen."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import THREE_ON_OFFER, balls, draw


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
    asha.shows("11/0", "#runs")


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


def test_an_unanswered_question_keeps_up_with_the_other_phone(asha, ben, server, path):
    asha.go(path).bowl("4")
    ben.shows("4/0", "#runs")
    ben.bowl("4")
    ben.shows("Not saved: 4 runs.", "#notice")
    asha.bowl("6")
    ben.bowl("6")
    ben.shows("recorded: 4 runs; 6 runs. Not saved: 4 runs · 6 runs.", "#notice")
    expect(ben.page.locator("#notice button")).to_have_count(2)
    ben.go(f"{path}/entries")
    ben.page.evaluate("path => fetch(`${path}/undo`, {method: 'POST'})", path)
    ben.go(path).shows("Not saved: 4 runs · 6 runs.", "#notice")
    assert server.match(path)["entries"] == balls("4")


@pytest.mark.parametrize("gap", [0.1, 1])
def test_one_draw_on_both_phones_costs_nobody_a_turn(asha, ben, server, bidding, gap):
    here, there = (phone.point("Draw 1 + good ball") for phone in (asha, ben))
    asha.touch(here)
    ben.shows("Ben’s turn", ".turn")
    ben.touch(there, after=gap)
    expect(ben.key("Add mine too as Ben: Draw 1 + good ball")).to_be_visible()
    ben.tap(starting("Drop mine"))
    ben.settled()
    assert server.match(bidding)["entries"][3:] == [draw(0, True)]


def test_players_who_enter_their_own_turns_briskly_are_not_asked(asha, ben, server, bidding):
    turns = [(0, True, 0), (1, False, 0.5), (0, False, 1.1), (1, False, 1.1), (0, True, 0.5), (1, True, 1.1)]
    phones = (asha, ben)
    points = [asha.point(asha.page.locator(key)) for key in ("#draw1", "#draw2")]
    for player, good_ball, gap in turns:
        phones[player].touch(points[good_ball], after=gap)
        phones[1 - player].shows(f"{('Ben', 'Asha')[player]}’s turn", ".turn")
    assert [entry["player"] for entry in server.match(bidding)["entries"][3:]] == [0, 1, 0, 1, 0, 1]


def test_a_bid_typed_slowly_on_both_phones_is_one_bid(asha, ben, server, bidding):
    for phone in (asha, ben):
        phone.tap(phone.page.locator("#offer1"), "2")
    asha.confirm(0)
    ben.shows("Another phone: Asha bids 20", "dialog[open] .why")
    ben.pause(3.2)
    ben.confirm(0)
    ben.tap("Drop mine Bid 20")
    ben.settled()
    assert len(server.match(bidding)["entries"]) == 4


def test_the_winning_ball_on_both_phones_starts_no_other_match(ben, server):
    path = server.new_match(entries=balls("dec |"), contest=3)
    ben.go(path).shows("Live", "#link")
    server.ask(f"{path}/entries", balls("| 4")[0])
    ben.touch(ben.point(starting("Next match")))
    ben.shows("Another phone: 4 runs. That changed the keys. Did you mean “Next match”?", "#notice")
    assert ben.path == path
    ben.tap("Yes")
    ben.shows("Ben batting")


def test_a_waiting_wicket_stays_with_its_taker_when_the_seats_change(asha, ben, link, server):
    path = server.new_match("ten-wickets")
    ben.go(path).shows("Live", "#link")
    link.cut()
    ben.tap("Asha takes a wicket", starting("Opener"))
    ben.confirm(26)
    asha.go(path).tap("Ben goes first instead")
    expect(asha.page.locator(".totals bdi")).to_have_text(["Ben", "Asha"])
    link.down = False
    expect(ben.page).to_have_title(starting("Ben v Asha"))
    ben.shows("Another phone just changed who goes first.", "#notice")
    ben.tap(starting("Add mine too"))
    expect(asha.page.locator(".totals b")).to_have_text(["26", "0"])
