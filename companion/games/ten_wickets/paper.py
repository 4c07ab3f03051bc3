"""What Ten Wickets' score sheet shows."""

from collections.abc import Sequence

from companion.games.hooks.paper import Paper
from companion.games.ten_wickets.auction import Table
from companion.games.ten_wickets.commentary import penalty_words, standing, what_was_kept
from companion.games.ten_wickets.figures import figures_form, read_figures
from companion.games.ten_wickets.match import State
from companion.games.ten_wickets.sheet import BATTERS, COLUMNS, PLACES, Penalties
from companion.games.ten_wickets.spreadsheet import SPREADSHEET
from companion.games.ten_wickets.tally_form import TALLYING
from companion.games.values import Plain
from companion.games.words import count


def sheet(history: Sequence[State], is_over: bool) -> Plain:
    state = history[-1]
    whose = "house figures, not official" if state.rules.penalties == Penalties() else "your own figures"
    return {
        "players": state.players,
        "figures_note": f"The penalties are {whose}.",
        "sheets": [_written_in(state, player, is_over) for player in (0, 1)],
        "notes": _standing(state) + (_on_the_table(state.table) if state.table else []),
    }


def _standing(state: State) -> list[str]:
    if state.bare_totals:
        return [what_was_kept(state)]
    so_far = " if play stopped now" * state.in_play
    return [
        f"{name}: {total} runs{so_far}, {count(taken, 'wicket')} taken."
        for name, total, taken in zip(state.players, standing(state), state.taken, strict=True)
    ]


def _written_in(state: State, player: int, is_over: bool) -> Plain:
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
        "total": standing(state)[player] if is_over else "",
    }


def _on_the_table(table: Table) -> list[str]:
    def each(figures: Sequence[int | None]) -> str:
        pairs = zip(table.players, figures, strict=True)
        return ", ".join(f"{name} {figure}" for name, figure in pairs if figure is not None) or "none"

    offers = [
        f"{BATTERS[o.batter]} on offer, minimum {o.minimum}. Bids: {each(o.bids)}." for o in table.slots if o
    ]
    held = "" if table.has_untapped else f" Good balls: {each(table.good_balls)}."
    return [f"It is {table.name}’s turn.{held}", *offers]


PAPER = Paper(sheet, figures_form, read_figures, TALLYING, SPREADSHEET)
