"""What Ten Wickets' tally and penalty boxes ask for."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.errors import Refusal
from companion.games.ten_wickets.entries import Rules
from companion.games.ten_wickets.match import State, start
from companion.games.ten_wickets.sheet import BATTERS, COLUMN_PLACES, PLACES, Penalty
from companion.games.ten_wickets.tally_form import read_sheets
from companion.games.words import count
from companion.web.screens.ten_wickets.board import HEADINGS

__all__ = ["BATTERS", "HEADINGS"]  # passed on to the templates


class PenaltyBox(NamedTuple):
    number: int  # in the forms' names
    penalty: Penalty


def penalty_columns(rules: Rules) -> dict[str, list[PenaltyBox]]:
    return {
        column: [PenaltyBox(PLACES.index(place), rules.penalties.at(place)) for place in places]
        for column, places in COLUMN_PLACES.items()
    }


def running_totals(form: Mapping[str, str], start: State) -> list[int] | None:
    """A tally's totals so far, even while its boxes and crosses disagree."""
    try:
        sheets = read_sheets(form, start)
    except Refusal:
        return None
    return [sum(copied.all_boxes) if copied.boxes or copied.crossed else 0 for copied in sheets]


def has_crosses(form: Mapping[str, str]) -> bool:
    return any(name.startswith(("cross", "card")) for name in form)


def still_to_draw(state: State) -> str:
    drawer = state.next_to_draw or 0
    cards = count(len(state.cards_due(drawer)), "card")
    return f"{state.players[drawer]} has {cards} to draw from {state.players[1 - drawer]}’s hand."


def uncrossed_worth(rules: Rules) -> str:
    """Describe what a sheet with no box crossed would score, such as "285 runs and 2 cards"."""
    state = start(rules, ("", ""))
    cards = len(state.cards_due(0))
    return count(state.standing[0], "run") + (f" and {count(cards, 'card')}" if cards else "")
