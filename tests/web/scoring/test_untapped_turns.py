"""Getting runs needs no tap."""

import json
import re

from tests.cast import THREE_ON_OFFER, bid, draw, played, take, untapped


def from_a_key(entry):
    return entry | dict.fromkeys(["untapped", "uncounted"] if "runs" in entry else ["untapped"], "if-need-be")


def auction(host, *entries, **rules):
    return host.new_match("ten-wickets", [*THREE_ON_OFFER, *entries], track_bids="true", **rules)


def test_a_program_is_refused_where_a_key_implies_a_turn_and_one_undo_takes_both(host):
    path = auction(host)
    assert host.post(f"{path}/entries", data=bid(1, 1, 20)).status_code == 422
    host.enter(path, [from_a_key(bid(1, 1, 20))])
    match = host.match(path)
    assert match["entries"][3:] == [untapped(0), bid(1, 1, 20, good_balls=0)]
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


def test_a_match_that_counted_cards_carries_on_as_every_bid(host):
    path = auction(host, bid(0, 0, 35, cards=2), count_cards="true")
    host.enter(path, [from_a_key(bid(0, 1, 20))])
    assert (host.match(path)["rules"]["count_cards"], "Discard 1" in host.get(path).words) == (True, False)


def test_the_scorecard_lists_each_auction(host):
    path = auction(host, bid(0, 1, 15), bid(1, 1, 18), bid(0, 1, 20), draw(1), take(0, 1))
    said = " ".join(re.sub("<.*?>", " ", host.get(f"{path}/card").words).split())
    assert "Keeper Minimum 14. Asha 15, Ben 18, Asha 20 Asha 20 25" in said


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
