"""The batting card, the chase and the moments."""

import random

import pytest

from companion.games.card_cricket.batting_card import batting_card, card_text
from companion.games.card_cricket.commentary import chase, run_rates
from companion.games.card_cricket.moments import landmark, record_passed
from tests.cast import balls, cricket, played, random_match

TEAMS = [["Mandhana", "Verma", "Kaur", "Ghosh"], ["Root"]]


def batters(notation, rules=None):
    """Such as "5(2)B" for five runs from two balls, bowled."""
    innings = played(cricket(notation, rules)).score["innings"][0]
    return " ".join(f"{each['runs']}({each['balls']}){each['how'] or '*'}" for each in innings["batters"])


@pytest.mark.parametrize(
    ("notation", "rules", "card"),
    [
        ("", {}, "0(0)* 0(0)*"),
        ("1 2 3 4 5 6", {}, "10(3)* 11(3)*"),
        ("w 4", {}, "4(1)* 0(0)*"),
        ("2b 4b 3b 6", {}, "0(3)* 6(1)*"),
        ("2b 3b 6", {"byes_use_ball": False}, "0(0)* 6(1)*"),
        (". . . . . . w 4", {}, "0(6)* 4(1)*"),
        (". . . . . 1 4", {}, "5(7)* 0(0)*"),
        ("1 R 4", {}, "1(1)* 0(1)R 4(1)*"),
        (". . . . . B 1 2", {}, "0(6)B 1(1)* 2(1)*"),
        (". . . . . B", {"overs": 1}, "0(6)B 0(0)*"),
        ("C dec", {}, "0(1)C 0(0)* 0(0)*"),
    ],
)
def test_who_faces_and_who_scores(notation, rules, card):
    assert batters(notation, rules) == card


def scorers_book(entries, overs, byes_use_ball):
    """One innings, kept another way: the batters stand at two ends, and the bowling changes end."""
    new = {"name": None, "runs": 0, "balls": 0, "fours": 0, "sixes": 0, "how": None}
    card = [new | {"number": 1}, new | {"number": 2}]
    ends, bowling_to, bowled, stands = card[:], 0, 0, [0]
    for entry in entries:
        striker, runs = ends[bowling_to], entry.get("runs", 0)
        stands[-1] += runs
        if entry["type"] == "runs":
            striker["runs"] += runs
            striker["fours"] += runs == 4
            striker["sixes"] += runs == 6
        if (entry["type"], runs) in [("runs", 1), ("runs", 3), ("runs", 5), ("extras", 3)]:
            ends.reverse()
        if entry["type"] == "extras" and (runs == 1 or not byes_use_ball):
            continue
        striker["balls"] += 1
        bowled += 1
        if entry["type"] == "wicket":
            striker["how"] = entry["how"]
            if len(card) < 11 and bowled < 6 * overs:
                ends[bowling_to] = new | {"number": len(card) + 1}
                card.append(ends[bowling_to])
                stands.append(0)
        bowling_to = bowled // 6 % 2
    return card, stands


@pytest.mark.parametrize("seed", range(60))
def test_the_card_agrees_with_a_scorers_book(seed):
    rng = random.Random(seed)
    overs, byes_use_ball = rng.choice([1, 2, 5, 25]), rng.random() < 0.5
    rules = {"innings": 2, "overs": overs, "byes_use_ball": byes_use_ball}
    entries = random_match(cricket("", rules), seed, rng.randrange(250))["entries"]
    # The cast deals no fives and no three byes. These swaps only add runs to the first innings.
    rarer = {("runs", 3): 5, ("extras", 2): 3}
    entries = [entry for entry in entries if entry["innings"] < 3]
    for entry in entries:
        if rng.random() < 0.5 and (runs := rarer.get((entry["type"], entry.get("runs")))):
            entry["runs"] = runs
    match = played(cricket(entries, rules))
    for number, innings in enumerate(match.score["innings"], 1):
        own = [entry for entry in entries if entry["innings"] == number]
        card, stands = scorers_book(own, overs, byes_use_ball)
        assert innings["batters"] == card
        assert sum(batter["runs"] for batter in card) + innings["extras"] == innings["runs"]
        kept = batting_card(match.state, match.state.innings[number - 1])
        assert [stand.runs for stand in kept.partnerships] == stands


def test_an_innings_from_paper_has_no_batters():
    match = played(cricket([{"type": "tally", "innings": 1, "runs": 90, "wickets": 10}]))
    assert match.score["innings"][0]["batters"] == []
    assert card_text(match.state, match.state.innings[0]) == []


def test_a_seventh_ball_is_scored_but_not_faced():
    entries = [entry | {"uncounted": True} for entry in balls("4 B")]
    assert batters(entries) == "4(0)B 0(0)* 0(0)*"


def test_the_card_in_words():
    match = played(cricket("4 w 1 6 C 2 dec | 1", teams=TEAMS))
    assert card_text(match.state, match.state.innings[0]) == [
        "Mandhana not out 5 (2 balls, 1x4)",
        "Verma caught 6 (2 balls, 1x6)",
        "Kaur not out 2 (1 ball)",
        "Extras 1",
        "Fall of wickets: 1-12 (Verma, 0.4 ov)",
        "Partnerships: 12, 2*",
    ]
    assert batting_card(match.state, match.state.innings[0]).to_bat == ["Ghosh"]
    assert [batter["name"] for batter in match.score["innings"][1]["batters"]] == ["Root", None]


@pytest.mark.parametrize(
    ("notation", "rules", "words", "rates"),
    [
        ("6 6 3", {"overs": 2}, "", "Run rate 30.00"),
        ("6 6 3 dec |", {"overs": 2}, "16 to win from 12 balls", "Run rate required 8.00"),
        ("1 dec | . . . . 1", {"overs": 1}, "1 to win from 1 ball", "Run rate 1.20, required 6.00"),
        ("4 dec | 1", {}, "4 to win, 10 wickets left", ""),
        ("4 dec |" + " B" * 9, {}, "5 to win, 1 wicket left", ""),
        ("4 dec |" + " ." * 89, {}, "5 to win, 10 wickets left", ""),
        ("4 dec |", {"overs": 20}, "5 to win from 120 balls", "Run rate required 0.25"),
        ("4 dec |" + " ." * 90, {}, "5 to win from 60 balls", "Run rate 0.00, required 0.50"),
        ("4 dec | 6", {"stop_at_target": False}, "", ""),
        ("4 dec | 6", {"overs": 1}, "", ""),
    ],
)
def test_the_chase_and_its_rates(notation, rules, words, rates):
    state = played(cricket(notation, rules)).state
    assert (chase(state), run_rates(state)) == (words, rates)


ON_48 = "6 6 6 6 6 1 6 6 4 w 1 1 "  # number 1 has 48 of 50, and the strike


@pytest.mark.parametrize(
    ("notation", "named", "unnamed"),
    [
        (ON_48, "Fifty up for Asha.", "Fifty up for Asha."),
        (ON_48 + "2", "Fifty for Mandhana, from 11 balls!", ""),
        (ON_48 + "2 2", "", ""),
        (ON_48 + "2b", "", ""),
        ("6 6 6 6 6 1 " * 3 + "6 1", "Hundred for Mandhana, from 20 balls!", "Hundred up for Asha."),
        ("6 6 B" + " 6" * 9, "Fifty partnership.", ""),
    ],
)
def test_a_batters_landmark_waits_for_names(notation, named, unnamed):
    assert landmark(played(cricket(notation, teams=TEAMS)).history) == named
    assert landmark(played(cricket(notation)).history) == unnamed


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("B L", ""),
        (". . . . B L C", "Hat-trick for Ben!"),
        ("B R C", "Team hat-trick for Ben!"),
        ("B L w C", ""),
        ("B L C B", "4 wickets in 4 balls for Ben!"),
        ("B . " * 7 + "B B B", "Hat-trick for Ben!"),
        ("B . " * 8 + "B B | B", ""),
    ],
)
def test_wickets_in_a_row(notation, words):
    assert landmark(played(cricket(notation)).history) == words


@pytest.mark.parametrize(
    ("notation", "record", "figures"),
    [
        ("6 4", "Highest innings", None),
        ("6 4 w", "Highest innings", (11, 10)),
        ("6 4 w 1", "Highest innings", None),
        ("6 6 6 dec | 6 6", "Highest innings", None),
        ("6 4 w", "Highest score by a batter", None),
        ("6 4 1", "Highest score by a batter", (11, 10)),
        (". . . . . 6 6", "Best over", None),
        ("6 6 . . . . 6 4 4", "Best over", (14, 10)),
    ],
)
def test_a_record_is_marked_once_as_it_falls(notation, record, figures):
    passed = record_passed(played(cricket(notation, teams=TEAMS)).history, {record: 10})
    assert (passed and (passed[0].value, passed[1])) == figures


def test_an_unnamed_batter_sets_no_record():
    assert record_passed(played(cricket("6 4 1")).history, {"Highest score by a batter": 10}) is None
