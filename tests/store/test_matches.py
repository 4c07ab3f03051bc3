"""The store and the log at their edges: each of these guards a line that no page's test depends on."""

from datetime import timedelta

import pytest
from msgspec import structs

from companion import limits
from companion.errors import Refusal
from companion.matches.log import Edit, Enter, Redo, Rename, Undo
from companion.store import matches
from companion.store.matches import Conflict, NewMatch, Sender
from tests.cast import NOON, balls, cricket, played

FOUR = Enter(balls("4")[0], NOON)
DAY = timedelta(days=1)


def at_noon(notation="", **more):
    return played(cricket(notation, **{"id": "a", "started": NOON.isoformat()} | more))


def add(store, match_id="a", **more):
    store.matches.add(NewMatch.of(at_noon(id=match_id, **more)))


def change(store, made, **sender):
    return store.matches.change("a", lambda _: made, Sender(**sender))


def new_setup(match, **changed):
    return Edit(0, setup=structs.replace(match.setup, **changed))


def test_another_log_of_the_same_length_is_not_taken_for_the_one_in_memory(store):
    add(store)
    change(store, FOUR)
    store.database.run(
        "update changes set change = replace(change, '\":4', '\":6'), at = at + 1 where revision"
    )
    assert store.matches.get("a").log.entries == balls("6")


@pytest.mark.parametrize(("device", "seen"), [("mine", 2), (None, 0)], ids=["from the future", "no cookie"])
def test_a_stale_revision_is_refused(store, device, seen):
    add(store)
    change(store, FOUR, device=device)
    with pytest.raises(Conflict):
        change(store, FOUR, device=device, seen=seen)


def test_a_match_takes_only_so_many_changes(store, monkeypatch):
    monkeypatch.setattr(limits, "CHANGES_TO_MATCH", 2)
    add(store)
    change(store, FOUR)
    change(store, Undo())
    with pytest.raises(Refusal, match="at most 2 changes"):
        change(store, Redo())


def test_only_the_matches_last_used_stay_replayed(store, monkeypatch):
    monkeypatch.setattr(matches, "ENTRIES_KEPT_REPLAYED", 120)
    for match_id in "abcde":
        add(store, match_id)
    first, *_, last = map(store.matches.get, "abcde")
    assert (store.matches.get("e") is last, store.matches.get("a") is first) == (True, False)


def test_names_corrected_during_play_reach_the_lists(store):
    add(store)
    change(store, new_setup(at_noon(), players=("Asha", "Zoë")))
    assert store.summaries.players() == ["Asha", "Zoë"]


def test_deleted_matches_wake_their_boards_leave_the_export_and_list_latest_first(store):
    commits = []
    for match_id in "abc":
        add(store, match_id)
    store.database.listeners.append(commits.append)
    for match_id in "ab":
        store.matches.delete(match_id)
    store.database.run("update deleted set at = at + 1 where match = 'b'")
    assert "a" in commits[0].topics
    assert (store.matches.ids(), [each.id for each in store.matches.deleted()]) == (["c"], ["b", "a"])


def test_a_rebuild_drops_what_the_log_does_not_have(store):
    add(store)
    store.database.run("delete from changes")
    store.rebuild()
    assert (store.summaries.newest(), store.summaries.players()) == ([], [])


def test_a_player_is_listed_as_last_typed(store):
    add(store, "b", players=["Asha", "Ben"], started=(NOON + DAY).isoformat())
    add(store, players=["asha", "BEN"])
    assert store.summaries.players() == ["Asha", "Ben"]


def test_a_contest_goes_by_its_numbers_whatever_the_dates(store):
    add(store, "second", contest={"id": "c", "matches": 3, "number": 2})
    add(store, "first", contest={"id": "c", "matches": 3}, started=(NOON + DAY).isoformat())
    assert [match.id for match in store.summaries.contest("c").matches] == ["first", "second"]


def test_a_match_never_ends_before_it_starts_and_moves_whole():
    assert at_noon().after(Enter(FOUR.entry, NOON - DAY)).log.ended == NOON
    match = at_noon().after(Enter(FOUR.entry, NOON + DAY))
    assert match.after(new_setup(match, started=NOON + 7 * DAY)).log.ended == NOON + 8 * DAY


def test_neither_undo_nor_redo_brings_back_a_name_that_was_renamed():
    swapped = at_noon().after(new_setup(at_noon(), players=("Ben", "Asha")))
    assert swapped.after(Rename("Ben", "Kit"), Undo()).players == ("Asha", "Kit")
    assert swapped.after(Undo(), Rename("Ben", "Kit"), Redo()).players == ("Kit", "Asha")


def test_undo_never_leaves_one_name_on_both_sides():
    corrected = at_noon().after(new_setup(at_noon(), players=("Asha", "Kit")))
    assert corrected.after(Rename("Asha", "Ben"), Undo()).players == ("Asha", "Ben")


def test_an_edit_past_the_last_entry_is_refused():
    with pytest.raises(Refusal, match="no longer there"):
        at_noon("1").after(Edit(1, drop=1))


def test_trying_a_change_leaves_the_match_as_it_was():
    match = at_noon("1 2").after(Undo())
    match.after(FOUR)
    assert match.after(Redo()).log.entries == balls("1 2")
