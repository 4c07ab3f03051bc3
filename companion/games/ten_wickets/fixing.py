"""Fix the table: its form, and the entries that turn one table into another."""

from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.fields import read
from companion.games.ten_wickets import auction
from companion.games.ten_wickets.auction import Offer, Table
from companion.games.ten_wickets.entries import FixTable, FixWicket
from companion.games.ten_wickets.keypad import cards_in, terms
from companion.games.values import Plain, Players
from companion.games.words import count

SIDES = ("Left", "Middle", "Right")
Typed = dict[str, str]


def fixes(table: Table, wanted: Table) -> list[FixTable | FixWicket]:
    """Good balls are given up before they are placed, so that there are never more than six."""
    steps: list[tuple[int, FixTable | FixWicket]] = []
    if _holdings(wanted) != _holdings(table):
        steps.append((wanted.good_balls_held - table.good_balls_held, _holdings(wanted)))
    for slot, (old, new) in enumerate(zip(table.slots, wanted.slots, strict=True)):
        if new and new != old:
            steps.append((new.good_balls - (old.good_balls if old else 0), _wicket(slot, new)))
    return [entry for _, entry in sorted(steps, key=lambda step: step[0])]


def _holdings(table: Table) -> FixTable:
    return FixTable(table.turn, *table.good_balls, *table.hands)


def _wicket(slot: int, offer: Offer) -> FixWicket:
    cards = (offer.cards[0] or None, offer.cards[1] or None)
    return FixWicket(slot, offer.batter, offer.printed_minimum, offer.good_balls, *offer.bids, *cards)


def table_form(table: Table, counting: bool) -> Typed:
    """The table as the app has it. A wicket's fields start with its slot, as in "2-minimum".

    Hands are left blank, or a count that was typed could not be told from one that was left alone.
    """
    parts: dict[str, FixTable | FixWicket | None] = {"": _holdings(table)}
    parts |= {f"{slot}-": _wicket(slot, offer) if offer else None for slot, offer in enumerate(table.slots)}
    return {
        prefix + name: "" if (value := getattr(entry, name, None)) is None else str(value)
        for prefix, entry in parts.items()
        for name in (entry or FixWicket).__struct_fields__
        if not name.startswith(("slot", "hand")) and (counting or not name.startswith("cards"))
    }


def read_table(table: Table, counting: bool, typed: Typed) -> Table:
    given = {f"good_balls{player}": "0" for player in (0, 1) if table.good_balls[player] is not None}
    given |= {name: typed[name] for name in FixTable.__struct_fields__ if name in typed}
    held = read(FixTable, given, "field", table.players)
    slots = tuple(_read_offer(table, slot, counting, typed) for slot in range(len(SIDES)))
    wanted = replace(table, turn=held.turn, good_balls=(held.good_balls0, held.good_balls1), slots=slots)
    auction.check_supply(wanted)
    hands = (
        hand if counting and hand is not None else _hand_left(table, wanted, player)
        for player, hand in enumerate((held.hand0, held.hand1))
    )
    return replace(wanted, hands=tuple(hands))


def _read_offer(table: Table, slot: int, counting: bool, typed: Typed) -> Offer | None:
    prefix, old = f"{slot}-", table.slots[slot]
    given: Plain = {
        name.removeprefix(prefix): text for name, text in typed.items() if name.startswith(prefix)
    }
    if not given and not old:
        return None
    try:
        for player in (0, 1):
            given |= _read_bid(given, player, old, counting)
        return _checked_offer(given | {"slot": slot}, table.players, counting)
    except Refusal as why:
        raise Refusal(f"{SIDES[slot]} wicket: {why}") from None


def _read_bid(given: Plain, player: int, old: Offer | None, counting: bool) -> Plain:
    """A sum says how many cards the bid has. One figure leaves that to the field beside it."""
    bid, cards = f"bid{player}", f"cards{player}"
    figures = terms(given.get(bid, "0"))
    if not any(figures):
        return {bid: None, cards: None}
    kept = old.cards[player] if old and old.bids[player] == sum(figures) else 0
    if not counting:
        return {bid: sum(figures), cards: kept or None}
    if len(figures) > 1 or (kept == 0 and cards not in given):
        return {bid: sum(figures), cards: len(cards_in(given[bid]))}
    return {bid: sum(figures)}


def _checked_offer(given: Plain, players: Players, counting: bool) -> Offer:
    offer = auction.offer_of(read(FixWicket, given, "field", players))
    for runs, cards in zip(offer.bids, offer.cards, strict=True):
        if counting and runs and cards:
            auction.check_cards(cards, runs)
    return offer


def _hand_left(table: Table, wanted: Table, player: int) -> int | None:
    """Cards that the fix puts into a bid leave the hand, and those that it takes out go back."""
    hand = table.hands[player]
    for old, new in zip(table.slots, wanted.slots, strict=True):
        (was, freed), (now, used) = _stake(old, player), _stake(new, player)
        if (was, freed) != (now, used):
            hand = None if hand is None or freed is None or used is None else hand + freed - used
    if hand is not None and hand < 0:
        name = table.players[player]
        raise Refusal(f"{name} would be {count(-hand, 'card')} short. Type {name}’s cards in hand too.")
    return hand


def _stake(offer: Offer | None, player: int) -> tuple[int | None, int | None]:
    """A player's bid, and the cards in it."""
    return (offer.bids[player], offer.cards[player]) if offer else (None, 0)
