"""The later version wins, part by part, and two that really differ are named."""

import json
from datetime import timedelta

import pytest
from msgspec.structs import replace

from companion.actions import elevens
from companion.matches.log import Edit, Inherit
from companion.matches.order import other_first
from companion.store import backups, restoring
from companion.store.matches import Sender
from tests.books import Book, set_up, told
from tests.cast import balls
from tests.competitions.club import id_of
from tests.web.routes import hidden_fields

WON = balls("4 dec | 1 4")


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


def test_a_match_begun_in_both_books_takes_corrections_too(laptop, pocket, shared):
    laptop.phone.enter(shared, WON[2:])
    pocket.take(laptop)
    for book, days in ((laptop, 0), (pocket, 1)):
        rematch = book.phone.post(f"{shared}/next").location
        set_up(book, rematch, later(days))
        book.store.matches.append(id_of(rematch), Inherit({}))  # as if it was begun on that day
        book.phone.enter(rematch, WON)
    assert (told(laptop.take(pocket)), pocket.take(laptop).not_taken) == ({}, {})
    old = pocket.export()
    name_batters(laptop, rematch, "Mo")
    set_up(laptop, rematch, later(5))
    assert told(laptop.take(old)) == {}
    pocket.take(laptop)
    ours, theirs = (book.store.matches.get(id_of(rematch)) for book in (laptop, pocket))
    assert (theirs.setup.started, theirs.setup.teams[0]) == (ours.setup.started, ("Mo",))


def test_an_unnamed_match_that_is_named_and_dated_is_still_one(laptop, pocket):
    path = laptop.phone.new_match(entries=WON, player0="", player1="")
    pocket.take(laptop)
    set_up(laptop, path, CORRECTIONS["everything known"])
    assert pocket.take(laptop).added == 0 and agree(laptop, pocket)


def test_a_match_that_a_program_edited_merges_as_if_it_had_no_ancestry(laptop, pocket, shared):
    laptop.phone.post(f"{shared}/undo")
    file = json.loads(laptop.export())
    file["matches"][0]["entries"] += balls("6")
    assert told(pocket.take(json.dumps(file).encode())) == {"set aside": [id_of(shared)]}
    rewritten = json.dumps(json.loads(laptop.export()), sort_keys=True, indent=1).encode()
    assert told(pocket.take(rewritten)) == {"taken back": [id_of(shared)]}


@pytest.mark.parametrize("meanwhile", ["nothing", "one match is sent", "both count both"])
def test_count_both_travels(laptop, pocket, meanwhile):
    first = laptop.phone.new_match(entries=WON, contest=3)
    pocket.take(laptop)
    for book, notation in ((laptop, "6 dec | dec"), (pocket, "2 dec | dec")):
        book.phone.enter(rematch := book.phone.post(f"{first}/next").location, balls(notation))
    books = [(laptop, pocket.export()), (pocket, laptop.export())]
    for book, file in books[: 1 + (meanwhile == "both count both")]:
        book.take(file)
        fields = hidden_fields(book.phone.get(f"{rematch}/versions").text)
        book.phone.post(f"{rematch}/versions", data=fields | {"both": "true"})
    if meanwhile == "one match is sent":
        assert told(pocket.take(laptop.phone.get(f"{rematch}.json").data)) == {"set aside": [id_of(rematch)]}
    assert told(laptop.take(pocket)) == {}
    pocket.take(laptop)
    for book in (laptop, pocket):
        assert sorted(book.totals().values()) == [[2, 0], [4, 5], [6, 0]]


@pytest.mark.parametrize("corrected", [(0,), (1,), (0, 1)])
def test_two_that_both_books_counted_stay_two_when_corrected(laptop, pocket, corrected):
    path = laptop.phone.new_match()
    pocket.take(laptop)
    for book, notation in ((laptop, "6 6"), (pocket, "2 2")):
        book.phone.enter(path, balls(notation))
    for book, file in [(laptop, pocket.export()), (pocket, laptop.export())]:
        book.take(file)
        fields = hidden_fields(book.phone.get(f"{path}/versions").text)
        book.phone.post(f"{path}/versions", data=fields | {"both": "true"})
    for match_id in (sorted(pocket.totals())[each] for each in corrected):
        pocket.store.matches.append(match_id, Edit(1, 1, tuple(balls("1"))))
    wanted = sorted(pocket.totals().values())
    for book, other in [(laptop, pocket), (laptop, pocket), (pocket, laptop)]:
        book.take(other)
        assert sorted(book.totals().values()) == wanted


def test_a_remembered_eleven_travels_and_so_does_forgetting_it(laptop, pocket, shared):
    old = laptop.export()
    assert elevens.last(pocket.store, "Asha") == ("Kit", "Lou")
    name_batters(laptop, shared, "")
    pocket.take(laptop)
    pocket.take(old)
    assert elevens.last(pocket.store, "Asha") == ()


def test_a_remembered_eleven_follows_a_renaming(laptop, pocket, shared):
    laptop.phone.post("/player", data={"name": "Asha", "new": "Asha R"})
    name_batters(pocket, shared, "Mo")
    assert not (pocket.take(laptop).not_taken or laptop.take(pocket).not_taken)
    assert elevens.last(laptop.store, "Asha R") == ("Mo",)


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
