"""Try a correction before it is saved: keep later play through it, and find the ways out where none can."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from companion.errors import Refusal
from companion.games.hooks.forms import EntryContext, Placement, RepairPlan
from companion.games.values import Abandon, Entry, Plain
from companion.matches.agreement import Setup
from companion.matches.log import Edit
from companion.matches.match import Match, before_play, plain, read_entry, tidy
from companion.matches.order import changed_seats

Pair = tuple[int | None, int | None]  # an entry's number before and after; None where it is not there


@dataclass
class Effects:
    """What became of each entry."""

    corrected: list[Pair] = field(default_factory=list)
    carried: list[tuple[int, int]] = field(default_factory=list)
    added: list[int] = field(default_factory=list)  # numbered as after the correction
    needless: list[int] = field(default_factory=list)  # this and `dropped` are numbered as before it
    dropped: dict[int, str] = field(default_factory=dict)  # each with the rule that refuses it


@dataclass(frozen=True)
class Proposal:
    before: Match
    after: Match
    edit: Edit  # all of it, so that one Undo takes it back
    plan: RepairPlan
    effects: Effects

    @property
    def changes_nothing(self) -> bool:
        return (self.before.setup, self.before.entries) == (self.after.setup, self.after.entries)

    @property
    def changes_the_winner(self) -> bool:
        old, new = self.before.result, self.after.result
        if not old or not new:
            return False
        if old.winner is None or new.winner is None:
            return old.winner != new.winner
        return old.winner ^ changed_seats(self.before.players, self.after.players) != new.winner

    @property
    def restated(self) -> list[tuple[int, int]]:
        """The later entries that were rewritten, or that now come to something else."""
        before, after = self.before, self.after
        return [
            (old, new)
            for old, new in self.effects.carried
            if before.entries[old - 1] != after.entries[new - 1]
            or (before.players == after.players and before.describe(old) != after.describe(new))
        ]


def attempt(match: Match, *edits: Edit) -> list[Proposal]:
    """Return the ways to make these edits as one correction, likeliest first.

    The edits are in order, and numbered as the match stands. Only the first may have a set-up.
    Raises a Refusal if one of their own entries breaks a rule.
    """
    bounds = [0, *(bound for edit in edits for bound in (edit.at, edit.at + edit.drop)), len(match.entries)]
    if not edits or any(earlier > later for earlier, later in pairwise(bounds)):
        raise Refusal("That entry is no longer there.")
    forms = match.game.forms
    usual = _Mender(match, edits, forms.usual_plan).proposal()
    if not usual.effects.dropped and (usual.after.result or not match.result):
        return [usual]
    others = []
    for plan in forms.other_plans:
        with suppress(Refusal):  # under that plan, one new entry may bar the next
            others.append(_Mender(match, edits, plan).proposal())
    if usual.effects.dropped:
        better = [other for other in others if len(other.effects.dropped) < len(usual.effects.dropped)]
        return sorted([*better, usual], key=lambda proposal: proposal.plan.unlikely)
    return [usual, *(other for other in others if other.after.result)]


class _Mender:
    """Plays the match again from the first edit, following one repair plan."""

    def __init__(self, match: Match, edits: tuple[Edit, ...], plan: RepairPlan) -> None:
        self.match, self.edits, self.plan, self.effects = match, edits, plan, Effects()
        self.setup = edits[0].setup
        if self.setup:
            self.start, self.trial = 0, before_play(match.id, match.log.after([Edit(0, setup=self.setup)]))
        else:
            self.start, self.trial = edits[0].at, match.up_to(edits[0].at)
        self.written: list[Plain] = match.log.entries[: self.start]

    def proposal(self) -> Proposal:
        done = self.start
        for edit in self.edits:
            self._carry(range(done + 1, edit.at + 1))
            self._put(edit)
            done = edit.at + edit.drop
        self._carry(range(done + 1, len(self.match.entries) + 1))
        self._place(Placement(None, before=self.plan.finish(self._context(len(self.match.entries)))))
        whole = _difference(self.match.log.entries, self.written, self.setup)
        return Proposal(self.match, self.match.after(whole), whole, self.plan, self.effects)

    def _context(self, entries_made: int) -> EntryContext:
        return EntryContext(self.trial.state, self.match.history[entries_made], self.match.state)

    def _put(self, edit: Edit) -> None:
        for old, given in zip_longest(range(edit.at + 1, edit.at + edit.drop + 1), edit.entries):
            new = None
            if given is not None:
                entry = read_entry(self.match.game, given)
                placed = self.plan.put(self.trial.state, entry, self.match.entries[old - 1] if old else None)
                new = self._place(placed, {entry: tidy(entry, given)})
            self.effects.corrected.append((old, new))

    def _carry(self, numbers: range) -> None:
        for old in numbers:
            entry = self.match.entries[old - 1]
            placed: Placement = (
                Placement(entry)
                if isinstance(entry, Abandon)
                else self.plan.carry(self._context(old - 1), entry)
            )
            try:
                new = self._place(placed, {entry: self.match.log.entries[old - 1]})
            except Refusal as why:
                self.effects.dropped[old] = why.cause
                continue
            if new:
                self.effects.carried.append((old, new))
            else:
                self.effects.needless.append(old)

    def _place(self, placed: Placement, as_given: dict[Entry, Plain] | None = None) -> int | None:
        """Enter a placement, and return its entry's new number. An unchanged entry is written as it was."""
        self._add(placed.before)
        number = (
            self._enter((as_given or {}).get(placed.entry) or plain(placed.entry)) if placed.entry else None
        )
        self._add(placed.after)
        return number

    def _add(self, entries: Sequence[Entry]) -> None:
        self.effects.added += map(self._enter, map(plain, entries))

    def _enter(self, given: Plain) -> int:
        self.trial.enter(read_entry(self.match.game, given))
        self.written.append(given)
        return len(self.written)


def _difference(old: list[Plain], new: list[Plain], setup: Setup | None) -> Edit:
    """Return the smallest edit that turns `old` into `new`, since the log keeps every edit for good."""
    start = in_common(old, new)
    end = in_common(old[start:][::-1], new[start:][::-1])
    return Edit(start, len(old) - start - end, tuple(new[start : len(new) - end]), setup)


def in_common(old: Sequence[object], new: Sequence[object]) -> int:
    """Count the entries that both lists begin with."""
    differing = (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(differing, min(len(old), len(new)))
