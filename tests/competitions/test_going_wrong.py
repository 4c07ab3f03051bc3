"""Players who do not turn up, were never there, or come late."""

import re

import pytest

from companion.competitions.storage import Competitions
from tests.cast import balls
from tests.competitions.club import FOUR, Club, id_of, tallies
from tests.web.routes import press


def played(club):
    return {row["player"]: row["played"] for row in club.json["table"]}


def draw(club):
    return [fixture["players"] for fixture in club.json["fixtures"] if all(fixture["players"])]


def test_a_fixture_not_played_gives_nothing_and_lets_the_league_end(host):
    club = Club(host, FOUR[:3])
    club.play("Asha", "Ben")
    club.play("Asha", "Cara")
    before, number = club.json, club.number("Ben", "Cara")
    reply = host.post(f"{club.path}/fixtures/{number}/no-result")
    assert (reply.status_code, reply.location) == (303, club.path)
    assert [each["no_result"] for each in club.json["fixtures"]] == [n == number for n in (1, 2, 3)]
    assert (club.json["table"], club.json["winner"]) == (before["table"], "Asha")
    for refused in (club.start(number), club.do(f"fixtures/{number}/walkover", winner="Ben")):
        assert (refused.status_code, "was not played" in refused.words) == (422, True)
    club.do("leave", leaver="Ben")
    assert club.json["table"] == before["table"]
    for _ in range(2):
        club.undo()
    assert club.json == before


def test_not_played_is_refused_in_a_knockout_and_for_a_result(host):
    league, knockout = Club(host), Club(host, format="knockout")
    league.play("Asha", "Ben")
    for refused in (
        league.do("fixtures/1/no-result"),
        knockout.do("fixtures/1/no-result"),
        knockout.do("finish"),
    ):
        assert refused.status_code == 422


def test_a_league_is_finished_now_and_one_undo_reopens_it(host):
    club = Club(host)
    club.play("Ben", "Asha")
    match = club.start(club.number("Cara", "Dev")).location
    before = club.json
    press(host, host.get(f"{club.path}/organise"), "Finish it")
    host.enter(match, tallies((90, 2, 30), (20, 3, 30)))
    assert (club.json["winner"], played(club)["Cara"]) == ("Ben", 0)
    assert club.do("finish").status_code == 422
    club.undo()
    host.post(f"{match}/undo")
    assert club.json == before


def test_a_league_with_nothing_played_has_no_champion(host):
    club = Club(host)
    club.do("finish")
    assert "0 of 6 matches played, and 6 settled as not played" in club.page
    assert "Play-off" not in club.page


def test_none_of_a_struck_players_fixtures_counts(host):
    club = Club(host)
    club.play("Dev", "Asha")
    club.play("Ben", "Dev")
    before = club.json
    club.do("strike", leaver="Dev")
    assert played(club) == {"Asha": 0, "Ben": 0, "Cara": 0}
    assert ("league of 3" in club.page, "0 of 3 matches" in club.page) == (True, True)
    assert club.page.count("Dev was struck out") == 2
    assert "Dev" not in host.get(f"{club.path}/fixtures").words
    assert club.start(club.number("Cara", "Dev")).status_code == 422
    club.undo()
    assert club.json == before


def test_a_league_ends_and_prints_with_two_left_but_no_fewer(host):
    club = Club(host)
    assert [club.do("strike", leaver=name).status_code for name in ("Dev", "Dev", "Cara", "Ben")] == [
        303,
        422,
    ] * 2
    club.play("Ben", "Asha")
    assert club.json["winner"] == "Ben"
    assert {host.get(club.path + page).status_code for page in (".pdf", ".csv", "/share")} == {200}


def test_a_knockout_is_redrawn_until_its_first_match(host):
    club = Club(host, format="knockout")
    club.do("swap", seed0="Ben", seed1="Dev")
    assert draw(club) == [["Asha", "Ben"], ["Dev", "Cara"]]
    club.do("join", newcomer="Eve")
    assert draw(club) == draw(Club(host, ["Asha", "Dev", "Cara", "Ben", "Eve"], format="knockout"))
    club.do("strike", leaver="Asha")
    assert draw(club) == [["Dev", "Eve"], ["Cara", "Ben"]]
    club.start(1)
    for refused in (club.do("swap", seed0="Ben", seed1="Dev"), club.do("join", newcomer="Finn"), club.undo()):
        assert refused.status_code == 422
    assert draw(club) == [["Dev", "Eve"], ["Cara", "Ben"]]


def test_whoever_a_struck_player_knocked_out_goes_through(host):
    club = Club(host, format="knockout")
    club.play("Dev", "Asha")
    club.play("Ben", "Cara")
    club.play("Dev", "Ben")
    club.do("strike", leaver="Dev")
    assert (club.fixture(3)["players"], club.json["winner"]) == (["Asha", "Ben"], None)


@pytest.mark.parametrize("game", ["card-cricket", "ten-wickets"])
def test_a_play_off_is_a_knockout_seeded_from_the_table(host, store, game):
    rules = {"byes_use_ball": "false"} if game == "card-cricket" else {"overs": "", "track_bids": "true"}
    club = Club(host, [*FOUR, "Eve, Jr"], game=game, **rules)
    for winner, loser in (("Eve, Jr", "Asha"), ("Eve, Jr", "Ben"), ("Dev", "Ben")):
        club.do(f"fixtures/{club.number(winner, loser)}/walkover", winner=winner)
    assert "Play-off" not in club.page
    club.do("finish")
    link = re.search('href="([^"]*play-off[^"]*)"', host.get(club.path).text)[1]
    assert "4 players: 3 matches" in host.get(link).words
    cup = Club(host, path=press(host, host.get(link), "Start the competition").location)
    assert draw(cup) == [["Eve, Jr", "Ben"], ["Dev", "Asha"]]
    new, old = Competitions(store).newest()
    assert (new.terms.name, new.terms.rules) == ("Club night play-off", old.terms.rules)


def test_no_match_in_play_can_change_a_league_that_was_finished(host):
    club = Club(host)
    club.play("Cara", "Dev", (21, 2, 30), (20, 3, 30))
    match = club.start(number := club.number("Asha", "Ben"), first="Ben").location
    club.do(f"fixtures/{number}/walkover", winner="Asha")
    club.do("finish")
    host.enter(match, tallies((90, 2, 30), (20, 3, 30)))
    assert (club.json["winner"], club.points["Ben"]) == ("Cara", 0)


def test_what_a_new_draw_leaves_out_is_told(host):
    cup = Club(host, format="knockout")
    match = cup.start(cup.number("Asha", "Dev")).location
    cup.do("fixtures/1/take-out", match=id_of(match))
    (step,) = re.findall('name="step" value="(.*?)"', host.get(f"{cup.path}/organise").text)
    cup.do(f"fixtures/{cup.number('Ben', 'Cara')}/walkover", winner="Ben")
    cup.do("swap", seed0="Asha", seed1="Ben")
    cup.do("undo", step=step)
    assert (
        "no longer counts in Club night. In no fixture, since the draw has changed" in host.get(match).words
    )
    assert "Ben’s walkover is no longer in the draw" in cup.page


STOPS = {
    "Its fixture was settled as not played": ("fixtures/1/no-result", {}),
    "was settled as not played": ("finish", {}),
    "Ben was struck out": ("strike", {"leaver": "Ben"}),
    "a walkover to Asha": ("leave", {"leaver": "Ben"}),
    "a walkover to Ben": ("fixtures/1/walkover", {"winner": "Ben"}),
    "Taken out": ("fixtures/1/take-out", {}),
    "which was deleted": ("delete", {}),
}


@pytest.mark.parametrize("why", STOPS)
def test_a_table_is_told_when_its_match_stops_counting(host, why):
    club, (what, fields) = Club(host), STOPS[why]
    match = club.start(1).location
    host.enter(match, balls("4"))
    stamp = re.search('data-stamp="(.*?)"', host.get(match).text)[1]
    live = f"{match}/live?after=1&stamp={stamp}&now=1"
    assert host.get(live).status_code == 204
    club.do(what, match=id_of(match), **fields)
    assert re.search(f"no longer counts in Club night.*{why}", host.get(live).words)
    club.do("undelete") if what == "delete" else club.undo()
    assert host.get(live).status_code == 204


def test_a_match_whose_putting_in_is_undone_says_that_it_is_out(host):
    club, match = Club(host), host.new_match(entries=balls("4"))
    club.do(f"fixtures/{club.number('Asha', 'Ben')}/put", match=id_of(match))
    assert "no longer counts" not in host.get(match).words
    club.undo()
    assert "no longer counts in Club night. Taken out." in host.get(match).words


def test_a_table_is_told_when_another_match_settles_its_fixture(host):
    club = Club(host)
    match = club.start(1).location
    club.do("fixtures/1/put", match=id_of(host.new_match(entries=balls("4 dec | dec"))))
    assert "Fixture 1 has another match" in host.get(match).words


def test_renaming_into_an_entrant_who_has_not_played_asks_first(host, store):
    Club(host)
    host.new_match(player0="Gita", player1="Hal")
    question = host.post("/player", data={"name": "Gita", "new": "cara"}, follow_redirects=True)
    assert store.summaries.players() == ["Gita", "Hal"]
    press(host, question, "Merge the two")
    assert store.summaries.players() == ["Cara", "Hal"]


def test_two_entrants_merged_while_it_was_deleted_keep_their_results(host):
    club = Club(host)
    club.play("Asha", "Ben")
    club.play("Cara", "Dev")
    before = club.points
    club.do("delete")
    host.post("/player", data={"name": "Asha", "new": "Cara", "merge": "true"})
    host.post("/player", data={"name": "Cara", "new": "Mum"})
    club.do("undelete")
    assert club.points == {name.replace("Cara", "Mum"): points for name, points in before.items()}


def test_a_two_innings_match_in_a_one_innings_bracket_shows_its_totals(host):
    club = Club(host, format="knockout")
    entries = tallies((30, 10, 20), (20, 10, 20), (30, 10, 20), (20, 10, 20))
    club.do("fixtures/1/put", match=id_of(host.new_match(player1="Dev", innings=2, entries=entries)))
    assert re.findall(r"<b>([\d/]+)</b>", host.get(club.path).text) == ["60", "40"]


def test_the_tables_headings_have_spoken_names(host):
    spoken = re.findall('<span class="unseen">(.*?)</span>', host.get(Club(host).path).text)
    assert {"Place", "Played", "Won", "Lost", "Tied", "Points", "Net run rate"} <= set(spoken)
