import pytest

from companion.games.card_cricket.commentary import standing
from companion.matches.match import RefusedEntry
from tests.cast import balls, cricket, played

ALL_OUT = "B " * 10


def cards(bowler, batter=None):
    return {"type": "cards", "innings": 1, "bowler": bowler, "batter": batter}


def test_a_wide_lengthens_the_over_and_byes_do_not():
    innings = played(cricket("1 4 . B w 2b 6 3")).score["innings"][0]
    assert [batter["runs"] for batter in innings.pop("batters")] == [4, 4, 6]
    assert innings == {
        **{"batting": 0, "runs": 17, "wickets": 1, "balls": 7, "extras": 3, "closed": None},
        **{"overs": [[14, 1], [17, 1]], "falls": [{"how": "B", "score": 5}]},
    }


def test_byes_can_be_bowled_again():
    assert played(cricket("2b 4b 1", {"byes_use_ball": False})).score["innings"][0]["balls"] == 1


@pytest.mark.parametrize(
    ("notation", "rules", "verdict"),
    [
        (f"4 {ALL_OUT}| B B 6", {}, "Ben won by 8 wickets"),
        (f"4 {ALL_OUT}| 3 {ALL_OUT}", {}, "Asha won by 1 run"),
        ("1 . . . . . | . . . . . 1", {"overs": 1}, "The match is a tie"),
        ("dec | w", {}, "Ben won by 10 wickets"),
        ("1 dec | 6 dec | 1 dec", {"innings": 2}, "Ben won by an innings and 4 runs"),
        ("1 dec | 2 dec | 1 dec", {"innings": 2}, "In progress"),
        ("1 dec | 6 6 dec", {"stop_at_target": False}, "Ben won by 11 runs"),
    ],
)
def test_results_in_crickets_words(notation, rules, verdict):
    assert played(cricket(notation, rules)).verdict == verdict


def test_the_target_comes_before_the_overs_as_the_reason():
    score = played(cricket("dec | . . . . . 1", {"overs": 1})).score
    assert [innings["closed"] for innings in score["innings"]] == ["declared", "target"]


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("4", ""),
        ("4 dec |", "Trails by 4"),
        ("4 dec | 4", "Scores level"),
        ("4 dec | 6 dec | 4 dec |", "Needs 3 to win"),
    ],
)
def test_the_lead_or_the_runs_needed(notation, words):
    assert standing(played(cricket(notation, {"innings": 2})).state) == words


@pytest.mark.parametrize(
    ("entries", "number", "words"),
    [
        (balls("1 | 1"), 2, "the first is still open"),
        (balls("dec 1"), 2, "which is over"),
        (balls("dec | 1 1"), 3, "The match is over"),
        ([cards("K 4", "2 3")], 1, "misses a turn"),
        ([cards("4 K")], 1, "the batter plays"),
        ([cards("7 7"), cards("K 7")], 2, "bowler’s third 7"),
        ([{"type": "runs", "innings": 1, "runs": 7}], 1, "“runs” must be a whole number from 0 to 6, not 7"),
        ([{"type": "runs", "innings": 1, "runs": 1, "spin": 1}], 1, "no field called “spin”"),
        ([{"type": "wicket", "innings": 1}], 1, "“how” is missing"),
        ([{"type": "stumped"}], 1, "not “stumped”"),
        ([{"type": "abandon"}, *balls("1")], 2, "was abandoned"),
        ([*balls("dec | 1"), {"type": "abandon"}], 3, "has a result"),
    ],
)
def test_refusals_name_the_rule(entries, number, words):
    with pytest.raises(RefusedEntry, match=words) as refused:
        played(cricket(entries))
    assert refused.value.number == number


def test_the_cards_are_picked_up_after_each_over():
    match = played(cricket([cards("7 7"), cards("2 5", "7 7"), *balls(". . . ."), cards("7 8 same")]))
    assert match.describe(7).long == "Out, l.b.w.: 7 then 8 of one suit"
    assert match.describe(2).long == "Out, caught: 2 then 5, met by a pair of 7s"


def test_a_same_suit_grid_serves_cards_of_one_suit():
    table = {"mixed": [[1] * 13] * 13, "same_suit": [[5] * 13] * 13}
    match = played(cricket([cards("2 5", "9 3"), cards("2 5", "9 3 same")], {"runs_table": table}))
    assert match.score["totals"] == [6, 0]


def test_an_abandoned_match_has_no_winner():
    score = played(cricket([*balls("6 dec | 1"), {"type": "abandon"}])).score
    assert (score["finished"], score["winner"], score["abandoned"]) == (False, None, True)
