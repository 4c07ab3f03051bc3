"""What set-up and home remember of each game."""

import re

import pytest

from tests.cast import SHORT_GAME, balls
from tests.competitions.club import Club

WON = balls("4 dec | 1 dec")


def names(page):
    return re.findall(r'name="player\d" value="([^"]*)"', page.text)


def again(host, words):
    """Presses the key on the home page, and gives the match that it reaches."""
    forms = re.findall(r'<form method="post" action="([^"]*)"(.*?)</form>', host.get("/").words)
    [action] = [action for action, inside in forms if words in inside]
    return host.match(host.post(action).location)


@pytest.mark.parametrize("page", ["new", "tally"])
def test_each_game_offers_its_own_pair(host, page):
    host.new_match("ten-wickets", player0="Sam", player1="Priya")
    host.new_match(player0="Sam", player1="Mia")
    Club(host).start(1)
    assert names(host.get(f"/{page}/ten-wickets")) == ["Sam", "Priya"]
    assert names(host.get(f"/{page}/card-cricket")) == ["Sam", "Mia"]


def test_choices_are_remembered_but_not_a_contests_length_or_a_blank_name(host):
    host.new_match(overs=7, contest=3, player0="", player1="")
    page = host.get("/new/card-cricket")
    assert 'name="overs" value="7"' in page.words and 'name="contest" value="1"' in page.words
    assert names(page) == ["", ""]


def test_home_starts_each_pair_again_on_their_terms(host):
    host.new_match("ten-wickets", SHORT_GAME, player0="Sam", player1="Priya")
    host.new_match(entries=WON, overs=5, player0="Sam", player1="Mia")
    assert re.findall(r"\w+ leads 1–0", host.get("/").words) == ["Sam leads 1–0", "Priya leads 1–0"]
    match = again(host, "Sam v Mia again")
    assert (match["players"], match["rules"]["overs"], match["entries"]) == (["Mia", "Sam"], 5, [])
    assert "Mia again" not in host.get("/").words and "Sam leads 1–0" in host.get("/").words
    assert again(host, "Sam v Priya again")["game"] == "ten-wickets"
    assert "goes first" not in host.get("/").words


def test_a_league_stands_above_the_games_while_it_runs(host):
    club = Club(host)
    page = host.get("/").text
    assert page.index(f'href="{club.path}"') < page.index("Ten Wickets</h2>")
    for number in range(1, 7):
        host.post(f"{club.path}/fixtures/{number}/no-result")
    assert club.path not in host.get("/").text


def test_house_figures_are_said_above_the_names_before_a_games_first_match(host):
    host.new_match()
    first, later = host.get("/new/ten-wickets").words, host.get("/new/card-cricket").words
    assert first.count("house figures") == later.count("house figures") == 1
    assert first.index("Put in the real ones") < first.index('name="player0"')
    assert later.index("house figures") > later.index("Start the match")


@pytest.mark.parametrize(("form", "key"), [("/competitions/new", "Start the comp"), ("/tally", "Save as a")])
def test_house_figures_are_said_before_a_first_competition_or_tally_too(host, form, key):
    host.new_match()
    first = host.get(f"{form}/ten-wickets").words
    assert first.index("Put in the real ones") < first.index(key)
    assert "Put in the real ones" not in host.get(f"{form}/card-cricket").words


def test_a_tally_that_guessed_its_overs_leaves_the_length_that_was_chosen(host):
    host.new_match(entries=WON, overs=5)
    tally = {"player0": "Asha", "player1": "Ben", "score1": "120/4", "score2": "100/10", "save": "true"}
    host.post("/tally/card-cricket", data=tally)
    assert again(host, "Asha v Ben again")["rules"]["overs"] == 5
