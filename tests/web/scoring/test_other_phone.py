"""Which taps are held because another phone may just have made them."""

import pytest

from companion.web.scoring.short_names import told_apart
from tests.cast import THREE_ON_OFFER, balls, bid, draw

FOUR = balls("4")[0]


@pytest.fixture
def phones(app):
    return app.test_client(), app.test_client()


def start(phones, *game, **rules):
    path = phones[0].new_match(*game, **rules)
    for phone in phones:
        phone.get(path)
    return path


def hurried(phone, path, fields, gap=1500, route="entries"):
    """A tap made with the latest change on the screen, but not yet taken in."""
    seen = phone.match(path)["revision"]
    return phone.post(f"{path}/{route}", data=fields | {"seen": seen, "noticed": seen - 1, "gap": gap})


def test_seen_keeps_its_meaning_for_programs(phones):
    path = start(phones)
    phones[0].enter(path, [FOUR])
    assert hurried(phones[1], path, FOUR).status_code == 409
    assert phones[1].post(f"{path}/entries", data=FOUR | {"seen": 1}).status_code == 303


def test_a_revision_that_has_not_happened_cannot_have_been_seen(host):
    path = host.new_match(entries=[FOUR])
    host.get(path)
    assert host.post(f"{path}/entries", data=FOUR | {"seen": 2}).status_code == 409
    assert host.match(path)["entries"] == [FOUR]


def test_a_phones_own_entry_never_holds_it_back(phones):
    path = start(phones)
    phones[0].enter(path, [FOUR])
    assert "Another phone" not in phones[0].get(path).words
    assert hurried(phones[0], path, FOUR).status_code == 303


def test_after_an_undo_both_a_ball_and_another_undo_are_held(phones):
    path = start(phones, "card-cricket", balls("1 2"))
    phones[0].post(f"{path}/undo")
    assert "Another phone just undid 2 runs." in hurried(phones[1], path, {}, route="undo").words
    assert hurried(phones[1], path, FOUR).status_code == 409


def test_an_undo_and_the_ball_after_it_are_told_apart(phones):
    path = start(phones, "card-cricket", balls("1 4"))
    phones[0].post(f"{path}/undo")
    phones[0].enter(path, balls("6 2"))
    reply = phones[1].post(f"{path}/undo", data={"seen": 2})
    assert "Another phone just undid 4 runs, then recorded: 6 runs; 2 runs." in reply.words


@pytest.mark.parametrize(
    ("turns", "mine", "gap", "status"),
    [
        ([draw(0, True)], draw(1, True), 2900, 409),
        ([draw(0, True)], draw(1), 600, 303),
        ([draw(0, True)], draw(1), 200, 409),
        ([bid(0, 1, 20)], bid(1, 1, 20), 2900, 409),
        ([bid(0, 1, 20)], bid(1, 1, 21), 600, 303),
        ([draw(0), draw(1), draw(0)], draw(1), 1100, 303),
        ([draw(0), draw(1), draw(0)], draw(1), 800, 409),
    ],
)
def test_an_auction_turn_is_held_only_where_it_could_be_the_same_act(phones, turns, mine, gap, status):
    path = start(phones, "ten-wickets", THREE_ON_OFFER, track_bids="true")
    for turn in turns:
        phones[turn["player"]].enter(path, [turn])
    assert hurried(phones[1], path, mine | {"player": "next"}, gap).status_code == status


@pytest.mark.parametrize(
    ("mine", "status"), [(bid(0, 1, 21), 409), (bid(0, 0, 35), 409), (bid(1, 1, 21), 303)]
)
def test_one_player_does_not_move_on_both_phones_at_once_unasked(phones, mine, status):
    path = start(phones, "ten-wickets", THREE_ON_OFFER, track_bids="true")
    phones[0].enter(path, [bid(0, 1, 20)])
    assert hurried(phones[1], path, mine | {"untapped": "if-need-be"}).status_code == status


@pytest.mark.parametrize(
    ("players", "shown"),
    [
        (("Christopher", "Benjamin"), ("Christopher", "Benjamin")),
        (("Christopher", "Christine"), ("C…topher", "C…tine")),
        (("Alexander Khan", "Alexander Roy"), ("Khan", "Roy")),
        (("Christian", "Christiana"), ("C…an", "C…ana")),
        (("Sam 1", "Sam 2"), ("Sam 1", "Sam 2")),
    ],
)
def test_names_that_begin_alike_lose_what_they_share(players, shown):
    assert told_apart(players, 6) == shown
