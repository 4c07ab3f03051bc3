"""Getting runs needs no tap, and the grid dims just what the rules refuse."""

import json
import random

import pytest

from companion.errors import Refusal
from companion.matches.match import entering
from companion.web.screens.ten_wickets.prompts import prompts
from tests.cast import NOON, THREE_ON_OFFER, bid, draw, played, take, ten_wickets, untapped


def from_a_key(entry):
    return entry | dict.fromkeys(["untapped", "uncounted"] if "runs" in entry else ["untapped"], "if-need-be")


def auction(host, *entries, **rules):
    return host.new_match("ten-wickets", [*THREE_ON_OFFER, *entries], track_bids="true", **rules)


def test_a_program_is_refused_where_a_key_implies_a_turn_and_one_undo_takes_both(host):
    path = auction(host)
    assert host.post(f"{path}/entries", data=bid(1, 1, 20)).status_code == 422
    host.enter(path, [from_a_key(bid(1, 1, 20))])
    match = host.match(path)
    assert match["entries"][3:] == [untapped(0), bid(1, 1, 20)]
    assert match["score"]["table"]["good_balls"] == [None, 0]
    assert "Undo Ben’s bid of 20" in host.get(path).words
    host.post(f"{path}/undo")
    assert host.match(path)["entries"] == THREE_ON_OFFER
    host.post(f"{path}/redo")
    assert host.match(path)["entries"] == match["entries"]


def test_a_refused_move_leaves_no_untapped_turn_behind(host):
    path = auction(host)
    assert host.post(f"{path}/entries", data=from_a_key(bid(1, 1, 2))).status_code == 422
    assert host.match(path)["entries"] == THREE_ON_OFFER


def test_a_player_who_must_take_cannot_have_got_runs(host):
    path = auction(host, bid(0, 0, 35), draw(1), bid(0, 1, 20), bid(1, 2, 41))
    reply = host.post(f"{path}/entries", data=from_a_key(take(1, 2, column="keeper")))
    assert (reply.status_code, "Asha leads on two wickets" in reply.words) == (422, True)


def test_with_cards_counted_no_turn_is_implied(host):
    path = auction(host, count_cards="true")
    assert "It is Asha’s turn" in host.post(f"{path}/entries", data=from_a_key(bid(1, 1, 20))).words


def test_good_balls_that_nobody_counted_are_limited_by_the_six_tokens(host):
    path = auction(host, from_a_key(bid(0, 0, 2, good_balls=3)), from_a_key(bid(1, 1, 4, good_balls=1)))
    assert host.post(f"{path}/entries", data=from_a_key(bid(0, 2, 11, good_balls=3))).status_code == 422
    host.enter(path, [from_a_key(bid(0, 2, 21, good_balls=2))])


def test_an_export_with_an_untapped_turn_scores_the_same(host):
    path = auction(host, from_a_key(bid(0, 1, 20)))
    host.enter(path, [from_a_key(take(0, 1))])
    exported = host.get(f"{path}.json")
    assert exported.json["version"] == 3
    assert played(json.loads(exported.text)["matches"][0]).score == host.match(path)["score"]


@pytest.mark.parametrize("seed", range(6))
def test_a_prompt_allows_just_the_numbers_that_the_rules_do(seed):
    rng, match = random.Random(seed), played(ten_wickets([], {"track_bids": seed % 3 > 0}))
    tried = 0
    while match.state.in_play and (tried := tried + 1) < 600:
        prompt = rng.choice([*prompts(match).values()])
        extra = rng.choice([*prompt["extras"], *[{}] * (not prompt["needs_extra"])])
        least = extra.get("least", prompt["least"])
        number = max(1, rng.choice([min(least, 70) + rng.randint(-2, 2), 55, 56]))
        fields = prompt["fields"] | {prompt["figure"]: number, extra.get("name", ""): extra.get("value")}
        try:
            typed = {name: str(value) for name, value in fields.items() if name}
            after = match.after(entering(match, typed, NOON))
        except Refusal:
            after = None
        if prompt["fields"]["type"] in ("bid", "wicket"):
            assert bool(after) == (least <= number <= prompt["most"] and not extra.get("why_not")), fields
        match = after or match
    assert sum(match.state.taken) > 3
