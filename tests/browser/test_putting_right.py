"""Corrections, Fix the table and contests, by touch, with Back and reload."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone import starting
from tests.cast import THREE_ON_OFFER, balls, bid, draw
from tests.matches.test_correcting_cricket import NINE_BALLS, dealt

TAKE = {"type": "take", "player": 0, "slot": 1}
AUCTION = [*THREE_ON_OFFER, draw(0), draw(1), bid(0, 1, 15), draw(1), TAKE, THREE_ON_OFFER[1], bid(1, 0, 40)]
FIRST_WINS, SECOND_WINS = balls("4 dec | dec"), balls("dec | 1")


def auction(server, entries, **rules):
    return server.new_match("ten-wickets", entries, track_bids="true", **rules)


def box(phone, figure):
    return phone.page.locator("a.box:visible", has_text=re.compile(f"^{figure}$")).first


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


def test_a_box_asks_a_pinch_hitters_column_and_keeps_later_play(asha, server):
    path = auction(server, AUCTION)
    table = server.match(path)["score"]["table"]
    asha.go(path).tap(box(asha, 15))
    expect(asha.page.get_by_role("group", name="Which column")).to_be_hidden()
    asha.page.get_by_label("Winning bid").fill("20+5")
    asha.tap("Pinch hitter", "See what changes")
    asha.shows("choose the column")
    asha.tap(asha.page.locator("[name=column][value=opener]:visible"), "See what changes")
    asha.shows("1 opener")
    save(asha)
    score = server.match(path)["score"]
    assert (score["sheets"][1]["boxes"], score["sheets"][1]["crossed"]["opener"]) == ([25], [True, False])
    assert score["table"] == table


def test_an_old_draw_is_deleted_and_the_wicket_stays(asha, server):
    path = auction(server, AUCTION)
    asha.go(f"{path}/entries/4").tap("Delete")
    save(asha)
    expect(box(asha, 15)).to_be_visible()
    assert server.match(path)["score"]["table"]["slots"][0]["bids"] == [None, 40]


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


def test_the_table_is_fixed_in_one_save_and_back_then_save_changes_nothing(asha, server):
    path, page = auction(server, THREE_ON_OFFER, count_cards="true"), asha.page
    asha.go(f"{path}/fix").tap("Ben")
    page.get_by_role("group", name="Middle wicket").get_by_label("Asha’s bid").fill("10+5")
    page.reload()
    expect(asha.key("Ben")).to_be_checked()
    save(asha, "Save the fix")
    table = server.match(path)["score"]["table"]
    assert (table["turn"], table["hands"], table["slots"][1]["bids"]) == (1, [4, 6], [15, None])
    server.ask(f"{path}/entries", draw(1))
    page.go_back()
    save(asha, "Save the fix")
    table = server.match(path)["score"]["table"]
    assert (table["turn"], table["hands"]) == (0, [4, 7])


def test_with_counting_off_a_full_hand_stops_nobody(asha, server):
    path = auction(server, [*THREE_ON_OFFER, *[draw(0), draw(1)] * 2])
    asha.go(path).tap("Ben bids for the keeper", "20")
    asha.shows("Ben 20", "#offer1")


@pytest.mark.parametrize("typed", ["70+5", "10+0+0"])
def test_a_counted_bid_of_cards_that_do_not_exist_is_refused(asha, server, typed):
    path = auction(server, THREE_ON_OFFER, count_cards="true")
    asha.go(path).tap("Asha bids for the keeper")
    asha.add_up(typed)
    asha.shows("No card is worth", "body")
    assert server.match(path)["entries"] == THREE_ON_OFFER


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
