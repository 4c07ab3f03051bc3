"""The players' own penalty boxes, as a form: runs3 and card3 are the fourth box's."""

from collections.abc import Mapping

from companion.games.ten_wickets.entries import Rules
from companion.games.ten_wickets.sheet import BATTERS, COLUMNS, PLACES, Penalties, Penalty
from companion.games.words import whole_number


def figures_form(rules: Rules) -> dict[str, str]:
    form: dict[str, str] = {}
    for number, penalty in enumerate(map(rules.penalties.at, PLACES)):
        form |= {f"runs{number}": str(penalty.runs), f"card{number}": "true" * penalty.card}
    return form


def read_figures(form: Mapping[str, str]) -> Penalties:
    columns: dict[str, list[Penalty]] = {column: [] for column in COLUMNS}
    for number, (column, row) in enumerate(PLACES):
        runs = whole_number(form.get(f"runs{number}", ""), f"{BATTERS[column]} box {row + 1}", 999)
        columns[column].append(Penalty(runs, form.get(f"card{number}") == "true"))
    return Penalties(*map(tuple, columns.values()))
