"""A result: who won, where it leaves the players, what is announced, and what Share sends."""

import json
import re

import pytest

from companion.store.table_key import TableKey
from tests.cast import SHORT_GAME, balls, bonus, cricket
from tests.competitions.club import Club
from tests.web.scoring.test_cricket_board import board, text

FIRST_WINS, SECOND_WINS, TIE = balls("4 dec | 1 dec"), balls("1 dec | 4"), balls("dec | dec")


def picture(page):
    return json.loads(re.search(r"data-picture='([^']*)'", page.text)[1])


@pytest.mark.parametrize(
    ("notation", "rules", "said"),
    [
        ("6 4 . . . . | 1 B . . . .", {"overs": 1}, "Asha won by 9 runs Asha 10/0 1 over Ben 1/1 1 over"),
        ("1" + " B" * 10 + "| 2", {}, "Ben won by 10 wickets Asha 1 all out, 1.5 overs Ben 2/0 0.1 overs"),
        (
            "4" + " B" * 10 + " | 6 6 C dec | 2 dec",
            {"innings": 2},
            "Ben won by an innings and 6 runs Asha 6 4 & 2/0d Ben 12/1 declared",
        ),
    ],
)
def test_a_result_leads_with_who_won_and_both_scores(host, notation, rules, said):
    result = board(host, host.new_match(entries=balls(notation), **rules))
    assert said in text(result)
    assert result.text.index("who-won") < result.text.index('class="chart"') < result.text.index("Rematch")


def test_ten_wickets_leads_in_the_same_way(host):
    result = board(host, host.new_match("ten-wickets", SHORT_GAME))
    assert "Ben won by 42 runs Asha 269 took 1 wicket Ben 311 took 2 wickets" in text(result)
    assert 'class="chart"' in result.text


def test_two_players_are_counted_today_and_in_all(host):
    old = {"players": ["BEN", "asha"], "started": "2020-03-01T12:00:00Z"}
    host.load(*(cricket(FIRST_WINS, id=f"old{n}", **old) for n in range(3)))
    host.new_match(entries=FIRST_WINS, player1="Cara")
    host.new_match("ten-wickets", SHORT_GAME)
    host.post(f"{host.new_match(entries=SECOND_WINS)}/counting?counts=false")
    host.new_match(entries=TIE)
    said = text(board(host, host.new_match(entries=FIRST_WINS)))
    assert "Asha leads 1–0 today, with 1 tied Ben leads 3–1 in all, with 1 tied" in said
    assert "BEN led 3–0 that day" in text(board(host, "/m/old0"))


def test_a_contests_result_shows_the_contest(host):
    said = text(board(host, host.new_match(entries=SECOND_WINS, contest=3)))
    assert "Ben leads the contest 1–0 Match 1 of 3" in said
    assert "in all" not in said


@pytest.mark.parametrize(
    ("format", "said"), [("league", "Asha 1st, Dev 4th"), ("knockout", "Asha goes through")]
)
def test_a_fixtures_result_shows_the_competition(host, format, said):
    assert f"{said} Club night" in text(board(host, Club(host, format=format).play("Asha", "Dev")))


def test_a_watcher_is_shown_no_other_match(host, store):
    path = host.new_match(entries=FIRST_WINS)
    said = text(host.get(f"/watch{path[2:]}/{TableKey.of(store).watching(path[3:])}"))
    assert ("Asha won by 3 runs" in said, "in all" in said) == (True, False)


def past(host, matches, notation="4 dec | 1 dec"):
    host.load(
        *(cricket(notation, id=f"old{n}", started=f"2020-03-0{n + 1}T12:00:00Z") for n in range(matches))
    )


@pytest.mark.parametrize(("matches", "is_announced"), [(1, False), (4, False), (5, True)])
def test_a_record_needs_five_matches_behind_it(host, matches, is_announced):
    past(host, matches)
    record = "A record: Asha’s 6 is the highest innings in matches of 25 overs, beating 4."
    path = host.new_match(entries=balls("6"))
    assert (record in text(board(host, path))) == is_announced
    host.enter(path, balls("dec | dec"))  # which is the biggest win and the best over too
    for page in (board(host, path), host.get(f"{path}/card")):
        assert (record in text(page), text(page).count("A record")) == (is_announced, is_announced)


@pytest.mark.parametrize(
    "notation",
    [
        "2 dec | 1 dec",  # the closest win
        "B " * 10 + "| 1",  # the lowest innings
    ],
)
def test_only_a_good_record_is_announced(host, notation):
    past(host, 5, "6 " + "B " * 10 + "| 1 dec")
    assert "A record" not in text(board(host, host.new_match(entries=balls(notation))))


def test_the_losers_record_does_not_compete_with_the_result(host):
    past(host, 5, "6 . . . . . 6 . . . . . 6 dec | dec")
    assert "A record" not in text(board(host, host.new_match(entries=balls("6 . . . . . 4 dec | 4 4 dec"))))


def test_a_record_beats_the_record_and_not_the_losers_score(host):
    past(host, 5)
    said = text(board(host, host.new_match(entries=balls("6 dec | 4 4"))))
    assert "Ben’s 8 is the highest innings in matches of 25 overs, beating 4." in said


def test_no_milestone_competes_with_the_result(host):
    assert "Fifty" not in text(board(host, host.new_match(entries=balls("6 " * 8 + "dec |" + " 6" * 9))))


def test_ten_wickets_has_its_records_too(host):
    for _ in range(5):
        host.new_match("ten-wickets", SHORT_GAME)
    path = host.new_match("ten-wickets", [*SHORT_GAME[:-1], bonus(1, 60)])
    assert "A record: Ben’s 362 is the highest total yet, beating 311." in text(board(host, path))


@pytest.mark.parametrize(("game", "entries"), [("card-cricket", FIRST_WINS), ("ten-wickets", SHORT_GAME)])
def test_share_holds_the_result_the_scores_the_chart_and_four_lines(host, game, entries):
    name = "<b>'A&\""
    path = host.new_match(game, entries, player0=name)
    shared = picture(board(host, path))
    assert shared == picture(host.get(f"{path}/card"))
    assert [side[0] for side in shared["sides"]] == [name, "Ben"]
    assert [line["side"] for line in shared["chart"]["lines"]] == [0, 1]
    lines = shared["text"].splitlines()
    assert (len(lines), lines[0], " won by " in lines[0]) == (4, shared["headline"], True)


def test_a_contest_shares_its_standing(host):
    contest = host.match(host.new_match(entries=SECOND_WINS, contest=3))["contest"]["id"]
    shared = picture(host.get(f"/contest/{contest}"))
    assert shared["text"].splitlines()[:2] == ["Ben leads the contest 1–0", "Ben v Asha"]
    assert shared["sides"] == [["Asha", "0", ""], ["Ben", "1", ""]]  # each on their side of the board
    assert shared["rows"] == [["1", "Ben won by 10 wickets", ""]]


@pytest.mark.parametrize(
    ("format", "players", "first", "rows"),
    [
        ("league", 4, ["1", "P0", "2 pts"], 4),
        ("league", 20, ["1", "P0", "2 pts"], 16),
        ("knockout", 4, ["", "P0 beat P3", "Semi-final"], 2),
    ],
)
def test_a_competition_shares_its_standing(host, format, players, first, rows):
    club = Club(host, [f"P{n}" for n in range(players)], format=format)
    club.play("P0", "P3")
    shared = picture(host.get(f"{club.path}/share"))
    assert (shared["rows"][0], len(shared["rows"])) == (first, rows)
    assert len(shared["text"].splitlines()) == 4


def test_a_count_is_said_once_when_today_is_all_that_there_is(host):
    said = text(board(host, host.new_match(entries=FIRST_WINS)))
    assert said.count("Asha leads 1–0") == 1 and "in all" not in said


def test_the_charts_key_names_each_innings(host):
    path = host.new_match(entries=balls("4 dec | 1 dec | 1 dec | 1 dec"), innings=2)
    assert "Asha 1st Asha 2nd Ben 1st Ben 2nd" in text(board(host, path))
