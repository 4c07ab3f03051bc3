"""What another phone has just done, and whether a tap may be that same act again.

A phone sends `noticed`, the revision that its player has had time to take in, and `gap`, the
milliseconds since the latest news reached it. A program sends neither, so only `seen` holds it back.
"""

from itertools import groupby, takewhile

from flask import request

from companion import limits
from companion.games.values import Plain
from companion.matches.log import Change, Count, Edit, Enter, Redo, Rename, Undo
from companion.matches.match import Match
from companion.store import trail
from companion.store.matches import Conflict
from companion.store.trail import Step
from companion.web import access
from companion.web.request import number, store
from companion.web.screens import SCREENS
from companion.web.screens.overlap import Overlap

LATELY = 12  # changes that show who has been entering what
MOST_TOLD = 8
_ANY = 9999 * limits.CHANGES_TO_MATCH


def steps_of(match: Match, first: int) -> list[Step]:
    return trail.steps(store().database, match.id, first, match.revision)


def news(match: Match, latest: Step) -> str:
    """For the board: the latest change, if another phone made it."""
    if not latest.revision or latest.is_from(access.device()) or isinstance(latest.change, Rename | Count):
        return ""
    return _words(latest.change, match)


def hold_if_same_act(match: Match, mine: Change) -> None:
    theirs = [step.change for step in _unseen(match, number("noticed", _ANY, default=match.revision))]
    theirs = [change for change in theirs if not isinstance(change, Rename | Count)]
    if not theirs:
        return
    # Only one entry after another can be plain play. Anything else was aimed at a match that has gone.
    if not (isinstance(mine, Enter) and all(isinstance(change, Enter) for change in theirs)):
        raise Conflict(match, theirs)
    if _could_repeat(match, mine.entry, len(theirs)):
        raise Conflict(match, theirs)


def _could_repeat(match: Match, mine: Plain, theirs: int) -> bool:
    lately, device = steps_of(match, max(1, match.revision - LATELY)), access.device()
    overlap = Overlap(
        mine,
        theirs=match.log.entries[-theirs:],
        seconds=number("gap", _ANY, default=0) / 1000,
        mine_lately=_entries([step for step in lately if step.is_from(device)]),
        theirs_lately=_entries([step for step in lately if not step.is_from(device)]),
    )
    return SCREENS[match.game.name].could_be_same_act(overlap)


def _entries(steps: list[Step]) -> list[Plain]:
    return [change.entry for change in (step.change for step in steps) if isinstance(change, Enter)]


def _unseen(match: Match, since: int) -> list[Step]:
    """Other phones' changes after that revision. Any from before this phone's own latest are settled."""
    if since >= match.revision:
        return []
    device, latest_first = access.device(), reversed(steps_of(match, since + 1))
    return list(takewhile(lambda step: not step.is_from(device), latest_first))[::-1]


def what_was_missed(conflict: Conflict) -> str:
    match, missed = conflict.match, conflict.missed
    told = _theirs_in_words(match)[-len(missed) :] if missed else []
    if not told:
        return f"The match has been changed elsewhere. It now stands at {match.headline}."
    clauses = [
        "recorded: " * are_entries + "; ".join(words for _, words in run)
        for are_entries, run in groupby(told, key=lambda each: isinstance(each[0], Enter))
    ]
    earlier = "made some changes, then " * (len(missed) > len(told))
    return f"Another phone just {earlier}{', then '.join(clauses)}."


def _theirs_in_words(match: Match) -> list[tuple[Change, str]]:
    first = max(0, match.revision - MOST_TOLD)
    told, then = [], store().matches.read(match.id, first)
    for step in steps_of(match, first + 1):
        then = then.after(step.change)
        if not step.is_from(access.device()):
            told.append((step.change, _words(step.change, then)))
    return told


def entries_missed(conflict: Conflict) -> int:
    """How many of this phone's waiting taps the other phone may have made too."""
    missed = conflict.missed
    if request.endpoint == "scoring.undo":
        return len(missed)
    return sum(isinstance(change, Enter | Redo) - isinstance(change, Undo) for change in missed)


def _words(change: Change, after: Match) -> str:
    match change:
        case Enter():
            words = after.latest.long
        case Undo():
            words = f"undid {after.redoes}"
        case Redo():
            words = f"redid {after.undoes}"
        case Edit():
            words = f"{'saved the' if after.undoes == change.kind else 'changed'} {after.undoes}"
        case Rename():
            words = f"renamed {change.old} to {change.new}"
        case Count():
            words = "changed whether this match counts"
    return words.removesuffix(".")
