"""Undo, redo and corrections, with no storage in the way."""

import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from companion.errors import Refusal
from companion.matches.correction import attempt
from companion.matches.log import Edit, Enter, Redo, Undo
from tests.cast import NOON, any_entry, balls, cricket, play_on, played, ten_wickets

seeds = st.integers(0, 10**6)
BY_ENTRY = [cricket("", {"overs": 2, "innings": 2}), ten_wickets()]  # an auction is put right on its table
starts = st.sampled_from([*BY_ENTRY, ten_wickets([], {"track_bids": True})]).map(played)


@given(starts, seeds, st.integers(1, 200))
def test_undo_then_redo_changes_nothing(start, seed, steps):
    match = play_on(start, seed)
    steps = min(steps, len(match.entries))
    undone = match.after(*[Undo()] * steps)
    assert undone.score == match.game.score(match.history[-1 - steps])
    redone = undone.after(*[Redo()] * steps)
    assert (redone.entries, redone.score) == (match.entries, match.score)


@given(st.sampled_from(BY_ENTRY).map(played), seeds, st.sampled_from(["wrong", "missed", "extra"]))
def test_a_corrected_match_equals_one_entered_rightly(start, seed, slip):
    right, rng = play_on(start, seed), random.Random(seed)
    entries, at = right.log.entries, rng.randrange(len(right.entries))
    stray = any_entry(start.after(Edit(0, entries=tuple(entries[:at]))), rng)
    mistake, fix = {
        "wrong": ([stray], Edit(at, 1, (entries[at],))),
        "missed": ([], Edit(at, 0, (entries[at],))),
        "extra": ([stray, entries[at]], Edit(at, 1)),
    }[slip]
    # The players go on for as long as the app accepts it, notice, correct, and play the rest.
    match, typed = start, [*entries[:at], *mistake, *entries[at + 1 :]]
    for entry in typed:
        try:
            match = match.after(Enter(entry, NOON))
        except Refusal:
            break
    assume(len(match.entries) >= at + len(mistake))
    proposal = next(way for way in attempt(match, fix) if not way.plan.name)
    assert proposal.after.after(Undo()).entries == match.entries
    corrected = proposal.after.after(*(Enter(entry, NOON) for entry in typed[len(match.entries) :]))
    assert (corrected.entries, corrected.history) == (right.entries, right.history)


def test_a_new_entry_ends_redo():
    match = played(cricket("1 2")).after(Undo(), Enter(balls("4")[0], NOON))
    with pytest.raises(Refusal, match="nothing to redo"):
        match.after(Redo())


def test_undo_and_redo_say_what_they_will_do():
    match = played(cricket("w 4"))
    assert (match.undoes, match.redoes) == ("4 runs", "")
    assert (match.after(Undo()).undoes, match.after(Undo()).redoes) == ("wide", "4 runs")
    assert match.after(Edit(0, 1)).undoes == "correction"
