"""The rules in words, the worked examples, and the cards on each key."""

import re

import pytest

from companion.games import GAMES
from companion.games.card_cricket.deals import HOUSE_TABLE, RANKS, Outcome, RunsTable, bat, bowl, every_deal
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


def verdict(step):
    first, _, last = step.what.partition(": ")
    return first.removeprefix("Out, ") if first.startswith("Out") else last


def test_crickets_lesson_is_scored_by_the_rules_in_hand():
    steps = teaching("card-cricket")[0].steps
    verdicts = list(map(verdict, steps))
    assert verdicts == ["4 runs", "dot ball", "wide", "bowled", "2 byes", "run out", "6 runs"]
    assert steps[-1].score == "Asha 13/2 after one over"
    own = teaching("card-cricket", overs=1, byes_use_ball=False, runs_table={"mixed": [[5] * 13] * 13})[0]
    assert own.steps[-1].score == "Asha 18/2 after 5 balls"
    assert "bowled again" in own.steps[4].why


LOW, HIGH = set(RANKS[:11]), {"Q", "K"}


def is_next_in_suit(first, second, same_suit):
    return same_suit and RANKS.index(second) == RANKS.index(first) + 1


# What a newcomer takes each phrase to say of two cards. Every phrase that is in a claim must hold.
PHRASES = {
    r"\ba pair\b": lambda first, second, _: first == second,
    r"(?<!then )(a–j|ace to jack)": lambda first, *_: first in LOW,
    r"then (a–j|ace to jack)": lambda _, second, __: second in LOW,
    r"next in suit|next card up in the same suit": is_next_in_suit,
    r"k or q|king or queen": lambda first, *_: first in HIGH,
    r"(?<!two of )k and q": lambda first, second, _: {first, second} == HIGH,
    r"two of k and q": lambda first, second, _: {first, second} <= HIGH,
    r"two queens": lambda first, second, _: first == second == "Q",
    r"two kings": lambda first, second, _: first == second == "K",
}


def deals_said(claim):
    tests = [test for phrase, test in PHRASES.items() if re.search(phrase, claim.lower())]
    return [
        deal
        for deal in every_deal()
        if all(test(RANKS[deal.first], RANKS[deal.second], deal.same_suit) for test in tests)
    ]


def deals_giving(*outcomes):
    return [deal for deal in every_deal() if {bowl(deal), bat(deal, HOUSE_TABLE)} & {*outcomes}]


def test_each_key_names_exactly_the_deals_that_give_it():
    assert len(list(every_deal())) == 650
    for outcome, lines in key_cards(HOUSE_TABLE).items():
        if outcome.how_out or outcome.is_extra:
            assert deals_said(" ".join(lines)) == deals_giving(outcome), lines
            assert lines[0].startswith("batter" if outcome.how_out in ("C", "R") else "bowler")
        else:
            named = lines[1].replace("7 to 10", "7, 8, 9, 10").split(", ")
            said = [deal for deal in every_deal() if deal.can_score and RANKS[deal.second] in named]
            assert (lines[0], said) == ("2nd card", deals_giving(outcome))


def test_each_rule_in_the_lesson_holds_for_every_deal():
    lesson = teaching("card-cricket")[0]
    said = {verdict(step): deals_said(step.why) for step in lesson.steps}
    assert said["wide"] == deals_giving(Outcome(1, is_extra=True))
    assert said["2 byes"] == deals_giving(*(Outcome(runs, is_extra=True) for runs in (2, 3, 4)))
    assert said["bowled"] == deals_giving(Outcome(how_out="B")) == deals_giving(Outcome(how_out="C"))
    assert said["run out"] == deals_giving(Outcome(how_out="R")) == deals_giving(Outcome(how_out="L"))
    assert "until the over" in lesson.ending


def test_ten_wickets_lesson_ends_on_a_take():
    lesson = teaching("ten-wickets", penalties={"opener": [{"runs": 55}] * 2})[0]
    assert "its own deck" in lesson.needs
    assert lesson.steps[-1].what == "Asha takes the opener for 26, crossing off 55"
    assert lesson.steps[-1].score == "Asha 315, Ben 286"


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
