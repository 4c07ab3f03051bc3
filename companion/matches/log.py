"""A match is an insert-only list of changes. This turns them into the entries in force."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import pairwise

from msgspec import Struct, structs

from companion.errors import Refusal
from companion.games.values import UNTAPPED, Plain
from companion.matches.agreement import Setup
from companion.matches.names import spelling

# For each part of a match, the fingerprints of the versions that it has given up, with spaces between.
Ancestry = dict[str, str]


class _Change(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    pass


class Start(_Change, frozen=True):
    """The first change in every log. That of an import or a tally also holds the entries."""

    setup: Setup
    entries: tuple[Plain, ...] = ()
    ended: datetime | None = None
    counted: bool = True
    ancestry: Ancestry | None = None


class Enter(_Change, frozen=True):
    """One more entry, made in play."""

    entry: Plain
    when: datetime
    implied: tuple[Plain, ...] = ()  # these go in ahead of it


class Edit(_Change, frozen=True):
    """A correction: at this position drop so many entries and put these in, perhaps with a new set-up."""

    at: int
    drop: int = 0
    entries: tuple[Plain, ...] = ()
    setup: Setup | None = None
    ended: datetime | None = None  # only an import has one, since it brings play from elsewhere

    @property
    def kind(self) -> str:
        return "import" if self.ended else "correction"


class TapEdit(Edit, frozen=True):
    """What one tap adds, or its reverse. It is never stored: Undo and Redo name it by its last entry."""


class Undo(_Change, frozen=True):
    pass


class Redo(_Change, frozen=True):
    pass


class Rename(_Change, frozen=True):
    """A player renamed in every match, which is why Undo in one of them leaves it alone."""

    old: str
    new: str


class Count(_Change, frozen=True):
    """Whether the result counts. It is no step of play, so Undo leaves it alone too."""

    counted: bool


class Inherit(_Change, frozen=True):
    """Replaces the match's ancestry with one that includes what another book knew."""

    ancestry: Ancestry


NoPlay = Rename | Count | Inherit
Change = Enter | Edit | Undo | Redo | NoPlay


def is_implied(entry: object) -> bool:
    return isinstance(entry, dict) and entry.get("type") == UNTAPPED


@dataclass
class Log:
    """A match's set-up and entries as plain data, so that one which no longer replays can be exported."""

    setup: Setup
    entries: list[Plain]
    ended: datetime  # of the latest entry made in play
    undos: list[Edit]  # the edits that would take each step back, latest last
    redos: list[Edit] = field(default_factory=list)
    revision: int = 0
    entered: int = 0  # how many of those changes were plain entries
    untouched: int = 0  # how many entries the latest changes left alone
    counted: bool = True
    recounted: bool = False  # whether that was ever changed here
    earlier: tuple[Setup, ...] = ()  # the set-ups that it has had, by which an old export is known
    ancestry: Ancestry | None = None  # as it came in a file; `with_ancestry` brings it up to date

    @classmethod
    def begin(cls, start: Start) -> "Log":
        firsts = [at for at in range(len(start.entries)) if not (at and is_implied(start.entries[at - 1]))]
        one_by_one: list[Edit] = [
            TapEdit(at, drop=end - at) for at, end in pairwise([*firsts, len(start.entries)])
        ]
        ended = start.ended or start.setup.started
        return cls(
            start.setup,
            list(start.entries),
            ended,
            one_by_one,
            counted=start.counted,
            ancestry=start.ancestry,
        )

    def as_start(self) -> Start:
        """Return the match as it stands as a single Start, without its history."""
        return Start(self.setup, tuple(self.entries), self.ended, self.counted, self.ancestry)

    def after(self, changes: Iterable[Change]) -> "Log":
        log = replace(self, entries=self.entries[:], undos=self.undos[:], redos=self.redos[:])
        log.make(changes)
        return log

    def make(self, changes: Iterable[Change]) -> None:
        """Apply the changes in place. Use `after` instead if anybody else can see this log."""
        self.untouched = len(self.entries)
        for change in changes:
            self._apply(change)
            self.revision += 1

    def _apply(self, change: Change) -> None:
        match change:
            case Enter():
                self._apply(TapEdit(len(self.entries), entries=(*change.implied, change.entry)))
                self.entered += 1
                self.ended = max(change.when, self.setup.started)
            case Edit():
                self.undos.append(self._edit(change))
                self.redos.clear()
            case Undo():
                if not self.undos:
                    raise Refusal("There is nothing to undo.")
                self.redos.append(self._edit(self.undos.pop()))
            case Redo():
                if not self.redos:
                    raise Refusal("There is nothing to redo.")
                self.undos.append(self._edit(self.redos.pop()))
            case Rename():
                self._set_up(_renamed(self.setup, change))
                for steps in (self.undos, self.redos):
                    steps[:] = [
                        structs.replace(step, setup=_renamed(step.setup, change)) if step.setup else step
                        for step in steps
                    ]
            case Count():
                self.counted, self.recounted = change.counted, True

    def _set_up(self, setup: Setup) -> None:
        self.earlier += (self.setup,)
        self.setup, self.untouched = setup, 0

    def _edit(self, edit: Edit) -> Edit:
        """Make the edit, and return the edit that reverses it."""
        end = edit.at + edit.drop
        if not 0 <= edit.at <= end <= len(self.entries):
            raise Refusal("That entry is no longer there.")
        dropped = tuple(self.entries[edit.at : end])
        reverse = type(edit)(
            edit.at, len(edit.entries), dropped, edit.setup and self.setup, edit.ended and self.ended
        )
        self.entries[edit.at : end] = edit.entries
        self.untouched = min(self.untouched, edit.at)
        if edit.setup:
            self.ended += edit.setup.started - self.setup.started
            self._set_up(edit.setup)
        self.ended = edit.ended or self.ended
        return reverse


def _renamed(setup: Setup, rename: Rename) -> Setup:
    """Apply a rename to a set-up. Names are compared by `spelling`, so that it always replays alike."""
    players = tuple(rename.new if spelling(name) == spelling(rename.old) else name for name in setup.players)
    # An earlier set-up, kept for Undo, may have had the new name on the other side.
    return setup if len(set(map(spelling, players))) == 1 else structs.replace(setup, players=players)
