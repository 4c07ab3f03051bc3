"""A correction warns when the win goes to another person, whichever seat they have."""

import pytest
from msgspec.structs import replace

from companion.matches.correction import attempt
from companion.matches.log import Edit
from tests.cast import balls, cricket, played

FIRST_WINS, SECOND_WINS, TIED = "4 dec | 1 dec", "4 dec | 6", "4 dec | 4 dec"


def warns(was, now, players):
    match = played(cricket(was))
    edit = Edit(0, len(match.entries), tuple(balls(now)), replace(match.setup, players=players))
    return attempt(match, edit)[0].changes_the_winner


@pytest.mark.parametrize(
    ("was", "now", "expected"),
    [
        (FIRST_WINS, "6 dec | 1 dec", False),
        (FIRST_WINS, SECOND_WINS, True),
        (FIRST_WINS, TIED, True),
        (TIED, FIRST_WINS, True),
        (FIRST_WINS, "4 dec | 1", False),
    ],
)
def test_in_the_same_seats(was, now, expected):
    assert warns(was, now, ("Asha", "Ben")) == expected


@pytest.mark.parametrize(
    ("was", "now", "expected"),
    [
        (FIRST_WINS, FIRST_WINS, True),
        (SECOND_WINS, SECOND_WINS, True),
        (FIRST_WINS, SECOND_WINS, False),
        (TIED, TIED, False),
    ],
)
def test_with_the_seats_swapped(was, now, expected):
    assert warns(was, now, ("Ben", "Asha")) == expected


def test_a_new_spelling_is_the_same_winner():
    assert not warns(FIRST_WINS, FIRST_WINS, ("Aasha", "Ben"))
