"""Read what the screen's keys send."""

import re

from companion.errors import Refusal
from companion.games.ten_wickets.auction import Table, why_hand_cannot_draw
from companion.games.ten_wickets.entries import HIGHEST_CARD, AnyEntry, Bonus
from companion.games.ten_wickets.last_cards import is_hand_empty
from companion.games.ten_wickets.match import State, untapped_before
from companion.games.values import Plain
from companion.games.words import quoted


def terms(typed: str) -> list[int]:
    """The figures in a sum such as "20 + 6"."""
    parts = [part.strip() for part in typed.strip().removesuffix("+").split("+")]
    if not all(re.fullmatch(r"\d{1,9}", part) for part in parts):
        raise Refusal(f"Type the runs as a number or a sum, such as 20+6, not {quoted(typed)}.")
    return [int(part) for part in parts]


def cards_in(typed: str) -> list[int]:
    """A bid typed card by card."""
    cards = terms(typed)
    for card in cards:
        if not 1 <= card <= HIGHEST_CARD:
            raise Refusal(
                f"No card is worth {card}: each is 1 to {HIGHEST_CARD}.",
                "Enter every card of the bid, as in 40+30.",
            )
    return cards


def from_keys(state: State, fields: Plain) -> Plain:
    """Add up a bid. Quick taps outrun the screen, so they may leave who and where to the match."""
    fields = dict(fields)
    if "runs" in fields:
        typed, counting = fields["runs"], state.rules.count_cards and fields.get("type") == "bid"
        fields["runs"] = sum(terms(typed))
        if fields.get("cards") == "as-typed" or (counting and len(terms(typed)) > 1):
            fields["cards"] = len(cards_in(typed))
    if fields.get("player") == "next":
        fields["player"] = state.table.turn if state.table else state.next_to_draw or 0
    if fields.get("player") == "leader":
        slot = {"1": 1, "2": 2}.get(str(fields.get("slot")), 0)  # any other is refused when it is read
        fields["player"] = state.table.taker(slot) if state.table else 0
    if fields.get("slot") == "next":
        fields["slot"] = (state.table and state.table.empty_slot) or 0
    if fields.get("uncounted") == "if-need-be":
        del fields["uncounted"]
        if state.table and not state.rules.count_cards and _count_refuses(state.table, fields):
            fields["uncounted"] = True
    return fields


def _count_refuses(table: Table, fields: Plain) -> bool:
    """A count that the players turned off, and so cannot check, must not stop a move."""
    if fields.get("type") != "bid":
        return bool(why_hand_cannot_draw(table, good_ball=fields.get("good_ball") == "true"))
    held, played = table.good_balls[str(fields.get("player")) == "1"], str(fields.get("good_balls", ""))
    return held is not None and played.strip().isdecimal() and float(played) > held


def implied(state: State, move: AnyEntry) -> list[AnyEntry]:
    """What a tap on the screen takes to have happened too: a turn of getting runs, or more empty draws."""
    if isinstance(move, Bonus) and move.card and is_hand_empty(state, move.player):
        raise Refusal(f"{state.players[1 - move.player]}’s hand is empty, so there is no card to draw.")
    if isinstance(move, Bonus) and not move.card:
        return [move] * (len(state.cards_due(move.player)) - 1)
    return [] if state.rules.count_cards else untapped_before(state, move)


def kind_of_act(fields: Plain) -> str:
    """Each player's turn is a kind of its own, since the other's may follow it at once."""
    kind = str(fields.get("type"))
    return f"turn {fields.get('player')}" if kind in ("draw", "bid", "take", "pass") else kind
