"""The question about held taps: its words, its answers, and which of them is likeliest."""

import json
import re

import pytest

from tests.cast import THREE_ON_OFFER, balls, draw, wicket

EARLIER, NOW, LATER = 60, 0, -60  # how long ago this phone tapped, given that the other phone did just now
UNDO = {"route": "undo", "fields": {}}


def asked(host, theirs, mine, ago, saved=(), game="card-cricket", **rules):
    path = host.new_match(game, saved, **rules)
    for change in theirs:
        host.post(f"{path}/undo") if change is UNDO else host.enter(path, [change])
    taps = [tap if tap is UNDO else {"route": "entries", "fields": tap} for tap in mine]
    waiting = [tap | {"moved": tap["fields"], "label": "as on the key", "ago": ago} for tap in taps]
    sent = taps[0]["fields"] | {"seen": len(saved), "waiting": json.dumps(waiting)}
    reply = host.post(f"{path}/{taps[0]['route']}", data=sent, headers={"HX-Request": "true"})
    assert reply.status_code == 409
    question = json.loads(re.search(r'id="question">(.*?)</script>', reply.text)[1])
    (likeliest,) = (answer for answer in question["answers"] if answer["likeliest"])
    return question | {"why": reply.words, "likeliest": likeliest, "path": path}


@pytest.fixture
def host(app):
    """With no cookie, each request is a device of its own."""
    return app.test_client(use_cookies=False)


@pytest.mark.parametrize(
    ("theirs", "mine", "ago", "words", "drops"),
    [
        ("4", "4", NOW, "Drop mine", [0, 1]),
        ("4", "4", LATER, "Drop mine", [0, 1]),
        ("4", "1", NOW, "Drop mine", [0, 1]),
        ("4", "1", LATER, "Add mine too", [0, 0]),
        ("4 1 .", "4 1", EARLIER, "Drop mine", [0, 2]),
        ("1 4 . 2 6 1", "1 4 . 3 6 1", LATER, "Drop mine", [0, 6]),
        ("4", "4 1 . 2 6 1 4 w 3 . 1 2", LATER, "Add only", [0, 1]),
        ("4", "4 1 . 2 6 1 4 w 3 . 1 2", EARLIER, "Add only", [0, 1]),
        ("2", "4 1 . 2 6 1 4 w 3 . 1 3", LATER, "Add mine too", [0, 0]),
        ("1 4", "6 6 C 1", NOW, "Add only", [3, 4]),
        (". 1 .", "6 6 C", EARLIER, "Put where played", [0, 0]),
        (". 1 .", "6 1 C", EARLIER, "Put where played", [0, 0]),
        (". 1 .", "6 6 C", LATER, "Add mine too", [0, 0]),
        ("1 2 3 4 6", "1 2 4 6", EARLIER, "Drop mine", [0, 4]),
        ("1 . 4 1 2 . 6 1 w . 3 1", ". 1 6 . . 4 B 1 2 4 . .", EARLIER, "Put where played", [0, 0]),
    ],
)
def test_the_likeliest_answer(host, theirs, mine, ago, words, drops):
    likeliest = asked(host, balls(theirs), balls(mine), ago)["likeliest"]
    assert (likeliest["words"], likeliest["drops"]) == (words, [*range(*drops)])


def test_a_ball_that_the_other_phone_undid_is_no_repeat(host):
    assert asked(host, [*balls("4"), UNDO], balls("4"), NOW)["likeliest"]["words"] == "Add mine too"


@pytest.mark.parametrize(("more", "words"), [("", "Drop mine"), ("6 1", "Add only")])
def test_both_undo(host, more, words):
    question = asked(host, [UNDO], [UNDO, *balls(more)], NOW, saved=balls("1 2"))
    assert (question["likeliest"]["words"], question["labels"][0]) == (words, "Undo 2 runs")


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
    question = asked(host, [theirs], [mine], NOW, saved, "ten-wickets", track_bids=str(bool(saved)).lower())
    assert f"recorded: {words}." in question["why"]
    assert question["words"] == f"Not saved: {words}. Is that the same?"


@pytest.mark.parametrize(
    ("theirs", "mine", "ago", "left"),
    [
        (". 1 .", "6 6 C", EARLIER, "2 6 6 C . 1 ."),
        ("1 4", "6 C 1 4 3", NOW, "2 6 C 1 4 3"),
        ("1 4 2 6 1", "1 4 . 2 6 1", EARLIER, "2 1 4 . 2 6 1"),
        ("1 3 4", "1 2 3 4 6", LATER, "2 1 2 3 4 6"),
    ],
)
def test_balls_go_where_they_were_played_once_and_one_undo_takes_them_back(host, theirs, mine, ago, left):
    question = asked(host, balls(theirs), balls(mine), ago, saved=balls("2"))
    path, placing = question["path"], question["likeliest"]["placing"]
    assert not placing["needs_a_look"]
    for _ in range(2):
        assert host.post(placing["url"]).status_code == 303
    assert host.match(path)["entries"] == balls(left)
    host.post(f"{path}/undo")
    assert host.match(path)["entries"] == balls(f"2 {theirs}")


@pytest.mark.parametrize("mine", ["6 6 C", "6 6 6 6 6 6 | 1"])
def test_balls_that_would_push_later_ones_out_of_the_innings_are_previewed(host, mine):
    question = asked(host, balls(". 1 . 2 3"), balls(mine), EARLIER, overs=1)
    assert question["likeliest"]["placing"]["needs_a_look"]
    assert "Check the correction" in host.get(question["likeliest"]["placing"]["url"]).words


@pytest.mark.parametrize("waiting", ["[]", "[{", '[{"route": "delete"}]', "[" * 5000])
def test_a_damaged_list_is_refused(host, waiting):
    path = host.new_match(entries=balls("4"))
    assert (
        host.post(f"{path}/entries", data=balls("4")[0] | {"seen": 0, "waiting": waiting}).status_code == 422
    )


@pytest.mark.parametrize(("mine", "left"), [("", "2 1"), ("6", "2 6 1"), ("6 3", "2 6 1 3")])
def test_an_undo_takes_the_ball_that_it_was_aimed_at(host, mine, left):
    question = asked(host, balls("1"), [UNDO, *balls(mine)], LATER, saved=balls("2 4"))
    host.post(question["likeliest"]["placing"]["url"])
    assert host.match(question["path"])["entries"] == balls(left)


def test_a_first_tap_that_the_rules_now_refuse_does_not_cost_the_rest(host):
    theirs = [wicket(0, batter, 9) for batter in ("opener", "tail-ender", "keeper")]
    likeliest = asked(host, theirs, [theirs[2], wicket(1, "opener", 5)], LATER, game="ten-wickets")[
        "likeliest"
    ]
    assert (likeliest["words"], likeliest["detail"]) == ("Add only", "Ben’s opener for 5")


def test_one_wicket_added_up_differently_is_one_wicket(host):
    question = asked(host, [wicket(0, "keeper", 28)], [wicket(0, "keeper", 26)], EARLIER, game="ten-wickets")
    assert question["likeliest"]["words"] == "Drop mine"


def test_a_ball_that_is_alike_by_chance_can_still_go_first(host):
    answers = asked(host, balls(". 4 1"), balls("."), EARLIER)["answers"]
    assert (answers[-1]["words"], answers[-1]["detail"]) == ("Put where played", "before theirs: dot ball")
