"""What the Ten Wickets templates ask for. Whether a key is legal is found by trying its entry."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from companion.games.game import Refusal
from companion.games.ten_wickets import auction, entries, records
from companion.games.ten_wickets.commentary import penalty_words
from companion.games.ten_wickets.match import State, apply
from companion.games.ten_wickets.paper import read_sheets
from companion.games.ten_wickets.sheet import BATTERS, COLUMNS, PLACES, Penalties, Sheet, owed
from companion.match import Match

__all__ = ["BATTERS", "COLUMNS", "PLACES", "penalty_words"]

SHORT_TITLE = "Ten Wickets"
GOES_FIRST = "goes first"
FIGURES = "penalty boxes"
HEADINGS = {"opener": "Open", "middle-order": "Mid", "keeper": "Keep", "all-rounder": "All-r"}


class BatterKey(NamedTuple):
    name: str
    left: int | None  # boxes in its column, if it has one
    saves: str  # the penalty that taking it would cross off; empty when the column is full


@lru_cache(maxsize=256)
def batter_keys(sheet: Sheet, penalties: Penalties) -> dict[str, BatterKey]:
    """For whoever takes wickets against this sheet."""
    places = {batter: sheet.box_for(batter) for batter in BATTERS if batter != "pinch-hitter"}
    boxes = {batter: penalties.at(place) for batter, place in places.items() if place}
    best = max((boxes[column] for column in COLUMNS if column in boxes), key=lambda box: (box.runs, box.card))
    saves = {batter: box.mark for batter, box in boxes.items()} | {"pinch-hitter": f"up to {best.mark}"}
    return {
        batter: BatterKey(
            name, len(sheet.left_in(batter)) if batter in COLUMNS else None, saves.get(batter, "")
        )
        for batter, name in BATTERS.items()
    }


class Box(NamedTuple):
    text: str = ""
    entry: int | None = None  # the one that a tap on it corrects
    look: str = ""


def sheet_boxes(match: Match, player: int) -> tuple[list[Box], dict[str, list[Box]]]:
    """The ten run boxes, and each penalty column's boxes."""
    state: State = match.state
    sheet = state.sheets[player]
    takes = records.takes(match.history)
    crossed_by = {taken.place: number for number, taken in takes if taken.player != player}
    on_paper = None if takes or not any(state.taken) else 1
    runs = [
        Box(str(bid), crossed_by.get(place, on_paper))
        for bid, place in zip(sheet.boxes, sheet.crossed, strict=True)
    ]
    if not state.in_play:
        drawn = (
            n for n, e in enumerate(match.entries, 1) if isinstance(e, entries.Bonus) and e.player == player
        )
        for box in state.owed(player):
            runs.append(Box(penalty_words(box), None if box.card is None else next(drawn), "owed"))
    columns: dict[str, list[Box]] = {heading: [] for heading in HEADINGS.values()}
    for place in PLACES:
        crossed, mark = place in sheet.crossed, state.rules.penalties.at(place).mark
        columns[HEADINGS[place.column]].append(
            Box(mark, crossed_by.get(place, on_paper), "crossed") if crossed else Box(mark)
        )
    return runs + [Box()] * (len(PLACES) - len(runs)), columns


def _why_not(state: State, entry: entries.AnyEntry) -> str:
    try:
        apply(state, entry)
    except Refusal as why:
        return str(why)
    return ""


def why_not_draw(state: State, table: auction.Table, good_ball: bool) -> str:
    return _why_not(state, entries.Draw(table.turn, good_ball))


def why_not_bid(state: State, table: auction.Table, slot: int) -> str:
    """The highest bid is legal if any is."""
    return _why_not(state, entries.Bid(table.turn, slot, runs=999))


def why_not_take(state: State, table: auction.Table, slot: int) -> str:
    open_column = state.sheets[1 - table.turn].uncrossed[0].column
    return _why_not(state, entries.Take(table.turn, slot, open_column))


def fixes(table: auction.Table) -> list[tuple[str, dict[str, object]]]:
    """Each form of Fix the table: its title, and its entry filled in with the table as the app has it."""

    def pair(name: str, values: tuple[int | None, int | None]) -> dict[str, object]:
        return {f"{name}{player}": value for player, value in enumerate(values)}

    turn = (
        {"type": "fix-table", "turn": table.turn}
        | pair("good_balls", table.good_balls)
        | pair("hand", table.hands)
    )
    forms = [("Turn, good balls and hands", turn)]
    for slot, (side, offer) in enumerate(zip(("Left", "Middle", "Right"), table.slots, strict=True)):
        entry: dict[str, object] = {"type": "fix-wicket", "slot": slot}
        if offer:
            entry |= {
                "batter": offer.batter,
                "minimum": offer.printed_minimum,
                "good_balls": offer.good_balls,
            }
            entry |= pair("bid", offer.bids) | pair("cards", (offer.cards[0] or None, offer.cards[1] or None))
        forms.append((f"{side} wicket: {BATTERS[offer.batter].lower() if offer else 'empty'}", entry))
    return forms


def running_totals(form: Mapping[str, str], start: State) -> list[int] | None:
    """A tally's totals so far, even while its boxes and crosses disagree."""
    try:
        sheets = read_sheets(form, start)
    except Refusal:
        return None
    return [sum(s.boxes) + sum(box.runs for box in owed(s, start.rules.penalties)) for s in sheets]
