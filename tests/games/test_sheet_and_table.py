"""Ten Wickets' taps: any figure is put right where it stands, and no move is refused for the turn."""

import random

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.actions.taps import Tap
from companion.errors import Choice, Refusal
from companion.games.ten_wickets.auctions import auctions
from companion.games.ten_wickets.sheet import COLUMNS
from companion.matches.correction import attempt
from companion.matches.log import Edit, Undo
from companion.web.screens.ten_wickets.pad import bid_key
from tests.cast import (
    END,
    NOON,
    SHORT_GAME,
    TEN_KINDS,
    THREE_ON_OFFER,
    bid,
    bonus,
    deals,
    draw,
    play_on,
    played,
    take,
    ten_wickets,
    wicket,
)

seeds = st.integers(0, 10**6)


def sheets(*entries, **rules):
    return played(ten_wickets(entries, rules))


def auction(*entries):
    return sheets(*THREE_ON_OFFER, *entries, track_bids=True)


def tap(match, fields, *answers):
    """Each answer is the words of an option, or its place among them."""
    fields = fields | {"untapped": "if-need-be"}
    if fields["type"] == "box" and "on" not in fields:
        part = fields.pop("part", 0)
        written = match.state.wickets[match.state.bids_in_boxes(fields["player"])[fields["box"]][part]]
        fields |= {"on": written.batter, "forced": str(part > 0).lower()}
    for answer in answers:
        with pytest.raises(Choice) as asked:
            Tap("/entries", fields).change_to(match, NOON)
        options = asked.value.options
        fields |= (dict(enumerate(options)) | {each.words: each for each in options})[answer].fields
    return match.after(Tap("/entries", fields).change_to(match, NOON))


def box(player, number, was, **change):
    """`on` is its batter, which `tap` reads off the sheet unless it is given."""
    return {"type": "box", "player": player, "box": number - 1, "was": was, **change}


def boxes(match, player=1):
    return match.score["sheets"][player]["boxes"]


def bids(match):
    return [slot and slot["bids"] for slot in match.score["table"]["slots"]]


def wickets_only(match):
    rules = match.setup.rules | {"track_bids": False}
    return attempt(match, Edit(0, setup=replace(match.setup, rules=rules)))[0].after


THREE = [wicket(0, "opener", 10), wicket(0, "middle-order", 14), wicket(0, "keeper", 7)]


@pytest.mark.parametrize(
    ("change", "left", "words"),
    [
        ({"runs": "20+21"}, [[], [10, 41, 7]], "change of Ben’s 14 to 41"),
        ({"batter": "all-rounder"}, [[], [10, 14, 7]], "move of Ben’s 14 to the all-rounder"),
        ({"move": "other"}, [[14], [10, 7]], "move of Ben’s 14 to Asha’s sheet"),
        ({"move": "away"}, [[], [10, 7]], "removal of Ben’s 14"),
    ],
)
def test_a_box_is_put_right_at_once_and_one_undo_takes_that_back(change, left, words):
    after = tap(before := sheets(*THREE), box(1, 2, 14, **change))
    assert ([boxes(after, 0), boxes(after)], after.undoes) == (left, words)
    assert (after.after(Undo()).state, after.after(Undo()).redoes) == (before.state, words)


@pytest.mark.parametrize(
    "stale", [box(1, 2, 15), box(1, 2, 14, on="keeper"), box(0, 2, 14, on="middle-order")]
)
def test_a_box_that_has_changed_since_it_was_tapped_is_left_alone(stale):
    with pytest.raises(Refusal, match="has changed"):
        tap(sheets(*THREE), stale | {"move": "away"})


@pytest.mark.parametrize(
    ("answer", "left", "crossed"),
    [("Forced", [10, 21], 0), ("Middle order", [10, 14, 7], 1), ("Tail-ender", [10, 14, 7], 0)],
)
def test_a_correction_that_overfills_a_column_asks_about_the_wicket_that_no_longer_fits(
    answer, left, crossed
):
    after = tap(sheets(*THREE), box(1, 2, 14, batter="keeper"), answer)
    assert (boxes(after), sum(after.score["sheets"][1]["crossed"]["middle-order"])) == (left, crossed)


def test_a_box_is_found_by_what_it_says_after_an_earlier_one_has_gone():
    match = sheets(wicket(0, "opener", 35), wicket(0, "keeper", 14), wicket(0, "middle-order", 14))
    match = tap(tap(match, box(1, 1, 35, move="away")), box(1, 2, 14, on="keeper", move="away"))
    assert ([each.batter for each in match.state.wickets], match.undoes) == (
        ["middle-order"],
        "removal of Ben’s 14",
    )


def test_a_wicket_for_a_column_that_filled_while_it_waited_asks_if_it_was_forced():
    assert boxes(tap(sheets(*THREE), wicket(0, "keeper", 6), "Forced")) == [10, 14, 13]


def test_a_take_of_the_wrong_wicket_changes_places_with_the_right_one():
    match = auction(*ASHA_MUST_TAKE, take(0, 0), *deals(("all-rounder", 9)), bid(1, 0, 11))
    after = tap(match, box(1, 1, 35, move="1"))
    assert (boxes(after), after.state.wickets[0].column) == ([26], "keeper")
    assert ([slot["batter"] for slot in after.score["table"]["slots"][:2]], bids(after)[:2]) == (
        ["all-rounder", "opener"],
        [[None, 11], [35, None]],
    )


def test_moving_a_box_leaves_the_forced_take_that_was_added_to_it():
    match = sheets(*THREE[::-1], wicket(0, "keeper", 5, forced=True))
    moved = tap(match, box(1, 3, 10, move="other"))
    assert (boxes(moved, 0), boxes(moved)) == ([10], [7, 19])
    assert boxes(tap(match, box(1, 3, 5, part=1, runs=6))) == [7, 14, 16]
    assert boxes(tap(match, box(1, 1, 7, move="away"), "Save that too")) == [14, 10, 5]


def test_own_figures_come_out_right_where_a_columns_boxes_differ():
    own = {"all-rounder": [{"runs": runs} for runs in (30, 20, 10)]}
    match = sheets(wicket(0, "all-rounder", 1), wicket(0, "all-rounder", 2), penalties=own)
    after = tap(match, box(1, 1, 1, batter="tail-ender"))
    assert after.score["sheets"][1]["crossed"]["all-rounder"] == [True, False, True]
    assert after.score["standing"][1] == match.score["standing"][1] + 10


@pytest.mark.parametrize(
    ("answer", "status"), [("End play where it really ended", "finished"), (1, "playing")]
)
def test_a_correction_that_would_lose_later_play_asks_first(answer, status):
    match = sheets(*(wicket(0, kind, 10) for kind in TEN_KINDS), bonus(0, 3), bonus(0, 4))
    assert tap(match, box(1, 10, 10, move="away"), answer).status == status


def test_a_missed_wicket_can_be_marked_after_the_end():
    after = tap(sheets(*SHORT_GAME), wicket(1, "keeper", 9))
    assert (after.status, boxes(after, 0)[-1], after.undoes) == ("finished", 9, "adding of Asha’s 9")


def test_the_last_cards_are_put_right_where_they_stand():
    def card(match, box, value, *answers):
        return tap(match, bonus(0, value) | {"box": box}, *answers)

    match = card(card(sheets(END), 0, 12), 1, 40)
    assert card(match, 0, 21).state.sheets[0].cards == (21, 40)
    empty = card(match, 0, 0, 0)
    assert empty.state.sheets[0].cards == (0, 0)
    assert card(empty, 0, 5).state.sheets[0].cards == (5,)
    with pytest.raises(Refusal, match="hand is empty"):
        card(empty, 1, 40)


def insist(match, fields):
    """With the first answer to every question."""
    for asked in range(9):
        try:
            return tap(match, fields, *[0] * asked)
        except Choice:
            continue
    raise AssertionError("it never stops asking")


@given(seeds, st.sampled_from([40, 90, 10**6]))
@example(1277, 10**6)  # the correction makes a tenth wicket, and a later one would have overfilled
def test_a_box_is_corrected_alike_in_both_modes_and_the_table_lies_as_it_did(seed, most):
    every_bid, rng = play_on(auction(), seed, most), random.Random(seed)
    only = wickets_only(every_bid)
    for _ in range(3):
        player = rng.randrange(2)
        assume(written := only.state.bids_in_boxes(player))
        part = rng.randrange(len(written[number := rng.randrange(len(written))]))
        change = rng.choice(
            [("runs", 77), ("batter", rng.choice([*COLUMNS, "tail-ender"])), ("move", "other")]
        )
        fields = box(player, number + 1, only.state.wickets[written[number][part]].runs, part=part)
        fields |= dict([change if rng.random() < 0.8 else ("move", "away")])
        table = every_bid.state.table
        every_bid, only = insist(every_bid, fields), insist(only, fields)
        assert every_bid.state.sheets == only.state.sheets
        assert len(auctions(every_bid.history, every_bid.entries)[0]) == len(only.state.wickets)
        if table and table.empty_slot is None and every_bid.state.table:
            assert every_bid.state.table.slots == table.slots


ASHA_MUST_TAKE = [bid(0, 0, 35), draw(1), bid(0, 1, 26), bid(1, 2, 41)]


def test_a_number_that_is_no_legal_move_corrects_the_bid():
    after = tap(auction(*ASHA_MUST_TAKE), bid(0, 1, 19))
    assert (bids(after)[1], after.undoes) == ([19, None], "change of Asha’s bid of 26 to 19")
    assert auctions(after.history, after.entries)[1][1] == [(0, 19)]


@pytest.mark.parametrize("move", [take(1, 2, column="keeper"), bid(1, 0, 36)])
def test_no_move_is_refused_for_the_other_players_must_take(move):
    after = tap(before := auction(*ASHA_MUST_TAKE), move)
    assert (after.log.entries[-1]["type"], after.after(Undo()).state) == (move["type"], before.state)


@pytest.mark.parametrize(
    ("move", "left"),
    [
        ("0", [[35, None], [20, None]]),
        ("other", [[None, None], [20, 35]]),
        ("away", [[None, None], [20, None]]),
    ],
)
def test_a_bid_that_is_taken_away_leaves_the_one_that_it_replaced(move, left):
    match = auction(bid(0, 1, 20), draw(1), bid(0, 1, 35))
    assert bids(tap(match, {"type": "bid", "player": 0, "slot": 1, "was": 35, "move": move}))[:2] == left


def test_a_bid_that_is_entered_again_at_once_is_gone_for_good():
    match = tap(tap(auction(), bid(0, 1, 26)), bid(0, 1, 19))
    assert auctions(match.history, match.entries)[1][1] == [(0, 19)]
    moved = tap(match, {"type": "bid", "player": 0, "slot": 1, "was": 19, "move": "other"})
    assert (bids(moved)[1], moved.undoes) == ([None, 19], "move of the bid of 19 to Ben")


def test_a_bid_moved_onto_another_names_both():
    match = auction(bid(0, 1, 25), bid(1, 1, 27))
    moved = tap(match, {"type": "bid", "player": 0, "slot": 1, "was": 25, "move": "other"})
    assert moved.undoes == "removal of Asha’s bid of 25 and change of Ben’s bid of 27 to 25"


def test_a_correction_that_makes_a_tenth_wicket_says_that_it_drops_the_later_ones():
    nine = [wicket(1, kind, 10) for kind in TEN_KINDS[:-1]]
    match = sheets(*nine, wicket(0, "tail-ender", 4), wicket(0, "opener", 6))
    after = tap(match, box(1, 1, 4, move="other"), "Drop what no longer fits")
    assert (boxes(after), after.state.in_play) == ([], False)


def test_a_take_that_a_phone_stored_for_whoever_leads_goes_in():
    after = tap(auction(bid(0, 1, 20), bid(1, 0, 35)), {"type": "take", "player": "leader", "slot": 0})
    assert boxes(after, 0) == [35]


def test_a_batter_and_a_minimum_are_put_right_without_losing_a_bid():
    match = tap(
        tap(auction(bid(0, 1, 20)), {"type": "offer", "slot": 1, "minimum": 41}),
        {"type": "offer", "slot": 1, "batter": "opener"},
    )
    assert match.score["table"]["slots"][1] == {
        "batter": "opener",
        "minimum": 41,
        "bids": [20, None],
        "leader": 0,
    }
    with pytest.raises(Refusal, match="has changed"):
        tap(match, bid(1, 1, 50, on="keeper 14"))


def test_a_bid_below_the_minimum_asks_for_its_good_balls():
    after = tap(auction(), bid(0, 0, 12), 0)
    assert (after.log.entries[-1]["good_balls"], after.score["table"]["slots"][0]["minimum"]) == (2, 12)
    with pytest.raises(Refusal, match="would not be enough"):
        tap(auction(), bid(0, 2, 10))


def test_a_full_columns_wicket_is_taken_only_at_a_second_tap_and_leaves_the_others():
    match = auction(bid(0, 1, 20), draw(1), take(0, 1), THREE_ON_OFFER[1], bid(1, 0, 33), bid(0, 1, 16))
    after = tap(match, take(0, 1), "Take it anyway")
    assert (boxes(after), bids(after)) == ([36], [[None, 33], None, [None, None]])
    assert after.undoes == "adding of Ben’s forced 16"


@given(seeds)
def test_the_panel_says_truly_which_numbers_are_moves(seed):
    match, rng = play_on(auction(), seed, random.Random(seed).randrange(3, 60)), random.Random(seed)
    assume((table := match.state.table) and table.empty_slot is None)
    player, slot = rng.randrange(2), rng.randrange(3)
    key = bid_key(match.state, table, table.slots[slot], player)
    for runs in range(table.slots[slot].minimum, 95, 3):
        after = tap(match, bid(player, slot, runs))
        assert (after.log.entries[-1]["type"] == "bid", bids(after)[slot][player]) == (
            runs >= key.moves_from,
            runs,
        )
