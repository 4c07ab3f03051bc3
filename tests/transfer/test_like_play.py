"""Two matches with one id and other dates are one only if more of their play agrees than chance explains."""

import pytest

from companion.transfer.merging import is_same_match
from tests.cast import cricket, played


def are_one(ours, theirs):
    return is_same_match(
        played(cricket(ours, id="one", started="2026-03-14T12:00:00Z")),
        played(cricket(theirs, id="one", started="2026-04-14T12:00:00Z")),
    )


@pytest.mark.parametrize("alike", range(1, 9))
def test_it_takes_six_entries_in_common(alike):
    assert are_one("1 " * alike + "4", "1 " * alike + "6") == (alike >= 6)


@pytest.mark.parametrize(("unlike", "expected"), [(7, True), (8, False)])
def test_it_takes_half_of_the_shorter(unlike, expected):
    assert are_one("1 " * 7 + "4 " * unlike, "1 " * 7 + "6 " * 20) == expected


def test_one_that_carries_on_the_other_needs_no_more():
    assert are_one("1 4", "1 4 6")
