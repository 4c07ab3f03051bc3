"""A run box on a sheet, and the entries behind it."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from companion.errors import Refusal
from companion.games.hooks.forms import Replacements
from companion.games.ten_wickets.entries import Batter, Bid, Deal, FixWicket, Take, Wicket
from companion.games.ten_wickets.match import State
from companion.games.ten_wickets.sheet import COLUMN_NAMES
from companion.games.values import Entry, Plain


class Box(NamedTuple):
    wicket: Wicket
    forced: dict[int, Wicket]  # the takes added to it, by their entries' numbers
    full: dict[str, str]  # the batters that a forced take added to it could have


def wicket_taken(after: State) -> Wicket:
    """The latest take, as a match of wickets only would have it."""
    taken = after.last_taken
    assert taken
    column = taken.place.column if taken.place and taken.batter == "pinch-hitter" else None
    return Wicket(taken.player, cast(Batter, taken.batter), taken.runs, column, forced=taken.place is None)


def box_of(history: Sequence[State], entries: Sequence[Entry], number: int) -> Box | None:
    """The box that this entry filled, if it took a wicket."""
    if not isinstance(entries[number - 1], Wicket | Take):
        return None
    wicket, forced = wicket_taken(history[number]), {}
    for later, entry in enumerate(entries[number:], number + 1):
        if isinstance(entry, Wicket | Take) and entry.player == wicket.player:
            if not (added := wicket_taken(history[later])).forced:
                break
            forced[later] = added
    sheet = history[number].sheets[1 - wicket.player]
    full = {column: name for column, name in COLUMN_NAMES.items() if sheet.is_full_for(column)}
    return Box(wicket, forced, full if history[number].in_play else {})


def taken_by(entries: Sequence[Entry], number: int) -> int | None:
    """The number of the entry that took the wicket which this one dealt, bid on or fixed."""
    entry = entries[number - 1]
    if not isinstance(entry, Deal | Bid | FixWicket):
        return None
    later = enumerate(entries[number:], number + 1)
    return next((at for at, take in later if isinstance(take, Take) and take.slot == entry.slot), None)


def replacements(entries: Sequence[Entry], number: int, sent: Plain) -> Replacements:
    """In a box's form, a forced take's fields start with its entry's number, or "new": "12-runs"."""
    own = {name: value for name, value in sent.items() if "-" not in name}
    if own.get("type") in ("deal", "fix-wicket"):
        return _with_its_take(entries, number, own)
    if own.get("type") == "wicket" and own.get("batter") != "pinch-hitter":
        own.pop("column", None)
    changes = {number: [own, *_forced(sent, "new", own.get("player"))]}
    for later, entry in enumerate(entries[number:], number + 1):
        if isinstance(entry, Wicket | Take) and f"{later}-batter" in sent:
            changes[later] = _forced(sent, str(later), own.get("player"))
    return changes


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
