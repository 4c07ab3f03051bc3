from collections import Counter

import pytest

from companion.errors import Refusal
from companion.games.card_cricket.deals import HOUSE_TABLE, bat, bowl, every_deal, read_deal


def test_the_bowlers_650_deals():
    counts = Counter(outcome.words if outcome else "plays" for outcome in map(bowl, every_deal()))
    assert counts == {
        "bowled": 22,
        "l.b.w.": 22,
        "wide": 88,
        "2 byes": 8,
        "3 byes": 2,
        "4 byes": 2,
        "plays": 506,
    }


def test_the_batters_650_deals():
    counts = Counter(bat(deal, HOUSE_TABLE).how_out for deal in every_deal())
    assert counts == {"C": 22, "R": 22, "": 606}


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("J J", "bowled"),
        ("J Q same", "l.b.w."),
        ("Q K same", "2 byes"),
        ("K A same", "wide"),
        ("k  4", "wide"),
    ],
)
def test_what_the_bowler_settles(cards, words):
    assert bowl(read_deal(cards)).words == words


@pytest.mark.parametrize("cards", ["8 7 same", "7 8", "4 K"])
def test_the_batter_plays(cards):
    assert bowl(read_deal(cards)) is None


def test_the_house_table_goes_by_the_second_card():
    seconds = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    runs = [bat(read_deal(f"K {second}"), HOUSE_TABLE).runs for second in seconds]
    assert runs == [1, 2, 3, 4, 0, 6, 0, 0, 0, 0, 1, 1, 1]


@pytest.mark.parametrize("cards", ["", "7", "7 11", "7 8 9", "7 7 same", "7 8 same same"])
def test_a_deal_that_cannot_be(cards):
    with pytest.raises(Refusal):
        read_deal(cards)
