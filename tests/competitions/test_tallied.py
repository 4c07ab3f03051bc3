"""Paper games in a competition, and the limit of overs that a tally only guessed."""

import pytest

from tests.competitions.club import Club, id_of
from tests.web.routes import Form, save_correction

TALLY = "/tally/card-cricket"
GAME = {"score1": "80 all out", "overs1": "9.2", "score2": "81/6", "overs2": "9"}


def tallied(host, **typed):
    sent = {"player0": "Asha", "player1": "Ben", "save": "true"} | GAME | typed
    return host.post(TALLY, data=sent).location.removesuffix("/card")


def put_in(club, match):
    club.do(f"fixtures/{club.number('Asha', 'Ben')}/put", match=id_of(match))
    return club.page


def rate(club):
    return next(row["tie_break"] for row in club.json["table"] if row["player"] == "Ben")


@pytest.mark.parametrize(
    ("typed", "wanted", "said"),
    [
        ({}, 1, "Its tally gave no limit, so it counts as 10 overs."),
        ({"overs": "10"}, 1, "was put in.<"),
        ({"overs": "25"}, 5.8, "It is a match of 25 overs, but Club night plays 10 overs."),
        ({"overs1": "9.2/20"}, 5, "a match of 20 overs, but"),
        ({"overs1": "12"}, 1, "an innings of 72 balls, longer than the 10 overs"),
    ],
)
def test_a_guess_gives_way_to_the_league_and_another_length_is_told(host, typed, wanted, said):
    club = Club(host, overs=10)
    assert said in put_in(club, tallied(host, **typed))
    assert rate(club) == pytest.approx(wanted)


def test_a_guess_is_still_one_after_a_correction_and_in_a_file(host):
    club, match = Club(host, overs=10), tallied(host)
    put_in(club, match)
    form = Form(host.get(f"{TALLY}?match={id_of(match)}"), "See what changes")
    save_correction(host, match, form.press(host, "See what changes", score2="81/5"))
    exported = host.get(f"{match}.json").json
    assert (rate(club), exported["version"], exported["matches"][0]["guessed"]) == (1, 3, ["overs"])
    host.load(exported["matches"][0] | {"id": "copy", "started": "2020-01-01T10:00:00Z"})
    assert host.match("/m/copy")["guessed"] == ["overs"]
    assert "25 overs" not in host.get(match).words.partition("<dialog")[0]
    assert "guessed" not in host.match(host.post(f"{match}/next").location)


@pytest.mark.parametrize("undos", [0, 1])
def test_a_guess_blocks_no_correction(host, undos):
    match = tallied(host, score1="40/2", overs1="5", score2="30/3", overs2="5")
    for _ in range(undos):
        host.post(f"{match}/undo")
    form = Form(host.get(f"{TALLY}?match={id_of(match)}"), "See what changes")
    save_correction(host, match, form.press(host, "See what changes", overs1="8", score2="30/3"))
    assert host.match(match)["score"]["innings"][0]["balls"] == 48


@pytest.mark.parametrize(("overs", "wanted"), [("20", 5), ("25", 5.8), ("", 1)])
def test_a_limit_that_is_typed_later_is_a_fact(host, overs, wanted):
    club, match = Club(host, overs=10), tallied(host)
    put_in(club, match)
    form = Form(host.get(f"{match}/details"), "See what changes")
    assert form.fields["overs"] == ""
    save_correction(host, match, form.press(host, "See what changes", overs=overs, byes_use_ball="false"))
    assert rate(club) == pytest.approx(wanted)


def test_a_score_out_of_other_overs_than_the_fixtures_is_refused(host):
    reply = host.post(f"{Club(host, overs=10).path}/fixtures/1/tally", data=GAME | {"overs1": "9.2/20"})
    assert "is out of 20 overs, but this match is of 10" in reply.words


def test_tally_another_stays_in_the_competition(host):
    club = Club(host, overs=10)
    host.post(f"{club.path}/fixtures/1/tally", data=GAME | {"save": "true"})
    for page in (club.path, f"/m/{club.fixture(1)['match']}/card"):
        assert f'href="{club.path}/tally">Tally another' in host.get(page).text
    again = host.get(f"{club.path}/fixtures/1/tally", follow_redirects=True).words
    assert "Saving corrects that." in again and f'name="score1" value="{GAME["score1"]}"' in again
    offered = host.get(f"{club.path}/tally").text
    assert [f"/fixtures/{number}/tally" in offered for number in (1, 2, 6)] == [False, True, True]
