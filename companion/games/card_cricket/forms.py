"""Keeping cricket's later play through a correction."""

from typing import cast

from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.card_cricket.entries import (
    BALLS_IN_OVER,
    BallEntry,
    Cards,
    Close,
    Declare,
    Extras,
    HowOut,
    Rules,
    Runs,
    Wicket,
)
from companion.games.card_cricket.innings import outcome_of
from companion.games.card_cricket.match import AnyEntry, State, apply
from companion.games.hooks.forms import EntryContext, Forms, Placement, RepairPlan
from companion.games.values import Entry, Plain


def put(state: State, entry: AnyEntry, replaced: Entry | None = None) -> Placement[AnyEntry]:
    """Place an entry in a corrected match. Refused cards become their outcome, so that no ball is lost."""
    if isinstance(entry, Cards):
        try:
            apply(state, entry)
        except Refusal:
            return Placement(_as_outcome(entry, state.rules))
    return Placement(entry)


def carry(context: EntryContext[State], entry: AnyEntry) -> Placement[AnyEntry]:
    now = context.now
    if isinstance(entry, Declare) and (now.finished or entry.innings < len(now.innings)):
        return Placement(None)
    if isinstance(entry, Cards) and _would_block_the_next_deal(context):
        return Placement(_as_outcome(entry, now.rules))
    return put(now, entry)


def _as_outcome(cards: Cards, rules: Rules) -> AnyEntry:
    outcome = outcome_of(cards, rules)
    if outcome.how_out:
        return Wicket(cards.innings, cast("HowOut", outcome.how_out), uncounted=cards.uncounted)
    return (Extras if outcome.is_extra else Runs)(cards.innings, outcome.runs, uncounted=cards.uncounted)


def _would_block_the_next_deal(context: EntryContext[State]) -> bool:
    """Tell whether a correction moves an entry's cards, since shuffled away, into the over being bowled."""
    if context.end.finished or not len(context.now.innings) == len(context.then.innings) == len(
        context.end.innings
    ):
        return False
    now, then, end = context.now.current.balls, context.then.current.balls, context.end.current.balls
    shuffled_since = then // BALLS_IN_OVER < end // BALLS_IN_OVER
    return shuffled_since and now // BALLS_IN_OVER == (end + now - then) // BALLS_IN_OVER


def _close(context: EntryContext[State]) -> list[AnyEntry]:
    """Return an entry to end the open innings as it first ended (overs or all out), not as a declaration."""
    number = len(context.now.innings)
    why = context.then.innings[number - 1].closed if number <= len(context.then.innings) else None
    if context.now.finished or (why != "overs" and why != "all-out"):
        return []
    return [Close(number, why)]


def _carry_after_closing(context: EntryContext[State], entry: AnyEntry) -> Placement[AnyEntry]:
    closing = _close(context)
    return Placement(entry, before=closing) if closing else carry(context, entry)


def _put_uncounted(state: State, entry: AnyEntry, replaced: Entry | None) -> Placement[AnyEntry]:
    return put(state, replace(entry, uncounted=True) if isinstance(entry, BallEntry) else entry)


def _carry_to_the_open_innings(context: EntryContext[State], entry: AnyEntry) -> Placement[AnyEntry]:
    moved = replace(entry, innings=len(context.now.innings)) if isinstance(entry, BallEntry) else entry
    return carry(context, moved)


def _kind_of_act(fields: Plain) -> str:
    kind = str(fields.get("type"))
    return "ball" if kind in ("runs", "extras", "wicket", "cards") else kind


FORMS = Forms[State, AnyEntry](
    usual_plan=RepairPlan(
        note="Later balls keep their outcomes. Where overs have shifted, some lose their cards.",
        put=put,
        carry=carry,
    ),
    other_plans=(
        RepairPlan(
            "close",
            "End the innings where it really ended",
            "You stopped when the app said so, and the innings was that much short.",
            put,
            _carry_after_closing,
            _close,
        ),
        RepairPlan(
            "stand",
            "Let the over stand, a ball too long",
            "The over was miscounted. Every ball scores, and this one is not counted among the six.",
            _put_uncounted,
            carry,
        ),
        RepairPlan(
            "move",
            "Move balls across the innings break",
            "You changed innings at the right time, so the app gave some balls to the wrong side.",
            put,
            _carry_to_the_open_innings,
            unlikely=True,
        ),
    ),
    kind_of_act=_kind_of_act,
    stage=lambda state: {"innings": len(state.innings)},
)
