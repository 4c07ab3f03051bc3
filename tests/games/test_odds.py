"""The calculated chance against half packs that are really shuffled and dealt."""

import random

import pytest

from companion.games.card_cricket.deals import Deal, bat, bowl
from companion.games.card_cricket.entries import Rules
from companion.games.card_cricket.odds import Odds, average_innings
from tests.cast import cricket, played

HALF_PACK = [(rank, suit) for rank in range(13) for suit in range(2)]
TRIALS = 6000
BOLD_TABLE = {
    "mixed": [[(a * b + a) % 7 for b in range(13)] for a in range(13)],
    "same_suit": [[6] * 13] * 13,
}


def deals(rng):
    while True:
        pack = rng.sample(HALF_PACK, 26)
        yield from (Deal(a[0], b[0], a[1] == b[1]) for a, b in zip(pack[::2], pack[1::2], strict=True))


def rest_of_innings(rng, rules, balls=0, wickets=0):
    runs = 0
    while wickets < 10 and balls < rules.overs * 6:
        bowler, batter, over = deals(rng), deals(rng), balls // 6
        while wickets < 10 and balls // 6 == over:
            outcome = bowl(next(bowler)) or bat(next(batter), rules.runs_table)
            runs, wickets = runs + outcome.runs, wickets + bool(outcome.how_out)
            balls += outcome.uses_ball(rules.byes_use_ball)
    return runs


@pytest.mark.parametrize(
    ("notation", "rules"),
    [
        ("", {}),
        ("6 6 6 4 B 1", {}),
        ("B C 1 L . R", {"overs": 5}),
        ("6 " * 16 + "dec | " + "4 " * 12 + "B " * 6, {}),
        ("6 4 dec | . . . . . .", {"overs": 2}),
        ("4 dec | . B . .", {"overs": 1, "byes_use_ball": False}),
        ("6 dec | " + "B " * 9, {"overs": 50}),
        ("6 6 dec | 4 B", {"innings": 2, "overs": 2, "stop_at_target": False}),
        ("1 dec | 6 dec | 4", {"innings": 4, "overs": 1}),
        ("6 6 6 6 6 6 6 dec | 1 B", {"overs": 3, "runs_table": BOLD_TABLE}),
    ],
)
def test_within_two_points_of_real_deals(notation, rules):
    state, rng, wins = played(cricket(notation, rules)).state, random.Random(1), 0
    for _ in range(TRIALS):
        lead = state.lead + rest_of_innings(rng, state.rules, state.current.balls, state.current.wickets)
        for later in range(2 * state.rules.innings - len(state.innings)):
            lead += rest_of_innings(rng, state.rules) * (1 if later % 2 else -1)
        wins += lead > 0
    assert 0.03 < wins / TRIALS < 0.97, "a foregone position would prove little"
    assert Odds().of_winning(state) == pytest.approx(wins / TRIALS, abs=0.02)


def test_the_extremes():
    hopeless, safe = (
        played(cricket(n, {"overs": 50, "stop_at_target": False})).state
        for n in ("6 " * 290 + "dec |", "dec | 1")
    )
    odds = Odds()
    assert odds.of_winning(hopeless) == 0
    assert odds.of_winning(safe) == pytest.approx(1, abs=0.001)


def test_the_average_innings():
    rng = random.Random(1)
    dealt = sum(rest_of_innings(rng, Rules()) for _ in range(2000)) / 2000
    assert average_innings(Rules()) == pytest.approx(dealt, abs=2)
