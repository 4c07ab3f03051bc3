"""What another phone has just done, and whether a tap may be that same act again."""

from itertools import groupby
from typing import NamedTuple

from companion.games.values import Plain
from companion.matches.log import Change, Count, Edit, Enter, Inherit, NoPlay, Redo, Rename, Undo
from companion.matches.match import Match
from companion.store import change_rows
from companion.store.change_rows import ChangeRow
from companion.store.matches import Conflict
from companion.web import access
from companion.web.request import store
from companion.web.scoring.taps import Tap
from companion.web.screens import SCREENS
from companion.web.screens.overlap import Overlap

LATELY = 12  # changes that show who has been entering what
MOST_TOLD = 8


class Act(NamedTuple):
    """A change in words, which are the same whichever phone made it."""

    change: Change
    long: str
    short: str
    revision: int
    place: int  # for an entry, how many came before it and any that it implied
    at: float

    @classmethod
    def of(cls, change: Change, after: Match, at: float) -> "Act":
        long = _words(change, after)
        match change:
            case Enter():
                short = after.latest.short
            case Undo():
                short = f"Undo {after.redoes}"
            case Redo():
                short = f"Redo {after.undoes}"
            case _:
                short = long
        implied = change.implied if isinstance(change, Enter) else ()
        return cls(change, long, short, after.revision, len(after.entries) - 1 - len(implied), at)


def rows_from(match: Match, first: int) -> list[ChangeRow]:
    return change_rows.between(store().database, match.id, first, match.revision)


def news(match: Match, latest: ChangeRow) -> str:
    """For the board: the latest change, if another phone made it."""
    return _words(latest.change, match) if latest.revision and _is_their_play(latest) else ""


def _is_their_play(row: ChangeRow) -> bool:
    return not row.is_from(access.device()) and not isinstance(row.change, NoPlay)


def hold_if_same_act(match: Match, mine: Change, tap: Tap) -> None:
    """A program says nothing of what it has noticed, so only `seen` holds it back."""
    since = match.revision if tap.noticed is None else tap.noticed
    unseen = list(filter(_is_their_play, rows_from(match, since + 1))) if since < match.revision else []
    theirs = [row.change for row in unseen]
    if not theirs:
        return
    # Only one entry after another can be plain play. Anything else was aimed at a match that has gone.
    if not (isinstance(mine, Enter) and all(isinstance(change, Enter) for change in theirs)):
        raise Conflict(match, theirs)
    if _could_repeat(match, mine.entry, unseen, tap.gap / 1000):
        raise Conflict(match, theirs)


def _could_repeat(match: Match, mine: Plain, theirs: list[ChangeRow], seconds: float) -> bool:
    lately, device = rows_from(match, max(1, match.revision - LATELY)), access.device()
    overlap = Overlap(
        mine,
        theirs=_entries(theirs),
        seconds=seconds,
        mine_lately=_entries([row for row in lately if row.is_from(device)]),
        theirs_lately=_entries([row for row in lately if not row.is_from(device)]),
    )
    return SCREENS[match.game.name].could_be_same_act(overlap)


def _entries(rows: list[ChangeRow]) -> list[Plain]:
    return [change.entry for change in (row.change for row in rows) if isinstance(change, Enter)]


def what_was_missed(conflict: Conflict) -> str:
    match, missed = conflict.match, conflict.missed
    told = acts_since(match, max(0, match.revision - MOST_TOLD))[-len(missed) :] if missed else []
    if not told:
        return f"The match has been changed elsewhere. It now stands at {match.headline}."
    clauses = [
        "recorded: " * are_entries + "; ".join(act.long for act in run)
        for are_entries, run in groupby(told, key=lambda act: isinstance(act.change, Enter))
    ]
    earlier = "made some changes, then " * (len(missed) > len(told))
    return f"Another phone just {earlier}{', then '.join(clauses)}."


def acts_since(match: Match, revision: int) -> list[Act]:
    """Those of other phones."""
    acts, then = [], store().matches.read(match.id, revision)
    for row in rows_from(match, revision + 1):
        then = then.after(row.change)
        if not row.is_from(access.device()):
            acts.append(Act.of(row.change, then, row.at))
    return acts


def _words(change: Change, after: Match) -> str:
    match change:
        case Enter():
            words = after.latest.long
        case Undo():
            words = f"undid {after.redoes}"
        case Redo():
            words = f"redid {after.undoes}"
        case Edit():
            words = f"{'changed' if after.undoes.startswith('who') else 'saved the'} {after.undoes}"
        case Rename():
            words = f"renamed {change.old} to {change.new}"
        case Count():
            words = "changed whether this match counts"
        case Inherit():
            words = "imported a file with this match"
    return words.removesuffix(".")
