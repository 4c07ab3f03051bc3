"""To and from paper: what a score sheet shows, and what a tally of one enters."""

from collections.abc import Mapping, Sequence

from companion.errors import Refusal
from companion.games.hooks.paper import Paper
from companion.games.ten_wickets.auction import Table
from companion.games.ten_wickets.commentary import penalty_words
from companion.games.ten_wickets.entries import HIGHEST_CARD
from companion.games.ten_wickets.figures import figures_form, read_figures
from companion.games.ten_wickets.keypad import terms
from companion.games.ten_wickets.match import State, crosses
from companion.games.ten_wickets.sheet import BATTERS, COLUMNS, PLACES, Penalties, Sheet, owed
from companion.games.values import Plain
from companion.games.words import count, whole_number

MOST_IN_A_BOX = 9999


def sheet(history: Sequence[State]) -> Plain:
    state = history[-1]
    so_far = "" if state.finished else " so far"
    whose = "house figures, not official" if state.rules.penalties == Penalties() else "your own figures"
    return {
        "players": state.players,
        "figures_note": f"The penalties are {whose}.",
        "sheets": [_written_in(state, player) for player in (0, 1)],
        "notes": [
            f"{name}: {count(total, 'run')}{so_far}, {count(taken, 'wicket')} taken."
            for name, total, taken in zip(state.players, state.totals, state.taken, strict=True)
        ]
        + (_on_the_table(state.table) if state.table else []),
    }


def _written_in(state: State, player: int) -> Plain:
    sheet = state.sheets[player]
    columns: dict[str, list[Plain]] = {column: [] for column in COLUMNS}
    for place in PLACES:
        penalty = state.rules.penalties.at(place)
        columns[place.column].append(
            {"runs": penalty.runs, "card": penalty.card, "crossed": place in sheet.crossed}
        )
    return {
        "boxes": [*map(str, sheet.boxes), *([] if state.in_play else map(penalty_words, state.owed(player)))],
        "columns": [{"name": BATTERS[column], "boxes": boxes} for column, boxes in columns.items()],
        "total": state.totals[player] if state.finished else "",
    }


def _on_the_table(table: Table) -> list[str]:
    def each(figures: Sequence[int | None]) -> str:
        pairs = zip(table.players, figures, strict=True)
        return ", ".join(f"{name} {figure}" for name, figure in pairs if figure is not None) or "none"

    offers = [
        f"{BATTERS[o.batter]} on offer, minimum {o.minimum}. Bids: {each(o.bids)}." for o in table.slots if o
    ]
    return [f"It is {table.name}’s turn. Good balls: {each(table.good_balls)}.", *offers]


def read_sheets(form: Mapping[str, str], start: State) -> list[Sheet]:
    """Boxes are named runs0-3, cross0-3 and card0-3: the player, then the box counted from 0."""
    sheets = []
    for player, name in enumerate(start.players):
        typed = [(n, text) for n in range(len(PLACES)) if (text := form.get(f"runs{player}-{n}", "").strip())]
        crossed = tuple(place for n, place in enumerate(PLACES) if form.get(f"cross{player}-{n}"))
        sheet = Sheet(tuple(_run_box(text, f"{name}’s run box {n + 1}") for n, text in typed), crossed)
        due = (PLACES.index(box.place) for box in owed(sheet, start.rules.penalties) if box.awaits_card)
        drawn = [card for n in due if (card := form.get(f"card{player}-{n}", "").strip())]
        cards = tuple(whole_number(card, f"{name}’s drawn card", HIGHEST_CARD) for card in drawn)
        sheets.append(Sheet(sheet.boxes, crossed, cards))
    return sheets


def _run_box(typed: str, where: str) -> int:
    try:
        runs = sum(terms(typed))
    except Refusal as why:
        raise Refusal(f"{where}: {why}") from None
    if not 1 <= runs <= MOST_IN_A_BOX:
        raise Refusal(f"{where} must hold 1 to {MOST_IN_A_BOX:,} runs.")
    return runs


def read_tally(form: Mapping[str, str], start: State) -> list[Plain]:
    sheets = read_sheets(form, start)
    written = [{"boxes": list(sheet.boxes), "crossed": crosses(sheet.crossed)} for sheet in sheets]
    bonuses = [{"type": "bonus", "player": p, "card": card} for p in (0, 1) for card in sheets[p].cards]
    return [{"type": "tally", "sheets": written}, *bonuses]


def tally_form(state: State) -> dict[str, str]:
    form: dict[str, str] = {}
    for player, sheet in enumerate(state.sheets):
        form |= {f"runs{player}-{n}": str(runs) for n, runs in enumerate(sheet.boxes)}
        form |= {f"cross{player}-{PLACES.index(place)}": "true" for place in sheet.crossed}
        drawn = (box for box in state.owed(player) if box.card is not None)
        form |= {f"card{player}-{PLACES.index(box.place)}": str(box.card) for box in drawn}
    return form


PAPER = Paper(sheet, figures_form, read_figures, tally_form, read_tally)
