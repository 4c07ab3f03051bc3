"""What the panel of numbers asks after each key. The board carries them all, so a panel opens at once."""

from msgspec import Struct, field, to_builtins

from companion.games.ten_wickets import auction, entries
from companion.games.ten_wickets.commentary import batter_words
from companion.games.ten_wickets.keypad import implied
from companion.games.ten_wickets.match import State, apply_all
from companion.games.ten_wickets.sheet import BATTERS
from companion.games.values import Plain
from companion.games.words import count
from companion.web.screens.ten_wickets.keys import BatterKey, batter_keys, why_not_bid
from companion.web.screens.ten_wickets.match import TenWicketsMatch

WHICH_COLUMN = "Which column does the pinch hitter cross off?"


class Extra(Struct):
    """One more tap, which saves the number with this field."""

    name: str
    value: str
    words: str
    detail: str
    least: int = 1
    why_not: str = ""


class Prompt(Struct):
    fields: Plain  # sent with the number
    title: str  # follows the player's name, if there is one
    label: str  # of the waiting tap, ahead of its number
    figure: str = "runs"  # the number's field; empty where only an extra is asked for
    name: str = ""
    side: int | None = None
    hint: str = ""
    least: int = 1
    too_low: str = ""
    most: int = entries.HIGHEST_BID
    too_high: str = ""
    ask: str = ""  # for an extra
    extras: list[Extra] = field(default_factory=list)
    needs_extra: bool = False  # whatever the number


def prompts(match: TenWicketsMatch) -> dict[str, Plain]:
    """Each is named by a side and not a seat, so that it outlives a change of who went first."""
    state, found = match.state, dict[str, Prompt]()
    for player, side in enumerate(match.setup.sides if state.in_play else ()):
        if state.table:
            own = {f"bid{side}{slot}": bid for slot, bid in enumerate(_bids(state, player))}
        else:
            own = {f"{batter}{side}": _wicket(state, player, batter) for batter in BATTERS}
        for prompt in own.values():
            prompt.name, prompt.side = state.players[player], side
        found |= own
    if state.table:
        found |= _DEALS | {f"take{slot}": _pinch(state, state.table, slot) for slot in range(3)}
    plain: dict[str, Plain] = to_builtins(found)
    return plain


def _wicket(state: State, player: int, batter: str) -> Prompt:
    keys, kind, other = batter_keys(state, player), batter_words(batter), state.players[1 - player]
    fields = {"type": "wicket", "player": player, "batter": batter}
    prompt = Prompt(fields, f"takes the {kind}", f"{state.players[player]}’s {kind} for")
    if batter == "pinch-hitter":
        prompt.hint = f"The winning bid, which {other} scores. Then the column."
        prompt.ask, prompt.extras, prompt.needs_extra = WHICH_COLUMN, _columns(keys), True
    elif keys[batter].saves:
        prompt.hint = f"The winning bid, which {other} scores. It crosses off {keys[batter].saves}."
    else:
        prompt.hint = f"{other}’s {kind} column is full, so this can only be a forced take."
        prompt.ask, prompt.needs_extra = f"{other}’s {kind} column is full. Was the take forced?", True
        prompt.extras = [Extra("forced", "true", "Forced", "The bid joins the last run box")]
    return prompt


def _columns(keys: dict[str, BatterKey]) -> list[Extra]:
    return [
        Extra("column", batter, key.heading, f"saves {key.saves}")
        if key.saves
        else Extra("column", batter, key.heading, "full", why_not="A pinch hitter needs a box to cross off.")
        for batter, key in keys.items()
        if key.heading
    ]


def _bids(state: State, player: int) -> list[Prompt]:
    counting, barred = state.rules.count_cards, why_not_bid(state, player)
    table = (state if barred else apply_all(state, *implied(state, entries.Pass(player)))).table
    assert table
    sent = {"cards": "as-typed"} if counting else {"untapped": "if-need-be", "uncounted": "if-need-be"}
    bids = []
    for slot, offer in enumerate(table.slots):
        title = f"bids for the {batter_words(offer.batter) if offer else 'new wicket'}"
        fields = {"type": "bid", "player": player, "slot": slot, **sent}
        prompt = Prompt(fields, title, f"{state.players[player]}’s bid of")
        if barred or not offer:
            prompt.least, prompt.too_low, prompt.hint = prompt.most + 1, barred, barred
        else:
            _set_limits(prompt, table if counting else table.uncounted(player), offer)
            prompt.hint += " Type each card, as in 20+6." * counting
        bids.append(prompt)
    return bids


def _set_limits(prompt: Prompt, table: auction.Table, offer: auction.Offer) -> None:
    prompt.least, own = offer.least_bid(table.turn), offer.bids[table.turn]
    prompt.too_low = auction.why_too_low(table, offer, prompt.least - 1)
    for added in range(1, table.good_balls_for(offer) + 1):
        least = offer.helped(added).minimum
        prompt.extras.append(
            Extra("good_balls", str(added), count(added, "good ball"), f"min {least}", least)
        )
    prompt.hint = f"{prompt.least} or more, in place of {own}." if own else f"{prompt.least} or more."
    if prompt.extras and (lowest := prompt.extras[-1].least) < prompt.least:
        prompt.hint = f"{prompt.least} or more, or from {lowest} with good balls."
        prompt.ask = f"That is below the minimum of {prompt.least}. How many good balls went with it?"
        prompt.too_low = f"Good balls can bring the minimum of {prompt.least} down only to {lowest}."


def _pinch(state: State, table: auction.Table, slot: int) -> Prompt:
    fields = {"type": "take", "player": "leader", "slot": slot, "untapped": "if-need-be"}
    prompt = Prompt(fields, "Take the pinch hitter", "taking the pinch hitter", figure="")
    columns = _columns(batter_keys(state, table.taker(slot)))
    prompt.ask, prompt.extras, prompt.needs_extra = WHICH_COLUMN, columns, True
    return prompt


_DEALS = {
    batter: Prompt(
        {"type": "deal", "slot": "next", "batter": batter},
        f"New {batter_words(batter)}: its minimum",
        f"new {batter_words(batter)} from",
        figure="minimum",
        hint="As it is printed on the card beneath.",
        most=entries.HIGHEST_MINIMUM,
        too_high=f"No card shows a minimum above {entries.HIGHEST_MINIMUM}.",
    )
    for batter in BATTERS
}
