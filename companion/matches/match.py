"""Replay a log through its game's rules."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Generic, Literal, Self, cast

from msgspec import to_builtins

from companion import limits
from companion.errors import Refusal
from companion.games import game_named
from companion.games.fields import fits, read
from companion.games.game import Game
from companion.games.values import (
    Abandon,
    Entry,
    EntryT,
    Plain,
    Players,
    Result,
    RulesT,
    StateT,
    Words,
)
from companion.games.words import either, quoted
from companion.matches.agreement import Setup
from companion.matches.log import Change, Edit, Log, Redo, TapEdit, Undo
from companion.matches.order import changed_seats
from companion.matches.teams import named

Status = Literal["playing", "finished", "abandoned", "broken"]


class RefusedEntry(Refusal):
    """An entry that the rules refuse, with its number counted from 1."""

    def __init__(self, number: int, reason: Refusal) -> None:
        super().__init__(reason.cause, reason.way_out)
        self.number = number


@dataclass(frozen=True)
class Match(Generic[RulesT, StateT, EntryT]):
    id: str
    log: Log
    game: Game[RulesT, StateT, EntryT]
    entries: list[EntryT | Abandon]
    history: list[StateT]  # the game's state before the first entry, then after each

    @property
    def state(self) -> StateT:
        return self.history[-1]

    @property
    def setup(self) -> Setup:
        return self.log.setup

    @property
    def players(self) -> Players:
        return self.log.setup.players

    @property
    def revision(self) -> int:
        return self.log.revision

    @property
    def abandoned(self) -> bool:
        return self.entries[-1:] == [Abandon()]

    @cached_property
    def result(self) -> Result | None:
        return self.game.result(self.state)

    @property
    def status(self) -> Status:
        return "abandoned" if self.abandoned else "finished" if self.result else "playing"

    @property
    def verdict(self) -> str:
        return self.result.words if self.result else "Abandoned" if self.abandoned else "In progress"

    @property
    def headline(self) -> str:
        return self.game.headline(self.state)

    @property
    def score(self) -> Plain:
        return self.game.score(self.state) | ({"abandoned": True} if self.abandoned else {})

    @property
    def on_paper(self) -> bool:
        """Whether this is a paper tally, as opposed to a match kept entry by entry."""
        kinds = {entry["type"] for entry in self.log.entries} if self.result else set()
        return "tally" in kinds and kinds <= {"tally", "bonus"}

    @property
    def ends_on_paper(self) -> bool:
        """Whether its result came from a tally, even if it was begun entry by entry."""
        return self.on_paper or bool(self.result and self.log.entries[-1]["type"] == "tally")

    @property
    def has_house_figures(self) -> bool:
        return self.game.has_house_figures(self.state.rules)

    def describe(self, number: int) -> Words:
        entry = self.entries[number - 1]
        if isinstance(entry, Abandon):
            return Words("abandoning", "Match abandoned")
        return self.game.describe(self.history[number - 1], entry)

    @cached_property
    def latest(self) -> Words:
        return self.describe(len(self.entries))

    @property
    def undoes(self) -> str:
        """What Undo would take back; empty when there is nothing."""
        if not self.log.undos:
            return ""
        step = self.log.undos[-1]
        return self.latest.short if isinstance(step, TapEdit) else self._edit_words(step, Undo())

    def undone_singly(self, most: int) -> list[int]:
        """Return the numbers of the entries that Undo would take one at a time, latest first."""
        numbers, end = [], len(self.entries)
        for step in islice(reversed(self.log.undos), most):
            if not isinstance(step, TapEdit):
                break
            numbers.append(end)
            end = step.at
        return numbers

    @property
    def redoes(self) -> str:
        if not self.log.redos:
            return ""
        step = self.log.redos[-1]
        return (
            self.after(Redo()).latest.short if isinstance(step, TapEdit) else self._edit_words(step, Redo())
        )

    def _edit_words(self, step: Edit, taking: Undo | Redo) -> str:
        made = self.log.entries[step.at : step.at + step.drop] if taking == Undo() else step.entries
        if any(entry["type"] == "tally" for entry in made):
            return "the result from paper"
        if (what_changed := self.game.forms.what_changed) and not (step.setup or step.ended):
            with suppress(Refusal):  # the rules may have been stricter since
                other = self.after(taking).state
                return what_changed(*(other, self.state)[:: 1 if taking == Undo() else -1]) or step.kind
        if not step.setup or step.ended:
            return step.kind
        if changed_seats(self.players, step.setup.players):
            return "who goes first"
        if self.on_paper and (step.drop or step.entries):
            return step.kind
        return _what_differs(self.setup, step.setup, self.game.figures) or step.kind

    def after(self, *changes: Change) -> Self:
        """Return the match with these changes made, or refuse if it would no longer replay."""
        return cast(Self, replay(self.id, self.log.after(changes), cast(Match, self)))

    def up_to(self, number: int) -> Self:
        """Return a copy with only the first `number` entries. Its log is still the whole match's."""
        return replace(self, entries=self.entries[:number], history=self.history[: number + 1])

    def enter(self, entry: EntryT | Abandon) -> None:
        """Apply an entry in place. This is only for building a match that nobody else can see yet."""
        if self.abandoned:
            raise Refusal("This match was abandoned.", "Undo that to play on.")
        if not isinstance(entry, Abandon):
            self.history.append(self.game.apply(self.state, entry))
        elif self.game.result(self.state):
            raise Refusal("This match has a result, so it cannot be abandoned.")
        else:
            self.history.append(self.state.after_no_play())
        self.entries.append(entry)


def _what_differs(one: Setup, other: Setup, figures: str) -> str:
    """Name the difference between two set-ups, in words that can follow "Undo"."""
    rules = {name for name in one.rules if one.rules[name] != other.rules.get(name)}
    has_other_names = [*map(named, one.teams)] != [*map(named, other.teams)]
    differs = {
        "change of names": one.players != other.players,
        "change of date": one.started != other.started,
        "change of rules": bool(rules - {figures}) or one.guessed != other.guessed,
        f"change of {figures.replace('_', ' ')}": figures in rules,
        "batters’ names" if has_other_names else "batters by number": one.teams != other.teams,
        "contest’s details": one.contest != other.contest,
    }
    found = [words for words, is_so in differs.items() if is_so]
    return "change of set-up" if found[1:] else "".join(found)


def before_play(match_id: str, log: Log) -> Match:
    game = game_named(log.setup.game)
    start = game.start(read(game.rules, log.setup.rules, "rule"), log.setup.players, log.setup.teams)
    return Match(match_id, log, game, [], [start])


def replay(match_id: str, log: Log, earlier: Match | None = None) -> Match:
    """Play a log through its game's rules. Entries unchanged since the `earlier` match are reused."""
    if len(log.entries) > limits.ENTRIES_IN_MATCH:
        raise Refusal(f"A match holds at most {limits.ENTRIES_IN_MATCH:,} entries.")
    if earlier and earlier.setup is log.setup:
        kept = log.untouched
        match = Match(match_id, log, earlier.game, earlier.entries[:kept], earlier.history[: kept + 1])
    else:
        kept, match = 0, before_play(match_id, log)
    for number, given in enumerate(log.entries[kept:], kept + 1):
        try:
            match.enter(read_entry(match.game, given))
        except Refusal as reason:
            raise RefusedEntry(number, reason) from None
    return match


def read_entry(
    game: Game[RulesT, StateT, EntryT], given: object, players: Players | None = None
) -> EntryT | Abandon:
    """Check plain data and return it as an entry. Pass `players` if it came from their form."""
    if not isinstance(given, dict):
        raise Refusal(f"An entry is a set of names and values, not {quoted(given)}.")
    types, name = game.entry_types, given.get("type")
    if not isinstance(name, str) or name not in types:
        raise Refusal(f"An entry’s type must be {either(types)}, not {quoted(name)}.")
    for field, kind in types[name].seldom_read.items():
        if field in given and not fits(kind, given[field]):
            given = {other: value for other, value in given.items() if other != field}
    return cast("EntryT | Abandon", read(types[name], given, "field", players))


def entry_from(match: Match, at: int, typed: Plain) -> Plain:
    """Return the entry that a form describes, which is to follow the first `at` entries."""
    fields = match.game.forms.from_keys(match.history[at], typed)
    return tidy(read_entry(match.game, fields, match.players), fields)


def tidy(entry: Entry, given: Plain) -> Plain:
    """Return an entry as it is stored: only the fields that were given, each in its proper type."""
    return {name: value for name, value in to_builtins(entry).items() if given.get(name) is not None}


def plain(entry: Entry) -> Plain:
    """Return an entry that the app made as it is stored: without the fields that are blank or off."""
    fields = to_builtins(entry).items()
    return {name: value for name, value in fields if value is not None and value is not False}
