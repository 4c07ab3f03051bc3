"""From the first wicket to the last card drawn."""

from functools import reduce
from typing import cast

from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.ten_wickets import auction, entries
from companion.games.ten_wickets.auction import Table
from companion.games.ten_wickets.entries import Rules
from companion.games.ten_wickets.sheet import COLUMNS, PLACES, Owed, Place, Sheet, owed
from companion.games.values import NO_TEAMS, Plain, Players, Position, Teams, Value, with_item
from companion.games.words import count

WICKETS = 10


class Taken(Value, frozen=True):
    player: int
    batter: str
    runs: int
    place: Place | None  # None when forced

    @property
    def column(self) -> str:
        return self.place.column if self.place else self.batter

    @property
    def as_entry(self) -> entries.Wicket:
        """This wicket as the entry that a match of wickets only would have."""
        chosen = self.column if self.batter == "pinch-hitter" else None
        return entries.Wicket(
            self.player, cast(entries.Batter, self.batter), self.runs, chosen, not self.place
        )


class State(Position, frozen=True):
    rules: Rules
    players: Players
    table: Table | None
    sheets: tuple[Sheet, Sheet] = (Sheet(), Sheet())
    taken: tuple[int, int] = (0, 0)
    wickets: tuple[Taken, ...] = ()  # in the order taken
    in_play: bool = True
    bare_totals: tuple[int, ...] | None = None  # of a paper game whose crosses were not copied

    def bids_in_boxes(self, player: int) -> list[list[int]]:
        """For each of a player's run boxes, list the indexes in `wickets` of the takes that it adds up."""
        boxes: list[list[int]] = []
        for at, taken in enumerate(self.wickets):
            if taken.player != player:
                boxes += [[]] * bool(taken.place)
                boxes[-1].append(at)
        return boxes

    def owed(self, player: int) -> tuple[Owed, ...]:
        """The penalties that this player scores, or would if play ended now."""
        return () if self.bare_totals else owed(self.sheets[player], self.rules.penalties)

    def penalties(self, player: int) -> list[int]:
        return [] if self.in_play else [box.runs for box in self.owed(player)]

    def toward_ten(self, player: int) -> int:
        return self.taken[player] if self.rules.forced_take_counts else len(self.sheets[1 - player].crossed)

    def cards_due(self, player: int) -> list[Owed]:
        return [box for box in self.owed(player) if box.awaits_card]

    @property
    def standing(self) -> list[int]:
        """The totals if play stopped now, without any card still to be drawn."""
        if self.bare_totals:
            return list(self.bare_totals)
        return [sum(self.sheets[p].boxes) + sum(box.runs for box in self.owed(p)) for p in (0, 1)]

    @property
    def totals(self) -> list[int]:
        return [sum(sheet.boxes) for sheet in self.sheets] if self.in_play else self.standing

    @property
    def next_to_draw(self) -> int | None:
        return None if self.in_play else next((p for p in (0, 1) if self.cards_due(p)), None)

    @property
    def finished(self) -> bool:
        return not self.in_play and self.next_to_draw is None

    @property
    def winner(self) -> int | None:
        first, second = self.totals
        return int(second > first) if self.finished and first != second else None


def start(rules: Rules, players: Players, teams: Teams = NO_TEAMS) -> State:
    """Return the state before play. `teams` is ignored, since the wicket cards are the batters."""
    return State(rules, players, Table(players) if rules.track_bids else None)


def apply(state: State, entry: entries.AnyEntry) -> State:
    if isinstance(entry, entries.Bonus):
        return _draw_card(state, entry)
    if not state.in_play:
        raise Refusal("Play has ended.", "Undo or correct an entry to reopen it.")
    match entry:
        case entries.End():
            return _end(state)
        case entries.Tally():
            return _from_paper(state, entry)
        case entries.Wicket():
            return _wicket(state, entry)
    if not state.table:
        raise Refusal("This match records only the wickets taken, not the auction.")
    return _at_table(state, state.table, entry)


def apply_all(state: State, *steps: entries.AnyEntry) -> State:
    return reduce(apply, steps, state)


def why_not(state: State, *steps: entries.AnyEntry) -> str:
    """Return why the rules refuse these entries, made one after another, or "" if they allow them."""
    try:
        apply_all(state, *steps)
    except Refusal as why:
        return str(why)
    return ""


def _at_table(state: State, table: Table, entry: entries.AuctionEntry) -> State:
    match entry:
        case entries.StopBids():
            return replace(state, table=None)
        case entries.Take():
            table, offer = auction.take(table, entry.player, entry.slot, state.sheets[1 - entry.player])
            runs = offer.bids[entry.player] or 0
            return _mark(replace(state, table=table), entry.player, offer.batter, runs, entry.column)
        case entries.Deal():
            table = auction.deal(table, entry)
        case entries.Draw():
            table = auction.draw(table, entry)
        case entries.Untapped():
            table = auction.untapped(table, entry.player)
        case entries.Bid():
            table = auction.bid(table, entry)
        case entries.Pass():
            auction.check_turn(table, entry.player)
            table = auction.end_turn(table)
        case _:
            table = auction.fix(table, entry)
    return replace(state, table=table)


def _wicket(state: State, entry: entries.Wicket) -> State:
    if state.table:
        raise Refusal(
            "This match follows every bid.", "Take the wicket from the table, or drop to wickets only."
        )
    if state.sheets[1 - entry.player].is_full_for(entry.batter) and not entry.forced:
        raise Refusal(
            f"{state.players[1 - entry.player]}’s {entry.batter} column is full, "
            "so this wicket can be taken only if the take was forced."
        )
    return _mark(state, entry.player, entry.batter, entry.runs, entry.column)


def _mark(state: State, taker: int, batter: str, runs: int, column: str | None) -> State:
    """Record a wicket. Its runs and its cross both go on the sheet of the taker's opponent."""
    place = state.sheets[1 - taker].box_for(batter, column)
    sheet = state.sheets[1 - taker].mark(runs, place)
    state = replace(
        state,
        sheets=with_item(state.sheets, 1 - taker, sheet),
        taken=with_item(state.taken, taker, state.taken[taker] + 1),
        wickets=(*state.wickets, Taken(taker, batter, runs, place)),
    )
    return _end(state) if state.toward_ten(taker) == WICKETS else state


def _end(state: State) -> State:
    return replace(state, in_play=False, table=None)


def _draw_card(state: State, entry: entries.Bonus) -> State:
    if state.in_play:
        raise Refusal("Cards are drawn only after play has ended.")
    if not state.cards_due(entry.player):
        raise Refusal(f"{state.players[entry.player]} has no “plus a card” box waiting for a card.")
    sheet = state.sheets[entry.player]
    sheet = replace(sheet, cards=(*sheet.cards, entry.card))
    return replace(state, sheets=with_item(state.sheets, entry.player, sheet))


def _from_paper(state: State, tally: entries.Tally) -> State:
    if any(state.taken):
        raise Refusal("This match already has wickets in it, so it cannot be tallied as a whole.")
    if sum(map(bool, (tally.sheets, tally.boxes, tally.totals))) != 1:
        raise Refusal("A tally has just one of these: both “sheets”, both sheets’ “boxes”, or both “totals”.")
    if tally.boxes:
        written = tuple(map(Sheet, tally.boxes))
        return _end(replace(state, sheets=written, bare_totals=tuple(map(sum, tally.boxes))))
    if not tally.sheets:
        return _end(replace(state, bare_totals=tally.totals))
    sheets = []
    for name, paper in zip(state.players, tally.sheets, strict=True):
        if {column: len(boxes) for column, boxes in paper.crossed.items()} != COLUMNS:
            raise Refusal(f"{name}’s crosses must cover the four columns, of 2, 4, 1 and 3 boxes.")
        sheets.append(Sheet(paper.boxes, tuple(p for p in PLACES if paper.crossed[p.column][p.row])))
    if faults := list(filter(None, map(miscount, state.players, sheets))):
        raise Refusal(" ".join(faults))
    taken = (len(sheets[1].boxes), len(sheets[0].boxes))
    if taken == (WICKETS, WICKETS):
        raise Refusal("Both sheets are full, but play ends as soon as one player has ten wickets.")
    return _end(replace(state, sheets=tuple(sheets), taken=taken))


def miscount(name: str, sheet: Sheet) -> str:
    filled, crossed = len(sheet.boxes), len(sheet.crossed)
    if filled == crossed:
        return ""
    gap = count(abs(filled - crossed), "cross", "crosses") + (" short" if filled > crossed else " too many")
    return f"{name}’s sheet has {count(filled, 'run box', 'run boxes')} filled and {crossed} crossed: {gap}."


def score(state: State) -> Plain:
    return {
        "finished": state.finished,
        "totals": state.totals,
        "standing": state.standing,
        "winner": state.winner,
        "taken": None if state.bare_totals else list(state.taken),
        "sheets": [
            {
                "boxes": list(sheet.boxes),
                "penalties": state.penalties(player),
                "crossed": {} if state.bare_totals else crosses(sheet.crossed),
            }
            for player, sheet in enumerate(state.sheets)
        ],
        "table": state.table and _table_score(state.table),
    }


def crosses(crossed: tuple[Place, ...]) -> dict[str, list[bool]]:
    return {column: [(column, row) in crossed for row in range(rows)] for column, rows in COLUMNS.items()}


def _table_score(table: Table) -> Plain:
    return {
        "turn": table.turn,
        "must_take": table.must_take,
        "good_balls": list(table.good_balls),
        "hands": list(table.hands),
        "slots": [
            offer
            and {
                "batter": offer.batter,
                "minimum": offer.minimum,
                "bids": list(offer.bids),
                "leader": offer.leader,
            }
            for offer in table.slots
        ],
    }
