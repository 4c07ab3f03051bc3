"""What versions 2 and 3 stored opens whole. test_backups.py has version 1, and its migration."""

import shutil
from contextlib import closing

import pytest
from msgspec import json

from companion.actions import elevens
from companion.competitions.storage import Competitions
from companion.games import GAMES
from companion.matches.log import Undo
from companion.store import Store
from companion.transfer import export_import
from companion.transfer.set_aside import SetAside
from companion.web import create_app
from tests.competitions.club import Club
from tests.conftest import Phone
from tests.store.mishaps import FIXTURES

WANTED = json.decode((FIXTURES / "version-2-scores.json").read_bytes())
COMPETITIONS = ("dbc6bbe34529", "5afc1456996e", "f61bc6a24f7f")


def check_competitions(store):
    phone = Phone(create_app(store))
    for path, wanted in WANTED["competitions"].items():
        fixtures = [fixture | {"no_result": False} for fixture in wanted["fixtures"]]
        assert (wanted | {"fixtures": fixtures}).items() <= phone.get(f"{path}.json").json.items()


@pytest.mark.parametrize("kind", ["db", "json"])
def test_version_2_opens_whole(tmp_path, kind):
    if kind == "db":
        shutil.copy(FIXTURES / "version-2.db", tmp_path / "companion.db")
    with closing(Store(tmp_path)) as store:
        if kind == "json":
            export_import.import_file(store, (FIXTURES / "version-2.json").read_bytes())
        matches = {each: store.matches.get(each) for each in store.matches.ids()}
        assert {each: [match.verdict, match.headline] for each, match in matches.items()} == WANTED["matches"]
        assert matches["named"].score["innings"][0]["batters"][1]["name"] == "Noor"
        assert store.summaries.contest("ashes").name == "The Ashes"
        assert not store.matches.summary("misread").counts
        assert list(SetAside(store).match_ids()) == (["forked"] if kind == "db" else [])
        check_competitions(store)


def test_version_3_opens_whole(tmp_path):
    """It is version 2's book, and two more matches with one start."""
    shutil.copy(FIXTURES / "version-3.db", tmp_path / "companion.db")
    with closing(Store(tmp_path)) as store:
        assert store.matches.ids() == [*WANTED["matches"], "twin-z", "twin-a"]
        for each, wanted in WANTED["matches"].items():
            assert [store.matches.get(each).verdict, store.matches.get(each).headline] == wanted
        assert store.record_book.table(GAMES["card-cricket"], player="يسرى") == [("يسرى", 1, 1, 0, "WL")]
        assert list(SetAside(store).match_ids()) == ["forked"]
        check_competitions(store)


@pytest.mark.parametrize("name", ["version-3-untapped.db", "version-3.json"])
def test_untapped_turns_and_a_tally_of_run_boxes_open_whole(tmp_path, name):
    is_database = name.endswith(".db")
    if is_database:
        shutil.copy(FIXTURES / name, tmp_path / "companion.db")
    with closing(Store(tmp_path)) as store:
        if not is_database:
            export_import.import_file(store, (FIXTURES / name).read_bytes())
        auction, tally, rematch = map(store.matches.get, ("a39d1529b43f", "17acd306ae53", "5a111d1cb28a"))
        assert (auction.score["standing"], auction.score["table"]["good_balls"]) == ([267, 285], [None, 2])
        assert tally.verdict == "Ben won by 42 runs"
        if is_database:
            assert rematch.setup.sides == (1, 0)
            assert auction.after(Undo(), Undo()).log.entries[-1]["type"] == "deal"


@pytest.mark.parametrize("held", ["two-books.db", "two-books.json", "two-books-earlier.json"])
def test_an_organisers_changes_and_stored_fingerprints_keep_their_meaning(tmp_path, held):
    """Since the earlier file, a ball was undone, a batter corrected and Ash renamed."""
    if held.endswith(".db"):
        shutil.copy(FIXTURES / f"version-3-{held}", tmp_path / "companion.db")
    files = [] if held.endswith(".db") else [held, "two-books.json"]
    with closing(Store(tmp_path)) as store:
        for name in (*files, "two-books-earlier.json"):
            assert not export_import.import_file(
                store, (FIXTURES / f"version-3-{name}").read_bytes()
            ).not_taken
        match = store.matches.get("ceb79ebe8f7a")
        assert (match.score["totals"], match.setup.teams[0]) == ([4, 1], ("Kit", "Mo"))
        assert elevens.last(store, "Ben") == ("Kit", "Mo")
        phone = Phone(create_app(store))
        league, cup, merged = (Club(phone, path=f"/c/{each}") for each in COMPETITIONS)
        assert league.points == {"Asha": 2, "Ben": 0, "Cara": 0, "Dev": 0}
        assert [each["number"] for each in league.json["fixtures"] if each["no_result"]] == [3, 4, 6, 8, 9]
        assert [each["players"] for each in cup.json["fixtures"][:2]] == [["Fay", "Asha"], ["Ben", "Cara"]]
        assert merged.points == {"Gita": 2, "Geeta": 2, "Hal": 0}


@pytest.mark.parametrize("held", ["version-4.db", "version-3-deletions.json"])
def test_deletions_and_what_is_set_aside_keep_their_meaning(tmp_path, held):
    """Since the earlier file, a league's wrong result was deleted and entered again, and a cup deleted."""
    if held.endswith(".db"):
        shutil.copy(FIXTURES / held, tmp_path / "companion.db")
    with closing(Store(tmp_path)) as store:
        for name in ("deletions", "deletions-earlier")[held.endswith(".db") :]:
            export_import.import_file(store, (FIXTURES / f"version-3-{name}.json").read_bytes())
        (league,) = Competitions(store).newest()
        assert Club(Phone(create_app(store)), path=f"/c/{league.terms.id}").points["Ben"] == 2
        assert [each.verdict for each in store.matches.deleted()] == ["Asha won by 10 runs"]
        assert SetAside(store).match_ids() == ["forked"]
