"""What a wicket costs when a correction leaves its taker without the lead."""

import pytest

from companion.matches.correction import attempt
from companion.matches.log import Edit
from tests.cast import THREE_ON_OFFER, bid, draw, played, ten_wickets

TAKE = {"type": "take", "player": 0, "slot": 1}


def price(before, instead):
    """Asha's bid of 20 takes the keeper. It is then corrected."""
    entries = [*THREE_ON_OFFER, *before, bid(0, 1, 20), draw(1), TAKE]
    match = played(ten_wickets(entries, {"track_bids": True}))
    after = attempt(match, Edit(len(entries) - 3, 1, (instead,)))[0].after
    (box,) = after.score["sheets"][1]["boxes"]
    return box


@pytest.mark.parametrize("before", [[bid(0, 1, 15), bid(1, 1, 16)], []], ids=["beaten", "gone"])
def test_a_bid_that_is_beaten_or_gone_leaves_the_price_that_was_paid(before):
    assert price(before, instead=draw(0)) == 20


def test_a_bid_corrected_to_a_level_one_is_the_price():
    assert price([bid(0, 1, 15), bid(1, 1, 16)], instead=bid(0, 1, 16)) == 16


def test_a_corrected_bid_that_leads_is_the_price_though_the_turns_no_longer_fit():
    match = played(ten_wickets([*THREE_ON_OFFER, bid(0, 1, 20), draw(1), TAKE], {"track_bids": True}))
    after = attempt(match, Edit(3, 2, (bid(0, 1, 25),)))[0].after
    assert after.score["sheets"][1]["boxes"] == [25]
