"""Matches worked out by hand, each with the parts of its score that must come out as written."""

import json
from pathlib import Path

import pytest

from companion.matches.match import RefusedEntry
from tests.cast import played

WORKED = json.loads((Path(__file__).parent.parent / "fixtures/worked-matches.json").read_text("utf-8"))[
    "matches"
]


def only(wanted, got):
    """`got` without the keys that `wanted` is silent on."""
    if isinstance(wanted, dict) and isinstance(got, dict):
        return {key: only(wanted[key], got[key]) for key in wanted if key in got}
    if isinstance(wanted, list) and isinstance(got, list) and len(wanted) == len(got):
        return list(map(only, wanted, got))
    return got


@pytest.mark.parametrize("case", WORKED, ids=lambda case: case["name"])
def test_worked_match(case):
    try:
        score = played(case).score
    except RefusedEntry as misfit:
        score = {"error": {"entry": misfit.number}}
    assert only(case["expect"], score) == case["expect"]
