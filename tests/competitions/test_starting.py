"""Setting a competition up, and starting its fixtures."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.games import GAMES
from tests.competitions.club import FOUR, Club, create, id_of


def test_a_new_league_has_its_fixtures_and_an_empty_table(host):
    club = Club(host, ["Asha", "", "  Ben ", "Cara"], legs=2)
    nothing = {"played": 0, "won": 0, "lost": 0, "tied": 0, "points": 0, "tie_break": 0}
    assert club.json["table"] == [{"player": name} | nothing for name in FOUR[:3]]
    assert club.fixture(1) == {
        "number": 1,
        "round": 1,
        "players": ["Asha", "Ben"],
        "match": None,
        "no_result": False,
    }
    assert club.fixture(4) == {
        "number": 4,
        "round": 4,
        "players": ["Ben", "Asha"],
        "match": None,
        "no_result": False,
    }
    assert club.json["winner"] is None
    assert "Club night" in host.get("/competitions").words


def test_a_bye_is_no_fixture(host):
    club = Club(host, FOUR[:3], format="knockout")
    assert [each["players"] for each in club.json["fixtures"]] == [["Ben", "Cara"], ["Asha", None]]
    assert club.json["table"] == []


@pytest.mark.parametrize(
    ("players", "fields", "message"),
    [
        (["Asha", "Ben", "ASHA"], {}, "“ASHA” is on the list twice"),
        (["Asha", "Ben"], {}, "3 to 64 players, and this list has 2"),
        ([f"P{n}" for n in range(65)], {}, "this list has 65"),
        ([*FOUR, "x" * 41], {}, "at most 40 characters"),
        (FOUR, {"name": "x" * 61}, "at most 60 characters"),
        (FOUR, {"format": "ladder"}, "“format” must be knockout or league"),
        (FOUR, {"legs": "3"}, "from 1 to 2"),
        (FOUR, {"overs": "0"}, "from 1 to 50"),
        (FOUR, {"colour": "red"}, "no rule called “colour”"),
        (FOUR, {"tie_break": "toss"}, "tie-break must be net-run-rate, runs-per-wicket or run-difference"),
        (FOUR, {"game": "ten-wickets", "tie_break": "net-run-rate"}, "must be run-difference"),
    ],
)
def test_bad_input_is_named_and_what_was_typed_is_kept(host, players, fields, message):
    reply = create(host, players, **fields)
    assert reply.status_code == 422
    assert message in reply.words
    assert "\n".join(players) in reply.text
    assert "/c/" not in host.get("/competitions").text


@pytest.mark.parametrize(
    ("size", "fields", "plan"),
    [
        (8, {}, "8 players: 28 matches in 7 rounds, 7 each."),
        (5, {"legs": 2}, "5 players: 20 matches in 10 rounds, 8 each."),
        (6, {"format": "knockout"}, "6 players: 5 matches in 3 rounds, with 2 byes."),
        (4, {"overs": 10}, "Net run rate splits"),
        (4, {"overs": 11}, "Runs per wicket splits"),
        (4, {"overs": 5, "innings": 2}, "Runs per wicket splits"),
    ],
)
def test_the_form_says_what_it_will_come_to(host, size, fields, plan):
    typed = {"players": "\n".join(f"P{n}" for n in range(size)), **fields}
    assert (
        plan in host.post("/competitions/new/card-cricket", data=typed, headers={"HX-Request": "true"}).words
    )


def test_shuffling_keeps_everyone_and_starts_nothing(host):
    names = [f"P{n}" for n in range(30)]
    page = host.post(
        "/competitions/new/ten-wickets", data={"players": "\n".join(names), "shuffle": "true"}
    ).text
    shuffled = page.partition("</textarea>")[0].rpartition(">")[2].split()
    assert shuffled != names
    assert sorted(shuffled) == sorted(names)
    assert "/c/" not in host.get("/competitions").text


def test_a_form_sent_twice_makes_one_competition(host):
    assert create(host, once="a").location == create(host, once="a").location != create(host).location


def test_phones_that_tap_together_land_in_one_match(app, host, store):
    club = Club(host)
    with ThreadPoolExecutor(4) as phones:
        replies = phones.map(lambda _: app.test_client().post(f"{club.path}/fixtures/2"), range(4))
    (match,) = {reply.location for reply in replies}
    assert store.matches.ids() == [id_of(match)] == [club.fixture(2)["match"]]


def test_first_names_who_goes_first(host):
    club = Club(host)
    assert "nobody called “Cara”" in club.start(1, first="Cara").words
    assert host.match(club.start(1, first="ben").location)["players"] == ["Ben", "Asha"]
    assert club.fixture(1)["players"] == ["Ben", "Asha"]


def test_the_rules_and_figures_are_set_once(host, store):
    mine = {"penalties": {"keeper": [{"runs": 77, "card": False}]}}
    store.settings.put_figures("ten-wickets", mine)
    club = Club(host, path=create(host, game="ten-wickets", track_bids="true").location)
    store.settings.put_figures("ten-wickets", {})
    rules = host.match(club.start(1).location)["rules"]
    assert rules["track_bids"]
    assert rules["penalties"]["keeper"] == mine["penalties"]["keeper"]


def test_a_fixture_that_is_not_ready_says_why(host):
    club = Club(host, format="knockout")
    reply = club.start(3)
    assert reply.status_code == 422
    assert "Fixture 3 (Winner of 1 v Winner of 2) is not ready" in reply.words
    assert {club.start(number).status_code for number in (0, 4)} == {404}


def test_a_result_leads_back_to_the_competition(host):
    club = Club(host)
    match = club.play("Asha", "Ben")
    assert "Back to the league" in host.get(match).words
    assert "Rematch" not in host.get(match).words
    assert f'href="{club.path}"' in host.get(f"{match}/card").text
    assert club.start(1).location == match


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("format", ["league", "knockout"])
def test_names_stay_text_on_every_page(host, game, format):
    path = create(host, ["<i>Asha", '"><i>Ben', "Cara"], name="<i>Cup", game=game, format=format).location
    host.post(f"{path}/fixtures/1")
    for page in ("", "/fixtures", "/fixtures/1", "/fixtures/2", "/organise", "/share"):
        text = host.get(path + page).text
        assert "&lt;i&gt;" in text or "\\u003ci\\u003e" in text  # in the page, or in its picture
        assert not any(f"<i>{name}" in text for name in ("Asha", "Ben", "Cup"))
