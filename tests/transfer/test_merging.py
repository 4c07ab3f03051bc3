"""One match counts once, however it travels between books. test_ancestry.py has the later version."""

import random

import pytest
from msgspec import structs

from companion.errors import Refusal
from companion.matches.log import Edit, Enter, Undo
from companion.store.matches import Missing, Sender
from companion.transfer import match_ids, merging
from companion.transfer.set_aside import SetAside
from tests.books import told
from tests.cast import NOON, any_entry, balls, cricket, file_of
from tests.web.routes import hidden_fields

MARCH, APRIL = "2026-03-14T19:30:00+00:00", "2026-04-01T10:00:00+00:00"
FIRST_WINS = balls("1 dec | dec")


def match(notation, rules=None, **more):
    return cricket(notation, rules, **{"id": "a", "started": MARCH} | more)


def correct(book, match_id, at, mark):
    book.store.matches.change(match_id, lambda _: Edit(at, 1, tuple(balls(mark))), Sender())


def test_a_contest_finished_since_the_backup_comes_back_whole(laptop, pocket):
    first = laptop.phone.new_match(entries=FIRST_WINS, contest=3)
    second = laptop.phone.post(f"{first}/next").location
    laptop.phone.enter(second, FIRST_WINS[:1])
    pocket.take(laptop)
    laptop.phone.enter(second, FIRST_WINS[1:])
    laptop.phone.enter(laptop.phone.post(f"{second}/next").location, FIRST_WINS)
    report = pocket.take(laptop)
    assert (report.added, report.already_here, told(report)) == (1, 1, {"carried on": [second[3:]]})
    assert pocket.store.summaries.contest(first[3:]).standing == "Asha won the contest 2–1"
    assert pocket.matches() == laptop.matches()


def test_one_undo_takes_back_all_that_a_file_carried_on(laptop):
    laptop.take(match("1 2"))
    before = laptop.matches()
    laptop.take(match("1 2 4 6 dec | dec", ended=APRIL, teams=[["Kit"], []]))
    assert (laptop.totals(), laptop.matches()["a"]["ended"]) == ({"a": [13, 0]}, APRIL)
    assert laptop.store.matches.get("a").undoes == "import"
    laptop.phone.post("/m/a/undo")
    assert laptop.matches()["a"] | {"ancestry": None} == before["a"] | {"ancestry": None}
    laptop.phone.post("/m/a/undo")
    assert laptop.totals() == {"a": [1, 0]}


@pytest.mark.parametrize(
    "theirs",
    [
        match("1"),
        match(""),
        match("", {"overs": 5}),
        match("1 2", players=["Dad", "Kid"]),
        match("1", started=APRIL),
    ],
)
def test_nothing_changes_where_ours_is_as_far_on(laptop, theirs):
    laptop.take(match("1 2"))
    assert laptop.take(theirs).headline == "Added 0 matches. 1 already here."
    assert (list(laptop.matches()), laptop.store.matches.get("a").revision) == (["a"], 0)


DIFFERING = {
    "a ball": match("1 6 dec | dec"),
    "a ball and a name": match("1 6 dec | dec", players=["Asha", "Benjamin"]),
    "a ball, and no date": match("1 6 dec | dec", started=None),
    "the rules": match("1 2 dec | dec", {"overs": 5}),
    "who batted first": match("1 2 dec | dec", players=["Ben", "Asha"]),
    "begun a moment later on another phone": match("6", started="2026-03-14T19:30:09+00:00"),
}


@pytest.mark.parametrize("theirs", DIFFERING.values(), ids=DIFFERING)
def test_a_version_that_really_differs_is_set_aside_once(laptop, theirs):
    laptop.take(match("1 2 dec | dec", ended="2026-03-14T19:50:00+00:00"))
    before = laptop.matches()
    assert [told(laptop.take(theirs)) for _ in range(2)] == [{"set aside": ["a"]}, {}]
    assert (laptop.matches(), len(laptop.set_aside("a"))) == (before, 1)


def test_an_export_from_before_a_correction_and_two_renames_counts_once(laptop):
    laptop.take(match("1 2 dec | dec"))
    exported = laptop.export(as_released=True)
    correct(laptop, "a", 1, "4")
    for old, new in (("Asha", "Mum"), ("Ben", "Kid")):
        laptop.phone.post("/player", data={"name": old, "new": new})
    assert told(laptop.take(exported)) == {"set aside": ["a"]}
    assert laptop.totals() == {"a": [5, 0]}
    assert [theirs.players for theirs in laptop.set_aside("a").values()] == [("Mum", "Kid")]


def test_a_version_set_aside_gives_way_to_itself_further_on(laptop):
    laptop.take(match("1 2"))
    for notation in ("6", "6 6", "6", "4"):
        laptop.take(match(notation))
    assert [theirs.score["totals"][0] for theirs in laptop.set_aside("a").values()] == [12, 4]


def choice(book):
    return hidden_fields(book.phone.get("/m/a/versions").text)


def test_the_other_version_can_be_used_instead_and_that_can_be_undone(laptop):
    laptop.take(match("1 2 dec | dec"))
    laptop.take(match("1 6 dec | dec"))
    for page in ("/set-aside", "/m/a/card"):
        assert 'href="/m/a/versions"' in laptop.phone.get(page).text
    assert "entry 2: it has “6 runs” where yours has “2 runs”" in laptop.phone.get("/m/a/versions").words
    fields = choice(laptop)
    for _ in range(2):
        laptop.phone.post("/m/a/versions", data=fields)
    assert laptop.totals() == {"a": [7, 0]}
    assert [other.score["totals"] for other in laptop.set_aside("a").values()] == [[3, 0]]
    laptop.phone.post("/m/a/undo")
    assert laptop.totals() == {"a": [3, 0]}
    assert [other.score["totals"] for other in laptop.set_aside("a").values()] == [[7, 0]]


def test_a_choice_made_on_a_stale_page_loses_no_ball(laptop):
    laptop.take(match("1 2"), match("6"))
    fields = choice(laptop)
    laptop.phone.enter("/m/a", balls("4"))
    assert "has moved on" in laptop.phone.post("/m/a/versions", data=fields, follow_redirects=True).words
    assert laptop.totals() == {"a": [7, 0]}


def test_both_can_count_and_then_travel_as_two(laptop, pocket):
    laptop.take(match("1 2"), match("6"))
    laptop.phone.post("/m/a/versions", data=choice(laptop) | {"both": "true"})
    assert (told(laptop.take(match("6"))), laptop.set_aside("a")) == ({}, {})
    pocket.take(laptop)
    assert list(pocket.totals().values()) == list(laptop.totals().values()) == [[3, 0], [6, 0]]


OTHERS = {
    "other players on another day": match("1 2", players=["Cal", "Dee"], started=APRIL),
    "other players and other play": match("6", players=["Cal", "Dee"]),
    "the same players on another day": match("6", started=APRIL),
    "other players, and no date": match("1 2", players=["Cal", "Dee"], started=None),
    "another game": match("") | {"game": "ten-wickets"},
}


@pytest.mark.parametrize("match_id", ["a", "a" * 100], ids=["short", "longest"])
@pytest.mark.parametrize("theirs", OTHERS.values(), ids=OTHERS)
def test_a_different_match_with_our_id_comes_in_once_each_way(laptop, pocket, theirs, match_id):
    laptop.take(match("1 2", id=match_id))
    pocket.take(theirs | {"id": match_id})
    assert list(told(laptop.take(theirs | {"id": match_id}))) == ["copy"]
    for _ in range(2):
        laptop.take(theirs | {"id": match_id})
        pocket.take(laptop)
        laptop.take(pocket)
    assert (len(laptop.matches()), len(pocket.matches())) == (2, 2)


def test_a_file_that_gives_every_match_one_id_comes_in_whole_and_once(laptop, monkeypatch):
    monkeypatch.setattr(match_ids, "NAMESAKES", 2)
    matches = [match("1", players=[f"A{n}", f"B{n}"], started=None) for n in range(8)]
    assert [laptop.take(*matches).added for _ in range(2)] == [8, 0]


def test_a_copy_is_carried_on_like_any_match(laptop):
    laptop.take(match("1 2"))
    for notation in ("6", "6 6"):
        laptop.take(match(notation, players=["Cal", "Dee"], started=APRIL, contest={"id": "c", "matches": 3}))
    assert list(laptop.totals().values()) == [[3, 0], [12, 0]]
    assert laptop.store.summaries.contest("c") is None


@pytest.mark.parametrize(
    ("ours", "event", "players", "runs"),
    [("", "carried on", ["Asha", "Ben"], 6), ("1", "set aside", ["Ben", "Asha"], 1)],
)
def test_a_next_match_begun_in_both_books_is_one_match(laptop, ours, event, players, runs):
    place = {"id": "c", "matches": 3, "number": 2}
    laptop.take(match(ours, players=["Ben", "Asha"], contest=place | {"swapped": True}))
    assert told(laptop.take(match("6", started=APRIL, contest=place))) == {event: ["a"]}
    assert (laptop.matches()["a"]["players"], laptop.totals()) == (players, {"a": [runs, 0]})
    assert laptop.matches()["a"]["contest"]["swapped"] is (players[0] == "Ben")


def test_a_contest_named_and_made_longer_in_the_other_book_is_so_here(laptop):
    place = {"id": "c", "matches": 3}
    for sent in (place, place | {"matches": 5, "name": "The Ashes"}, place):
        laptop.take(match("1 dec | dec", contest=sent))
    contest = laptop.store.summaries.contest("c")
    assert (contest.agreed, contest.name) == (5, "The Ashes")


def test_a_long_match_is_known_by_its_play_under_any_names(laptop):
    laptop.take(match("1 2 3 4 . . 1 1"))
    assert told(laptop.take(match("1 6 3 4 . . 1 1 4 4", players=["Dad", "Kid"]))) == {"set aside": ["a"]}


def test_names_and_a_date_corrected_here_stay_and_blanks_are_filled_in(laptop):
    laptop.take(match("1", players=["", "Ben"]))
    setup = laptop.store.matches.get("a").setup
    later = Edit(0, setup=structs.replace(setup, started=NOON))
    laptop.store.matches.change("a", lambda _: later, Sender())
    laptop.take(match("1 2", players=["Asha", "Benny"]))
    ours = laptop.store.matches.get("a")
    assert (ours.players, ours.setup.started, len(ours.entries)) == (("Asha", "Ben"), NOON, 2)


def test_not_counting_travels_unless_it_was_taken_back_here(laptop, pocket):
    laptop.take(match("1 dec | dec"))
    pocket.take(laptop)
    laptop.phone.post("/m/a/counting", data={"counts": "false"})
    assert (told(laptop.take(pocket)), told(pocket.take(laptop))) == ({}, {"stopped counting": ["a"]})
    pocket.phone.post("/m/a/counting", data={"counts": "true"})
    assert (told(pocket.take(laptop)), pocket.store.matches.summary("a").counts) == ({}, True)


def test_the_report_says_what_else_differs_where_ours_stays(laptop):
    place = {"id": "c", "matches": 5}
    laptop.take(match("1 dec | dec", contest=place), match("1", id="b"))
    laptop.phone.post("/m/a/counting", data={"counts": "false"})
    renamed = {"players": ["Asha Rao", "Ben"]}
    theirs = file_of(
        match("1 dec | dec", contest=place | {"matches": 3}) | renamed, match("1", id="b") | renamed
    )
    assert list(laptop.take(theirs).not_taken) == [
        "The file calls Asha Asha Rao; to do so here, rename them on their page.",
        "Asha v Ben of 14 Mar 2026 counts in the file, but is still marked here as not counting.",
        "The contest Asha v Ben of 14 Mar 2026 has 3 matches in the file, and keeps 5 here.",
    ]
    assert "The file calls Asha Asha Rao" in laptop.phone.upload(theirs).words
    laptop.phone.post("/player", data={"name": "Asha", "new": "Mum"})
    assert not laptop.take(match("1", id="b")).not_taken


def test_the_page_names_each_match_with_a_link(laptop):
    laptop.take(match("1"), match("1", id="b"))
    page = laptop.phone.upload(file_of(match("1 4"), match("6", id="b")))
    assert ("Carried on" in page.words, 'href="/m/a"' in page.text) == (True, True)
    assert ("is set aside" in page.words, 'href="/m/b/versions"' in page.text) == (True, True)


def something_happens(book, rng, renamable):
    """One thing that players do. What the rules refuse does not happen."""
    matches, match_id = book.store.matches, rng.choice(list("abc"))
    try:
        now = matches.get(match_id)
        deed = rng.choice(["play"] * 6 + ["undo", "correct", "rename", "delete", "count", "choose"])
        if deed == "play":
            matches.change(match_id, lambda _: Enter(any_entry(now, rng), NOON), Sender())
        elif deed == "undo":
            matches.change(match_id, lambda _: Undo(), Sender())
        elif deed == "correct":
            correct(book, match_id, rng.randrange(3), rng.choice("124"))
        elif deed == "rename":
            book.phone.post(
                "/player", data={"name": now.players[rng.choice(renamable)], "new": f"N{rng.random()}"}
            )
        elif deed == "delete":
            matches.delete(match_id)
        elif deed == "count":
            book.phone.post(f"/m/{match_id}/counting", data={"counts": rng.choice(["true", "false"])})
        elif others := list(book.set_aside(match_id)):
            book.phone.post(f"/m/{match_id}/versions", data={"version": others[0]})
    except (Missing, Refusal):
        pass


@pytest.mark.parametrize("seed", range(14))
def test_files_with_no_ancestry_settle_with_each_match_once_and_no_play_lost(laptop, pocket, seed):
    rng, books = random.Random(seed), [laptop, pocket]
    renamable = [0, 1] if seed % 2 else [0]  # with both names and the play changed, it may pass for another
    for book, strangers in zip(books, (["Cal", "Dee"], ["Eve", "Fay"]), strict=True):
        book.take(match("1 2", {"overs": 1}), match("", {"overs": 1}, id="b"))
        book.take(match("4", id="c", players=strangers, started=MARCH if book is laptop else APRIL))
    for _ in range(40):
        ours, theirs = rng.sample(books, 2)
        if rng.random() > 0.1:
            something_happens(ours, rng, renamable)
            continue
        before = [ours.store.matches.get(each) for each in ours.store.matches.ids()]
        ours.take(theirs.export(as_released=True))
        for was in before:
            assert merging.covers(ours.store.matches.get(was.id), was)
        kept = [ours.store.matches.get(each) for each in ours.store.matches.ids()]
        kept += [ours.store.matches.read(each.id) for each in ours.store.matches.deleted()]
        kept += [other for each in kept for other in SetAside(ours.store).of(each).values()]
        for sent in map(theirs.store.matches.get, theirs.store.matches.ids()):
            assert any(each.entries[: len(sent.entries)] == sent.entries for each in kept)
    for _ in range(2):
        laptop.take(pocket.export(as_released=True))
        pocket.take(laptop.export(as_released=True))
    settled = [book.export() for book in books]
    for ours, theirs in (books, books[::-1]):
        report = ours.take(theirs.export(as_released=True))
        assert (report.added, told(report).keys() - {"left deleted"}) == (0, set())
        assert 1 in renamable or len(ours.matches()) + len(list(ours.store.matches.deleted())) <= 4
    assert [book.export() for book in books] == settled
    held = [len(book.matches()) + len([*book.store.matches.deleted()]) for book in books]
    assert 1 in renamable or max(held) - min(held) <= sum(
        len([*book.store.matches.deleted()]) for book in books
    )
