"""Later balls keep their outcomes, and nothing is invented to make them fit."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.card_cricket.deals import RANKS, bowl, read_deal
from companion.matches.correction import attempt
from companion.matches.log import Edit, Enter, Undo
from companion.matches.match import RefusedEntry
from tests.cast import NOON, balls, cricket, played

NINE_BALLS = "2 9 8 A / 3 7 9 2 / 4 10 7 5 / 6 A 10 3 / 8 J J 8 / 5 2 A 6 / 5 9 8 4 / 7 5 2 6 / 3 10 K 9"


def dealt(notation):
    deals = (ball.split() for ball in notation.split("/"))
    return [
        {"type": "cards", "innings": 1, "bowler": " ".join(ranks[:2]), "batter": " ".join(ranks[2:])}
        for ranks in deals
    ]


def any_cards(rng, innings):
    bowler, batter = (" ".join(rng.choices(RANKS, k=2)) for _ in range(2))
    ball = {"type": "cards", "innings": innings, "bowler": bowler}
    return ball if bowl(read_deal(bowler)) else ball | {"batter": batter}


def by_cards(rng, most):
    match = played(cricket("", {"overs": 4}))
    while not match.result and len(match.entries) < most:
        try:
            match = match.after(Enter(any_cards(rng, len(match.state.innings)), NOON))
        except Refusal:
            continue
    return match


def outcomes_of(match):
    marks = [(state.ball.innings, state.ball.outcome.mark) for state in match.history[1:]]
    notation = {"•": ".", "wd": "w"}
    return [balls(notation.get(mark, mark))[0] | {"innings": innings} for innings, mark in marks]


def ways(notation, edit, **rules):
    return {way.plan.name: way for way in attempt(played(cricket(notation, {"overs": 1} | rules)), edit)}


def with_rules(match, **rules):
    return Edit(0, setup=replace(match.setup, rules=match.setup.rules | rules))


def test_a_missed_single_costs_no_later_six():
    match = played(cricket(dealt(NINE_BALLS), {"overs": 3}))
    (proposal,) = attempt(match, Edit(1, entries=tuple(balls("1"))))
    assert (match.headline, proposal.after.headline) == ("Asha 22/0", "Asha 23/0")
    assert played(cricket(proposal.after.log.entries, {"overs": 3})).score == proposal.after.score
    assert not any(entry["type"] == "close" or "uncounted" in entry for entry in proposal.after.log.entries)
    assert proposal.after.after(Undo()).log.entries == match.log.entries


@given(st.integers(0, 10**6), st.sampled_from(["change", "insert", "delete", "byes"]))
def test_a_correction_gives_the_same_score_by_cards_as_by_outcomes(seed, slip):
    rng = random.Random(seed)
    cards = by_cards(rng, rng.randint(8, 60))
    outcomes = played(cricket(outcomes_of(cards), {"overs": 4}))
    at = rng.randrange(len(cards.entries))
    innings = cards.entries[at].innings
    ball = any_cards(rng, innings)
    outcome = outcomes_of(played(cricket([ball | {"innings": 1}])))[0] | {"innings": innings}

    def scores(match, entry):
        edit = {
            "change": Edit(at, 1, (entry,)),
            "insert": Edit(at, 0, (entry,)),
            "delete": Edit(at, 1),
            "byes": with_rules(match, byes_use_ball=False),
        }[slip]
        return [(way.plan.name, way.after.score) for way in attempt(match, edit)]

    assert scores(cards, ball) == scores(outcomes, outcome)


def test_a_third_of_a_rank_is_still_refused_in_play_and_in_a_file():
    twice = dealt("9 2 3 4 / 9 3 5 6")
    with pytest.raises(RefusedEntry, match="third 9"):
        played(cricket(twice + dealt("9 4 7 8")))
    with pytest.raises(RefusedEntry, match="third 9"):
        played(cricket(twice)).after(Enter(dealt("9 4 7 8")[0], NOON))


@pytest.mark.parametrize("edit", [Edit(0, entries=tuple(balls("1 1"))), Edit(0, drop=1)])
def test_cards_that_were_shuffled_away_do_not_block_the_next_deal(edit):
    match = played(cricket(balls("1 1 1 1") + dealt("9 2 3 4 / 9 3 5 6")))
    (proposal,) = attempt(match, edit)
    assert proposal.after.after(Enter(dealt("9 4 7 A")[0], NOON)).state.ball.outcome.runs == 1


def test_an_innings_left_a_ball_short_is_no_declaration():
    offered = ways("1 2 3 4 . . | 6 1", Edit(0, 1))
    assert list(offered) == ["close", "", "move"]
    assert offered["close"].after.headline == "Asha 9/0, Ben 7/0"
    first = offered["close"].after.score["innings"][0]
    assert (first["balls"], first["closed"]) == (5, "overs")
    assert offered["move"].after.log.entries == balls("2 3 4 . . 6 | 1")
    assert list(offered[""].effects.dropped) == [7, 8]


def test_nor_is_one_left_a_wicket_short():
    match = ways("B " * 10 + "| 0", Edit(0, 1, tuple(balls("4"))), overs=5)["close"].after
    assert (match.headline, match.score["innings"][0]["closed"]) == ("Asha 4/9, Ben 0/0", "all-out")


def test_the_missing_ball_takes_the_place_of_the_short_ending():
    short = ways("1 2 3 4 . . | 6", Edit(0, 1))["close"].after
    (whole,) = attempt(short, Edit(0, entries=tuple(balls("4"))))
    assert whole.after.log.entries == balls("4 2 3 4 . . | 6")


def test_a_last_innings_left_short_may_reopen_or_keep_its_result():
    offered = ways("6 . . . . . | 1 1 . . . .", Edit(6, 1))
    assert [way.after.verdict for way in offered.values()] == ["In progress", "Asha won by 5 runs"]


def test_a_ball_missed_in_a_full_innings_need_cost_no_other():
    offered = ways("1 2 3 4 . 6 | 1", Edit(0, 0, tuple(balls("1"))))
    assert {name: way.after.headline for name, way in offered.items()} == {
        "stand": "Asha 17/0, Ben 1/0",
        "move": "Asha 11/0, Ben 7/0",
        "": "Asha 11/0, Ben 1/0",
    }


def test_fewer_overs_make_a_declaration_needless():
    match = played(cricket("1 2 3 4 . . dec | 6"))
    (proposal,) = attempt(match, with_rules(match, overs=1))
    assert proposal.after.log.entries == balls("1 2 3 4 . . | 6")


def test_more_overs_keep_the_second_innings():
    match = played(cricket("1 2 3 4 . . | 6", {"overs": 1}))
    longer = attempt(match, with_rules(match, overs=5))[0].after
    assert (longer.headline, longer.state.balls_left) == ("Asha 10/0, Ben 6/0", 29)
