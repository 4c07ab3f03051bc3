"""Paper games: scores as people write them, and the entries that they become."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.errors import Refusal
from companion.games.card_cricket.written import read_innings
from tests.cast import cricket, played, ten_wickets


def read(score="", overs=""):
    return read_innings(score, overs, "Asha’s first innings")


@pytest.mark.parametrize(
    ("wanted", "ways"),
    [
        (
            (120, 3, False, None),
            "120/3|120-3|120 – 3|120 for 3|120 For Three|120 3|3/120|3 for 120|１２０／３|१२०/३",
        ),
        ((120, 3, False, None), "120 runs for 3 wickets|120/3*|120/03|120/3."),
        (
            (98, 10, False, None),
            "98 all out|98 All-Out|98ao|98 a.o.|98/10|98-10 all out|98, all out|98 (all out)",
        ),
        ((120, 3, True, None), "120 for 3 dec|120/3d|120-3 declared|120/3 (dec)|120/3 dec.|3/120 decl"),
        ((45, 0, False, None), "45/0|45 for no loss|45 without loss|45 for none|0/45"),
        ((7, 3, False, None), "7/3"),
        (
            (120, 3, False, 86),
            "120/3 (14.2)|120/3 in 14.2 overs|120-3 off 14,2|120/3, 14.2 ov|120/3(14.2 ov)",
        ),
        (
            (120, 3, False, 86),
            "120/3 (14.2/20 ov)|120/3 (14.2/20)|120-3 in 14.2 of 20 overs|120/3 14.2/20 ov",
        ),
        (
            (120, 3, False, 86),
            "120/3 (86 balls)|120/3 86 balls|120 for 3 off 86 Balls|120/3, 86b|120/3 (86b)",
        ),
        ((120, 3, False, 86), "120/3 (14 overs 2 balls)|120/3 in 14 overs and 2 balls|120/3 (14 ov, 2 b)"),
        ((120, 3, True, 84), "120/3 dec (14)|120/3 (14 overs) dec|120 for 3 declared after 14 overs"),
    ],
)
def test_a_score_is_read_as_people_write_it(wanted, ways):
    assert {way: read(way)[:4] for way in ways.split("|")} == dict.fromkeys(ways.split("|"), wanted)


@pytest.mark.parametrize(
    ("overs", "limit"),
    [("86 balls", None), ("(14 overs 2 balls)", None), ("14.2/20", 20), ("14.2 of 20 overs", 20)],
)
def test_the_overs_box_takes_balls_and_a_limit(overs, limit):
    assert (read("120/3", overs).balls, read("120/3", overs).limit) == (86, limit)


@pytest.mark.parametrize(
    ("boxes", "words"),
    [
        (["120"], "Add the wickets"),
        (["120 (14 overs)"], "Add the wickets"),
        (["120/3 in 14 overs (86 balls)"], "like 120/3"),
        (["120/3 (14 overs 7 balls)"], "An over has six balls"),
        (["120/3 off 86"], "86 balls"),
        (["120/11"], "only 10 wickets"),
        (["98/7 all out"], "like 120/3"),
        (["120/3/4"], "like 120/3"),
        (["12000/3"], "like 120/3"),
        (["120/3 (14.25)"], "like 120/3"),
        (["", "5"], "Type the score"),
        (["120/3", "4.7"], "An over has six balls"),
        (["120/3 (14)", "15"], "in two boxes"),
    ],
)
def test_what_cannot_be_read_is_named(boxes, words):
    with pytest.raises(Refusal, match=words):
        read(*boxes)


@given(st.lists(st.text("0123456789/-.,() wdfor+²", max_size=12), min_size=2, max_size=2))
def test_anything_typed_is_read_or_refused(boxes):
    try:
        assert 0 <= read(*boxes).wickets <= 10
    except Refusal as why:
        assert str(why).endswith(".")


def chase(runs, wickets):
    """Of a target of 101."""
    innings = [(1, 100, 10), (2, runs, wickets)]
    entries = [{"type": "tally", "innings": n, "runs": runs, "wickets": out} for n, runs, out in innings]
    return played(cricket(entries))


def test_a_side_exactly_on_its_target_is_not_all_out():
    assert chase(100, 10).verdict == "The match is a tie"
    assert chase(101, 9).verdict == "Ben won by 1 wicket"
    with pytest.raises(Refusal, match="reaches its target of 101 is not all out"):
        chase(101, 10)


def test_the_winning_hit_is_at_most_a_six():
    assert chase(106, 2).verdict == "Ben won by 8 wickets"
    with pytest.raises(Refusal, match="Play stops at the target of 101"):
        chase(107, 2)


def test_two_totals_are_a_finished_game_that_claims_no_more():
    match = played(ten_wickets([{"type": "tally", "totals": [269, 311]}]))
    assert (match.verdict, match.on_paper) == ("Ben won by 42 runs", True)
    assert (match.score["totals"], match.score["taken"]) == ([269, 311], None)
    assert match.score["sheets"] == [{"boxes": [], "penalties": [], "crossed": {}}] * 2


@pytest.mark.parametrize("fields", [{}, {"totals": [1, 2], "sheets": [{"boxes": [], "crossed": {}}] * 2}])
def test_a_tally_has_sheets_or_totals(fields):
    with pytest.raises(Refusal, match="just one of these"):
        played(ten_wickets([{"type": "tally", **fields}]))
