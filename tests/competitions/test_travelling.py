"""Competitions go through export, import, merging, restore and the migration whole."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from companion.competitions.storage import Competitions
from companion.store import Store, backups, restoring
from companion.transfer import export_import
from tests.cast import cricket, file_of
from tests.competitions.club import Club, id_of
from tests.conftest import app_of


def phone_of(store):
    return app_of(store).test_client()


@pytest.fixture
def other(tmp_path):
    with closing(Store(tmp_path / "other")) as store:
        yield store


def exported(store):
    return b"".join(export_import.export(store))


def carry(source, target):
    return str(export_import.import_file(target, exported(source)))


@pytest.fixture
def club(host):
    """Every kind of step that a league has."""
    club = Club(host, legs=2, tie_break="run-difference")
    club.do("fixtures/1/take-out", match=id_of(club.play("Ben", "Asha")))
    club.undo()
    club.do("join", newcomer="Eve")
    club.do("rename", old="Eve", new="Eva")
    club.do("retitle", title="Winter league")
    club.do("fixtures/2/walkover", winner="Cara")
    club.do("leave", leaver="Ben")
    club.start(club.number("Eva", "Asha"))
    return club


def test_a_competition_arrives_whole_and_only_once(club, store, other):
    assert "Added the competition Winter league" in carry(store, other)
    assert "competition" not in carry(store, other)
    there = Club(phone_of(other), path=club.path)
    assert there.json == club.json
    assert json.loads(exported(other))["competitions"] == json.loads(exported(store))["competitions"]
    there.undo()
    assert there.points["Dev"] == 0 < club.points["Dev"]


def test_the_files_matches_stand_alone(club, store, other):
    file = json.loads(exported(store))
    del file["competitions"]
    export_import.import_file(other, json.dumps(file).encode())
    assert other.summaries.newest() == store.summaries.newest()


def test_two_books_that_both_went_on_settle_on_one_table(host, store, other):
    here = Club(host)
    carry(store, other)
    there = Club(phone_of(other), path=here.path)
    twice = {here.play("Asha", "Ben"), there.play("Ben", "Asha")}
    here.start(here.number("Cara", "Dev"))
    finished = there.play("Cara", "Dev")
    here.do("join", newcomer="Eve")
    there.do("join", newcomer="Finn")
    there.do("join", newcomer="eve")
    carry(store, other)
    carry(other, store)
    settled = here.json
    assert there.json == settled
    assert len(settled["table"]) == 6
    assert sum(here.points.values()) == 4
    assert here.fixture(2)["match"] == id_of(finished)
    (spare,) = twice - {f"/m/{here.fixture(1)['match']}"}
    assert f"{spare}/card" in here.page
    assert "Fixture 2 has another match" in here.page
    assert "competition" not in carry(store, other) + carry(other, store)
    here.do("fixtures/1/take-out", match=here.fixture(1)["match"])
    assert here.fixture(1)["match"] == id_of(spare)


def test_an_old_export_undoes_nothing_and_brings_back_nothing(club, store):
    old = exported(store)
    club.undo()
    now = club.json
    club.do("delete")
    assert "competitions" not in json.loads(exported(store))
    assert "Left the competition Winter league deleted" in str(export_import.import_file(store, old))
    club.do("undelete")
    assert club.json == now


def test_a_new_competition_respects_a_merge_made_here(host, store, other):
    there = Club(phone_of(other))
    there.play("Asha", "Ben")
    for name in ("Asha", "Asha Rao"):
        host.new_match(player0=name, player1="Gita")
    host.post("/player", data={"name": "Asha", "new": "Asha Rao", "merge": "true"})
    carry(other, store)
    assert Club(host, path=there.path).points["Asha Rao"] == 2


def test_a_rename_in_another_book_is_reported_and_moves_no_points(host, store, other):
    here = Club(host)
    here.play("Asha", "Ben")
    carry(store, other)
    for old, new in (("Asha", "Gita"), ("Ben", "Asha")):
        host.post("/player", data={"name": old, "new": new})
    assert "Gita v Asha" in carry(store, other)
    assert Club(phone_of(other), path=here.path).points == here.points
    assert here.points["Gita"] == 2


def test_the_result_begun_first_stands_however_busy_its_book_was(host, store, other):
    here = Club(host)
    carry(store, other)
    there = Club(phone_of(other), path=here.path)
    here.play("Cara", "Dev")
    here.play("Asha", "Ben")
    before = here.json
    there.play("Ben", "Asha")
    assert "“Ben won by 10 runs” (Ben v Asha) does not count" in carry(other, store)
    assert here.json == before
    assert "has two results" in here.page


def test_two_entrants_given_one_name_in_two_books_are_pointed_out(host, store, other):
    here = Club(host)
    carry(store, other)
    here.do("rename", old="Dev", new="Eve")
    Club(phone_of(other), path=here.path).do("join", newcomer="Eve")
    carry(other, store)
    assert "Two players are called Eve" in here.page
    here.undo()
    assert "Two players" not in here.page


def league(**more):
    terms = {"id": "cup", "game": "card-cricket", "players": ["Asha", "Ben", "Cara"]}
    return terms | {"started": "2026-03-14T12:00:00Z"} | more


def step(**act):
    return {"id": "one", "number": 1, "when": "2026-03-14T12:00:00Z", "act": act}


def test_another_competition_with_the_same_id_comes_in_beside_ours(store, other):
    export_import.import_file(store, file_of(competitions=[league(name="Ours")]))
    export_import.import_file(other, file_of(competitions=[league(name="Theirs")]))
    for _ in range(2):
        carry(store, other)
        carry(other, store)
    for book in (store, other):
        assert sorted(stored.terms.name for stored in Competitions(book).newest()) == ["Ours", "Theirs"]


def test_a_fixture_follows_its_match_to_a_new_id(host):
    host.load(cricket("6 dec | 1 dec", id="one", players=["Gita", "Hal"], started="2020-01-01T00:00:00Z"))
    played = step(type="play", stage=1, players=["Asha", "Ben"], match="one")
    host.upload(file_of(cricket("1 dec | 4", id="one"), competitions=[league(steps=[played])]))
    assert Club(host, path="/c/cup").points == {"Ben": 2, "Asha": 0, "Cara": 0}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (7, "must be a list of competitions"),
        ([league(players=["Asha"])], "Competition 1: A competition takes 3 to 64"),
        ([league(started="2026-03-14T12:00:00")], "with its offset"),
        ([league(rules={"overs": 0})], "from 1 to 50"),
        ([league(), league(steps=[step(type="toss")])], "Competition 2: Its steps cannot be read"),
        ([league(steps=[step(type="join", player="eve", name=" ")])], "blank name"),
    ],
)
def test_a_bad_competition_is_named_and_nothing_is_imported(host, store, given, message):
    assert message in host.upload(file_of(cricket("1"), competitions=given)).words
    assert (store.matches.ids(), list(Competitions(store).newest())) == ([], [])


@pytest.mark.parametrize("format", ["league", "knockout"])
@pytest.mark.parametrize(
    "act",
    [
        {"type": "play", "stage": 2, "players": ["Asha", "Nobody"], "match": "one"},
        {"type": "play", "stage": 1, "players": ["Ben", "Ben"], "match": "one"},
        {"type": "put", "stage": 6, "players": ["Asha", "Ben"], "match": "gone"},
        {"type": "remove", "matches": ["gone"]},
        {"type": "keep", "stage": 2, "player": "Nobody"},
        {"type": "leave", "player": "Nobody"},
        {"type": "undo", "step": "one"},
    ],
)
def test_a_step_that_makes_no_sense_changes_nothing(host, format, act):
    both = [league(id="plain", format=format), league(format=format, steps=[step(**act)])]
    host.upload(file_of(cricket("1 dec | 4", id="one"), competitions=both))
    assert host.get("/c/cup.json").json == host.get("/c/plain.json").json
    assert {host.get(f"/c/cup{page}").status_code for page in ("", "/organise")} == {200}


def test_a_backup_holds_it_whole(club, store, tmp_path):
    restoring.restore(tmp_path / "restored", backups.take(store.database.folder, "daily"))
    with closing(Store(tmp_path / "restored")) as restored:
        assert phone_of(restored).get(f"{club.path}.json").json == club.json


def test_a_version_1_database_gains_competitions_and_keeps_its_matches(tmp_path):
    fixtures = Path(__file__).parents[1] / "fixtures"
    shutil.copy(fixtures / "version-1.db", tmp_path / "companion.db")
    with closing(Store(tmp_path)) as old:
        before = json.loads(exported(old))["matches"]
        club = Club(phone_of(old))
        club.play("Asha", "Ben")
        assert club.points["Asha"] == 2
        assert json.loads(exported(old))["matches"][:-1] == before != []
