"""Read what the screen's keys send."""

import re
from collections.abc import Sequence

from companion.errors import Refusal
from companion.games.fields import read
from companion.games.hooks.forms import Splice
from companion.games.ten_wickets import sheet_taps, table_taps
from companion.games.ten_wickets.auction import why_hand_cannot_draw
from companion.games.ten_wickets.entries import Deal
from companion.games.ten_wickets.match import State
from companion.games.values import Entry, Plain
from companion.games.words import quoted


def terms(typed: str) -> list[int]:
    """The figures in a sum such as "20 + 6"."""
    parts = [part.strip() for part in typed.strip().removesuffix("+").split("+")]
    if not all(re.fullmatch(r"\d{1,9}", part) for part in parts):
        raise Refusal(f"Type the runs as a number or a sum, such as 20+6, not {quoted(typed)}.")
    return [int(part) for part in parts]


def from_keys(state: State, fields: Plain) -> Plain:
    """Add up a typed bid, and find the "next" slot, since quick taps outrun the screen."""
    fields = _from_stored_tap(state, dict(fields))
    if "runs" in fields:
        fields["runs"] = sum(terms(fields["runs"]))
    if fields.get("slot") == "next":
        fields["slot"] = (state.table and state.table.empty_slot) or 0
    return fields


def _from_stored_tap(state: State, fields: Plain) -> Plain:
    """Migrate the fields that no screen sends, but that a tap still waiting on a phone may have."""
    if fields.get("cards") == "as-typed" and "runs" in fields:
        fields["cards"] = len(terms(fields["runs"]))
    if fields.get("player") == "next":
        fields["player"] = state.table.turn if state.table else state.next_to_draw or 0
    if fields.get("player") == "leader":
        slot = {"1": 1, "2": 2}.get(str(fields.get("slot")), 0)  # any other is refused when it is read
        fields["player"] = state.table.taker(slot) if state.table else 0
    if fields.get("uncounted") == "if-need-be":
        del fields["uncounted"]
        if state.table and why_hand_cannot_draw(state.table, good_ball=fields.get("good_ball") == "true"):
            fields["uncounted"] = True
    return fields


def from_screen(history: Sequence[State], entries: Sequence[Entry], typed: Plain) -> list[Splice] | None:
    """Return the edits for a screen tap, which may fix the turn or a figure; None for a program's entry."""
    if typed.get("untapped") != "if-need-be":
        return None
    state, fields = history[-1], from_keys(history[-1], typed)
    fields = {name: value for name, value in fields.items() if name not in ("untapped", "uncounted", "type")}
    match kind := typed.get("type"):
        case "wicket":
            return sheet_taps.mark(history, read(sheet_taps.MarkTap, fields, "field", state.players))
        case "box":
            return sheet_taps.correct_box(history, read(sheet_taps.BoxTap, fields, "field", state.players))
        case "bonus":
            return sheet_taps.draw_card(history, read(sheet_taps.CardTap, fields, "field", state.players))
        case "deal":
            return [Splice(len(entries), 0, [read(Deal, fields, "field", state.players)])]
    tap = read(table_taps.TableTap, fields | {"act": kind}, "field", state.players)
    return table_taps.splices_for(history, entries, tap)


def kind_of_act(fields: Plain) -> str:
    """Classify an entry, to spot two phones entering one act. Each player's turn is a kind of its own."""
    kind = str(fields.get("type"))
    if kind == "box":
        return "correction"
    return f"turn {fields.get('player')}" if kind in ("draw", "bid", "take", "pass") else kind
