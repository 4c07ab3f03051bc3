"""Who is ahead, and what the last cards can still change."""

from itertools import product

import pytest

from companion.games.ten_wickets.entries import Rules
from companion.games.ten_wickets.last_cards import stakes, winning_from
from companion.games.ten_wickets.match import State
from companion.games.ten_wickets.sheet import PLACES, Sheet
from tests.cast import END, PLAYERS, SHORT_GAME, bonus, played, ten_wickets


def ended(totals, cards):
    """With that many opener's boxes left to draw for."""
    sheets = (Sheet((total - 40 * due,), PLACES[due:]) for total, due in zip(totals, cards, strict=True))
    return State(Rules(), PLAYERS, None, tuple(sheets), in_play=False)


def test_the_standing_has_the_penalties_and_only_the_cards_that_are_drawn():
    scores = [played(ten_wickets(SHORT_GAME[:entries])).score for entries in (0, 3, 5, 7)]
    assert [score["standing"] for score in scores] == [[285, 285], [264, 295], [269, 295], [269, 311]]
    assert [score["totals"] for score in scores] == [[0, 0], [39, 35], [269, 295], [269, 311]]


@pytest.mark.parametrize(
    ("totals", "cards", "words"),
    [
        ((171, 163), (0, 1), "Ben needs 9 to win. Drawing 8 ties"),
        ((170, 163), (0, 1), "Ben needs 8 to win. Drawing 7 ties"),
        ((163, 163), (0, 1), "Ben needs 1 to win. An empty hand ties"),
        ((225, 163), (0, 1), "Ben needs 62 to tie. With less, Asha wins"),
        ((226, 163), (0, 1), "Asha is certain to win. No card can change that"),
        ((162, 163), (0, 2), "Ben is certain to win. No card can change that"),
        ((243, 163), (0, 2), "Ben needs 81 from 2 cards to win. Drawing 80 ties"),
        ((160, 163), (1, 2), "Asha must draw 4 more than Ben. Drawing 3 more ties"),
        ((163, 163), (2, 2), "Level: the higher draw wins. Equal draws tie"),
    ],
)
def test_what_is_at_stake(totals, cards, words):
    assert ". ".join(stakes(ended(totals, cards), PLAYERS)[:2]) == words


@pytest.mark.parametrize(
    ("drawn", "words"),
    [
        ([bonus(0, 0)], "Ben needs 1 from 2 cards to win"),
        ([bonus(0, 0), bonus(0, 0), bonus(1, 0)], "A shared win is certain"),
        ([bonus(0, 3), bonus(0, 0), bonus(1, 0)], "Asha is certain to win"),
    ],
)
def test_an_empty_hand_stays_empty(drawn, words):
    assert stakes(played(ten_wickets([END, *drawn])).state, PLAYERS).words == words


@pytest.mark.parametrize("cards", [each for each in product(range(3), repeat=2) if any(each)])
def test_certain_means_whatever_is_drawn(cards):
    drawer = int(not cards[0])
    for lead in range(-130, 131):
        said = stakes(ended((300 + lead, 300), cards), PLAYERS)
        worst, best = lead - 62 * cards[1], lead + 62 * cards[0]
        assert ("is certain" in said.words) == (worst > 0 or best < 0)
        margin = -best if drawer else worst
        winning = [card for card in range(63) if margin + card > 0]
        least = winning_from(ended((300 + lead, 300), cards), drawer)
        assert [card for card in range(63) if card >= least] == winning
