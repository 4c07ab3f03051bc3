import re

from tests.cast import balls, cricket, wicket
from tests.web.paper.test_paper import OWN_BOXES
from tests.web.routes import press, save_correction


def preview_of(host, page, typed):
    return host.post(page, data=typed, follow_redirects=True)


def test_a_change_after_the_result_shows_the_new_winner_and_is_one_undo(host):
    path = host.new_match(entries=(entries := balls("1 dec | 2 dec")), stop_at_target="false")
    preview = preview_of(host, f"{path}/entries/1", balls("6")[0])
    for wanted in ("Ben won by 1 run", "Asha won by 4 runs", "This changes who won"):
        assert wanted in preview.words
    assert host.match(path)["score"]["winner"] == 1
    for _ in range(2):
        assert save_correction(host, path, preview).status_code == 303
    assert host.match(path)["score"]["winner"] == 0
    host.post(f"{path}/undo")
    assert host.match(path)["entries"] == entries


def test_insert_and_delete(host):
    path = host.new_match(entries=balls("1 2 3"))
    save_correction(host, path, host.post(f"{path}/entries/2", data=balls("w")[0] | {"do": "insert"}))
    save_correction(host, path, host.post(f"{path}/entries/4", data={"do": "delete"}))
    assert host.match(path)["entries"] == balls("1 w 2")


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
    preview = preview_of(host, f"{path}/entries/2", balls("6")[0])
    host.enter(path, balls("3"))
    assert save_correction(host, path, preview).status_code == 303
    assert host.match(path)["entries"] == balls("1 6 3")


def test_a_correction_is_shown_again_if_it_would_now_end_the_match(host):
    path = host.new_match(entries=balls("6 dec | 1"))
    preview = preview_of(host, f"{path}/entries/3", balls("| 4")[0])
    host.enter(path, balls("| 3"))
    again = save_correction(host, path, preview)
    assert (again.status_code, "Ben won by 10 wickets" in again.words) == (409, True)
    assert save_correction(host, path, again).status_code == 303


def test_a_correction_never_lands_on_another_entry(host):
    path = host.new_match(entries=balls("1 2 3"))
    stale = preview_of(host, f"{path}/entries/2", {"do": "delete"})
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


def test_a_misfit_gives_no_advice_meant_for_live_play(host):
    path = host.new_match(entries=balls("4 dec | 1 4"))
    preview = preview_of(host, f"{path}/entries/3", balls("| 6")[0]).words
    assert ("The match is over." in preview, "Undo or correct" in preview) == (True, False)


def test_new_names_never_take_back_another_phones_figures(host):
    path = host.new_match("ten-wickets")
    stale = preview_of(host, f"{path}/details", {"player0": "Zoë", "player1": "Ben"})
    save_correction(host, path, host.post(f"/house/ten-wickets?match={path[3:]}", data=OWN_BOXES))
    refused = save_correction(host, path, stale)
    assert (refused.status_code, 'name="edit"' in refused.text) == (409, False)


def test_a_name_that_is_corrected_or_renamed_is_offered_no_more(host):
    path = host.new_match(player0="Ahsa")
    save_correction(host, path, host.post(f"{path}/details", data={"player0": "Asha", "player1": "Ben"}))
    host.post("/player", data={"name": "Ben", "new": "Benjamin"})
    assert re.findall(r'name="player\d" value="(\w+)"', host.get("/new/card-cricket").text) == [
        "Asha",
        "Benjamin",
    ]


def test_each_way_out_can_be_saved(host):
    short = [*balls("2 3 4 . ."), {"type": "close", "innings": 1, "why": "overs"}, *balls("| 6")]
    for way, left in enumerate((short, balls("2 3 4 . ."), balls("2 3 4 . . 6"))):
        path = host.new_match(entries=balls("1 2 3 4 . . | 6"), overs=1)
        save_correction(host, path, preview_of(host, f"{path}/entries/1", {"do": "delete"}), way)
        assert host.match(path)["entries"] == left
        assert not re.search(
            r"\d dec|declares", host.get(f"{path}/card").words + host.get(f"{path}/entries").words
        )


def test_a_preview_that_was_saved_says_so_and_blames_nobody(host):
    path = host.new_match(entries=balls("1 2 3"))
    address = host.post(f"{path}/entries/2", data={"do": "delete"}).location
    save_correction(host, path, host.get(address))
    again = host.get(address)
    assert (again.status_code, "That correction was saved" in again.words) == (200, True)
    assert "<form" not in again.text


def test_the_page_of_an_entry_that_has_gone_leads_to_the_others(host):
    path = host.new_match(entries=balls("1"))
    assert host.get(f"{path}/entries/2").location == f"{path}/entries"


def test_a_correction_of_nothing_leaves_nothing_to_undo(host):
    path = host.new_match()
    host.post(f"{path}/corrections", data={"edit": '{"made": 0, "edits": [[0, 0, []]]}'})
    assert host.match(path)["revision"] == 0


def test_the_rules_can_be_corrected_and_the_elevens_stay(host, store):
    path = host.new_match(entries=balls("1 2b 3"), team0="Root, Pope", team1="Gill")
    typed = {"player0": "Ben", "player1": "Asha", "overs": "05", "innings": 2, "byes_use_ball": "false"}
    preview = preview_of(host, f"{path}/details", typed)
    assert "Byes use a ball" in preview.words
    save_correction(host, path, preview)
    match = host.match(path)
    assert (match["rules"]["overs"], match["rules"]["innings"], match["score"]["innings"][0]["balls"]) == (
        5,
        2,
        2,
    )
    assert match["teams"] == [["Gill"], ["Root", "Pope"]]


def test_a_match_with_two_names_that_look_alike_can_still_be_corrected(host):
    host.load(cricket("1", id="old", players=["Asha Rao", "Asha  Rao"]))
    typed = {"player0": "Asha Rao", "player1": "Asha  Rao", "overs": 3}
    save_correction(host, "/m/old", host.post("/m/old/details", data=typed))
    assert host.match("/m/old")["rules"]["overs"] == 3


def test_an_innings_from_paper_in_a_live_match_has_a_form(host):
    path = host.new_match(entries=[{"type": "tally", "innings": 1, "runs": 87, "wickets": 3}, *balls("| 4")])
    assert 'name="runs" value="87"' in host.get(f"{path}/entries/1").text


def test_correcting_a_tallied_innings_keeps_its_declaration(host):
    tallied = {"type": "tally", "innings": 1, "runs": 87, "wickets": 3, "declared": True}
    page = host.get(f"{host.new_match(entries=[tallied, *balls('| 4')])}/entries/1", follow_redirects=True)
    assert "88/3 dec" in host.get(press(host, page, "See what changes", runs="88").location).words


def test_every_bid_can_be_turned_on_only_before_play(host):
    every_bid = {"player0": "Asha", "player1": "Ben", "track_bids": "true"}
    assert host.post(f"{host.new_match('ten-wickets')}/details", data=every_bid).status_code == 303
    for entry in (wicket(0, "keeper", 26), {"type": "end"}):
        reply = host.post(f"{host.new_match('ten-wickets', [entry])}/details", data=every_bid)
        assert (reply.status_code, "Every bid cannot be turned on now" in reply.words) == (422, True)
