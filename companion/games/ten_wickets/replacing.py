"""Which entries a correction's form changes. A box, its winning bid and its deal are one wicket."""

from collections.abc import Sequence
from itertools import takewhile
from typing import TypeVar

from msgspec import to_builtins
from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.fields import read
from companion.games.hooks.forms import Replacements
from companion.games.ten_wickets.boxes import story_of, taken_by, wicket_taken
from companion.games.ten_wickets.entries import Bid, Deal, FixTable, FixWicket, Take, Untapped, Wicket
from companion.games.ten_wickets.keypad import from_keys, terms
from companion.games.ten_wickets.match import State, why_not
from companion.games.values import Entry, Plain

EntryKind = TypeVar("EntryKind", bound=Entry)


def replacements(
    history: Sequence[State], entries: Sequence[Entry], number: int, sent: Plain
) -> Replacements:
    """In a box's form, a forced take's fields start with its entry's number, or "new": "12-runs"."""
    own = {name: value for name, value in sent.items() if "-" not in name}
    if own.get("type") in ("deal", "fix-wicket"):
        changes = _with_its_take(entries, number, own)
        return changes | _last_fixes(history[number - 1], entries, number, own)
    if own.get("type") == "bid":
        return {number: [own]} | _last_fixes(history[number - 1], entries, number, own)
    if own.get("type") == "wicket" and own.get("batter") != "pinch-hitter":
        own.pop("column", None)
    changes = {number: [own, *_forced(sent, "new", own.get("player"))]}
    for later, entry in enumerate(entries[number:], number + 1):
        if isinstance(entry, Wicket | Take) and f"{later}-batter" in sent:
            changes[later] = _forced(sent, str(later), own.get("player"))
    sources: Replacements = {}
    for at, fields in changes.items():
        if fields and fields[0].get("type") == "wicket":
            sources |= _sources(history, entries, at, fields[0])
    return sources | changes


def _sources(history: Sequence[State], entries: Sequence[Entry], number: int, box: Plain) -> Replacements:
    """The deal and the winning bid behind a take, corrected as they would be from their own pages."""
    take = entries[number - 1]
    if not isinstance(take, Take):
        return {}
    old, new = wicket_taken(history[number]), _read(Wicket, history[number - 1], box)
    story, changed = story_of(entries, number), dict[int, Plain]()
    if new.batter != old.batter:
        changed[max(at for at in story if not isinstance(entries[at - 1], Bid))] = {"batter": new.batter}
    if new.player == take.player and (new.runs != old.runs or len(terms(box["runs"])) > 1):
        at = max(at for at in story if getattr(entries[at - 1], "player", take.player) == take.player)
        bid, before = entries[at - 1], history[at - 1]
        if isinstance(bid, FixWicket):
            changed[at] = changed.get(at, {}) | {f"bid{take.player}": new.runs}
        elif isinstance(bid, Bid) and not why_not(before, replace(bid, runs=new.runs, cards=None)):
            changed[at] = {"runs": box["runs"]}
    return {at: [_fields(entries[at - 1]) | fields] for at, fields in changed.items()}


def _last_fixes(before: State, entries: Sequence[Entry], number: int, own: Plain) -> Replacements:
    """A fix just ahead of the take, as a corrected box may leave, must not hide this correction from it."""
    old, take = entries[number - 1], taken_by(entries, number)
    if not take or not isinstance(old, Bid | Deal) or own["type"] != old.__struct_config__.tag:
        return {}
    new = _read(type(old), before, own)
    if new.slot != old.slot or getattr(new, "player", None) != getattr(old, "player", None):
        return {}
    names = {"batter": "batter", "minimum": "minimum"}
    if isinstance(old, Bid):
        names = {"runs": f"bid{old.player}", "cards": f"cards{old.player}"}
    changed = {
        theirs: getattr(new, ours)
        for ours, theirs in names.items()
        if getattr(new, ours) != getattr(old, ours)
    }
    ahead = [
        *takewhile(
            lambda at: isinstance(entries[at - 1], FixWicket | FixTable | Untapped), range(take - 1, 0, -1)
        )
    ]
    fixes: Replacements = {}
    for at in (at for at in story_of(entries, take) if at > number):
        fields = _fields(entries[at - 1])
        if at in ahead and (restated := {name: value for name, value in changed.items() if name in fields}):
            fixes[at] = [fields | restated]
        elif isinstance(old, Bid) and fields.get("player") == str(old.player):  # it was altered
            break
    return fixes


def _read(kind: type[EntryKind], before: State, typed: Plain) -> EntryKind:
    return read(kind, from_keys(before, typed), "field", before.players)


def _fields(entry: Entry) -> Plain:
    """As its form would send them."""
    return {
        name: str(value).lower()
        for name, value in to_builtins(entry).items()
        if value is not None and value is not False
    }


def _forced(sent: Plain, prefix: str, player: object) -> list[Plain]:
    """Without a bid, there was no such take."""
    if f"{prefix}-runs" not in sent:
        return []
    take = {"type": "wicket", "player": player, "forced": True}
    return [take | {name: sent.get(f"{prefix}-{name}") for name in ("batter", "runs")}]


def _with_its_take(entries: Sequence[Entry], number: int, own: Plain) -> Replacements:
    """A wicket that turns out to have been a pinch hitter needs a column where it was taken."""
    column, later = own.pop("column", None), taken_by(entries, number)
    if not later or own.get("batter") != "pinch-hitter":
        return {number: [own]}
    take = entries[later - 1]
    assert isinstance(take, Take)
    if not column:
        raise Refusal("This wicket was taken later, so choose the column that the pinch hitter crossed off.")
    return {
        number: [own],
        later: [{"type": "take", "player": take.player, "slot": take.slot, "column": column}],
    }
