"""Reading Ten Wickets' taps, and keeping its later play through a correction.

A correction changes the sheets or the rules, and the table lies as it did at every later move.
"""

from companion.errors import Refusal
from companion.games.hooks.forms import EntryContext, Forms, Placement, RepairPlan
from companion.games.ten_wickets import entries
from companion.games.ten_wickets.commentary import what_changed
from companion.games.ten_wickets.entries import AnyEntry, Deal, End, FixWicket, Take, Wicket
from companion.games.ten_wickets.fixing import fixes, take_from_slot
from companion.games.ten_wickets.keypad import from_keys, from_screen, kind_of_act
from companion.games.ten_wickets.match import State, apply, why_not
from companion.games.values import Entry


def _put(state: State, entry: AnyEntry, replaced: Entry | None) -> Placement[AnyEntry]:
    """Place a correction's entry. If the match follows every bid, a Wicket becomes a Take with fixes."""
    if not state.table or not isinstance(entry, Wicket):
        return Placement(entry)
    if isinstance(replaced, Take):
        return take_from_slot(state, entry, replaced.slot)
    return take_from_slot(state, entry, state.table.empty_slot or 0, is_extra=True)


def _carry(context: EntryContext[State], entry: AnyEntry) -> Placement[AnyEntry]:
    now, then = context.now, context.then
    if now.rules.track_bids and not then.rules.track_bids:
        raise Refusal(
            "Every bid cannot be turned on now: it follows the auction from the first turn, and this game "
            "has been recorded without one.",
            "Go on with wickets only, and choose Every bid for the next game.",
        )
    if not now.in_play:
        return Placement(None if isinstance(entry, End) else entry)
    if not then.table or not isinstance(entry, entries.AuctionEntry):
        return Placement(entry)
    wicket = apply(then, entry).wickets[-1].as_entry if isinstance(entry, Take) else None
    if not now.table:
        return Placement(wicket)
    before = fixes(now.table, then.table)
    if isinstance(entry, Deal) and now.table.slots[entry.slot]:  # its take has been removed
        return Placement(FixWicket(entry.slot, entry.batter, entry.minimum), before)
    if wicket and isinstance(entry, Take) and why_not(now, *before, entry):
        return take_from_slot(now, wicket, entry.slot)
    return Placement(entry, before)


def _end(context: EntryContext[State]) -> list[AnyEntry]:
    return [End()] if context.now.in_play and not context.then.in_play else []


def _carry_after_ending(context: EntryContext[State], entry: AnyEntry) -> Placement[AnyEntry]:
    ending = _end(context)
    return Placement(entry, before=ending) if ending else _carry(context, entry)


FORMS = Forms[State, AnyEntry](
    usual_plan=RepairPlan(note="Later wickets are kept.", put=_put, carry=_carry),
    other_plans=(
        RepairPlan(
            "end",
            "End play where it really ended",
            "You stopped when the app said so, and scored the sheets as they were.",
            _put,
            _carry_after_ending,
            _end,
        ),
    ),
    from_keys=from_keys,
    from_screen=from_screen,
    what_changed=what_changed,
    kind_of_act=kind_of_act,
)
