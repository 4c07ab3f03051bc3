"""What every ordinary form gets: no browser error page, no second sending, and nothing typed is lost."""

import pytest
from playwright.sync_api import expect


def box(phone, name):
    return phone.page.locator(f"[name={name}]")


def test_a_refused_form_survives_reload_and_back(asha):
    asha.go("/").go("/new/card-cricket")
    for name in ("player0", "player1"):
        box(asha, name).fill("Zoë")
    asha.tap("Start the match")
    asha.shows("Both players are called", ".why")
    assert "needs JavaScript" not in asha.page.locator("body").inner_text()
    asha.page.reload()
    expect(box(asha, "player1")).to_have_value("Zoë")
    box(asha, "player1").fill("Ben")
    asha.tap("Start the match")
    asha.shows("Live", "#link")
    started = asha.path
    asha.page.go_back()
    expect(box(asha, "player1")).to_have_value("Ben")
    asha.tap("Start the match")
    asha.shows("Live", "#link")
    assert asha.path == started


def test_a_new_visit_starts_clean(asha):
    box(asha.go("/new/card-cricket"), "overs").fill("7")
    asha.go("/").go("/new/card-cricket")
    expect(box(asha, "overs")).to_have_value("25")


@pytest.mark.parametrize("fault", ["down", "reply lost"])
def test_a_form_sent_over_a_bad_link_stays_and_counts_once(new_phone, link, server, fault):
    phone = new_phone(port=link.port).go("/new/ten-wickets")
    box(phone, "player0").fill("Zoë")
    link.taps_blocked, link.replies_to_lose = fault == "down", 99
    phone.tap("Start the match")
    phone.shows("No connection", "#notice")
    expect(box(phone, "player0")).to_have_value("Zoë")
    link.taps_blocked, link.replies_to_lose = False, 0
    phone.tap("Start the match")
    phone.shows("Live", "#link")
    assert server.ask("/export.json").body.count(b'"game"') == 1


def test_a_sum_is_never_left_standing_when_it_cannot_be_renewed(new_phone, link):
    phone = new_phone(port=link.port).go("/house/ten-wickets")
    phone.shows("285 runs", "#effect")
    link.cut()
    box(phone, "runs0").fill("50")
    phone.shows("not added up", "#notice")
    expect(phone.page.locator("#effect")).to_be_empty()
    link.down = False
    phone.shows("295 runs", "#effect")
    expect(phone.page.locator("#notice")).to_be_hidden()
    phone.page.reload()
    phone.shows("295 runs", "#effect")


@pytest.mark.parametrize("side_trip", ["How to play", "Put in the real ones"])
def test_a_set_up_is_still_typed_after_a_side_trip(asha, side_trip):
    box(asha.go("/new/card-cricket"), "overs").fill("7")
    asha.tap(side_trip, "Back to the set-up")
    expect(box(asha, "overs")).to_have_value("7")
