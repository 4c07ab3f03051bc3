"""Setting a match up, and naming its batters then or later."""

import re

import pytest

from tests.cast import balls, cricket
from tests.web.routes import Form, press

INDIA, ENGLAND = ["Mandhana", "Verma"], ["Root", "Stokes", "Brook"]
ELEVENS = {"team0": "Mandhana, Verma", "team1": "1. Root\n2. Stokes\n3. Brook"}


def teams(store, path):
    return [list(team) for team in store.matches.get(path.removeprefix("/m/")).setup.teams]


def fields(page):
    return Form(page, "<form").fields


def test_elevens_reach_the_score_the_board_and_the_scorecard(host):
    path = host.new_match(entries=balls("4 1 C"), **ELEVENS)
    assert [each["name"] for each in host.match(path)["score"]["innings"][0]["batters"]] == [*INDIA, None]
    assert '<bdi translate="no">Mandhana</bdi> <b>5</b> (2)' in host.get(path).words
    assert "1-5 (Verma, 0.3 ov)" in host.get(f"{path}/card").words


def test_each_players_last_eleven_is_offered_in_either_seat(host, store):
    host.new_match(**ELEVENS)
    form = fields(host.get("/new/card-cricket"))
    swapped = fields(host.get("/new/card-cricket", query_string=form | {"order": "swap"}))
    assert teams(store, host.post("/matches", data=swapped).location) == [ENGLAND, INDIA]
    renamed = fields(host.get("/new/card-cricket")) | {"player0": "Carl", "player1": "BEN"}
    assert teams(store, host.post("/matches", data=renamed).location) == [[], ENGLAND]


def test_a_script_gets_only_the_elevens_that_it_sends(host, store):
    host.new_match(**ELEVENS)
    assert teams(store, host.new_match()) == [[], []]
    assert "Stokes" in host.get("/new/card-cricket").text


def test_an_eleven_that_is_cleared_is_forgotten(host):
    host.new_match(**ELEVENS)
    host.post("/matches", data=fields(host.get("/new/card-cricket")) | {"team1": ""})
    form = fields(host.get("/new/card-cricket"))
    assert (form["team0"], form["team1"]) == ("1. Mandhana\n2. Verma", "")


def test_a_rematch_keeps_each_eleven_with_its_player(host, store):
    path = host.new_match(entries=balls("dec | 1"), **ELEVENS)
    assert teams(store, host.post(f"{path}/next").location) == [ENGLAND, INDIA]


def test_twelve_names_are_refused_and_kept(host):
    reply = host.post("/matches", data={"game": "card-cricket", "player1": "Ben", "team1": "Root," * 12})
    assert reply.status_code == 422
    assert "Check Ben’s batters" in reply.words and fields(reply)["team1"] == "Root," * 12


def test_ten_wickets_has_no_elevens(host):
    assert host.post("/matches", data={"game": "ten-wickets", "team0": "Root"}).status_code == 422
    assert host.get(f"{host.new_match('ten-wickets')}/elevens").status_code == 404


def test_two_phones_each_name_a_side_later(host, store):
    path = host.new_match(entries=balls("4"))
    form = fields(host.get(f"{path}/elevens"))
    for name, pasted in ELEVENS.items():
        assert host.post(f"{path}/elevens", data=form | {name: pasted}).location == path
    assert teams(store, path) == [INDIA, ENGLAND]
    assert "Stokes" in host.get("/new/card-cricket").text
    stale = host.post(f"{path}/elevens", data=form | {"team0": "Kaur"})
    assert stale.status_code == 409 and "now Mandhana, Verma" in stale.words
    host.post(f"{path}/elevens", data=fields(stale))
    assert teams(store, path) == [["Kaur"], ENGLAND]


def test_a_contests_averages_follow_the_player_and_the_name(host):
    first = host.new_match(entries=balls("6 4 B dec | 1 dec"), contest=3, **ELEVENS)
    second = host.post(f"{first}/next").location
    host.post(f"{second}/elevens", data={"team0": ELEVENS["team1"], "team1": "Verma, mandhana"})
    host.enter(second, balls("6 dec | 1 4 dec"))
    page = re.sub(r"<[^>]+>", " ", host.get(first.replace("/m/", "/contest/")).words)
    ashas, bens = " ".join(page.split()).split("Batting averages")[1:]
    assert "mandhana 2 1 14 10 14.0 350.0" in ashas
    assert "Root 2 2 7 6* – 350.0" in bens


def test_reloading_a_toss_shows_the_same_side(host):
    def winner(coin):
        page = host.get(f"/new/card-cricket?order=toss&coin={coin}").words
        return re.search(r"<bdi[^>]*>([^<]*)</bdi> won the toss", page)[1]

    tosses = list(map(winner, range(12)))
    assert tosses == list(map(winner, range(12))) and len(set(tosses)) == 2


def test_back_and_start_before_a_ball_puts_the_same_match_right(host, store):
    path = host.new_match(once="x")
    assert host.new_match(once="x", overs=5, player1="Benji") == path
    assert (host.match(path)["rules"]["overs"], host.match(path)["players"]) == (5, ["Asha", "Benji"])
    assert len(store.matches.ids()) == 1
    assert host.new_match(once="x", player0="Carl", player1="Dee") != path


def test_back_and_start_in_play_asks_which_match(host, store):
    path = host.new_match(once="x", entries=balls("4"))
    reply = host.post("/matches", data={"game": "card-cricket", "player0": "Asha", "once": "x"})
    assert (
        reply.status_code == 409 and 'Carry on with your match<small translate="no">Asha 4/0' in reply.words
    )
    assert len(store.matches.ids()) == 1
    assert press(host, reply, "Start another match").location not in (path, None)


def test_back_and_start_after_the_result_begins_a_new_match(host):
    path = host.new_match(once="x", entries=balls("dec | 1"))
    assert host.new_match(once="x") == host.new_match(once="x") != path


@pytest.mark.parametrize(
    ("game", "switch"), [("card-cricket", "byes_use_ball"), ("ten-wickets", "forced_take_counts")]
)
def test_set_up_shows_a_remembered_rule_that_is_not_the_default(host, game, switch):
    host.new_match(game, **{switch: "true"})
    assert "<details open>" not in host.get(f"/new/{game}").text
    host.new_match(game, **{switch: "false"})
    assert "<details open>" in host.get(f"/new/{game}").text


def test_rules_opened_from_a_match_are_that_matchs(host):
    match_id = host.new_match(overs=5).removeprefix("/m/")
    page = host.get(f"/rules/card-cricket?match={match_id}").words
    assert "up to 5 overs" in page and f"rules.pdf?match={match_id}" in page
    assert "5 overs" in host.get(f"/how-to-play/card-cricket?match={match_id}").words
    assert "up to 25 overs" in host.get("/rules/card-cricket").words


def test_two_who_meet_again_in_an_evening_keep_their_sides(host, store):
    host.load(cricket("4", players=["Asha", "Cy"], started="2020-01-01T19:00:00Z"))
    pairs = [("Asha", "Ben"), ("Cy", "Asha"), ("ben", "Asha"), ("Ben", "Asha"), ("Asha", "Ben")]
    paths = [host.new_match(player0=first, player1=second) for first, second in pairs]
    assert [store.matches.get(path[3:]).setup.sides[0] for path in paths] == [0, 0, 1, 1, 0]
