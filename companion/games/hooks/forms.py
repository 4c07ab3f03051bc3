"""How a game reads its keys and forms, and keeps later play through a correction."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from companion.games.values import Entry, EntryT, Plain, StateT


@dataclass(frozen=True)
class Placement(Generic[EntryT]):
    """An entry as it goes into the corrected match, with any others that it needs around it."""

    entry: EntryT | None  # None when it has nothing left to say
    before: Sequence[EntryT] = ()
    after: Sequence[EntryT] = ()


@dataclass(frozen=True)
class EntryContext(Generic[StateT]):
    """The states that a repair plan needs to place an entry that comes after a correction."""

    now: StateT  # in the corrected match
    then: StateT  # when the players made it
    end: StateT  # where they have got to since


@dataclass(frozen=True)
class RepairPlan(Generic[StateT, EntryT]):
    """One way to fit a correction and later play together. What the rules still refuse is dropped."""

    name: str = ""
    words: str = ""  # on its key
    note: str = ""  # what it takes to have happened at the table
    # The correction's own entry, given the one that it replaces.
    put: Callable[[StateT, EntryT, Entry | None], Placement[EntryT]] = lambda state, entry, replaced: (
        Placement(entry)
    )
    carry: Callable[[EntryContext[StateT], EntryT], Placement[EntryT]] = lambda context, entry: Placement(
        entry
    )
    finish: Callable[[EntryContext[StateT]], Sequence[EntryT]] = lambda context: ()  # after the last entry
    unlikely: bool = False  # offered only after dropping what does not fit


class Splice(NamedTuple):
    """An edit to a match's entries: after the first `at`, remove `drop` of them and insert `entries`."""

    at: int
    drop: int
    entries: Sequence[Entry]


@dataclass(frozen=True)
class Forms(Generic[StateT, EntryT]):
    usual_plan: RepairPlan[StateT, EntryT]
    # Offered where the usual plan loses entries or the result.
    other_plans: tuple[RepairPlan[StateT, EntryT], ...] = ()
    # Turns what a keypad sends, such as "20+6", into an entry's own fields.
    from_keys: Callable[[StateT, Plain], Plain] = lambda state, fields: fields
    # What a tap on the screen comes to, given the history and the entries. None if it is one plain entry.
    from_screen: Callable[[Sequence[StateT], Sequence[Entry], Plain], list[Splice] | None] = lambda *_: None
    # Names a correction by the states before and after it, in words that follow "Undo".
    what_changed: Callable[[StateT, StateT], str] | None = None
    # The same for entries that two phones may both make of one thing seen on the table, however each read it.
    kind_of_act: Callable[[Plain], Hashable] = lambda fields: fields.get("type")
    # The fields that say which part of the match the next entry is for.
    stage: Callable[[StateT], Plain] = lambda state: {}
