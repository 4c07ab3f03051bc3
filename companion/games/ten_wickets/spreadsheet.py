"""A game of Ten Wickets as a spreadsheet's rows: every run box and every penalty has its own."""

from collections.abc import Iterator

from companion.games.hooks.paper import Row, Spreadsheet
from companion.games.ten_wickets import entries
from companion.games.ten_wickets.match import State
from companion.games.ten_wickets.sheet import BATTERS, Place

HEADINGS = ("Player", "Batter", "Bid", "Penalty box")


def rows(before: State, entry: entries.AnyEntry, after: State) -> Iterator[Row]:
    if isinstance(entry, entries.Tally):
        yield from _from_paper(after)
    else:
        yield _in_play(before, entry, after)
    if before.in_play and not after.in_play:
        yield from _penalties(after)


def _in_play(before: State, entry: entries.AnyEntry, after: State) -> Row:
    cells = {"Player": before.players[entry.player]} if hasattr(entry, "player") else {}
    match entry:
        case entries.Wicket() | entries.Take():
            taken = after.wickets[-1]
            marks = {"Batter": BATTERS[taken.batter], "Bid": taken.runs, "Penalty box": _box(taken.place)}
            return Row(cells | marks, 1 - taken.player, taken.runs)
        case entries.Bid() if before.table and (offer := before.table.slots[entry.slot]):
            return Row(cells | {"Batter": BATTERS[offer.batter], "Bid": entry.runs})
        case entries.Deal():
            return Row({"Batter": BATTERS[entry.batter]})
        case entries.Bonus():
            box = _box(before.cards_due(entry.player)[0].place)
            return Row(cells | {"Penalty box": box}, entry.player, entry.card)
    return Row(cells)


def _from_paper(state: State) -> Iterator[Row]:
    for player, name in enumerate(state.players):
        if state.bare_totals and not state.sheets[player].boxes:
            yield Row({}, player, state.bare_totals[player], f"{name}’s total, from paper")
        for number, runs in enumerate(state.sheets[player].boxes, 1):
            cells = {} if state.bare_totals else {"Player": state.players[1 - player], "Bid": runs}
            yield Row(cells, player, runs, f"{name}’s run box {number}, from paper")


def _penalties(state: State) -> Iterator[Row]:
    """Yield a row for each penalty that is owed, without its card, which is an entry of its own."""
    for player, name in enumerate(state.players):
        for box in state.owed(player):
            words = f"Penalty to {name}: not crossed off{', plus a card' * box.penalty.card}"
            yield Row({"Penalty box": _box(box.place)}, player, box.penalty.runs, words)


def _box(place: Place | None) -> str:
    return f"{BATTERS[place.column]} {place.row + 1}" if place else ""


SPREADSHEET = Spreadsheet(HEADINGS, rows)
