"""Starting a match and tapping, as curl would."""

import re

import pytest

from tests.cast import THREE_ON_OFFER, balls
from tests.host.waiting import chance_of

HTMX = {"HX-Request": "true"}
FOUR = balls("4")[0]


def test_a_new_match_carries_all_its_rules(host):
    match = host.match(host.new_match(overs=5, byes_use_ball="false", innings=""))
    assert match["rules"].keys() == {"innings", "overs", "byes_use_ball", "stop_at_target", "runs_table"}
    assert [match["rules"][rule] for rule in ("innings", "overs", "byes_use_ball")] == [1, 5, False]
    assert (match["revision"], match["players"], match["entries"]) == (0, ["Asha", "Ben"], [])


def test_a_refused_set_up_keeps_what_was_typed(host):
    reply = host.post("/matches", data={"game": "card-cricket", "player0": "<Asha>", "overs": "99"})
    assert reply.status_code == 422
    assert "“overs” must be a whole number from 1 to 50" in reply.words
    assert 'value="&lt;Asha&gt;"' in reply.text
    assert 'value="99"' in reply.text


def test_start_sent_twice_makes_one_match(host):
    assert host.new_match(once="x") == host.new_match(once="x") != host.new_match(once="y")


@pytest.mark.parametrize("names", ["&player0=Asha&player1=Ben", ""])
def test_either_player_can_win_the_toss(host, names):
    tosses = (host.get(f"/new/card-cricket?order=toss{names}").words for _ in range(40))
    assert len({re.search(r"<bdi[^>]*>([^<]*)</bdi> won the toss", page)[1] for page in tosses}) == 2


def test_a_tap_redirects_or_brings_the_board(host):
    path = host.new_match()
    assert host.post(f"{path}/entries", data=FOUR).location == path
    board = host.post(f"{path}/entries", data=FOUR, headers=HTMX)
    assert board.words.startswith('<div id="board" data-revision="2"')
    assert host.match(path)["entries"] == [FOUR, FOUR]
    assert (
        host.post(f"{path}/entries", data=FOUR, headers=HTMX | {"HX-Boosted": "true"}).headers["HX-Redirect"]
        == path
    )


def test_a_resent_tap_is_one_even_when_stale_or_undone(host):
    path = host.new_match()
    for _ in range(2):
        assert host.post(f"{path}/entries", data=FOUR | {"key": "a", "seen": 0}).status_code == 303
    for _ in range(2):
        assert host.post(f"{path}/undo", data={"key": "b"}).status_code == 303
    host.post(f"{path}/entries", data=FOUR | {"key": "a"})
    assert (host.match(path)["revision"], host.match(path)["entries"]) == (2, [])


def test_a_refused_bid_changes_nothing(host):
    path = host.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true")
    typed = {"type": "bid", "player": "next", "slot": 0, "runs": "20+6", "key": "k"}
    typed |= {"dialog": "numbers", "prompt": "bid00"}
    reply = host.post(f"{path}/entries", data=typed)
    assert reply.status_code == 422
    assert "which is 32" in reply.words
    assert host.match(path)["revision"] == 3
    host.enter(path, [typed | {"runs": "20 + 6 + 6", "cards": "as-typed"}])
    assert host.match(path)["entries"][-1] == {"type": "bid", "player": 0, "slot": 0, "runs": 32, "cards": 3}


def test_undo_and_redo_cross_the_innings_break_and_the_result(host):
    path = host.new_match(entries=balls("1 dec | 4"))
    for _ in range(2):
        host.post(f"{path}/undo")
    assert len(host.match(path)["score"]["innings"]) == 1
    for _ in range(2):
        host.post(f"{path}/redo")
    assert "Ben won by 10 wickets" in host.get(path).words
    assert host.post(f"{path}/redo").status_code == 422


def test_two_phones_one_ball(app):
    asha, ben = app.test_client(), app.test_client()
    path = asha.new_match()
    asha.get(path), ben.get(path)
    for _ in range(3):  # her own quick taps
        assert asha.post(f"{path}/entries", data=FOUR | {"seen": 0}).status_code == 303
    for route in ("entries", "undo"):
        reply = ben.post(f"{path}/{route}", data=FOUR | {"seen": 2})
        assert reply.status_code == 409
        assert "Another phone just recorded: 4 runs." in reply.words
    assert asha.match(path)["revision"] == 3


def test_a_request_with_no_cookie_is_a_device_of_its_own(app):
    curl = app.test_client(use_cookies=False)
    path = curl.new_match()
    assert [curl.post(f"{path}/entries", data=FOUR | {"seen": 0}).status_code for _ in range(2)] == [303, 409]


def test_both_phones_asking_for_a_rematch_get_the_same_one(host):
    path = host.new_match(entries=balls("dec | 1"), overs=3)
    rematch = host.post(f"{path}/next").location
    host.enter(rematch, [FOUR])
    assert host.post(f"{path}/next").location == rematch
    assert (host.match(rematch)["players"], host.match(rematch)["rules"]["overs"]) == (["Ben", "Asha"], 3)


def test_the_win_chance_can_be_turned_off(host):
    path = host.new_match()
    assert chance_of(host, path).endswith("Asha</bdi>’s win chance 50%")
    assert "win chance 50%" in host.get(path).words
    host.post(f"{path}/chance", data={"show": "false"})
    assert "’s win chance" not in host.get(path).words


def test_keys_show_the_penalty_that_they_would_save(host):
    path = host.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true")
    saved = re.findall(r"<small>(Asha: [^<]*)", host.get(path).text)
    assert saved == ["Asha: saves 40+", "Asha: saves 25", "Asha: any box"]


def test_names_stay_text_on_every_page(host):
    name = '<script>"x"</script>'
    for game, entries in (("card-cricket", balls("1 dec | 4")), ("ten-wickets", THREE_ON_OFFER)):
        rules = {"track_bids": "true"} if game == "ten-wickets" else {}
        path = host.new_match(game, entries, player0=name, contest=3, **rules)
        pages = [path + part for part in ("", "/card", "/entries", "/entries/1", "/details")]
        for page in (
            *pages,
            "/",
            "/history",
            "/players",
            f"/player?name={name}",
            f"/contest/{path[3:]}",
            f"/tally/{game}",
        ):
            reply = host.get(page, follow_redirects=True)
            assert (reply.status_code, name in reply.text) == (200, False), page
