import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import limits
from companion.errors import Refusal
from companion.transfer import match_file
from tests.cast import SHORT_GAME, THREE_ON_OFFER, balls, bid, cricket, file_of, played, ten_wickets

GOOD = file_of(cricket("1 4"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_usual_encoding(encoding):
    data = GOOD.decode().replace("Asha", "Zoë").encode(encoding)
    assert match_file.read_match(match_file.open_file(data).matches[0]).players == ("Zoë", "Ben")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (GOOD[:-9], "not whole JSON"),
        (b"[]", "“format”"),
        (GOOD.replace(b'"version": 1', b'"version": 4'), "Upgrade"),
        (GOOD.replace(b'"version": 1', b'"version": true'), "whole number"),
        (file_of().replace(b"[]", b"{}"), "must be a list"),
        (b"[" * 100_000, "nested at most 32"),
        (file_of(*[{}] * (limits.MATCHES_IN_FILE + 1)), "at most 500,000 matches"),
        (
            file_of(house_rules={"ten-wickets": {"penalties": {"keeper": []}}}),
            "“penalties keeper” must be a list of 1",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_of_the_whole_file(data, words):
    with pytest.raises(Refusal, match=words):
        match_file.open_file(data)


def test_brackets_in_a_name_are_not_nesting():
    assert match_file.open_file(file_of(cricket(players=['\\"' + "[" * 38, "]"]))).matches


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"game": "bridge"}, "not “bridge”"),
        ({"players": ["Zoë", "ZOE\u0308 "]}, "Both players"),
        ({"players": ["x" * 41, "Ben"]}, "at most 40 characters"),
        ({"players": ["Asha"]}, "two names"),
        ({"rules": {"follow_on": True}}, "no rule called “follow_on”"),
        ({"rules": {"overs": 51}}, "from 1 to 50"),
        ({"rules": {"a` - at `$.zz": 1}}, "no rule called"),
        ({"rules": {"a` - at `$.runs_table.mixed[99]": 1}}, "no rule called"),
        ({"rules": {"runs_table": {"mixed": [[9] * 13] * 13}}}, "Ace then 2 must be 0 to 6"),
        ({"id": "a/b"}, "letters, digits"),
        ({"started": "2026-03-14T19:30"}, "with its offset"),
        ({"entries": balls("w") * (limits.ENTRIES_IN_MATCH + 1)}, "at most 10,000 entries"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_of_one_match(change, words):
    with pytest.raises(Refusal, match=words):
        played(cricket() | change)


def test_what_is_left_out_is_filled_in_and_unknown_keys_are_ignored():
    rules = {"penalties": {"keeper": [{"runs": 9}]}}
    match = played({"game": "ten-wickets", "players": [" ", " Ben "], "rules": rules, "mood": "fine"})
    assert match.players == ("Player 1", "Ben")
    assert match.setup.rules["penalties"]["keeper"] == [{"runs": 9, "card": False}]
    assert match.setup.rules["penalties"]["opener"] == [{"runs": 40, "card": True}] * 2


RICH = json.loads(
    file_of(
        cricket(
            "1 w B", {"runs_table": {"mixed": [[1] * 13] * 13}}, id="a", contest={"id": "c", "matches": 3}
        ),
        ten_wickets(SHORT_GAME, {"penalties": {"keeper": [{"runs": 9}]}}, started="2026-03-14T19:30:00Z"),
        ten_wickets([*THREE_ON_OFFER, bid(0, 1, 20, cards=2)], {"track_bids": True}),
        house_rules={"ten-wickets": {"penalties": {"keeper": [{"runs": 9}]}}},
    )
)
junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["tally", "0001-01-01T00:00+23:00"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=500)
@given(st.randoms(use_true_random=False), junk)
def test_any_value_anywhere_is_read_or_refused(rng, value):
    file = place = copy.deepcopy(RICH)
    while True:
        key = rng.choice(list(place) if isinstance(place, dict) else range(len(place)))
        if not place[key] or not isinstance(place[key], dict | list) or rng.random() < 0.15:
            break
        place = place[key]
    place[key] = value
    try:
        for raw in match_file.open_file(json.dumps(file).encode()).matches:
            assert "totals" in match_file.read_match(raw).score
    except Refusal as why:
        assert str(why).endswith(".")
