"""The players' own runs table, as the three kinds of form for typing it in."""

from collections.abc import Callable, Mapping

from companion.errors import Refusal
from companion.games.card_cricket.deals import RANKS, Deal, Grid, RunsTable
from companion.games.card_cricket.entries import Rules
from companion.games.words import either, quoted, whole_number

# For each way of typing the table, the box that holds a deal's runs, and that box's name in words.
WAYS: dict[str, Callable[[Deal], tuple[str, str]]] = {
    "second": lambda deal: (f"second{deal.second}", f"second card {RANKS[deal.second]}"),
    "total": lambda deal: (
        f"total{deal.first + deal.second + 2}",
        f"a total of {deal.first + deal.second + 2}",
    ),
    "cell": lambda deal: (f"cell{deal.first}-{deal.second}", deal.words),
}


def _deals(same_suit: bool) -> list[list[Deal]]:
    return [[Deal(first, second, same_suit) for second in range(13)] for first in range(13)]


def _boxes(grid: Grid, way: str, same_suit: bool) -> dict[str, int | None]:
    """Return the runs for each form box in one `way` of typing a grid; None where a box's deals differ."""
    boxes: dict[str, int | None] = {}
    for deal in (deal for row in _deals(same_suit) for deal in row if deal.can_score):
        name, runs = WAYS[way](deal)[0], grid[deal.first][deal.second]
        boxes[name] = runs if boxes.get(name, runs) == runs else None
    return boxes


def by_second_card(grid: Grid) -> list[int | None] | None:
    """Return the runs for each second card, A to K, or None if the first card ever matters."""
    boxes = _boxes(grid, "second", same_suit=False)
    return None if None in boxes.values() else [boxes[f"second{rank}"] for rank in range(13)]


def headed(grid: Grid) -> list[list[str]]:
    """Return a runs grid as text, headed by the first card down the side and the second along the top."""
    rows = (["–" if runs is None else str(runs) for runs in row] for row in grid)
    return [["", *RANKS], *([rank, *row] for rank, row in zip(RANKS, rows, strict=True))]


def figures_form(rules: Rules) -> dict[str, str]:
    """Fill in the runs table's form: the boxes for every way of typing it, and the simplest that fits."""
    table = rules.runs_table
    form = {"same_suit": "true"} if table.same_suit else {}
    for way in reversed(WAYS):
        boxes = {
            "same-" * same_suit + name: runs
            for same_suit, grid in ((False, table.mixed), (True, table.same_suit or table.mixed))
            for name, runs in _boxes(grid, way, same_suit).items()
        }
        form |= {name: str(runs) for name, runs in boxes.items() if runs is not None}
        if None not in boxes.values():
            form["way"] = way
    return form


def read_figures(form: Mapping[str, str]) -> RunsTable:
    way = form.get("way")
    if way not in WAYS:
        raise Refusal(f"The way to type the table must be {either(WAYS)}, not {quoted(way)}.")

    def runs(deal: Deal) -> int | None:
        name, words = WAYS[way](deal)
        if not deal.can_score:
            return None
        what = f"{'same-suit ' * deal.same_suit}runs for {words}"
        prefix = "same-" * deal.same_suit
        # A box is blank where the deals that share it differ, and they keep their own cells.
        if not (typed := form.get(prefix + name) or form.get(prefix + WAYS["cell"](deal)[0])):
            raise Refusal(f"Fill in the {what}.")
        return whole_number(typed, f"The {what}", 6)

    suits = (False, True) if form.get("same_suit") == "true" else (False,)
    return RunsTable(*(tuple(tuple(map(runs, row)) for row in _deals(same_suit)) for same_suit in suits))
