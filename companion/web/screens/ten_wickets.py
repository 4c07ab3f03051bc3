"""What the Ten Wickets templates ask for. Whether a key is legal is found by trying its entry."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from companion.games.game import Players, Refusal
from companion.games.ten_wickets import auction, entries
from companion.games.ten_wickets.commentary import penalty_words
from companion.games.ten_wickets.match import State, apply
from companion.games.ten_wickets.paper import read_sheets
from companion.games.ten_wickets.sheet import BATTERS, COLUMN_PLACES, COLUMNS, PLACES, Penalties, Sheet, owed
from companion.match import Match

__all__ = ["BATTERS", "COLUMNS", "COLUMN_PLACES", "PLACES", "penalty_words"]

SHORT_TITLE = "Ten Wickets"
GOES_FIRST = "goes first"
FIGURES = "penalty boxes"
HEADINGS = {"opener": "Open", "middle-order": "Mid", "keeper": "Keep", "all-rounder": "All-r"}


class BatterKey(NamedTuple):
    batter: str
    name: str
    heading: str  # of its column, if it has one
    left: int  # boxes in that column
    saves: str  # the penalty that taking it would cross off; empty when the column is full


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


def without_table(state: State) -> State:
    """What stays the same from one take to the next."""
    return replace(state, table=None)


class MarkedSheet(NamedTuple):
    """A sheet, with the number of the entry behind each mark."""

    name: str
    sheet: Sheet
    penalties: Penalties
    in_play: bool
    crossed_by: tuple[int, ...]  # in the order crossed, which is that of the run boxes
    drawn_by: tuple[int, ...]

    def run_boxes(self) -> list[tuple[str, int | None, bool]]:
        """Each with its text, its entry, and whether a penalty fills it."""
        boxes: list[tuple[str, int | None, bool]] = [
            (str(runs), entry, False) for runs, entry in zip(self.sheet.boxes, self.crossed_by, strict=True)
        ]
        drawn = iter(self.drawn_by)
        for box in () if self.in_play else owed(self.sheet, self.penalties):
            boxes.append((penalty_words(box), None if box.card is None else next(drawn), True))
        return boxes + [("", None, False)] * (len(PLACES) - len(boxes))

    def columns(self) -> list[tuple[str, tuple[tuple[str, int | None], ...]]]:
        """Each heading and its boxes, with the entry that crossed them."""
        crossed_by = dict(zip(self.sheet.crossed, self.crossed_by, strict=True))
        return [
            (
                HEADINGS[column],
                tuple((self.penalties.at(place).mark, crossed_by.get(place)) for place in places),
            )
            for column, places in COLUMN_PLACES.items()
        ]


def marked_sheets(match: Match) -> list[MarkedSheet]:
    state: State = match.state
    crossed_by: list[list[int]] = [[], []]
    drawn_by: list[list[int]] = [[], []]
    for number, (before, after) in enumerate(pairwise(match.history), 1):
        if after.sheets is not before.sheets:
            for crosses, cards, sheet in zip(crossed_by, drawn_by, after.sheets, strict=True):
                crosses += [number] * (len(sheet.crossed) - len(crosses))
                cards += [number] * (len(sheet.cards) - len(cards))
    return [
        MarkedSheet(name, sheet, state.rules.penalties, state.in_play, tuple(crosses), tuple(cards))
        for name, sheet, crosses, cards in zip(state.players, state.sheets, crossed_by, drawn_by, strict=True)
    ]


def behind_take(match: Match, number: int) -> dict[str, int]:
    """A take has no figure or batter of its own. These earlier entries gave them, if it is a take."""
    take = match.entries[number - 1]
    if not isinstance(take, entries.Take):
        return {}
    offers = [state.table.slots[take.slot] for state in match.history[:number]]
    bids = [offer and offer.bids[take.player] for offer in offers]
    batters = [offer and offer.batter for offer in offers]
    return {
        what: max(entry for entry, (before, after) in enumerate(pairwise(values), 1) if before != after)
        for what, values in ((f"the bid of {bids[-1]}", bids), ("the batter", batters))
    }


def _why_not(state: State, entry: entries.AnyEntry) -> str:
    try:
        apply(state, entry)
    except Refusal as why:
        return str(why)
    return ""


def why_not_draw(state: State, table: auction.Table) -> tuple[str, ...]:
    """Without a good ball, and with one."""
    return tuple(_why_not(state, entries.Draw(table.turn, good_ball)) for good_ball in (False, True))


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


def choices(state: State) -> list[Choice | None]:
    if not (table := state.table):
        return []
    turn, sheet = table.turn, state.sheets[1 - table.turn]
    keys = {key.batter: key for key in batter_keys(sheet, state.rules.penalties)}
    no_bid = _why_not(state, entries.Bid(turn, slot=0, runs=999))  # legal on any wicket, if a bid is

    def choice(slot: int, offer: auction.Offer) -> Choice:
        columns = tuple(keys[column] for column in COLUMNS if offer.batter == "pinch-hitter")
        no_take = _why_not(state, entries.Take(turn, slot, sheet.worst_box.column))
        key, good_balls = keys[offer.batter], table.good_balls_for(offer)
        return Choice(slot, offer, state.players, turn, key, columns, good_balls, no_bid, no_take)

    return [choice(slot, offer) if offer else None for slot, offer in enumerate(table.slots)]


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
