"""No correction costs a later wicket, and a box comes to what its form said."""

import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.ten_wickets.boxes import wicket_taken
from companion.games.ten_wickets.sheet import BATTERS
from companion.matches.correction import attempt
from companion.matches.log import Edit
from companion.matches.match import plain
from tests.cast import (
    TEN_KINDS,
    THREE_ON_OFFER,
    any_entry,
    bid,
    bonus,
    draw,
    play_on,
    played,
    ten_wickets,
    wicket,
)

seeds = st.integers(0, 10**6)
TAKE = {"type": "take", "player": 0, "slot": 1}


def auction(*entries):
    return played(ten_wickets([*THREE_ON_OFFER, *entries], {"track_bids": True}))


def takes(match):
    """Each wicket, by its entry's number."""
    numbered = enumerate(match.log.entries, 1)
    return {
        at: wicket_taken(match.history[at]) for at, entry in numbered if entry["type"] in ("take", "wicket")
    }


def corrected(match, *edits):
    return attempt(match, *edits)[0].after


def wickets_only(match):
    return corrected(
        match, Edit(0, setup=replace(match.setup, rules=match.setup.rules | {"track_bids": False}))
    )


@given(seeds, st.sampled_from(["change", "insert", "delete"]))
def test_no_correction_of_the_auction_costs_a_later_wicket(seed, slip):
    match, rng = play_on(auction(), seed, most=150), random.Random(seed)
    at = rng.choice([at for at in range(len(match.entries)) if at + 1 not in takes(match)])
    assume(match.history[at].in_play)
    for _ in range(50):
        entry = any_entry(match.up_to(at), rng)
        put = () if slip == "delete" else (entry,)
        try:
            after = (
                corrected(match, Edit(at, int(slip != "insert"), put)) if entry["type"] != "take" else None
            )
        except Refusal:
            continue
        if after:
            assert [take.player for take in takes(after).values()] == [
                take.player for take in takes(match).values()
            ]
            assert not any(entry["type"] == "untapped" or "uncounted" in entry for entry in after.log.entries)
            return
    assume(False)


@given(seeds)
def test_deleting_a_draw_changes_no_sheet(seed):
    match = play_on(auction(), seed, most=150)
    at = random.Random(seed).choice(
        [at for at, entry in enumerate(match.log.entries) if entry["type"] == "draw"]
    )
    assert corrected(match, Edit(at, 1)).state.sheets == match.state.sheets


@given(
    seeds, st.sampled_from(list(BATTERS)), st.integers(1, 99), st.sampled_from(["change", "swap", "delete"])
)
def test_a_box_is_corrected_alike_in_both_modes(seed, batter, runs, slip):
    every_bid = play_on(auction(), seed)
    only = wickets_only(every_bid)
    assert only.state.sheets == every_bid.state.sheets
    which = random.Random(seed).randrange(len(takes(only)))

    def sheets(match):
        number, old = list(takes(match).items())[which]
        player = old.player ^ (slip == "swap")
        column = match.history[number - 1].sheets[1 - player].worst_box.column
        new = () if slip == "delete" else (wicket(player, batter, runs, column=column, forced=True),)
        return corrected(match, Edit(number - 1, 1, new)).state.sheets

    assert sheets(every_bid) == sheets(only)


@given(seeds)
def test_correcting_a_box_leaves_the_table_as_it_is(seed):
    match = play_on(auction(), seed, most=70)
    assume(takes(match) and match.state.in_play)
    number, old = random.Random(seed).choice(list(takes(match).items()))
    new = replace(old, batter="keeper", runs=old.runs + 1, forced=True)
    assert corrected(match, Edit(number - 1, 1, (plain(new),))).state.table == match.state.table


def test_a_fix_does_not_bring_a_corrected_bid_back():
    fix = {"type": "fix-wicket", "slot": 1, "batter": "keeper", "minimum": 12, "bid0": 15}
    match = auction(bid(0, 1, 15), fix, draw(1), TAKE)
    assert corrected(match, Edit(3, 1, (bid(0, 1, 25),))).score["sheets"][1]["boxes"] == [25]


def test_deleting_a_stray_draw_takes_its_card_and_good_ball_back():
    match = auction(draw(0, True), draw(1), bid(0, 1, 14, cards=1))
    table = corrected(match, Edit(3, 1)).score["table"]
    assert (table["turn"], table["good_balls"], table["hands"]) == (1, [0, 0], [5, 7])


def test_deleting_both_stray_turns_gives_the_table_without_them():
    match = corrected(auction(draw(0), draw(1), bid(0, 1, 14)), Edit(3, 1))
    assert corrected(match, Edit(4, 1)).state == auction(bid(0, 1, 14)).state


def test_a_later_wicket_whose_column_fills_becomes_forced():
    match = played(ten_wickets([wicket(0, "opener", 10), wicket(0, "keeper", 7)]))
    (proposal,) = attempt(match, Edit(0, 1, (wicket(0, "keeper", 10),)))
    assert (proposal.after.score["sheets"][1]["boxes"], proposal.restated) == ([17], [(2, 2)])


def test_without_its_tenth_wicket_a_game_may_keep_its_cards():
    match = played(ten_wickets([*(wicket(0, kind, 10) for kind in TEN_KINDS), bonus(0, 3), bonus(0, 4)]))
    ended, reopened = attempt(match, Edit(9, 1))
    assert (ended.after.status, list(reopened.effects.dropped)) == ("finished", [11, 12])


def test_a_correction_that_breaks_a_rule_itself_is_refused():
    with pytest.raises(Refusal, match="minimum, which is 14"):
        attempt(auction(bid(0, 1, 15)), Edit(3, 1, (bid(0, 1, 5),)))
