import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.matches.match import RefusedEntry
from tests.cast import (
    END,
    SHORT_GAME,
    TEN_KINDS,
    THREE_ON_OFFER,
    bid,
    bonus,
    deals,
    draw,
    play_on,
    played,
    ten_wickets,
    wicket,
)


def auction(*entries, offers=THREE_ON_OFFER):
    return played(ten_wickets([*offers, *entries], {"track_bids": True}))


def take(player, slot, **more):
    return {"type": "take", "player": player, "slot": slot, **more}


def fix(turn, good_balls=(0, 0), hands=(None, None)):
    pairs = {f"good_balls{p}": good_balls[p] for p in (0, 1)} | {f"hand{p}": hands[p] for p in (0, 1)}
    return {"type": "fix-table", "turn": turn, **pairs}


def test_a_game_worked_by_hand():
    score = played(ten_wickets(SHORT_GAME)).score
    assert score["sheets"][0]["boxes"] == [27, 12]
    assert score["sheets"][0]["penalties"] == [45, 30, 30, 30, 30, 25, 20, 20]
    assert score["sheets"][1]["penalties"] == [47, 49, 30, 30, 30, 30, 20, 20, 20]
    assert (score["totals"], score["winner"], score["taken"]) == ([269, 311], 1, [1, 2])


def test_there_is_no_result_until_every_card_is_drawn():
    assert played(ten_wickets(SHORT_GAME[:-1])).score["finished"] is False


def test_tail_enders_work_up_and_leftwards():
    crossed = played(ten_wickets([wicket(0, "tail-ender", 1)] * 5)).score["sheets"][1]["crossed"]
    assert crossed == {
        **{"opener": [False, False], "middle-order": [False, False, False, True]},
        **{"keeper": [True], "all-rounder": [True, True, True]},
    }


@pytest.mark.parametrize(("counts", "over"), [(True, True), (False, False)])
def test_whether_a_forced_take_counts(counts, over):
    entries = [*(wicket(0, kind, 10) for kind in TEN_KINDS[:9]), wicket(0, "keeper", 7, forced=True)]
    score = played(ten_wickets(entries, {"forced_take_counts": counts})).score
    assert score["sheets"][1]["boxes"] == [10] * 8 + [17]
    assert score["sheets"][1]["penalties"] == ([20] if over else [])


def test_level_totals_share_the_win():
    assert played(ten_wickets([END, *[bonus(0, 3), bonus(1, 3)] * 2])).verdict == "A shared win"


def test_good_balls_lower_the_minimum_and_go_back_after_a_take():
    opening = [draw(0, True), draw(1), bid(0, 0, 22, good_balls=1), bid(1, 1, 14)]
    assert auction(*opening).score["table"]["slots"][0]["minimum"] == 22
    assert auction(*opening).state.table.supply == 5
    assert auction(*opening, take(0, 0)).state.table.supply == 6


def test_cards_taken_back_count_toward_the_new_bid():
    table = auction(bid(0, 1, 20, cards=4), draw(1), bid(0, 1, 30, cards=6)).score["table"]
    assert table["hands"] == [0, 7]


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ([bid(1, 0, 40)], "Asha’s turn"),
        ([bid(0, 0, 31)], "minimum, which is 32"),
        ([bid(0, 0, 40), bid(1, 0, 39)], "equal or beat Asha’s 40"),
        ([bid(0, 0, 40), bid(1, 0, 45), draw(0), bid(1, 0, 40)], "must stay ahead"),
        ([bid(0, 0, 40), bid(1, 0, 40), take(0, 0)], "does not lead"),
        ([bid(0, 0, 40, good_balls=1)], "holds 0 good balls"),
        ([bid(0, 0, 40), draw(1), bid(0, 1, 40), draw(1), draw(0)], "must take"),
        ([bid(0, 0, 40), draw(1), bid(0, 1, 40), draw(1), {"type": "pass", "player": 0}], "must take"),
        ([draw(0), draw(1), draw(0), draw(1), draw(0)], "holds 8 cards"),
        ([bid(0, 0, 63, cards=1)], "cannot make 63"),
        ([bid(0, 0, 40, cards=7)], "has 6 cards"),
        ([bid(0, 0, 40, cards=6), draw(1), draw(0)], "no card to discard"),
        ([bid(0, 2, 41), draw(1), take(0, 2)], "choose the column"),
        ([bid(0, 0, 40), draw(1), take(0, 0), draw(1)], "Three wickets must be on offer"),
        ([wicket(0, "opener", 3)], "follows every bid"),
        ([{"type": "stop-bids"}, draw(0)], "only the wickets"),
        ([draw(0, True), draw(1), bid(0, 0, 22, good_balls=1), fix(0, (3, 3))], "there are six"),
        ([bonus(0, 3)], "only after play"),
    ],
)
def test_refusals_name_the_rule(entries, words):
    with pytest.raises(RefusedEntry, match=words) as refused:
        auction(*entries)
    assert refused.value.number == 3 + len(entries)


def test_a_full_column_is_taken_only_when_there_is_no_other_option():
    keepers = deals(("keeper", 1), ("keeper", 1), ("opener", 1))
    full = [
        bid(0, 0, 5),
        bid(1, 2, 1),
        take(0, 0),
        keepers[0],
        {"type": "pass", "player": 1},
        bid(0, 0, 7),
        draw(1),
    ]
    with pytest.raises(RefusedEntry, match="by choice"):
        auction(*full, take(0, 0), offers=keepers)
    with pytest.raises(RefusedEntry, match="the other wicket"):
        auction(*full, bid(0, 2, 9), draw(1), take(0, 0), offers=keepers)
    assert auction(*full, bid(0, 1, 9), draw(1), take(0, 0), offers=keepers).score["sheets"][1]["boxes"] == [
        12
    ]


def test_fixing_the_table():
    offer = {"type": "fix-wicket", "slot": 1, "batter": "opener", "minimum": 30, "good_balls": 1, "bid1": 21}
    table = auction(fix(1, (2, 1), (3, None)), offer).score["table"]
    assert (table["turn"], table["good_balls"], table["hands"]) == (1, [2, 1], [3, None])
    assert table["slots"][1] == {"batter": "opener", "minimum": 20, "bids": [None, 21], "leader": 1}


@given(st.integers(0, 10**6), st.booleans(), st.booleans())
def test_filled_run_boxes_always_equal_crossed_boxes(seed, track_bids, forced_take_counts):
    match = play_on(
        played(ten_wickets([], {"track_bids": track_bids, "forced_take_counts": forced_take_counts})), seed
    )
    assert match.result
    for state in match.history:
        for sheet in match.game.score(state)["sheets"]:
            assert len(sheet["boxes"]) == sum(sum(column) for column in sheet["crossed"].values())


@given(st.integers(0, 10**6))
def test_good_balls_always_total_six(seed):
    """The supply is followed here token by token, as the players would move them."""
    match, supply, on_wickets = play_on(played(ten_wickets([], {"track_bids": True})), seed), 6, [0, 0, 0]
    for entry, before, after in zip(match.log.entries, match.history, match.history[1:], strict=False):
        if not after.table:
            break
        if entry.get("good_ball") and supply and before.table.good_balls[entry["player"]] < 3:
            supply -= 1
        elif entry["type"] == "bid":
            on_wickets[entry["slot"]] += entry["good_balls"]
        elif entry["type"] == "take":
            supply, on_wickets[entry["slot"]] = supply + on_wickets[entry["slot"]], 0
        assert sum(after.table.good_balls) + sum(on_wickets) + supply == 6
        assert after.table.supply == supply


@pytest.mark.parametrize("junk", [3, None, "yes", [], {"a": 1}])
def test_a_column_and_forced_are_read_only_where_they_matter(junk):
    keeper = wicket(0, "keeper", 9, column=junk, forced=junk)
    assert played(ten_wickets([keeper])).score["totals"] == [0, 9]
    assert auction(bid(0, 1, 14), draw(1), take(0, 1, column=junk)).score["totals"] == [0, 14]
    with pytest.raises(RefusedEntry, match="only if the take was forced"):
        played(ten_wickets([keeper, keeper]))
    with pytest.raises(RefusedEntry, match="choose the column"):
        played(ten_wickets([wicket(0, "pinch-hitter", 9, column=junk)]))
