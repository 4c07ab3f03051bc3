"""What each of Ten Wickets' keys would do. Whether a key is legal is found by trying its entry."""

from functools import lru_cache
from typing import NamedTuple

from companion.games.ten_wickets import auction, entries
from companion.games.ten_wickets.keypad import implied
from companion.games.ten_wickets.match import State, why_not
from companion.games.ten_wickets.sheet import BATTERS, COLUMNS, Penalties, Sheet
from companion.web.screens.ten_wickets.board import HEADINGS


class BatterKey(NamedTuple):
    heading: str  # of its column, if it has one
    saves: str  # the penalty that taking it would cross off; empty if its column is full, or is to be chosen

    @property
    def is_full(self) -> bool:
        return bool(self.heading and not self.saves)


def batter_keys(state: State, taker: int) -> dict[str, BatterKey]:
    return _against(state.sheets[1 - taker], state.rules.penalties)


@lru_cache(maxsize=256)
def _against(sheet: Sheet, penalties: Penalties) -> dict[str, BatterKey]:
    places = {batter: sheet.box_for(batter) for batter in (*COLUMNS, "tail-ender")}
    saves = {batter: penalties.at(place).mark for batter, place in places.items() if place}
    return {batter: BatterKey(HEADINGS.get(batter, ""), saves.get(batter, "")) for batter in BATTERS}


def _why_not_tap(state: State, move: entries.Turn) -> str:
    return why_not(state, *implied(state, move), move)


def why_not_bid(state: State, player: int) -> str:
    """The highest bid is legal on any wicket, if a bid is."""
    return _why_not_tap(state, entries.Bid(player, slot=0, runs=entries.HIGHEST_BID))


def why_not_take(state: State, table: auction.Table, slot: int) -> str:
    offer, taker = table.slots[slot], table.taker(slot)
    if offer and offer.leader is None:
        return "Nobody leads on that wicket."
    return _why_not_tap(state, entries.Take(taker, slot, state.sheets[1 - taker].worst_box.column))


def why_not_draw(state: State, table: auction.Table) -> list[str]:
    """Without a good ball, and with one."""
    return [why_not(state, entries.Draw(table.turn, good_ball)) for good_ball in (False, True)]
