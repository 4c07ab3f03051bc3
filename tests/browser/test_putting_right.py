"""Corrections and contests, by touch, with Back and reload."""

from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import THREE_ON_OFFER, balls, bid, draw
from tests.matches.test_correcting_cricket import NINE_BALLS, dealt

TAKE = {"type": "take", "player": 0, "slot": 1}
AUCTION = [*THREE_ON_OFFER, draw(0), draw(1), bid(0, 1, 15), draw(1), TAKE, THREE_ON_OFFER[1], bid(1, 0, 40)]
FIRST_WINS, SECOND_WINS = balls("4 dec | dec"), balls("dec | 1")


def auction(server, entries):
    return server.new_match("ten-wickets", entries, track_bids="true")


def save(phone, key="Save the correction"):
    phone.tap(key)
    expect(phone.page.locator("#board")).to_be_visible()


def test_a_missed_single_among_cards_and_then_back_and_reload(asha, server):
    path = server.new_match(entries=dealt(NINE_BALLS), overs=3)
    asha.go(f"{path}/entries/2").tap("Insert before")
    asha.shows("What was missed")
    asha.tap(asha.page.locator(".outcomes [formaction$='type=runs&runs=1']"))
    asha.shows("Asha 23/0")
    asha.page.reload()
    asha.double_tap("Save the correction")
    asha.scores("23/0")
    asha.page.go_back()
    asha.shows("That correction was saved")
    asha.page.reload()
    asha.tap("To the match")
    asha.scores("23/0")
    assert len(server.match(path)["entries"]) == 10


def test_a_box_in_an_auction_is_put_right_and_keeps_later_play(asha, server):
    path = auction(server, AUCTION)
    table = server.match(path)["score"]["table"]
    asha.go(path).tap("Ben’s box 1, 15", starting("Add up cards"))
    asha.add_up("20+5")
    asha.tap("Ben’s box 1, 25", "Another column", "Opener")
    asha.settled()
    score = server.match(path)["score"]
    assert (score["sheets"][1]["boxes"], score["sheets"][1]["crossed"]["opener"]) == ([25], [True, False])
    assert score["table"] == table


def test_a_ball_deleted_from_a_full_innings_is_no_declaration(asha, server):
    path = server.new_match(entries=balls("1 2 3 4 . . | 6"), overs=1)
    asha.go(f"{path}/entries/1").tap("Delete")
    save(asha, starting("End the innings where it really ended"))
    asha.shows("Asha 9/0", "#board")
    expect(asha.page.locator(".score")).not_to_contain_text("dec")


def test_the_overs_are_corrected_after_the_start(asha, server):
    path = server.new_match(entries=balls("1 2 3 4 . ."))
    asha.go(f"{path}/entries").tap("Names, date and rules")
    asha.page.get_by_label("Overs an innings").fill("01")
    asha.tap("See what changes")
    save(asha)
    assert [innings["closed"] for innings in server.match(path)["score"]["innings"]] == ["overs", None]


def test_with_counting_off_a_full_hand_stops_nobody(asha, server):
    path = auction(server, [*THREE_ON_OFFER, *[draw(0), draw(1)] * 2])
    asha.go(path).tap("Ben bids for the keeper", "20")
    asha.settled()
    asha.bids("Ben bids for the keeper", 20)


def test_who_goes_first_is_chosen_before_the_first_ball(asha, server):
    first = server.new_match(entries=FIRST_WINS, contest=3)
    asha.go(first).tap(starting("Next match"))
    asha.shows("Match 2 of 3", "header")
    asha.double_tap("Asha bats first instead")
    expect(asha.key("Ben bats first instead")).to_be_visible()
    asha.shows("Asha leads the contest 1–0")
    assert server.match(asha.path)["players"] == ["Asha", "Ben"]


def test_a_contest_is_named_and_played_on_from_the_home_page(asha, server):
    first = server.new_match(entries=FIRST_WINS, contest=3)
    asha.go("/").tap("So far", asha.page.get_by_text("Name the contest"))
    asha.page.get_by_label("Name").fill("The Ashes")
    asha.tap("Save")
    asha.shows("Asha leads The Ashes 1–0")
    asha.go("/").tap(starting("Asha v Ben, 1–0: play match 2"))
    asha.shows("Asha leads The Ashes 1–0", "#board")
    assert asha.path != first


def test_a_reopened_contest_and_an_abandoned_match_stay_in_order(asha, server):
    first = server.new_match(entries=FIRST_WINS, contest=3)
    second = server.ask(f"{first}/next", {"first": "Ben"}).getheader("Location")
    for entry in SECOND_WINS:
        server.ask(f"{second}/entries", entry)
    asha.go(second).tap(starting("Play the contest again"))
    asha.shows("Match 1 of 3", "header")
    asha.go(f"{second}/entries/2").tap(asha.page.locator(".outcomes [formaction$='type=declare']"))
    save(asha)
    asha.tap(starting("Next match"))
    asha.shows("Match 3 of 3", "header")
    third = asha.path
    server.ask(f"{third}/entries", {"type": "abandon"})
    asha.go(third).shows("Abandoned", ".who-won")
    asha.page.wait_for_timeout(3100)  # until then, another phone's result counts as unseen
    asha.tap(starting("Next match"))
    asha.page.wait_for_url(lambda url: not url.endswith(third))
    expect(asha.key("Ben bats first instead")).to_be_visible()
    assert (asha.path != third, server.match(asha.path)["contest"]["id"]) == (True, first.removeprefix("/m/"))
