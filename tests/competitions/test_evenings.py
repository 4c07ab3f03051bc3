"""What happens on a real evening, and undoing it."""

import pytest

from tests.cast import balls
from tests.competitions.club import FOUR, Club, id_of, tallies
from tests.web.routes import hidden_fields, press, save_correction


@pytest.fixture
def club(host):
    return Club(host)


def test_a_late_arrival_meets_everyone_and_plays_next(club):
    club.play("Asha", "Ben")
    before = club.json
    club.do("join", newcomer="Eve")
    assert club.json["fixtures"][:6] == before["fixtures"]
    assert (
        sorted(name for each in club.json["fixtures"][6:] for name in each["players"]) == FOUR + ["Eve"] * 4
    )
    assert "Eve" in club.page.partition('aria-label="Start ')[2].partition('"')[0]
    club.undo()
    assert club.json == before


def test_undoing_an_arrival_keeps_their_match_in_sight(club):
    club.do("join", newcomer="Eve")
    match = club.play("Eve", "Dev")
    club.undo()
    assert f"{match}/card" in club.page
    club.do("join", newcomer="Eve")
    assert club.points["Eve"] == 2


def test_a_refused_arrival_keeps_what_was_typed(host, club):
    reply = club.do("join", newcomer="ASHA")
    assert reply.status_code == 422
    assert "“ASHA” is already in Club night" in reply.words
    assert 'value="ASHA"' in reply.text
    assert "at most 64" in Club(host, [f"P{n}" for n in range(64)]).do("join", newcomer="Eve").words


def test_a_change_sent_twice_is_made_once(club):
    assert {club.do("join", newcomer="Eve", once="same").status_code for _ in range(2)} == {303}
    club.undo()
    assert "Eve" not in club.points


def test_a_stale_key_cannot_start_other_players(club):
    club.do("join", newcomer="Eve")
    seen = hidden_fields(club.phone.get(f"{club.path}/fixtures/7").text)["drawn"]
    club.undo()
    club.do("join", newcomer="Finn")
    assert "Fixture 7 has changed" in club.start(7, drawn=seen).words


def test_whoever_leaves_keeps_their_results_and_gives_walkovers(club):
    club.play("Asha", "Ben")
    before = club.json
    club.do("leave", leaver="Asha")
    assert club.points == {"Asha": 2, "Ben": 0, "Cara": 2, "Dev": 2}
    assert {row["player"]: row["tie_break"] for row in club.json["table"]}["Asha"] == 2
    assert "was a walkover" in club.start(club.number("Asha", "Dev")).words
    club.do("leave", leaver="Cara")
    assert club.points == {"Asha": 2, "Ben": 2, "Cara": 2, "Dev": 4}
    club.undo()
    club.undo()
    assert club.json == before


def test_a_match_in_play_when_its_player_leaves_stays_in_sight(club):
    club.start(1)
    club.do("leave", leaver="Asha")
    assert "Fixture 1 has a walkover" in club.page


def test_a_walkover_is_a_win_that_leaves_the_tie_break_alone(club):
    club.do("fixtures/1/walkover", winner="Ben")
    won = {"player": "Ben", "played": 1, "won": 1, "lost": 0, "tied": 0, "points": 2, "tie_break": 0}
    assert club.json["table"][0] == won
    club.undo()
    club.play("Asha", "Ben")
    assert "already has a result" in club.do("fixtures/1/walkover", winner="Ben").words


def test_an_abandoned_match_is_played_again(host, club):
    first = club.start(1).location
    host.enter(first, [{"type": "abandon"}])
    assert club.fixture(1)["match"] is None
    assert "Abandoned: play it again" in club.page
    host.post(f"{first}/undo")
    assert club.start(1).location == first
    host.enter(first, [{"type": "abandon"}])
    assert club.play("Ben", "Asha") != first
    assert club.points["Ben"] == 2


def test_a_deleted_match_opens_its_fixture_until_it_is_brought_back(host, club):
    match = club.play("Asha", "Ben")
    before = club.json
    host.post(f"{match}/delete")
    assert (club.fixture(1)["match"], club.points["Asha"]) == (None, 0)
    host.post(f"{match}/undelete")
    assert club.json == before


def test_a_correction_flows_through_to_the_table(club):
    club.overturn(club.play("Asha", "Ben"))
    assert (club.points["Asha"], club.points["Ben"]) == (0, 2)


def test_a_match_in_the_book_is_put_in_and_taken_out(host, club):
    match = host.new_match(entries=tallies((9, 1, 6), (10, 0, 6)), player0="ben", player1="Asha", overs=1)
    assert id_of(match) in host.get(f"{club.path}/fixtures/1").text
    assert "needs a match of" in club.do("fixtures/2/put", match=id_of(match)).words
    club.do("fixtures/1/put", match=id_of(match))
    assert club.fixture(1) == {
        "number": 1,
        "round": 1,
        "players": ["Ben", "Asha"],
        "match": id_of(match),
        "no_result": False,
    }
    club.do("fixtures/1/take-out", match=id_of(match))
    assert club.points["Asha"] == 0
    assert "Taken out" in club.page
    assert "Rematch" in host.get(match).words
    club.undo()
    assert club.points["Asha"] == 2


def test_a_fixtures_tally_replaces_a_friendly_tally_of_the_same_game(host, club):
    typed = {"score1": "30/2", "score2": "31/3", "save": "true"}
    host.post("/tally/card-cricket", data=typed | {"player0": "Ben", "player1": "Asha"})
    asked = club.do("fixtures/1/tally", first="Ben", overs1="5", overs2="2", **typed)
    assert [press(host, asked, "It is the same game").status_code for _ in range(2)] == [303, 303]
    assert (club.json["table"][0]["tie_break"], host.get("/history").words.count("on paper")) == (9.5, 1)


def test_a_fixtures_tally_never_replaces_a_match_that_was_scored_in_the_app(host, club):
    scored = host.new_match(entries=balls("4 dec | 1 dec"))
    asked = club.do("fixtures/1/tally", first="Asha", score1="4/0 (0.1)", score2="1/0 (0.1)", save="true")
    assert press(host, asked, "It is the same game").location == f"{scored}/card"
    assert (club.fixture(1)["match"], len(host.match(scored)["entries"])) == (None, 4)


def test_a_game_from_paper_is_tallied_straight_in(host, club):
    typed = {"first": "Ben", "score1": "30/2", "overs1": "5", "score2": "31/4"}
    refused = club.do("fixtures/1/tally", save="true", **typed)
    assert refused.status_code == 422  # net run rate needs the overs of the chase
    assert 'value="31/4"' in refused.text
    typed |= {"overs2": "3.1", "save": "true"}
    assert club.do("fixtures/1/tally", once="a", **typed).location == club.path
    assert club.do("fixtures/1/tally", once="a", **typed).status_code == 303
    assert "It is the same game" in club.do("fixtures/1/tally", **typed).words
    assert "already has a result" in club.do("fixtures/1/tally", **typed | {"score2": "32/4"}).words
    assert club.json["table"][0]["tie_break"] == pytest.approx(31 / (19 / 6) - 6)
    assert host.match(f"/m/{club.fixture(1)['match']}")["players"] == ["Ben", "Asha"]


def test_a_match_cannot_count_for_both_legs(host):
    club = Club(host, legs=2)
    assert "already in fixture 1" in club.do("fixtures/7/put", match=id_of(club.play("Asha", "Ben"))).words


def test_a_match_that_does_not_count_is_played_again(host, club):
    match = club.play("Asha", "Ben")
    host.post(f"{match}/counting", data={"counts": "false"})
    assert "Marked as not counting: play it again" in club.page
    host.post(f"{match}/counting", data={"counts": "true"})
    assert club.points["Asha"] == 2


@pytest.mark.parametrize(("names", "winner"), [(("Ben", "Asha"), "Ben"), (("Ahsa", "Ben"), "Asha")])
def test_the_points_follow_a_correction_of_the_names(host, club, names, winner):
    match = club.play("Asha", "Ben")
    typed = {"player0": names[0], "player1": names[1]}
    save_correction(host, match, host.post(f"{match}/details", data=typed))
    assert tuple(host.match(match)["players"]) == names
    assert club.points[winner] == 2
    assert ("still counts as" in club.page) == ("Ahsa" in names)


@pytest.mark.parametrize("names", [("Cara", "Ben"), ("Ben", "Cara")])
def test_a_match_corrected_to_another_entrant_waits_to_be_put_in_their_fixture(host, club, names):
    match = club.play("Asha", "Ben")
    typed = {"player0": names[0], "player1": names[1]}
    save_correction(host, match, host.post(f"{match}/details", data=typed))
    assert set(club.points.values()) == {0}
    assert "since its players have changed" in club.page
    club.do(f"fixtures/{club.number(*names)}/put", match=id_of(match))
    assert club.points[names[0]] == sum(club.points.values()) == 2


@pytest.mark.parametrize("new", ["Ash", "Asha Rao"])
def test_a_rename_or_a_merge_flows_through_and_is_undone(host, club, new):
    host.new_match(player0="Asha Rao", player1="Gita")
    club.play("Asha", "Ben")
    before = club.json
    renamed = host.post("/player", data={"name": "Asha", "new": new, "merge": "true"}).location
    assert club.points == {new: 2, "Cara": 0, "Dev": 0, "Ben": 0}
    assert new in host.match(club.start(club.number(new, "Dev")).location)["players"]
    assert 'name="step"' not in host.get(f"{club.path}/organise").text
    host.post("/player/undo", data={"name": new, "renaming": renamed.rpartition("=")[2]})
    assert club.json["table"] == before["table"]


def test_two_players_in_one_competition_cannot_be_merged(host, club):
    club.play("Asha", "Ben")
    club.play("Cara", "Dev")
    reply = host.post("/player", data={"name": "Asha", "new": "Cara", "merge": "true"})
    assert "Asha and Cara are both in Club night" in reply.words
    assert host.get("/player?name=Asha").status_code == 200


def test_a_player_who_has_not_played_is_renamed_here(club):
    club.play("Asha", "Ben")
    assert "has matches here" in club.do("rename", old="Asha", new="Ash").words
    assert "already in" in club.do("rename", old="Cara", new="dev").words
    club.do("rename", old="Cara", new="Kara")
    club.do("join", newcomer="Cara")
    assert sorted(club.points) == ["Asha", "Ben", "Cara", "Dev", "Kara"]


def test_a_competition_is_renamed_deleted_and_brought_back(host, club):
    match = club.play("Asha", "Ben")
    club.do("retitle", title="Winter league")
    before = club.json
    club.do("delete")
    assert host.get(club.path).status_code == 404
    assert "Rematch" in host.get(match).words
    assert "Winter league" in host.get("/competitions").words
    club.do("undelete")
    assert club.json == before
