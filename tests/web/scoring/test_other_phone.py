"""Which taps are held because another phone may just have made them."""

import pytest

from companion.matches.log import Edit, Enter, Redo, Undo
from companion.web.scoring.short_names import told_apart
from tests.cast import NOON, THREE_ON_OFFER, balls, bid, wicket

FOUR = balls("4")[0]


@pytest.fixture
def phones(app):
    return app.test_client(), app.test_client()


def start(phones, *game, **rules):
    path = phones[0].new_match(*game, **rules)
    for phone in phones:
        phone.get(path)
    return path


def hurried(phone, path, fields, unseen=1, route="entries"):
    """A tap made before its player has taken in the latest changes."""
    return phone.post(f"{path}/{route}", data=fields | {"noticed": phone.match(path)["revision"] - unseen})


def test_seen_keeps_its_meaning_for_programs(phones):
    path = start(phones, "card-cricket", [FOUR])
    phones[0].post(f"{path}/undo")
    assert [phones[1].post(f"{path}/entries", data=FOUR | {"seen": n}).status_code for n in (1, 2)] == [
        409,
        303,
    ]


def test_a_revision_that_has_not_happened_cannot_have_been_seen(host):
    path = host.new_match(entries=[FOUR])
    host.get(path)
    for field in ("seen", "noticed"):
        assert host.post(f"{path}/entries", data=FOUR | {field: 2}).status_code == 409
    assert host.match(path)["entries"] == [FOUR]


def test_a_phones_own_entry_never_holds_it_back(phones):
    path = start(phones)
    phones[0].enter(path, [FOUR])
    assert "Another phone" not in phones[0].get(path).words
    assert hurried(phones[0], path, FOUR).status_code == 303


ACTS = {
    "a ball": (Enter(FOUR, NOON),),
    "a ball, undone": (Enter(FOUR, NOON), Undo()),
    "an undo": (Undo(),),
    "an undo, and the right ball": (Undo(), Enter(FOUR, NOON)),
    "a redo": (Undo(), Redo()),
    "a changed ball": (Edit(0, 1, (FOUR,)),),
    "a missed ball": (Edit(0, 0, (FOUR,)),),
    "a deleted ball": (Edit(0, 1),),
    "a declaration": (Enter(balls("dec")[0], NOON),),
}
HOLD_A_BALL = ("a ball", "an undo, and the right ball", "a redo", "a missed ball", "a declaration")


@pytest.mark.parametrize("act", ACTS)
def test_a_ball_is_held_only_by_a_ball_or_a_change_of_innings_and_an_undo_by_anything(phones, store, act):
    path = start(phones, "card-cricket", balls("1 2"))
    for change in ACTS[act]:
        store.matches.append(path[3:], change)
    assert hurried(phones[1], path, {}, len(ACTS[act]), "undo").status_code == 409
    assert hurried(phones[1], path, FOUR, len(ACTS[act])).status_code == (409 if act in HOLD_A_BALL else 303)


def test_a_change_of_names_or_batters_holds_no_ball(phones):
    path = start(phones)
    phones[0].post(f"{path}/elevens", data={"team0": "Kit"})
    assert hurried(phones[1], path, FOUR).status_code == 303


def test_a_phone_that_has_not_opened_a_board_knows_its_own_change(app, host):
    path, new = host.new_match(), app.test_client()
    new.get(f"{path}/elevens")
    assert (
        "Another phone" not in new.post(f"{path}/elevens", data={"team0": "Kit"}, follow_redirects=True).words
    )


def test_a_waiting_tap_may_leave_its_innings_and_its_players_seat_to_the_match(host):
    path = host.new_match(entries=balls("dec"))
    host.enter(path, [FOUR | {"adrift": "true"}])
    assert host.match(path)["score"]["totals"] == [0, 4]
    path = host.new_match("ten-wickets", [wicket(0, "keeper", 9) | {"taker": "Ben", "dialog": "numbers"}])
    assert host.match(path)["score"]["taken"] == [0, 1]


def test_an_empty_hand_settles_all_of_that_players_draws_as_one_tap(host):
    path = host.new_match("ten-wickets", [{"type": "end"}])
    card = {"type": "bonus", "player": "next", "untapped": "if-need-be"}
    host.enter(path, [card | {"card": 0}])
    assert [(entry["player"], entry["card"]) for entry in host.match(path)["entries"][1:]] == [(0, 0), (0, 0)]
    assert "Asha’s empty draw" in host.get(path).words
    host.post(f"{path}/undo")
    host.enter(path, [{"type": "bonus", "player": 0, "card": 0}])
    assert "hand is empty" in host.post(f"{path}/entries", data=card | {"card": 40}).words


def test_an_undo_and_the_ball_after_it_are_told_apart(phones):
    path = start(phones, "card-cricket", balls("1 4"))
    phones[0].post(f"{path}/undo")
    phones[0].enter(path, balls("6 2"))
    reply = phones[1].post(f"{path}/undo", data={"seen": 2})
    assert "Another phone just undid 4 runs, then recorded: 6 runs; 2 runs." in reply.words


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
        (("Christopher", "Christine"), ("Christopher", "Christine")),
        (("Alexander Khan", "Alexander Roy"), ("Khan", "Roy")),
        (("Christian", "Christiana"), ("Christian", "Christiana")),
        (("Bartholomew A", "Bartholomew B"), ("Bartholomew A", "Bartholomew B")),
        (("The Invincibles", "Jo Lee"), ("Invincibles", "Jo Lee")),
        (("Sam", "sam Roy"), ("Sam", "Roy")),
        (("Anna Maria", "Maria Anna"), ("Anna Maria", "Maria Anna")),
        (("Sam 1", "Sam 2"), ("Sam 1", "Sam 2")),
    ],
)
def test_a_long_name_is_shortened_only_to_a_whole_word_of_its_own(players, shown):
    assert told_apart(players, 6) == shown


def test_a_correction_is_held_after_the_other_phones(phones):
    path = start(phones, "ten-wickets", [wicket(0, "middle-order", 14)] * 2)
    removal = {"type": "box", "player": 1, "box": 0, "on": "middle-order", "was": 14, "move": "away"}
    removal["untapped"] = "if-need-be"
    phones[0].enter(path, [removal])
    assert hurried(phones[1], path, removal).status_code == 409
