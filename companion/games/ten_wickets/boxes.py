"""A run box on a sheet, and the entries behind it."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from companion.games.ten_wickets.entries import Batter, Bid, Deal, FixWicket, Take, Wicket
from companion.games.ten_wickets.match import State
from companion.games.ten_wickets.sheet import COLUMN_NAMES
from companion.games.values import Entry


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


def story_of(entries: Sequence[Entry], number: int) -> list[int]:
    """The numbers of the entries that dealt, bid on or fixed the wicket which this one took."""
    return [at for at in range(1, number) if taken_by(entries, at) == number]


def won_by(entries: Sequence[Entry], number: int) -> int | None:
    """The number of the take, if this is one of its taker's bids."""
    entry, take = entries[number - 1], taken_by(entries, number)
    taker = take and getattr(entries[take - 1], "player", None)
    return take if isinstance(entry, Bid) and entry.player == taker else None


def overruled_by(entries: Sequence[Entry], was: Entry, number: int) -> int | None:
    """The later entry that keeps this one's corrected bid or batter off the sheet."""
    entry, take = entries[number - 1], taken_by(entries, number)
    if not take or all(getattr(was, name, None) == getattr(entry, name, None) for name in ("runs", "batter")):
        return None
    if isinstance(entry, Bid) and not won_by(entries, number):
        return take
    bidder = entry.player if isinstance(entry, Bid) else None
    later = ((at, entries[at - 1]) for at in reversed(story_of(entries, take)) if at > number)
    return next((at for at, each in later if not isinstance(each, Bid) or each.player == bidder), take)
