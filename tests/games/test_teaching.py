"""The rules in words, the worked examples, and the cards on each key."""

import pytest

from companion.games import GAMES
from companion.games.card_cricket.deals import HOUSE_TABLE, Outcome, RunsTable
from companion.games.card_cricket.key_cards import key_cards
from companion.games.fields import read


def table(runs):
    return RunsTable(tuple(tuple(runs(first, second) for second in range(13)) for first in range(13)))


def said_for_runs(runs_table):
    cards = key_cards(runs_table)
    return {runs: " ".join(cards[Outcome(runs)]) for runs in range(7) if Outcome(runs) in cards}


def test_the_house_table_gives_no_five():
    assert said_for_runs(HOUSE_TABLE) == {
        0: "2nd card 5, 7 to 10",
        1: "2nd card A, J, Q, K",
        **{runs: f"2nd card {runs}" for runs in (2, 3, 4, 6)},
    }


def test_other_tables_are_said_where_they_are_short():
    assert said_for_runs(table(lambda first, second: 5 * (first > 8))) == {
        0: "1st card A to 9",
        5: "1st card 10 to K",
    }
    by_total = table(lambda first, second: 6 * (first + second + 2 > 19))
    assert said_for_runs(by_total) == {0: "cards total 3 to 19", 6: "cards total 20 to 26"}
    assert said_for_runs(table(lambda first, second: second % 2))[0] == "see the runs table"


def test_a_grid_for_one_suit_counts_too():
    both = RunsTable(HOUSE_TABLE.mixed, table(lambda first, second: 6 if second == 5 else 5).mixed)
    said = said_for_runs(both)
    assert (said[4], said[5], said[6]) == ("see the runs table", "see the runs table", "2nd card 6")


def teaching(game, **rules):
    chosen = GAMES[game]
    agreed = read(chosen.rules, rules, "rule")
    return chosen.teaching.lesson(agreed), str(chosen.teaching.rulebook(agreed))


def test_crickets_lesson_is_scored_by_the_rules_in_hand():
    steps = teaching("card-cricket")[0].steps
    verdicts = [step.what.rpartition(": ")[2] for step in steps]
    assert verdicts == ["4 runs", "dot ball", "wide", "bowled", "2 byes", "run out", "6 runs"]
    assert steps[-1].score == "Asha 13/2 after one over"
    own = teaching("card-cricket", overs=1, byes_use_ball=False, runs_table={"mixed": [[5] * 13] * 13})[0]
    assert own.steps[-1].score == "Asha 18/2 after 5 balls"
    assert "bowled again" in own.steps[4].why


def test_ten_wickets_lesson_ends_on_a_take():
    lesson = teaching("ten-wickets", penalties={"opener": [{"runs": 55}] * 2})[0]
    assert "its own deck" in lesson.needs
    assert lesson.steps[-1].what == "Asha takes the opener for 26, crossing off 55"
    assert lesson.steps[-1].score == "Asha 0, Ben 26"


@pytest.mark.parametrize(
    ("game", "rules", "words"),
    [
        ("card-cricket", {"overs": 5}, "the end of over 5."),
        ("card-cricket", {"innings": 2}, "2 innings a side"),
        ("card-cricket", {"byes_use_ball": False}, "Byes are bowled again"),
        ("card-cricket", {"stop_at_target": False}, "Every innings is played out"),
        ("ten-wickets", {"forced_take_counts": False}, "ten boxes crossed"),
        ("ten-wickets", {"penalties": {"keeper": [{"runs": 9}]}}, "your own figures"),
    ],
)
def test_the_rules_say_what_was_agreed(game, rules, words):
    assert words in teaching(game, **rules)[1]
    assert words not in teaching(game)[1]


@pytest.mark.parametrize("game", GAMES)
def test_house_figures_are_marked_without_tags(game):
    rules = teaching(game)[1]
    assert ": house figures" in rules and "not official" in rules and "face up" in rules
    assert "[house]" not in rules and "[reading]" not in rules
