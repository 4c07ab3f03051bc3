"""Printing, tallies and house rules."""

import io

import pytest

from tests.cast import SHORT_GAME, balls
from tests.exchange.test_printing import opened, words
from tests.web.routes import save_correction

NAMES = {"player0": "Asha", "player1": "Ben"}
# The same game as SHORT_GAME.
SHEETS = NAMES | {"runs0-0": "20+7", "runs0-1": "12", "cross0-0": "true", "cross0-9": "true", "card0-1": "5"}
SHEETS |= {"runs1-0": "35", "cross1-6": "true", "card1-0": "7", "card1-1": "9"}
INNINGS = NAMES | {"runs1": "103", "wickets1": "10", "overs1": "12.4", "runs2": "104", "wickets2": "7"}
OWN_BOXES = {f"runs{n}": 50 + n for n in range(10)} | {"card9": "true"}
ALL_FIVES = {"way": "second"} | {f"second{n}": 5 for n in range(13)}


def test_paper_is_remembered_and_files_are_named(host):
    reply = host.get("/print/ten-wickets.pdf?paper=letter&copies=2")
    assert reply.headers["Content-Disposition"] == "inline; filename=ten-wickets-score-sheet.pdf"
    assert len(opened(reply.data).pages) == 2
    assert opened(host.get("/print/card-cricket.pdf").data).pages[0].mediabox.width == 792
    filled = host.get(host.new_match(player0='Zoë"; x=\r\n') + ".pdf")
    assert filled.headers["Content-Disposition"].startswith("inline; filename=card-cricket-zoe-x-v-ben-20")


@pytest.mark.parametrize("query", ["paper=a3", "copies=51", "copies=0", "overs=51"])
def test_a_print_past_the_limits_is_refused(host, query):
    assert host.get(f"/print/card-cricket.pdf?{query}").status_code == 422


def test_a_ten_wickets_tally_is_a_match_like_any_other(host):
    for _ in range(2):
        path = host.post(
            "/tally/ten-wickets", data=SHEETS | {"save": "true", "once": "x", "when": "2025-07-01T19:30"}
        ).location
    path = path.removesuffix("/card")
    assert host.match(path)["score"] == host.match(host.new_match("ten-wickets", SHORT_GAME))["score"]
    assert host.match(path)["started"].startswith("2025-07-01T19:30")
    assert host.get("/history").words.count("on paper") == 1
    assert "Total 311" in words(host.get(f"{path}.pdf").data)


def test_a_tally_says_which_sheet_disagrees_and_by_how_many(host):
    reply = host.post("/tally/ten-wickets", data=SHEETS | {"runs1-1": "4", "runs1-2": "4", "save": "true"})
    assert reply.status_code == 422
    assert "Ben’s sheet has 3 run boxes filled and 1 crossed: 2 crosses short." in reply.words
    assert 'value="20+7"' in reply.text


@pytest.mark.parametrize(
    ("change", "wanted"),
    [
        ({}, "Ben won by 3 wickets"),
        ({"runs2": "90", "wickets2": "10"}, "Asha won by 13 runs"),
        ({"runs2": "103"}, "The match is a tie"),
        ({"runs2": "200", "runs3": "50", "wickets3": "10"}, "Ben won by an innings and 47 runs"),
        ({"runs2": "150", "stop_at_target": "false"}, "Ben won by 47 runs"),
        ({"runs2": "150"}, "Play stops at the target of 104"),
        ({"wickets1": "11"}, "from 0 to 10, not “11”"),
        ({"overs1": "4.7"}, "“4.7” overs in Asha’s first innings is impossible"),
        ({"overs1": "1"}, "10 wickets cannot fall in 6 balls"),
        ({"overs1": "26"}, "at most 25 overs"),
    ],
)
def test_a_cricket_tally(host, change, wanted):
    assert (
        wanted
        in host.post("/tally/card-cricket", data=INNINGS | change, headers={"HX-Request": "true"}).words
    )


def test_a_saved_tally_is_corrected_on_the_same_screen(host):
    path = host.post("/tally/card-cricket", data=INNINGS | {"save": "true"}).location.removesuffix("/card")
    editor = host.get(f"{path}/entries/1").location
    assert 'name="overs1" value="12.4"' in host.get(editor).words
    save_correction(host, path, host.post(editor, data=INNINGS | {"runs2": "90", "save": "true"}))
    assert host.match(path)["score"]["margin"] == {"runs": 13}


def test_own_penalties_reach_new_matches_and_sheets_but_not_a_started_match(host):
    started = host.new_match("ten-wickets")
    assert "house figures" in host.get("/new/ten-wickets").words
    host.post("/house/ten-wickets", data=OWN_BOXES)
    assert host.match(host.new_match("ten-wickets"))["rules"]["penalties"]["all-rounder"][2] == {
        "runs": 59,
        "card": True,
    }
    assert host.match(started)["rules"]["penalties"]["keeper"][0]["runs"] == 25
    assert "Keeper 56 All-rounder 57 58 59 plus a card" in words(host.get("/print/ten-wickets.pdf").data)
    host.post("/house/ten-wickets", data={"restore": "true"})
    assert "Keeper 25" in words(host.get("/print/ten-wickets.pdf").data)


def test_a_matchs_own_runs_table_can_be_corrected(host):
    path = host.new_match(
        entries=[{"type": "cards", "innings": 1, "bowler": "2 5", "batter": "9 4"}, *balls("1")]
    )
    save_correction(host, path, host.post(f"/house/card-cricket?match={path[3:]}", data=ALL_FIVES))
    assert host.match(path)["score"]["totals"] == [6, 0]
    assert "These are house figures" in host.get("/house/card-cricket").words


def test_the_runs_table_by_total_with_a_same_suit_grid(host):
    by_total = {f"total{n}": n % 7 for n in range(3, 27)} | {f"same-total{n}": 6 for n in range(3, 26)}
    host.post("/house/card-cricket", data=by_total | {"way": "total", "same_suit": "true"})
    table = host.match(host.new_match())["rules"]["runs_table"]
    assert (table["mixed"][0][1], table["mixed"][12][12], table["same_suit"][1][0]) == (3, 5, 6)
    assert 'value="total" checked' in host.get("/house/card-cricket").words


def test_the_runs_table_goes_out_and_comes_back_as_csv(host):
    host.post("/house/card-cricket", data=ALL_FIVES)
    csv = host.get("/house/runs-table.csv").data
    host.post("/house/card-cricket", data={"restore": "true"})
    spoiled = host.post("/house/runs-table.csv", data={"pasted": csv.decode().replace("K,5,", "K,x,")})
    assert (spoiled.status_code, "King then Ace" in spoiled.words, "K,x," in spoiled.words) == (
        422,
        True,
        True,
    )
    assert "These are house figures" in spoiled.words
    host.post("/house/runs-table.csv", data={"file": (io.BytesIO(csv), "table.csv")})
    assert host.get("/house/runs-table.csv").data == csv


def test_a_new_tally_names_the_remembered_players(host):
    host.new_match()
    assert "Ben</bdi>, first innings" in host.get("/tally/card-cricket").words
