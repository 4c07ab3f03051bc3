"""The entries that make the table lie as the players say that it does."""

from msgspec.structs import replace

from companion.games.hooks.forms import Placement
from companion.games.ten_wickets.auction import Offer, Table
from companion.games.ten_wickets.entries import AnyEntry, FixTable, FixWicket, Take, Wicket
from companion.games.ten_wickets.match import State, apply_all, why_not
from companion.games.values import with_item


def fixes(table: Table, wanted: Table) -> list[FixTable | FixWicket]:
    """Return the entries that turn `table` into `wanted`, freeing good balls before placing them."""
    steps: list[tuple[int, FixTable | FixWicket]] = []
    if _holdings(wanted) != _holdings(table):
        steps.append((wanted.good_balls_held - table.good_balls_held, _holdings(wanted)))
    for slot, (old, new) in enumerate(zip(table.slots, wanted.slots, strict=True)):
        if new and new != old:
            steps.append((new.good_balls - (old.good_balls if old else 0), as_fix(slot, new)))
    return [entry for _, entry in sorted(steps, key=lambda step: step[0])]


def _holdings(table: Table) -> FixTable:
    return FixTable(table.turn, *table.good_balls, *table.hands)


def as_fix(slot: int, offer: Offer) -> FixWicket:
    cards = (offer.cards[0] or None, offer.cards[1] or None)
    return FixWicket(slot, offer.batter, offer.printed_minimum, offer.good_balls, *offer.bids, *cards)


def take_from_slot(state: State, wicket: Wicket, slot: int, is_extra: bool = False) -> Placement[AnyEntry]:
    """Return the entries that set the table up for a wicket, take it from `slot`, and restore the rest.

    With `is_extra`, the wicket was never on the table, so the slot is restored too.
    """
    assert state.table
    table, player, take = state.table, wicket.player, Take(wicket.player, slot, wicket.column)
    won = replace(table.slots[slot] or Offer(wicket.batter, 1), batter=wicket.batter)
    won = won.with_bid(player, wicket.runs, won.cards[player] or None)
    if won.leader != player:
        won = won.with_bid(1 - player, None, 0)
    laid = replace(table, turn=player, slots=with_item(table.slots, slot, won))
    if wicket.forced and why_not(state, *fixes(table, laid), take):
        # Only a player who must take, and has no other option, takes a full column's wicket.
        alike = (offer and replace(won, good_balls=offer.good_balls) for offer in laid.slots)
        laid = replace(laid, slots=tuple(alike))
    before = fixes(table, laid)
    left = apply_all(state, *before, take).table
    wanted = table if is_extra else replace(table, turn=1 - player, slots=with_item(table.slots, slot, None))
    return Placement(take, before, fixes(left, wanted) if left else ())
