"""Taps on the table. A number that is a legal move is a move, and any other corrects that figure.

The app may be wrong about whose turn it is, so no tap is refused for the turn.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from companion.errors import Choice, Option, Refusal
from companion.games.hooks.forms import Splice
from companion.games.ten_wickets.auction import MOST_GOOD_BALLS_HELD, Offer, Table
from companion.games.ten_wickets.auctions import auctions
from companion.games.ten_wickets.entries import (
    AnyEntry,
    Batter,
    Bid,
    BidRuns,
    Column,
    GoodBalls,
    Minimum,
    Player,
    Slot,
    Take,
    Untapped,
    Wicket,
)
from companion.games.ten_wickets.fixing import as_fix, fixes, take_from_slot
from companion.games.ten_wickets.match import State, why_not
from companion.games.values import Entry, Value, with_item
from companion.games.words import count


class TableTap(Value, frozen=True):
    act: Literal["bid", "take", "offer"]
    slot: Slot
    on: str = ""  # the wicket that was on show there, as `label` gives it
    player: Player = 0
    runs: BidRuns | None = None
    good_balls: GoodBalls | None = None
    # A bid that is taken away goes to another slot, or to the other player, or nowhere.
    move: Literal["", "0", "1", "2", "other", "away"] = ""
    was: int = 0  # that bid
    column: Column | None = None
    forced: bool = False
    batter: Batter | None = None
    minimum: Minimum | None = None


def label(offer: Offer) -> str:
    return f"{offer.batter} {offer.printed_minimum}"


def splices_for(history: Sequence[State], entries: Sequence[Entry], tap: TableTap) -> list[Splice]:
    """Return a table tap's edits. Fixes after a take are a second edit, as the last entry names a tap."""
    steps = _entries_for(history, entries, tap)
    end = next((at for at, step in enumerate(steps, 1) if isinstance(step, Take)), len(steps))
    return [Splice(len(entries), 0, part) for part in (steps[:end], steps[end:]) if part]


def _entries_for(history: Sequence[State], entries: Sequence[Entry], tap: TableTap) -> Sequence[AnyEntry]:
    state = history[-1]
    if not (table := state.table):
        raise Refusal("The auction is over." if state.in_play else "Play has ended.")
    if not (offer := table.slots[tap.slot]):
        raise Refusal("No wicket is on offer there.", "Enter the new batter and minimum first.")
    if tap.on not in ("", label(offer)):
        raise Refusal("That wicket has changed since you tapped it.")
    if tap.act == "take":
        return _take(state, table, offer, tap)
    if tap.act == "offer":
        offer = replace(
            offer, batter=tap.batter or offer.batter, printed_minimum=tap.minimum or offer.printed_minimum
        )
        return _place_offer(
            table, tap.slot, offer if tap.good_balls is None else replace(offer, good_balls=0)
        )
    if tap.move:
        own = [runs for bidder, runs in auctions(history, entries)[1][tap.slot] if bidder == tap.player]
        return _move_bid(table, offer, tap, earlier=own[-2] if own[1:] else None)
    return _bid(state, table, offer, tap)


def _giving_turn(table: Table, player: int) -> Sequence[AnyEntry]:
    """Return entries that give `player` the turn: the other's unentered draw if possible, or else a fix."""
    if table.turn != player and not table.must_take and table.empty_slot is None:
        return [Untapped(table.turn)]
    return fixes(table, replace(table, turn=player))


def _place_offer(table: Table, slot: int, offer: Offer, turn: int | None = None) -> list[AnyEntry]:
    """Return the fixes that put `offer` in `slot`. Hands become unknown, so no count can block them."""
    uncounted = Table(
        table.players, table.turn if turn is None else turn, table.slots, (None, None), (None, None)
    )
    return [*fixes(table, uncounted), as_fix(slot, offer)]


def _bid(state: State, table: Table, offer: Offer, tap: TableTap) -> list[AnyEntry]:
    if not tap.runs:
        raise Refusal("Tap the number that was bid.")
    helped = replace(offer, good_balls=tap.good_balls or offer.good_balls)
    if tap.runs < helped.minimum:
        raise _below_minimum(offer, tap.runs)
    held, added = table.good_balls[tap.player], helped.good_balls - offer.good_balls
    bid = Bid(tap.player, tap.slot, tap.runs, added, uncounted=held is not None and added > held)
    move = [*_giving_turn(table, tap.player), bid]
    if not why_not(state, *move):
        return move
    return _place_offer(table, tap.slot, helped.with_bid(tap.player, tap.runs, None))


def _below_minimum(offer: Offer, runs: int) -> Refusal:
    why = f"{runs} is below the minimum of {offer.minimum}."
    helped = (replace(offer, good_balls=balls) for balls in range(1, MOST_GOOD_BALLS_HELD + 1))
    options = [
        Option(
            count(each.good_balls, "good ball"), f"min {each.minimum}", {"good_balls": str(each.good_balls)}
        )
        for each in helped
        if each.minimum <= runs
    ]
    if options:
        asked = "How many good balls went with the first bid? If the minimum is wrong, cancel and tap it."
        return Choice(f"{why} {asked}", options)
    return Refusal(f"{why} Three good balls would not be enough.", "If the minimum is wrong, tap it.")


def _move_bid(table: Table, offer: Offer, tap: TableTap, earlier: int | None) -> list[AnyEntry]:
    """Return fixes that move or remove a bid, restoring `earlier`. A lone bid takes its good balls too."""
    if not (runs := offer.bids[tap.player]) or runs != tap.was:
        raise Refusal("That bid has changed since you tapped it.")
    left = offer.with_bid(tap.player, earlier, None if earlier else 0)
    if tap.move == "other":
        left = left.with_bid(1 - tap.player, runs, None)
    left = left if any(left.bids) else replace(left, good_balls=0)
    if tap.move in ("other", "away"):  # so this player has not had their turn
        return _place_offer(table, tap.slot, left, turn=tap.player)
    steps = _place_offer(table, tap.slot, left)
    slot = int(tap.move)
    if not (target := with_item(table.slots, tap.slot, left)[slot]):
        raise Refusal("No wicket is on offer there.")
    moved = target.helped(offer.good_balls - left.good_balls) if not any(target.bids) else target
    return [*steps, as_fix(slot, moved.with_bid(tap.player, runs, None))]


def _take(state: State, table: Table, offer: Offer, tap: TableTap) -> Sequence[AnyEntry]:
    move = [*_giving_turn(table, tap.player), Take(tap.player, tap.slot, tap.column)]
    why, is_full = why_not(state, *move), state.sheets[1 - tap.player].is_full_for(offer.batter)
    if not (why and is_full and offer.leader == tap.player and table.empty_slot is None):
        return move
    if not tap.forced:
        raise Choice(why, [Option("Take it anyway", "The bid joins the last run box", {"forced": "true"})])
    forced = Wicket(tap.player, offer.batter, offer.bids[tap.player] or 0, forced=True)
    placement = take_from_slot(state, forced, tap.slot)
    return [*placement.before, move[-1], *placement.after]
