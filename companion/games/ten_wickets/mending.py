"""Keep later wickets through a correction.

The players really made every later move. So where the corrected table would refuse one, the table is fixed,
as little as will do, with the entries that Fix the table makes. Once the players have left a turn untapped,
a move out of turn needs no fix.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import astuple, replace

from companion.errors import Refusal
from companion.games.hooks.forms import Kept, Moment
from companion.games.ten_wickets import auction, entries
from companion.games.ten_wickets.auction import Offer, Table
from companion.games.ten_wickets.boxes import wicket_taken
from companion.games.ten_wickets.entries import AnyEntry, Bid, Draw, Pass, Take, Turn, Wicket
from companion.games.ten_wickets.fixing import fixes
from companion.games.ten_wickets.keypad import implied
from companion.games.ten_wickets.match import State, apply, apply_all, untapped_before, why_not
from companion.games.values import Entry, with_item


def put(state: State, entry: AnyEntry, replaced: Entry | None) -> Kept[AnyEntry]:
    """A box's form speaks of a wicket, even in a match that follows every bid."""
    table = state.table
    was_theirs = isinstance(replaced, Turn) and replaced.player == getattr(entry, "player", None)
    if not table or not isinstance(entry, Wicket):
        return Kept(entry, before=untapped_before(state, entry) if was_theirs else implied(state, entry))
    apply(replace(state, table=None), entry)  # so that a refusal speaks of the sheet
    if isinstance(replaced, Take):
        return _take(state, table, entry, replaced.slot, _after_take(table, replaced), may_imply=was_theirs)
    return _take(state, table, entry, table.empty_slot or 0, leaving=table, may_imply=False)


def carry(moment: Moment[State], entry: AnyEntry) -> Kept[AnyEntry]:
    now, then = moment.now, moment.then
    if now.rules.track_bids and not then.rules.track_bids:
        raise Refusal(
            "Every bid cannot be turned on now: it follows the auction from the first turn, and this game "
            "has been recorded without one.",
            "Go on with wickets only, and choose Every bid for the next game.",
        )
    if not now.in_play:
        return Kept(None if isinstance(entry, entries.End) else entry)
    if isinstance(entry, Wicket):
        return Kept(_fitted(now, entry), before=[entries.StopBids()] if now.table else [])
    if not then.table or not isinstance(entry, entries.AuctionEntry):
        return Kept(entry)
    if not now.table:
        return Kept(_fitted(now, wicket_taken(apply(then, entry))) if isinstance(entry, Take) else None)
    if isinstance(entry, entries.FixTable | entries.FixWicket) and now.table != then.table:
        return _as_fixes(now.table, _fixed_again(now.table, then.table, entry))
    untapped = untapped_before(now, entry) if then.table.has_untapped else []
    if isinstance(entry, entries.StopBids) or not why_not(now, *untapped, entry):
        return Kept(entry, before=untapped)
    return _refused(moment, now.table, then.table, entry)


def _refused(moment: Moment[State], table: Table, was: Table, entry: entries.AuctionEntry) -> Kept[AnyEntry]:
    if isinstance(entry, entries.Deal):
        dealt = with_item(table.slots, entry.slot, Offer(entry.batter, entry.minimum))
        return _as_fixes(table, replace(table, slots=dealt))
    assert isinstance(entry, Turn)
    after = apply(moment.then, entry)
    offers = (
        offer or (old and Offer(old.batter, old.printed_minimum))
        for offer, old in zip(table.slots, was.slots, strict=True)
    )
    seated = replace(table, turn=entry.player, slots=tuple(offers))
    if isinstance(entry, Take):
        wicket = _fitted(moment.now, _as_it_now_lies(seated, entry, after))
        return _take(moment.now, seated, wicket, entry.slot, _after_take(seated, entry), was.has_untapped)
    holding = _with_hand(seated, entry.player, was)
    for wanted in (seated, holding, _with_good_balls(holding, was)):
        before = _laying(moment.now, wanted, entry, was.has_untapped)
        if not why_not(moment.now, *before, entry):
            return Kept(entry, before)
    assert after.table
    return _as_fixes(table, _as_if_moved(seated, entry, after.table))


def _laying(state: State, wanted: Table, move: Turn, may_imply: bool) -> Sequence[AnyEntry]:
    """What makes the table as this move wants it."""
    assert state.table
    implying = [*fixes(state.table, replace(wanted, turn=state.table.turn)), *untapped_before(state, move)]
    return implying if may_imply and not why_not(state, *implying, move) else fixes(state.table, wanted)


def _as_fixes(table: Table, wanted: Table) -> Kept[AnyEntry]:
    steps = fixes(table, wanted)
    return Kept(steps[-1] if steps else None, before=steps[:-1])


def _with_hand(table: Table, player: int, source: Table) -> Table:
    return replace(table, hands=with_item(table.hands, player, source.hands[player]))


def _with_good_balls(table: Table, source: Table) -> Table:
    """All of them, so that there are still six."""
    offers = (
        offer and replace(offer, good_balls=other.good_balls if other else 0)
        for offer, other in zip(table.slots, source.slots, strict=True)
    )
    return replace(table, good_balls=source.good_balls, slots=tuple(offers))


def _as_if_moved(table: Table, move: Draw | Bid | Pass, after: Table) -> Table:
    """What a move did, where the rules no longer allow the move itself."""
    table = _with_good_balls(_with_hand(auction.end_turn(table), move.player, after), after)
    if not isinstance(move, Bid):
        return table
    offer = table.slots[move.slot]
    assert offer
    offer = offer.with_bid(move.player, move.runs, move.cards)
    return replace(table, slots=with_item(table.slots, move.slot, offer))


def _fixed_again(table: Table, was: Table, fix: entries.FixTable | entries.FixWicket) -> Table:
    """A fix restates much that it did not change, and none of that may bring a corrected figure back."""
    fixed = auction.fix(was, fix)
    wanted: Table = _follow(fixed, was, table)
    if isinstance(fix, entries.FixTable):
        wanted = replace(wanted, turn=fix.turn)
    return wanted if wanted.supply >= 0 else _with_good_balls(wanted, fixed)


def _follow(fixed: Any, was: Any, now: Any) -> Any:
    """Part by part: `now` wherever the fix left things as they were."""
    if fixed == was:
        return now
    if isinstance(fixed, tuple):
        return tuple(map(_follow, fixed, was, now))
    if isinstance(fixed, Table | Offer) and was and now:
        return type(fixed)(*_follow(*map(astuple, (fixed, was, now))))
    return fixed


def _fitted(state: State, wicket: Wicket) -> Wicket:
    """An earlier correction may have filled the column that it crossed."""
    sheet = state.sheets[1 - wicket.player]
    if wicket.batter == "pinch-hitter" and (not wicket.column or sheet.is_full_for(wicket.column)):
        return replace(wicket, column=sheet.worst_box.column)
    return replace(wicket, forced=True) if sheet.is_full_for(wicket.batter) else wicket


def _as_it_now_lies(table: Table, take: Take, after: State) -> Wicket:
    """With the corrected batter, and the corrected bid unless that is now beaten or gone."""
    offer, taken = table.slots[take.slot], after.last_taken
    assert offer
    assert taken
    bid = offer.bids[take.player] if offer.leader != 1 - take.player else None
    column = taken.place.column if taken.place and offer.batter == "pinch-hitter" else None
    return Wicket(take.player, offer.batter, bid or taken.runs, column)


def _after_take(table: Table, take: Take) -> Table:
    return replace(table, turn=1 - take.player, slots=with_item(table.slots, take.slot, None))


def _take(
    state: State, table: Table, wicket: Wicket, slot: int, leaving: Table, may_imply: bool
) -> Kept[AnyEntry]:
    """Lay the table so that this wicket can be taken from that slot, take it, and lay the table again."""
    assert state.table
    player, take = wicket.player, Take(wicket.player, slot, wicket.column)
    won = replace(table.slots[slot] or Offer(wicket.batter, 1), batter=wicket.batter)
    won = won.with_bid(player, wicket.runs, won.cards[player] or None)
    if won.leader != player:
        won = won.with_bid(1 - player, None, 0)
    laid = replace(table, turn=player, slots=with_item(table.slots, slot, won))
    if wicket.forced and why_not(state, *fixes(state.table, laid), take):
        # Only a player who must take, and has no other option, takes a full column's wicket.
        alike = (offer and replace(won, good_balls=offer.good_balls) for offer in laid.slots)
        laid = replace(laid, slots=tuple(alike))
    before = _laying(state, laid, take, may_imply)
    if why_not(state, *before, take) or not (left := apply_all(state, *before, take).table):
        return Kept(take, before)
    return Kept(take, before, fixes(left, replace(leaving, good_balls=left.good_balls, hands=left.hands)))
