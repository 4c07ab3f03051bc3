"""Points, tie-breaks and places, against sums done by hand."""

import pytest

from companion.competitions.storage import Competitions
from tests.cast import SHORT_GAME
from tests.competitions.club import FOUR, Club, create

# A made-up group of five overs a side. The three tie-breaks give three different orders.
GROUP = [
    ("Asha", "Ben", (40, 3, 30), (22, 10, 19)),
    ("Cara", "Dev", (18, 10, 24), (19, 1, 11)),
    ("Ben", "Cara", (35, 5, 30), (30, 6, 30)),
    ("Dev", "Asha", (27, 4, 30), (28, 2, 21)),
    ("Cara", "Asha", (44, 2, 30), (31, 10, 27)),
    ("Ben", "Dev", (33, 7, 30), (34, 8, 29)),
]


def group(host, **fields):
    club = Club(host, **fields)
    for match in GROUP:
        club.play(*match)
    return club


def figures(club):
    return [(row["player"], row["points"], pytest.approx(row["tie_break"])) for row in club.json["table"]]


def test_net_run_rate_charges_a_side_that_is_all_out_with_all_its_overs(host):
    club = group(host)
    assert figures(club) == [
        ("Asha", 4, 99 / 13.5 - 93 / 15),
        ("Dev", 4, 80 / (70 / 6) - 79 / 13.5),
        ("Ben", 2, 90 / 15 - 104 / (89 / 6)),
        ("Cara", 2, 92 / 15 - 85 / (71 / 6)),
    ]
    assert club.json["winner"] == "Asha"
    assert "Asha is the champion" in club.page
    assert "+1.133" in club.page
    assert 'Champion of <bdi translate="no">Club night' in host.get("/player?name=asha").words
    assert "Champion" not in host.get("/player?name=Dev").words


def test_runs_per_wicket(host):
    assert figures(group(host, tie_break="runs-per-wicket")) == [
        ("Dev", 4, (80 / 13) / (79 / 19)),
        ("Asha", 4, (99 / 15) / (93 / 16)),
        ("Cara", 2, (92 / 18) / (85 / 16)),
        ("Ben", 2, (90 / 22) / (104 / 17)),
    ]


def test_run_difference(host):
    table = figures(group(host, tie_break="run-difference"))
    assert table == [("Asha", 4, 6), ("Dev", 4, 1), ("Cara", 2, 7), ("Ben", 2, -14)]


def test_no_wickets_or_no_runs_count_as_one(host):
    club = Club(host, tie_break="runs-per-wicket")
    club.play("Asha", "Ben", (30, 0, 30), (0, 10, 10))
    assert figures(club)[0] == ("Asha", 2, 300)


def test_ten_wickets_goes_by_the_difference_in_totals(host):
    club = Club(host, path=create(host, game="ten-wickets").location)
    match = club.start(1).location
    host.enter(match, SHORT_GAME)
    asha, ben = host.match(match)["score"]["totals"]
    assert {row["player"]: row["tie_break"] for row in club.json["table"]}["Ben"] == ben - asha != 0


def test_a_tie_is_a_point_each_and_equals_share_the_place_and_the_title(host):
    club = Club(host, FOUR[:3])
    club.play("Asha", "Ben", (20, 1, 30), (20, 5, 30))
    club.play("Asha", "Cara")
    club.play("Ben", "Cara")
    assert club.points == {"Asha": 3, "Ben": 3, "Cara": 0}
    assert club.json["winner"] is None
    assert "Asha and Ben share the title" in club.page
    assert club.page.count("<td>1=</td>") == 2
    assert "<td>3</td> <th" in club.page
    assert "Joint champion" in host.get("/player?name=Ben").words


def test_a_tally_without_its_overs_is_pointed_out(host):
    club = Club(host)
    club.play("Asha", "Ben", (20, 10, None), (21, 3, None))
    assert figures(club)[0] == ("Ben", 2, 1 / 5)
    assert "was tallied without its overs" in club.page


def test_the_table_shares_as_a_spreadsheet(host):
    club = Club(host, ["=Asha", "Ben", "Cara"])
    club.play("=Asha", "Ben")
    assert host.get(f"{club.path}.csv").data.decode("utf-8-sig").splitlines() == [
        "Place,Player,Played,Won,Lost,Tied,Points,Net run rate",
        "1,'=Asha,1,1,0,0,2,2",
        "2,Cara,0,0,0,0,0,0",
        "3,Ben,1,0,1,0,0,-2",
    ]


def test_a_competition_is_worked_out_again_only_when_it_has_changed(host, store):
    club, other = Club(host), Club(host, name="Another")
    match = club.play("Asha", "Ben")

    def worked_out():
        return Competitions(store).get(club.path[3:])

    before = worked_out()
    other.play("Asha", "Ben")
    assert worked_out() is before
    host.post(f"{match}/counting", data={"counts": "false"})
    assert (len(before.settled), len(worked_out().settled)) == (1, 0)
