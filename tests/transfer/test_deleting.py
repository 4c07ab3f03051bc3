"""Deleted stays deleted, in every book, until somebody brings it back or plays on."""

import json
import tracemalloc
from contextlib import closing

import pytest
from msgspec.structs import replace

from companion import limits
from companion.competitions.storage import Competitions
from companion.errors import Refusal
from companion.matches.log import Edit
from companion.transfer import match_file
from tests.books import Book, set_up, told
from tests.cast import balls, cricket, file_of
from tests.competitions.club import Club, id_of, tallies


def match(notation, **more):
    return cricket(notation, **{"id": "a", "started": "2026-03-14T19:30:00+00:00"} | more)


@pytest.fixture
def clubs(laptop, pocket):
    here = Club(laptop.phone)
    pocket.take(laptop)
    return here, Club(pocket.phone, path=here.path)


@pytest.mark.parametrize("theirs", ["", "1", "1 2", "1 4"])
def test_a_file_with_no_new_play_leaves_a_match_deleted_and_says_so(laptop, theirs):
    laptop.take(match("1 4"))
    laptop.store.matches.append("a", Edit(1, 1, tuple(balls("2"))))
    laptop.phone.post("/m/a/delete")
    report = laptop.phone.upload(file_of(match(theirs)))
    assert (laptop.totals(), "left deleted" in report.words) == ({}, True)
    assert 'action="/m/a/undelete"' in report.text


@pytest.mark.parametrize(("theirs", "runs"), [("1 2 4", 7), ("6", 6)])
def test_new_play_brings_a_match_back_as_the_file_has_it(laptop, theirs, runs):
    laptop.take(match("1 2"))
    laptop.phone.post("/m/a/delete")
    assert (told(laptop.take(match(theirs))), laptop.totals()) == ({"played on": ["a"]}, {"a": [runs, 0]})


def test_deleting_and_bringing_back_both_travel_and_old_files_undo_neither(laptop, pocket):
    path = laptop.phone.new_match(entries=balls("4"), player0="Zoë")
    pocket.take(alive := laptop.export())
    set_up(pocket, path, lambda setup: replace(setup, rules=setup.rules | {"overs": 3}))
    laptop.phone.post(f"{path}/delete")
    assert "Zoë" not in (deleted := laptop.export()).decode()
    assert [told(pocket.take(file)) for file in (deleted, deleted)] == [{"deleted": [id_of(path)]}, {}]
    assert (told(pocket.take(alive)), pocket.totals()) == ({"left deleted": [id_of(path)]}, {})
    pocket.phone.post(f"{path}/undelete")
    assert told(pocket.take(deleted)) == {}
    assert "brought back" in told(laptop.take(pocket.phone.get(f"{path}.json").data))
    assert laptop.totals() == pocket.totals() == {id_of(path): [4, 0]}


@pytest.mark.parametrize("slips", [1, 3])
def test_bringing_back_undoes_only_the_deletions_that_its_book_knew_of(laptop, pocket, slips):
    laptop.take(match("4"))
    pocket.take(laptop)
    for what in ("delete", "undelete") * slips:
        pocket.phone.post(f"/m/a/{what}")
    laptop.phone.post("/m/a/delete")
    assert (told(laptop.take(pocket)), told(pocket.take(laptop))) == (
        {"left deleted": ["a"]},
        {"deleted": ["a"]},
    )
    laptop.phone.post("/m/a/undelete")
    assert told(pocket.take(laptop)) == {"brought back": ["a"]}


def test_a_match_sent_alone_brings_the_deletion_of_the_one_that_it_replaced(laptop, pocket):
    wrong, others = laptop.phone.new_match(entries=balls("4")), laptop.phone.new_match(player0="Cara")
    pocket.take(laptop)
    for path in (wrong, others):
        laptop.phone.post(f"{path}/delete")
    right = laptop.phone.new_match(entries=balls("6"))
    assert told(pocket.take(laptop.phone.get(f"{right}.json").data)) == {"deleted": [id_of(wrong)]}
    assert pocket.totals() == {id_of(right): [6, 0], id_of(others): [0, 0]}


def test_a_deletion_leaves_a_different_match_with_its_id_and_finds_its_own_copy(laptop, pocket):
    laptop.take(match("4"))
    pocket.take(match("4", players=["Cara", "Dev"], started="2026-04-01T10:00:00+00:00"))
    pocket.take(laptop)
    laptop.phone.post("/m/a/delete")
    pocket.take(laptop)
    assert [each["players"] for each in pocket.matches().values()] == [["Cara", "Dev"]]


@pytest.mark.parametrize("is_entered_again", [False, True])
def test_a_fixture_finished_in_the_other_book_counts_unless_it_has_another_result(
    laptop, pocket, clubs, is_entered_again
):
    path = clubs[0].start(clubs[0].number("Asha", "Ben"), first="Asha").location
    pocket.take(laptop)
    laptop.phone.post(f"{path}/delete")
    if is_entered_again:
        clubs[0].play("Ben", "Asha")
    pocket.phone.enter(path, tallies((30, 2, 30), (20, 3, 30)))
    files = laptop.export(), pocket.export()
    assert told(pocket.take(files[0])) == {"not deleted": [id_of(path)]}
    assert told(laptop.take(files[1])) == {"played on": [id_of(path)]}
    assert [club.points["Ben" if is_entered_again else "Asha"] for club in clubs] == [2, 2]


@pytest.mark.parametrize("since", ["nothing", "result", "walkover"])
def test_bringing_a_match_back_returns_it_to_its_fixture_unless_that_has_another_result(
    laptop, pocket, clubs, since
):
    path = clubs[0].play("Asha", "Ben")
    pocket.take(laptop)
    for book in (laptop, pocket):
        book.phone.post(f"{path}/delete")
    assert "Undo" not in laptop.phone.get(f"{clubs[0].path}/organise").words
    if since == "result":
        clubs[0].play("Ben", "Asha")
    elif since == "walkover":
        clubs[0].do(f"fixtures/{clubs[0].number('Asha', 'Ben')}/walkover", winner="Ben")
    pocket.take(laptop)
    said = pocket.phone.post(f"{path}/undelete", follow_redirects=True).text
    assert ("its fixture has another result" in said) == (since != "nothing")
    laptop.take(pocket)
    assert [club.points["Asha" if since == "nothing" else "Ben"] for club in clubs] == [2, 2]


def test_a_competition_is_deleted_and_brought_back_by_the_same_rule(laptop, pocket, clubs, tmp_path):
    here, there = clubs
    here.play("Asha", "Ben")
    pocket.take(old := laptop.export())
    here.do("delete")
    with closing((new := Book(tmp_path / "new")).store):
        for book in (laptop, pocket, new):
            book.take(laptop)
            assert "Left the competition Club night deleted" in book.take(old).headline
            assert [*Competitions(book.store).newest()] == []
    there.do("undelete")
    laptop.take(pocket)
    here.do("delete")
    there.play("Cara", "Dev")
    assert "stays for its new matches here" in pocket.take(laptop).headline
    laptop.take(pocket)
    assert here.points == there.points == {"Asha": 2, "Cara": 2, "Ben": 0, "Dev": 0}


def test_what_was_deleted_before_deletions_travelled_stays_in_its_own_book(laptop, pocket, clubs):
    path = laptop.phone.new_match(entries=balls("4"))
    pocket.take(laptop)
    for deleted in (path, clubs[0].path):
        laptop.phone.post(f"{deleted}/delete")
    with laptop.store.database.writing():
        laptop.store.database.run("delete from deletions")
    for _ in range(2):
        laptop.phone.post(f"{path}/delete")
        laptop.take(pocket)
        pocket.take(laptop)
    assert [len(book.totals()) for book in (laptop, pocket)] == [0, 1]
    assert [len([*Competitions(book.store).newest()]) for book in (laptop, pocket)] == [0, 1]


def test_the_whole_book_has_the_versions_that_are_set_aside_apart_from_its_matches(laptop, pocket):
    for notation in ("1 2", "6"):
        laptop.take(match(notation))
    assert len(json.loads(laptop.export())["matches"]) == 1
    assert [told(pocket.take(laptop)) for _ in range(2)] == [{"has another": ["a"]}, {}]
    assert (pocket.totals(), [each.headline for each in pocket.set_aside("a").values()]) == (
        {"a": [3, 0]},
        ["Asha 6/0"],
    )


@pytest.mark.parametrize(
    "shape",
    [
        b'"competitions":[%s{}]',
        b'"competitions":[{"steps":[%s{}]}]',
        *(b'"between_books":{"%s":[%%s{}]}' % key for key in (b"fixtures", b"set_aside", b"renames")),
        b'"between_books":{"match_deletions":[%s{}]}',
    ],
)
def test_every_long_list_in_a_file_is_bounded_before_it_is_read(laptop, monkeypatch, shape):
    monkeypatch.setattr(limits, "MATCHES_IN_FILE", 10)
    monkeypatch.setattr(limits, "PART_BYTES", 100)
    with pytest.raises(Refusal, match="at most"):
        laptop.take(b'{"format":"cricket-companion","version":3,"matches":[],%s}' % (shape % (b"{}," * 99)))


@pytest.mark.parametrize("key", ["format", "version"])
def test_a_long_list_in_place_of_the_format_or_version_is_never_built(key):
    file = json.dumps({"format": "cricket-companion", "version": 3, key: [{}] * 500_000}).encode()
    tracemalloc.start()
    with pytest.raises(Refusal, match="not a match file"):
        match_file.open_file(file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * len(file)


def test_a_version_that_was_set_aside_is_no_new_play(laptop):
    for notation in ("1 2", "6"):
        laptop.take(match(notation))
    laptop.phone.post("/m/a/delete")
    assert (told(laptop.take(match("6"))), laptop.totals()) == ({"left deleted": ["a"]}, {})


@pytest.mark.parametrize("how", ["before deletions travelled", "brought back unawares"])
def test_a_deleted_result_never_displaces_the_one_entered_in_its_place(laptop, pocket, clubs, how):
    wrong = clubs[0].play("Asha", "Ben")
    pocket.take(laptop)
    if how == "before deletions travelled":
        with laptop.store.database.writing():
            laptop.store.matches.delete(id_of(wrong))
            laptop.store.database.run("delete from deletions")
    else:
        for book, what in ((laptop, "delete"), (pocket, "delete"), (pocket, "undelete")):
            book.phone.post(f"{wrong}/{what}")
    clubs[0].play("Ben", "Asha")
    laptop.take(pocket)
    pocket.take(laptop)
    assert [club.points["Ben"] for club in clubs] == [2, 2]
    assert (id_of(wrong) in pocket.totals()) == (how == "before deletions travelled")


def test_a_final_that_a_corrected_semi_final_upsets_is_named(laptop, pocket):
    here = Club(laptop.phone, format="knockout")
    wrong, _ = here.play("Asha", "Dev"), here.play("Ben", "Cara")
    pocket.take(laptop)
    Club(pocket.phone, path=here.path).play("Asha", "Ben")
    laptop.phone.post(f"{wrong}/delete")
    here.play("Dev", "Asha")
    assert "somebody who no longer went through" in pocket.take(laptop).headline
