"""A match in a spreadsheet."""

import csv
import io

import pytest

from companion.games.ten_wickets.match import crosses
from companion.games.ten_wickets.sheet import PLACES
from companion.sharing import other_apps
from tests.cast import SHORT_GAME, bonus, cricket, played, random_match, ten_wickets

SHEETS = [
    {"boxes": [27, 12], "crossed": crosses(PLACES[:2])},
    {"boxes": [35], "crossed": crosses(PLACES[:1])},
]
GAMES = {
    "cricket": random_match(cricket(rules={"innings": 2}), 1),
    "abandoned": cricket([*cricket("4 1")["entries"], {"type": "abandon"}]),
    "cricket on paper": cricket([{"type": "tally", "innings": 1, "runs": 40, "wickets": 2}]),
    "wickets only": random_match(ten_wickets(), 2),
    "every bid": random_match(ten_wickets(rules={"track_bids": True}), 3),
    "sheets": ten_wickets([{"type": "tally", "sheets": SHEETS}, bonus(1, 7)]),
    "totals": ten_wickets([{"type": "tally", "totals": [269, 311]}]),
}


def rows_of(written):
    return list(csv.DictReader(io.StringIO(other_apps.entries_csv(played(written)).decode("utf-8-sig"))))


@pytest.mark.parametrize("name", GAMES)
def test_every_run_has_a_row_and_the_totals_are_the_matchs(name):
    match, rows = played(GAMES[name]), rows_of(GAMES[name])
    after_each = {int(row["Entry"]): [int(row["Asha’s total"]), int(row["Ben’s total"])] for row in rows}
    assert after_each == {n: match.game.score(state)["totals"] for n, state in enumerate(match.history) if n}
    summed = [sum(int(row["Runs"]) for row in rows if row["Scored by"] == player) for player in match.players]
    assert summed == match.score["totals"]
    assert not [cell for row in rows for cell in row.values() if set(cell) & set("[{")]


def test_ten_wickets_names_its_players_and_each_penalty():
    take, *_ = rows = rows_of(ten_wickets(SHORT_GAME))
    assert list(take.values())[2:] == ["Ben", "Opener", "27", "Opener 1", "Asha", "27", "27", "0"]
    penalties = [row["Runs"] for row in rows if row["What happened"].startswith("Penalty to Asha")]
    assert penalties == ["40", "30", "30", "30", "30", "25", "20", "20"]


def test_cricket_says_which_ball_and_batter():
    rows = rows_of(cricket("1 w C", teams=[["Rohit", "Virat"], []]))
    assert [[row[name] for name in ("Over", "Ball", "Batter", "Extras", "How out")] for row in rows] == [
        ["1", "1", "Rohit", "", ""],
        ["1", "2", "Virat", "1", ""],
        ["1", "2", "Virat", "", "caught"],
    ]
