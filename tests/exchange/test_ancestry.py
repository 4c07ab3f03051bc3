"""The later version wins, part by part, and two that really differ are named."""

import json
from datetime import timedelta

import pytest
from msgspec.structs import replace

from companion import limits
from companion.actions import elevens
from companion.matches.log import Edit
from companion.matches.order import other_first
from companion.store import backups, restoring
from companion.store.matches import Sender
from tests.books import Book, told
from tests.cast import balls
from tests.web.competitions.club import Club, id_of, tallies
from tests.web.routes import hidden_fields

WON = balls("4 dec | 1 4")


def set_up(book, path, change):
    book.store.matches.change(id_of(path), lambda now: Edit(0, setup=change(now.setup)), Sender())


def later(days):
    return lambda setup: replace(setup, started=setup.started + timedelta(days=days))


def name_batters(book, path, first):
    book.phone.post(f"{path}/elevens", data={"team0": first})


def agree(one, other):
    return one.matches() == other.matches()


@pytest.fixture
def shared(laptop, pocket):
    path = laptop.phone.new_match(entries=WON[:2], team0="Kit, Lou", contest=3)
    pocket.take(laptop)
    return path


def test_batters_named_since_the_last_export_arrive(laptop, pocket, shared):
    name_batters(laptop, shared, "Kit, Lou, Mo, Noor")
    laptop.phone.enter(shared, WON[2:])
    assert told(pocket.take(laptop)) == {"corrected": [id_of(shared)]}
    assert pocket.matches()[id_of(shared)]["teams"][0] == ["Kit", "Lou", "Mo", "Noor"]
    assert agree(laptop, pocket)


CORRECTIONS = {
    "date": later(1),
    "name": lambda setup: replace(setup, players=("Asha", "Cara")),
    "everything known": lambda setup: replace(later(9)(setup), players=("Gita", "Hal")),
    "eleven": lambda setup: replace(setup, teams=((), ("Mo",))),
    "rules": lambda setup: replace(setup, rules=setup.rules | {"overs": 5}),
    "order": other_first,
    "contest": lambda setup: replace(setup, contest=replace(setup.contest, matches=2)),
}


@pytest.mark.parametrize("change", CORRECTIONS.values(), ids=CORRECTIONS)
def test_a_correction_travels_and_an_old_file_does_not_undo_it(laptop, pocket, shared, change):
    old = laptop.export()
    set_up(laptop, shared, change)
    wanted = laptop.export()
    report = laptop.take(old)
    assert (laptop.export(), told(report), report.not_taken) == (wanted, {}, {})
    assert told(pocket.take(laptop)) == {"corrected": [id_of(shared)]}
    assert agree(laptop, pocket)
    pocket.phone.post(f"{shared}/undo")
    laptop.take(pocket)
    assert laptop.export(as_released=True).count(b'"Kit", "Lou"') == 1 and agree(laptop, pocket)


def test_each_book_may_change_another_part(laptop, pocket, shared):
    set_up(laptop, shared, later(1))
    name_batters(laptop, shared, "Mo")
    pocket.phone.enter(shared, WON[2:])
    assert not (laptop.take(pocket).not_taken or pocket.take(laptop).not_taken)
    assert agree(laptop, pocket)
    assert (laptop.phone.match(shared)["teams"][0], laptop.totals()) == (["Mo"], {id_of(shared): [4, 5]})


def test_one_part_changed_in_both_stays_and_is_named_each_time(laptop, pocket, shared):
    for book, days, team in ((laptop, 1, "Mo"), (pocket, 2, "Noor")):
        set_up(book, shared, later(days))
        name_batters(book, shared, team)
    before = laptop.export()
    for _ in range(2):
        said = str(laptop.take(pocket))
        assert all(
            words in said for words in ("keeps its date", "The file’s are Noor", "eleven that is remembered")
        )
        assert laptop.export() == before


def test_an_older_export_does_not_put_back_an_undone_ball(laptop, pocket, shared):
    laptop.phone.enter(shared, WON[2:])
    pocket.take(won := laptop.export())
    laptop.phone.post(f"{shared}/undo")
    assert (told(laptop.take(won)), laptop.totals()) == ({}, {id_of(shared): [4, 1]})
    pocket.take(laptop)
    assert agree(laptop, pocket)
    pocket.phone.post(f"{shared}/undo")
    laptop.take(pocket)
    assert laptop.totals() == {id_of(shared): [4, 5]}


def test_a_slip_that_was_undone_does_not_stand_in_the_way_of_later_play(laptop, pocket, shared):
    laptop.phone.enter(shared, balls("dec | 6")[1:])
    for tap in ("undo", "undo", "redo"):
        laptop.phone.post(f"{shared}/{tap}")
    pocket.phone.enter(shared, WON[2:])
    assert told(laptop.take(pocket)) == {"carried on": [id_of(shared)]}


def test_an_undo_here_and_more_play_there_really_differ(laptop, pocket, shared):
    laptop.phone.post(f"{shared}/undo")
    pocket.phone.enter(shared, WON[2:])
    assert told(laptop.take(pocket)) == {"set aside": [id_of(shared)]}
    assert "has play here that the file has undone" in str(pocket.take(laptop))
    assert (laptop.totals(), pocket.totals()) == ({id_of(shared): [4, 0]}, {id_of(shared): [4, 5]})


@pytest.mark.parametrize("as_released", [False, True])
def test_a_deleted_match_comes_back_corrected_and_not_counting_at_once(laptop, pocket, shared, as_released):
    laptop.phone.enter(shared, WON[2:])
    pocket.take(laptop)
    pocket.phone.post(f"{shared}/delete")
    laptop.store.matches.change(id_of(shared), lambda _: Edit(0, 1, tuple(balls("3"))), Sender())
    laptop.phone.post(f"{shared}/counting", data={"counts": "false"})
    pocket.take(file := laptop.export(as_released))
    assert (pocket.totals(), pocket.phone.match(shared)["counts"]) == (laptop.totals(), False)
    assert told(pocket.take(file)) == {}


def test_export_restore_and_import_loses_nothing_and_counts_nothing_twice(laptop, shared):
    wrong, folder = laptop.phone.new_match(entries=WON), laptop.store.database.folder
    backup = backups.take(folder, "daily")
    set_up(laptop, shared, later(1))
    name_batters(laptop, shared, "Mo")
    laptop.phone.post(f"{wrong}/delete")
    laptop.phone.new_match(entries=WON)
    laptop.phone.post("/player", data={"name": "Ben", "new": "Benny"})
    wanted, file = laptop.matches(), laptop.export()
    laptop.store.close()
    restoring.restore(folder, backup)
    restored = Book(folder)
    assert told(restored.take(file))["deleted"] == [id_of(wrong)]
    assert (restored.matches(), elevens.last(restored.store, "Asha")) == (wanted, ("Mo",))
    restored.store.close()


def test_what_another_book_deletes_stays(laptop, pocket, shared):
    pocket.store.settings.put(backups.RESTORED, "once")
    laptop.phone.post(f"{shared}/delete")
    pocket.take(laptop)
    assert pocket.store.matches.ids() == [id_of(shared)]


def test_count_both_travels(laptop, pocket):
    first = laptop.phone.new_match(entries=WON)
    pocket.take(laptop)
    for book, notation in ((laptop, "6 dec | dec"), (pocket, "2 dec | dec")):
        book.phone.enter(rematch := book.phone.post(f"{first}/next").location, balls(notation))
    laptop.take(pocket)
    fields = hidden_fields(laptop.phone.get(f"{rematch}/versions").text)
    laptop.phone.post(f"{rematch}/versions", data=fields | {"both": "true"})
    assert told(laptop.take(pocket)) == {}
    pocket.take(laptop)
    assert pocket.totals() == laptop.totals()
    assert sorted(pocket.totals().values()) == [[2, 0], [4, 5], [6, 0]]


def test_a_remembered_eleven_travels_and_so_does_forgetting_it(laptop, pocket, shared):
    old = laptop.export()
    assert elevens.last(pocket.store, "Asha") == ("Kit", "Lou")
    name_batters(laptop, shared, "")
    pocket.take(laptop)
    pocket.take(old)
    assert elevens.last(pocket.store, "Asha") == ()


@pytest.fixture
def clubs(laptop, pocket):
    here = Club(laptop.phone, ["Ash", "Ben", "Cara", "Dev"])
    pocket.take(laptop)
    return here, Club(pocket.phone, path=here.path)


def test_a_match_moved_to_its_true_opponent_counts_there_in_both(laptop, pocket, clubs):
    here, there = clubs
    match = here.play("Ash", "Ben")
    pocket.take(laptop)
    set_up(laptop, match, lambda setup: replace(setup, players=("Ash", "Cara")))
    here.do(f"fixtures/{here.number('Ash', 'Cara')}/put", match=id_of(match))
    pocket.take(laptop)
    assert (there.json, there.points["Ash"]) == (here.json, 2)


def test_one_fixtures_match_counts_where_the_competition_is(laptop, pocket, clubs, tmp_path):
    here, there = clubs
    there.play("Cara", "Dev")
    there.do("join", newcomer="Eve")
    file = pocket.phone.get(f"{there.play('Eve', 'Ben')}.json").data
    assert laptop.take(file).only_match
    assert here.points == {"Eve": 2, "Ash": 0, "Ben": 0, "Cara": 0, "Dev": 0}
    stranger = Book(tmp_path / "stranger")
    assert (stranger.take(file).headline, [*stranger.store.competitions.newest()]) == ("Added 1 match.", [])
    stranger.store.close()


@pytest.mark.parametrize("route", ["whole", "one match", "the other way first"])
def test_a_renamed_player_is_one_player_in_both_books(laptop, pocket, clubs, route):
    here, there = clubs
    here.play("Ash", "Ben")
    laptop.phone.post("/player", data={"name": "Ash", "new": "Asha"})
    match = there.play("Ash", "Cara")
    if route == "the other way first":
        assert "Ash is now Asha" in str(pocket.take(laptop))
    laptop.take(pocket.phone.get(f"{match}.json").data if route == "one match" else pocket)
    pocket.take(laptop)
    for book, club in ((laptop, here), (pocket, there)):
        assert (book.store.summaries.players(), club.points["Asha"]) == (["Asha", "Ben", "Cara"], 4)
    (renaming,) = pocket.store.renames.all()
    pocket.phone.post("/player/undo", data={"name": "Asha", "renaming": renaming.id})
    pocket.take(laptop)
    laptop.take(pocket)
    assert laptop.store.summaries.players() == pocket.store.summaries.players() == ["Ash", "Ben", "Cara"]


def test_a_renaming_leaves_another_books_namesake_alone(laptop, pocket):
    laptop.phone.new_match(player0="Ash", player1="Ben")
    pocket.phone.new_match(player0="Ash", player1="Gita")
    laptop.phone.post("/player", data={"name": "Ash", "new": "Ash R"})
    for _ in range(2):
        pocket.take(laptop)
        laptop.take(pocket)
    assert (
        pocket.store.summaries.players()
        == laptop.store.summaries.players()
        == ["Ash", "Ash R", "Ben", "Gita"]
    )


def test_a_competitions_page_leads_to_a_version_set_aside(laptop, pocket, clubs):
    match = clubs[0].start(1).location
    pocket.take(laptop)
    for book, runs in ((laptop, 30), (pocket, 40)):
        book.phone.enter(match, tallies((runs, 2, 30), (20, 3, 30)))
    laptop.take(pocket)
    assert f'href="{match}/versions"' in laptop.phone.get(clubs[0].path).text


def test_an_import_stops_short_of_the_step_limit_and_says_so(laptop, pocket, clubs, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_IN_COMPETITION", 3)
    for club in clubs * 2:
        club.do("retitle", title="Winter league")
    pocket.phone.new_match()
    report = laptop.take(pocket)
    assert (report.added, "Left Winter league as it is here" in report.headline) == (1, True)
    assert laptop.take(laptop).headline == "Added 0 matches. 1 already here."


def test_a_file_needs_version_3_only_for_the_organisers_new_changes(laptop, clubs, shared):
    laptop.phone.post(f"{shared}/undo")
    assert json.loads(laptop.export())["version"] == 1
    clubs[0].do("fixtures/1/no-result")
    assert json.loads(laptop.export())["version"] == 3


@pytest.mark.parametrize(
    "bad",
    [
        7,
        {"renames": [["a", "Ash", " ", False, 0]]},
        {"elevens": {"ash": [["x" * 41], ""]}},
        {"fixtures": [1]},
    ],
)
def test_a_bad_part_between_books_imports_nothing(laptop, pocket, bad):
    laptop.phone.new_match()
    file = json.loads(laptop.export()) | {"between_books": bad}
    assert "Nothing was imported" in pocket.phone.upload(json.dumps(file).encode()).words
    assert pocket.store.matches.ids() == []
