"""Going through, playing again, and a correction that comes too late."""

import pytest

from tests.competitions.club import FOUR, Club, id_of
from tests.sharing.test_printing import words

EIGHT = [*FOUR, "Eve", "Finn", "Gita", "Hal"]


@pytest.fixture
def cup(host):
    return Club(host, format="knockout")


@pytest.fixture
def upset(cup):
    """Asha has won the final, and then Dev turns out to have won their semi-final."""
    semi = cup.play("Asha", "Dev")
    cup.play("Ben", "Cara")
    final = cup.play("Asha", "Ben")
    assert cup.json["winner"] == "Asha"
    cup.overturn(semi)
    return semi, final


def test_a_tie_is_played_again(cup):
    tied = cup.play("Asha", "Dev", (9, 1, 30), (9, 2, 30))
    assert "Tied: play it again" in cup.phone.get(tied).words
    assert cup.fixture(3)["players"] == [None, None]
    assert cup.play("Dev", "Asha") != tied
    assert cup.fixture(3)["players"] == ["Dev", None]
    assert f"{tied}/card" in cup.page


def test_a_correction_before_the_next_round_just_flows_through(cup):
    cup.overturn(cup.play("Asha", "Dev"))
    assert cup.fixture(3)["players"] == ["Dev", None]
    assert "Follow the correction" not in cup.page


def test_a_late_correction_is_told_and_nothing_moves_until_the_organiser_chooses(cup, upset):
    semi, final = upset
    assert "Fixture 1 (Asha v Dev) is now won by Dev, but Asha has already begun fixture 3" in cup.page
    assert "The organiser must choose" in cup.phone.get(semi).words
    assert cup.fixture(3) == {
        "number": 3,
        "round": 2,
        "players": ["Asha", "Ben"],
        "match": id_of(final),
        "no_result": False,
    }
    assert cup.json["winner"] is None


def test_the_organiser_keeps_the_bracket_as_played(cup, upset):
    cup.do("fixtures/3/keep", player="Asha")
    assert cup.json["winner"] == "Asha"
    assert "went on from fixture 1 by the organiser’s choice" in cup.page
    assert "The organiser kept in Asha" in words(cup.phone.get(f"{cup.path}.pdf").data)
    assert "settled already" in cup.do("fixtures/3/follow", player="Asha").words
    cup.undo()
    assert "Follow the correction" in cup.page


def test_the_organiser_follows_the_correction_and_no_match_is_dropped(cup, upset):
    _, final = upset
    cup.do("fixtures/3/follow", player="Asha")
    assert cup.fixture(3) == {
        "number": 3,
        "round": 2,
        "players": ["Dev", "Ben"],
        "match": None,
        "no_result": False,
    }
    assert f"{final}/card" in cup.page
    assert cup.phone.match(final)["score"]["finished"]
    cup.play("Dev", "Ben")
    assert cup.json["winner"] == "Dev"


def test_deleting_an_earlier_match_asks_too_and_bringing_it_back_answers(host, cup):
    semi = cup.play("Asha", "Dev")
    cup.play("Ben", "Cara")
    cup.start(3, first="Ben")
    host.post(f"{semi}/delete")
    assert "Fixture 1 (Asha v Dev) no longer has a winner, but Asha has already begun" in cup.page
    host.post(f"{semi}/undelete")
    assert "Follow the correction" not in cup.page


def test_rounds_beyond_a_doubt_wait_and_following_it_reopens_them_all(host):
    cup = Club(host, EIGHT, format="knockout")
    opener = cup.play("Asha", "Hal")
    for pair in ("Dev Eve", "Ben Gita", "Cara Finn", "Asha Dev", "Ben Cara"):
        cup.play(*pair.split())
    cup.overturn(opener)
    assert "a correction changed an earlier round" in cup.start(7).words
    cup.do("fixtures/5/keep", player="Asha")
    cup.play("Asha", "Ben")
    cup.undo()
    cup.do("fixtures/5/follow", player="Asha")
    assert [each["players"] for each in cup.json["fixtures"][4:]] == [
        ["Hal", "Dev"],
        ["Ben", "Cara"],
        [None, "Ben"],
    ]
    assert "Follow the correction" not in cup.page


def test_whoever_leaves_gives_way_once_their_opponent_is_known(host):
    cup = Club(host, FOUR[:3], format="knockout")
    cup.do("leave", leaver="Asha")
    assert cup.json["winner"] is None
    cup.play("Cara", "Ben")
    assert cup.json["winner"] == "Cara"
    assert "2,Final,Asha,Cara,,,Cara,Walkover to Cara" in host.get(f"{cup.path}.csv").text
