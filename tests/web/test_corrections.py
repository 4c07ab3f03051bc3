import re

from tests.cast import SHORT_GAME, THREE_ON_OFFER, balls, bid, draw, wicket
from tests.web.routes import save_correction
from tests.web.test_paper import OWN_BOXES


def test_a_change_after_the_result_shows_the_new_winner_and_is_one_undo(host):
    path = host.new_match("ten-wickets", SHORT_GAME)
    preview = host.post(f"{path}/entries/1", data=wicket(1, "opener", "60+27"))
    for wanted in ("Asha 269, Ben 311", "Asha 329, Ben 311", "Asha won by 18 runs", "This changes who won"):
        assert wanted in preview.words
    assert host.match(path)["score"]["winner"] == 1
    for _ in range(2):
        assert save_correction(host, path, preview).status_code == 303
    assert host.match(path)["score"]["winner"] == 0
    host.post(f"{path}/undo")
    assert host.match(path)["entries"] == SHORT_GAME


def test_insert_and_delete(host):
    path = host.new_match(entries=balls("1 2 3"))
    save_correction(host, path, host.post(f"{path}/entries/2", data=balls("w")[0] | {"do": "insert"}))
    save_correction(host, path, host.post(f"{path}/entries/4", data={"do": "delete"}))
    assert host.match(path)["entries"] == balls("1 w 2")


def test_an_entry_that_no_longer_fits_is_named_with_the_ways_out(host):
    for way, left in enumerate(("2 3 4 . . dec | 6", "2 3 4 . .")):
        path = host.new_match(entries=balls("1 2 3 4 . . | 6"), overs=1)
        preview = host.post(f"{path}/entries/1", data={"do": "delete"})
        assert "Entry 7 (6 runs) would no longer fit" in preview.words
        save_correction(host, path, preview, way)
        assert host.match(path)["entries"] == balls(left)


def test_a_correction_that_breaks_a_rule_keeps_what_was_typed(host):
    path = host.new_match(entries=balls("1"))
    reply = host.post(f"{path}/entries/1", data={"type": "cards", "innings": 1, "bowler": "9 4"})
    assert (reply.status_code, 'value="9 4"' in reply.text, "the batter plays" in reply.text) == (
        422,
        True,
        True,
    )


def test_play_may_go_on_while_a_correction_is_open(host):
    path = host.new_match(entries=balls("1 2"))
    preview = host.post(f"{path}/entries/2", data=balls("6")[0])
    host.enter(path, balls("3"))
    assert save_correction(host, path, preview).status_code == 303
    assert host.match(path)["entries"] == balls("1 6 3")


def test_a_correction_is_shown_again_if_it_would_now_end_the_match(host):
    path = host.new_match(entries=balls("6 dec | 1"))
    preview = host.post(f"{path}/entries/3", data=balls("| 4")[0])
    host.enter(path, balls("| 3"))
    again = save_correction(host, path, preview)
    assert (again.status_code, "Ben won by 10 wickets" in again.words) == (409, True)
    assert save_correction(host, path, again).status_code == 303


def test_a_correction_never_lands_on_another_entry(host):
    path = host.new_match(entries=balls("1 2 3"))
    stale = host.post(f"{path}/entries/2", data={"do": "delete"})
    save_correction(host, path, host.post(f"{path}/entries/1", data={"do": "delete"}))
    assert save_correction(host, path, stale).status_code == 409
    assert host.match(path)["entries"] == balls("2 3")


def test_names_and_date(host):
    path = host.new_match(entries=balls("1"))
    typed = {"player0": "Zoë", "player1": "Ben", "when": "2025-07-01T19:30", "offset": "330"}
    save_correction(host, path, host.post(f"{path}/details", data=typed))
    match = host.match(path)
    assert (match["players"], match["started"]) == (["Zoë", "Ben"], "2025-07-01T19:30:00+05:30")
    assert "Zoë 1/0" in host.get("/history").words
    assert host.post(f"{path}/details", data=typed | {"when": "2025-02-30T19:30"}).status_code == 422


def test_a_refused_fix_comes_back_to_its_form(host):
    path = host.new_match("ten-wickets", THREE_ON_OFFER, track_bids="true")
    fix = {"type": "fix-table", "turn": 1, "good_balls0": 4, "good_balls1": 0, "hand0": 17}
    reply = host.post(f"{path}/fix", data=fix)
    assert (reply.status_code, 'value="17"' in reply.text) == (422, True)
    host.post(f"{path}/fix", data=fix | {"good_balls0": 2})
    assert host.match(path)["score"]["table"]["hands"] == [17, None]


def test_a_take_leads_to_the_bid_and_the_deal_behind_it(host):
    moves = [bid(0, 1, 20), bid(1, 0, 40), bid(0, 1, 24), draw(1), {"type": "take", "player": 0, "slot": 1}]
    path = host.new_match("ten-wickets", THREE_ON_OFFER + moves, track_bids="true")
    page = host.get(f"{path}/entries/8").words
    assert '/entries/6">Change the bid of 24' in page
    assert '/entries/2">Change the batter' in page


def test_a_misfit_gives_no_advice_meant_for_live_play(host):
    path = host.new_match(entries=balls("4 dec | 1 4"))
    preview = host.post(f"{path}/entries/3", data=balls("| 6")[0]).words
    assert ("The match is over." in preview, "Undo or correct" in preview) == (True, False)


def test_new_names_never_take_back_another_phones_figures(host):
    path = host.new_match("ten-wickets")
    stale = host.post(f"{path}/details", data={"player0": "Zoë", "player1": "Ben"})
    save_correction(host, path, host.post(f"/house/ten-wickets?match={path[3:]}", data=OWN_BOXES))
    refused = save_correction(host, path, stale)
    assert (refused.status_code, 'name="edit"' in refused.text) == (409, False)


def test_a_name_that_is_corrected_or_renamed_is_offered_no_more(host):
    path = host.new_match(player0="Ahsa")
    save_correction(host, path, host.post(f"{path}/details", data={"player0": "Asha", "player1": "Ben"}))
    host.post("/player", data={"name": "Ben", "new": "Benjamin"})
    assert re.findall(r'name="player\d" value="(\w+)"', host.get("/new/ten-wickets").text) == [
        "Asha",
        "Benjamin",
    ]


def test_undoing_a_correction_of_nothing_leaves_a_board(host):
    path = host.new_match()
    host.post(f"{path}/corrections", data={"edit": '{"type": "edit", "at": 0}'})
    assert "Redo correction" in host.post(f"{path}/undo", follow_redirects=True).words
