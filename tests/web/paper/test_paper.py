"""Printing and house rules."""

import io

import pytest

from tests.cast import balls
from tests.sharing.test_printing import opened, words
from tests.web.routes import Form, save_correction

NAMES = {"player0": "Asha", "player1": "Ben"}
# The same game as SHORT_GAME.
SHEETS = NAMES | {"runs0-0": "20+7", "runs0-1": "12", "cross0-0": "true", "cross0-9": "true", "card0-1": "5"}
SHEETS |= {"runs1-0": "35", "cross1-6": "true", "card1-0": "7", "card1-1": "9"}
TOTALS = NAMES | {"copy": "totals", "total0": "269", "total1": "311"}
INNINGS = NAMES | {"score1": "103 all out", "overs1": "12.4", "score2": "104/7"}
OWN_BOXES = {f"runs{n}": 50 + n for n in range(10)} | {"card9": "true"}
ALL_FIVES = {"way": "second"} | {f"second{n}": 5 for n in range(13)}


def typed_in(page):
    return Form(page, "Save these figures").fields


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


def test_the_rules_card_of_a_match_has_that_matchs_rules(host):
    host.post("/house/card-cricket", data=ALL_FIVES)
    path = host.new_match(overs=7, byes_use_ball="false")
    host.post("/house/card-cricket", data={"restore": "true"})
    card = words(host.get(f"/print/card-cricket/rules.pdf?match={path[3:]}").data)
    assert [part for part in ("7 overs", "bowled again, like a wide", "5 5 5 5 5") if part not in card] == []
    assert host.get(f"/print/ten-wickets/rules.pdf?match={path[3:]}").status_code == 404


def test_a_name_that_cannot_be_printed_is_warned_of(host):
    assert (
        'cannot draw “<bdi translate="no">李明</bdi>”,'
        in host.get(host.new_match(player1="李明") + "/card").words
    )
    assert "cannot draw" not in host.get(host.new_match(player0="மணி", player1="Sam 🏏") + "/card").words
    assert "cannot draw" in host.get("/print/names?player1=🏏").words


def test_a_stand_in_is_the_same_player_all_through_a_contest(host):
    path = host.new_match(entries=balls("4 dec | dec"), player0="李明", player1="王伟", contest=3)
    host.enter(host.post(f"{path}/next").location, balls("dec | 1"))
    text = words(host.get(f"/contest/{host.match(path)['contest']['id']}.pdf").data)
    assert "Player 1 won the contest 2–0" in text
    assert "Player 2 won" not in text


def test_own_penalties_reach_new_matches_and_sheets_but_not_a_started_match(host):
    started = host.new_match("ten-wickets")
    assert "house figures" in host.get("/new/ten-wickets").words
    host.post("/house/ten-wickets", data=OWN_BOXES)
    assert host.match(host.new_match("ten-wickets"))["rules"]["penalties"]["all-rounder"][2] == {
        "runs": 59,
        "card": True,
    }
    assert host.match(started)["rules"]["penalties"]["keeper"][0]["runs"] == 25
    assert "Keeper 56 All-rounder 57 58 59 + a card" in words(host.get("/print/ten-wickets.pdf").data)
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
    preview = host.get(host.post("/house/runs-table.csv", data={"file": (io.BytesIO(csv), "a.csv")}).location)
    assert "This is what was read" in preview.words
    assert host.get("/house/runs-table.csv").data != csv
    host.post("/house/card-cricket", data=typed_in(preview) | {"way": "cell"})
    assert host.get("/house/runs-table.csv").data == csv


@pytest.mark.parametrize("cells", ["1", "x" * 169, "-" * 338])
def test_a_spoiled_preview_is_refused(host, cells):
    assert host.get(f"/house/card-cricket?read={cells}").status_code == 422


def test_a_table_saved_from_a_view_that_cannot_hold_it_is_unchanged(host):
    host.post("/house/card-cricket", data={"way": "total"} | {f"total{n}": n % 7 for n in range(3, 27)})
    table, typed = host.get("/house/runs-table.csv").data, typed_in(host.get("/house/card-cricket"))
    assert typed["second0"] == ""
    assert host.post("/house/card-cricket", data=typed | {"way": "second"}).status_code == 303
    assert host.get("/house/runs-table.csv").data == table


def test_figures_that_were_replaced_can_be_brought_back(host):
    host.post("/house/card-cricket", data=ALL_FIVES)
    own = host.get("/house/runs-table.csv").data
    for _ in range(2):
        host.post("/house/card-cricket", data={"restore": "true"})
    assert "Bring back your earlier figures" in host.get("/house/card-cricket").words
    host.post("/house/card-cricket", data={"restore": "former"})
    assert host.get("/house/runs-table.csv").data == own


def test_a_stale_form_does_not_silently_replace_later_figures(host):
    stale = typed_in(host.get("/house/card-cricket")) | {"way": "second"}
    host.post("/house/card-cricket", data=ALL_FIVES)
    refused = host.post("/house/card-cricket", data=stale)
    assert (refused.status_code, "have changed since" in refused.words) == (409, True)
    assert "These are your own figures" in refused.words
    assert host.post("/house/card-cricket", data=typed_in(refused) | {"way": "second"}).status_code == 303
