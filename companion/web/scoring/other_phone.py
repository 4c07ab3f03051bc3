"""What another phone has done that this one has not seen, and whether a tap may be that same act again."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import NamedTuple

from companion.actions.taps import Tap
from companion.matches.log import Change, Count, Edit, Enter, Inherit, NoPlay, Redo, Rename, Undo
from companion.matches.match import Match
from companion.store import change_rows
from companion.store.change_rows import ChangeRow
from companion.store.matches import Conflict
from companion.web import access
from companion.web.request import store

MOST_TOLD = 8


class Act(NamedTuple):
    """A change, with the match on each side of it. Its words are the same whichever phone made it."""

    change: Change
    before: Match
    after: Match

    @property
    def long(self) -> str:
        return _words(self.change, self.after)

    @property
    def short(self) -> str:
        match self.change:
            case Undo():
                return f"Undo {self.before.undoes}"
            case Redo():
                return f"Redo {self.after.undoes}"
        return self.after.undoes

    @property
    def kinds(self) -> tuple[list[Hashable], list[Hashable]]:
        """Return the kinds of entry that this act takes out, and that it adds. Changing one does neither."""
        kind, same = self.after.game.forms.kind_of_act, self.after.log.untouched
        was, now = (Counter(map(kind, match.log.entries[same:])) for match in (self.before, self.after))
        return [*(was - now).elements()], [*(now - was).elements()]


def rows_from(match: Match, first: int) -> list[ChangeRow]:
    return change_rows.between(store().database, match.id, first, match.revision)


def news(match: Match, latest: ChangeRow) -> str:
    """Describe the latest change for the board, if another phone made it."""
    return _words(latest.change, match) if latest.revision and _is_their_play(latest) else ""


def _is_their_play(row: ChangeRow) -> bool:
    return not row.is_from(access.device()) and not isinstance(row.change, NoPlay)


def acts_since(match: Match, revision: int) -> list[Act]:
    """Return what other phones have done to the match since a revision."""
    rows = rows_from(match, revision + 1) if revision < match.revision else []
    if all(row.is_from(access.device()) for row in rows):
        return []
    acts, then = [], store().matches.read(match.id, revision)
    for row in rows:
        before, then = then, then.after(row.change)
        if not row.is_from(access.device()):
            acts.append(Act(row.change, before, then))
    return acts


def still_in_effect(acts: Sequence[Act]) -> list[tuple[Hashable, Act]]:
    """List (kind, act) for each entry that `acts` added and kept, each correction, and each other undo."""
    standing: list[tuple[Hashable, Act]] = []
    for act in acts:
        (taken_out, added), was = act.kinds, len(standing)
        for kind in taken_out:
            if places := [place for place, (other, _) in enumerate(standing) if other == kind]:
                del standing[places[-1]]
        if isinstance(act.change, Undo) and len(standing) == was:
            standing.append(("undo", act))
        standing += [(kind, act) for kind in added + ["correction"] * isinstance(act.change, Edit)]
    return standing


def kind_of(tap: Tap, match: Match) -> Hashable:
    forms = match.game.forms
    if tap.route != "entries":
        return tap.route
    return forms.kind_of_act(forms.from_keys(match.state, tap.fields_in(match)))


def hold_if_same_act(match: Match, tap: Tap, noticed: int) -> None:
    """Raise Conflict if, since `noticed`, another phone did the same kind of act or changed innings."""
    if noticed > match.revision:  # a backup has been restored
        raise Conflict(match, noticed)
    if not (acts := [act for act in acts_since(match, noticed) if not isinstance(act.change, NoPlay)]):
        return
    stage, then = match.game.forms.stage, acts[0].before
    if tap.route == "entries":
        is_held = kind_of(tap, then) in dict(still_in_effect(acts)) or stage(then.state) != stage(match.state)
    else:
        is_held = not (tap.queued and _reverses_own(tap, rows_from(match, acts[-1].after.revision + 1)))
    if is_held:
        raise Conflict(match, noticed)


def _reverses_own(tap: Tap, own_rows: list[ChangeRow]) -> bool:
    """Tell whether an Undo or Redo takes one of these changes, which followed the other phone's last."""
    undos = redos = 0
    for change in (row.change for row in own_rows if not isinstance(row.change, NoPlay)):
        undos += -1 if isinstance(change, Undo) else 1
        redos = redos + 1 if isinstance(change, Undo) else redos - 1 if isinstance(change, Redo) else 0
    return (undos if tap.route == "undo" else redos) > 0


def what_was_missed(match: Match, acts: Sequence[Act]) -> str:
    if not acts:
        return f"The match has been changed elsewhere. It now stands at {match.headline}."
    clauses = [
        "recorded: " * are_entries + "; ".join(act.long for act in run)
        for are_entries, run in groupby(acts[-MOST_TOLD:], key=lambda act: isinstance(act.change, Enter))
    ]
    earlier = "made some changes, then " * (len(acts) > MOST_TOLD)
    return f"Another phone just {earlier}{', then '.join(clauses)}."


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
