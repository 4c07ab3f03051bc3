"""The question about held taps: its words and its three answers."""

import json
import re

import pytest

from tests.cast import THREE_ON_OFFER, balls, draw, wicket

UNDO = {"path": "/undo", "fields": {}}


def asked(host, theirs, mine, saved=(), game="card-cricket", **rules):
    path = host.new_match(game, saved, **rules)
    for change in theirs:
        host.post(f"{path}/undo") if change is UNDO else host.enter(path, [change])
    taps = [tap if tap is UNDO else {"path": "/entries", "fields": tap} for tap in mine]
    waiting = [tap | {"moved": tap["fields"], "label": "as on the key"} for tap in taps]
    sent = taps[0]["fields"] | {"noticed": len(saved), "waiting": json.dumps(waiting)}
    reply = host.post(path + taps[0]["path"], data=sent, headers={"HX-Request": "true"})
    assert reply.status_code == 409
    question = json.loads(re.search(r'id="question">(.*?)</script>', reply.text)[1])
    likeliest = [answer["words"] for answer in question["answers"] if answer["likeliest"]]
    drops = {answer["words"]: answer["drops"] for answer in question["answers"]}
    return question | {"why": reply.words, "likeliest": "".join(likeliest), "drops": drops}


@pytest.fixture
def host(app):
    """With no cookie, each request is a device of its own."""
    return app.test_client(use_cookies=False)


@pytest.mark.parametrize(
    ("theirs", "mine", "beyond", "likeliest"),
    [
        ("4", "4", None, "Drop mine"),
        ("4", "1", None, ""),
        ("4 1 .", "4 1", None, "Drop mine"),
        ("1 4 . 2", "1 4 . 3", None, ""),
        ("4", "4 1 . 2", 1, "Add only"),
        ("1 4", "6 6 C 1", 2, ""),
    ],
)
def test_an_answer_stands_out_only_if_both_phones_tapped_the_same(host, theirs, mine, beyond, likeliest):
    question = asked(host, balls(theirs), balls(mine))
    wanted = {"Drop mine": len(balls(mine)), "Add mine too": 0} | ({"Add only": beyond} if beyond else {})
    assert (question["drops"], question["likeliest"]) == (wanted, likeliest)


def test_their_balls_are_counted_without_their_undos(host):
    question = asked(host, [UNDO, *balls("6 3"), UNDO], balls("6 1"), saved=balls("4"))
    assert (question["likeliest"], question["drops"]["Add only"]) == ("Add only", 1)


def test_an_answer_accounts_for_only_as_many_of_their_balls_as_were_held(host):
    assert [asked(host, balls("4 1 2"), balls(mine))["settles"] for mine in ("4", "4 1 2")] == [1, 3]


@pytest.mark.parametrize(("more", "words"), [("", "Drop mine"), ("6 1", "Add only")])
def test_both_undo(host, more, words):
    question = asked(host, [UNDO], [UNDO, *balls(more)], saved=balls("1 2"))
    assert (question["likeliest"], question["labels"][0]) == (words, "Undo 2 runs")


@pytest.mark.parametrize(
    ("saved", "theirs", "mine", "words"),
    [
        (
            [],
            wicket(0, "keeper", 26),
            wicket(0, "keeper", "20+6"),
            "Asha takes the keeper for 26, crossing off 25",
        ),
        (THREE_ON_OFFER, draw(0, True), draw("next", "true"), "Asha draws one card and a good ball"),
    ],
)
def test_one_act_has_the_same_words_on_both_sides(host, saved, theirs, mine, words):
    question = asked(host, [theirs], [mine], saved, "ten-wickets", track_bids=str(bool(saved)).lower())
    assert f"recorded: {words}." in question["why"]
    assert question["words"] == f"Not saved: {words}. Is that the same?"


@pytest.mark.parametrize("waiting", ["[]", "[{", '[{"path": 7}]', "[" * 5000])
def test_a_damaged_list_is_refused(host, waiting):
    path = host.new_match(entries=balls("4"))
    sent = balls("4")[0] | {"noticed": 0, "waiting": waiting}
    assert host.post(f"{path}/entries", data=sent).status_code == 422


def test_a_first_tap_that_the_rules_now_refuse_does_not_cost_the_rest(host):
    theirs = [wicket(0, batter, 9) for batter in ("opener", "tail-ender", "keeper")]
    *_, only = asked(host, theirs, [theirs[2], wicket(1, "opener", 5)], game="ten-wickets")["answers"]
    assert (only["words"], only["detail"]) == ("Add only", "Asha’s opener, 5")
