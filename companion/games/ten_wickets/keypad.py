"""Read what the screen's keys send."""

import re

from companion.errors import Refusal
from companion.games.ten_wickets.match import State
from companion.games.values import Plain
from companion.games.words import quoted


def terms(typed: str) -> list[int]:
    """The cards in a sum such as "20 + 6"."""
    parts = [part.strip() for part in typed.strip().removesuffix("+").split("+")]
    if not all(re.fullmatch(r"\d{1,9}", part) for part in parts):
        raise Refusal(f"Type the runs as a number or a sum, such as 20+6, not {quoted(typed)}.")
    return [int(part) for part in parts]


def from_keys(state: State, fields: Plain) -> Plain:
    """Add up a bid. Quick taps outrun the screen, so they may leave whose turn it is to the match."""
    fields = dict(fields)
    if "runs" in fields:
        cards = terms(fields["runs"])
        fields["runs"] = sum(cards)
        if fields.get("cards") == "as-typed":
            fields["cards"] = len(cards)
    if fields.get("player") == "next":
        fields["player"] = state.table.turn if state.table else state.next_to_draw or 0
    if fields.get("slot") == "next":
        fields["slot"] = (state.table and state.table.empty_slot) or 0
    return fields
