"""What Ten Wickets' keys ask for. Whether a key is legal is found by trying its entry."""

from functools import lru_cache
from typing import NamedTuple

from companion.errors import Refusal
from companion.games.ten_wickets import auction, entries
from companion.games.ten_wickets.match import State, apply
from companion.games.ten_wickets.sheet import BATTERS, COLUMNS, Owed, Penalties, Sheet
from companion.games.values import Players
from companion.web.screens.ten_wickets.board import HEADINGS

__all__ = ["BATTERS"]  # passed on


class BatterKey(NamedTuple):
    batter: str
    name: str
    heading: str  # of its column, if it has one
    left: int  # boxes in that column
    saves: str  # the penalty that taking it would cross off; empty when the column is full

    @property
    def prospect(self) -> str:
        if not self.saves:
            return "full"
        return f"{self.left} left · saves {self.saves}" if self.left else f"saves {self.saves}"


@lru_cache(maxsize=256)
def batter_keys(sheet: Sheet, penalties: Penalties) -> tuple[BatterKey, ...]:
    """For whoever takes wickets against this sheet."""
    left = {column: sheet.left_in(column) for column in COLUMNS}
    boxes = {column: penalties.at(places[0]) for column, places in left.items() if places}
    best = max(boxes.values(), key=lambda box: (box.runs, box.card))
    saves = {column: box.mark for column, box in boxes.items()} | {"pinch-hitter": f"up to {best.mark}"}
    saves["tail-ender"] = penalties.at(sheet.worst_box).mark
    return tuple(
        BatterKey(batter, name, HEADINGS.get(batter, ""), len(left.get(batter, ())), saves.get(batter, ""))
        for batter, name in BATTERS.items()
    )


ANY_BATTER = batter_keys(Sheet(), Penalties())


def _why_not(state: State, entry: entries.AnyEntry) -> str:
    try:
        apply(state, entry)
    except Refusal as why:
        return str(why)
    return ""


def why_not_draw(state: State, table: auction.Table) -> tuple[str, ...]:
    """Without a good ball, and with one."""
    uncounted = not state.rules.count_cards
    draws = (entries.Draw(table.turn, good_ball, uncounted=uncounted) for good_ball in (False, True))
    return tuple(_why_not(state, draw) for draw in draws)


class Choice(NamedTuple):
    """A wicket on offer, as it stands for the player whose turn it is."""

    slot: int
    offer: auction.Offer
    players: Players
    turn: int
    key: BatterKey
    columns: tuple[BatterKey, ...]  # to choose from, for a pinch hitter
    good_balls: int  # that may go with a bid
    no_bid: str  # why not; empty if it is legal
    no_take: str
    ends_play: bool  # if it is taken

    @property
    def own_bid(self) -> int | None:
        return self.offer.bids[self.turn]

    @property
    def leads(self) -> bool:
        return self.offer.leader == self.turn

    @property
    def why_barred(self) -> str:
        """Empty if there is anything that the player may do with it."""
        if not (self.no_bid and self.no_take):
            return ""
        return self.no_take if self.leads else self.no_bid

    @property
    def invitation(self) -> str:
        if not self.no_take:
            return "Take" if self.no_bid else "Take or alter"
        return "Not now" if self.no_bid else "Alter" if self.own_bid else "Bid"

    @property
    def take_words(self) -> str:
        if self.no_take:
            return "Take it"
        mark = f"crossing off {self.key.saves}" if self.key.saves else "forced: it joins the last box"
        return f"Take it for {self.own_bid}, {mark}"

    @property
    def bid_words(self) -> str:
        least = "the minimum" if self.good_balls else self.offer.least_bid(self.turn)
        return f"Alter your {self.own_bid} to {least} or more." if self.own_bid else f"Bid {least} or more."


def choices(state: State) -> list[Choice | None]:
    if not (table := state.table):
        return []
    turn, sheet = table.turn, state.sheets[1 - table.turn]
    keys = {key.batter: key for key in batter_keys(sheet, state.rules.penalties)}
    no_bid = _why_not(state, entries.Bid(turn, slot=0, runs=999))  # legal on any wicket, if a bid is

    def choice(slot: int, offer: auction.Offer) -> Choice:
        columns = tuple(keys[column] for column in COLUMNS if offer.batter == "pinch-hitter")
        take = entries.Take(turn, slot, sheet.worst_box.column)
        no_take = _why_not(state, take)
        ends_play = not no_take and not apply(state, take).in_play
        key, good_balls = keys[offer.batter], table.good_balls_for(offer)
        return Choice(slot, offer, state.players, turn, key, columns, good_balls, no_bid, no_take, ends_play)

    return [choice(slot, offer) if offer else None for slot, offer in enumerate(table.slots)]


def panels_due(state: State) -> list[str]:
    """Those that a phone opens by itself, one after each of its own entries."""
    if not state.in_play:
        return ["draw"] * len(cards_to_draw(state))
    return ["deal"] * state.table.slots.count(None) if state.table else []


def phase(state: State) -> str:
    return "bids" if state.table else "wickets" if state.in_play else "ended"


def cards_to_draw(state: State) -> list[tuple[int, Owed]]:
    """In the order that they are asked for, each with who draws it."""
    return [(player, box) for player in (0, 1) for box in state.cards_due(player)]
