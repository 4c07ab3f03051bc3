"""What Ten Wickets' tally and penalty boxes ask for."""

from collections.abc import Mapping

from companion.errors import Refusal
from companion.games.ten_wickets.match import State
from companion.games.ten_wickets.paper import read_sheets
from companion.games.ten_wickets.sheet import BATTERS, COLUMN_PLACES, COLUMNS, PLACES, owed
from companion.web.screens.ten_wickets.board import HEADINGS

__all__ = ["BATTERS", "COLUMNS", "COLUMN_PLACES", "HEADINGS", "PLACES"]  # passed on to the templates


def running_totals(form: Mapping[str, str], start: State) -> list[int] | None:
    """A tally's totals so far, even while its boxes and crosses disagree."""
    try:
        sheets = read_sheets(form, start)
    except Refusal:
        return None
    return [sum(s.boxes) + sum(box.runs for box in owed(s, start.rules.penalties)) for s in sheets]
