"""What cricket's tally and runs table ask for."""

from typing import NamedTuple

from companion.games.card_cricket.commentary import standing, terms
from companion.games.card_cricket.deals import RANKS, Deal
from companion.games.card_cricket.figures import WAYS
from companion.games.card_cricket.match import State
from companion.games.card_cricket.odds import average_innings
from companion.games.card_cricket.tally_form import MOST_INNINGS
from companion.games.words import ordinal

__all__ = ["RANKS", "average_innings", "terms"]  # passed on to the templates

_EXAMPLES = ("like 120/3", "like 98 all out", "like 120 for 3 dec")


class TallyRow(NamedTuple):
    number: int
    side: int
    turn: str
    example: str


def tally_rows(innings_a_side: int = MOST_INNINGS // 2) -> list[TallyRow]:
    return [
        TallyRow(place + 1, place % 2, ordinal(place // 2 + 1), _EXAMPLES[place % len(_EXAMPLES)])
        for place in range(2 * innings_a_side)
    ]


class Cell(NamedTuple):
    name: str
    words: str
    covered_by: str  # the names of the other ways' boxes that stand for it


def cells(first: int, same_suit: bool) -> list[Cell | None]:
    """Return the runs table form's cells for one first card, with None where the deal cannot score."""
    row: list[Cell | None] = []
    for deal in (Deal(first, second, same_suit) for second in range(len(RANKS))):
        names = {way: "same-" * same_suit + box(deal)[0] for way, box in WAYS.items()}
        row.append(Cell(names.pop("cell"), deal.words, " ".join(names.values())) if deal.can_score else None)
    return row


def so_far(state: State) -> str:
    """Describe an unfinished tally: the innings done, who bats next, and their lead or target."""
    done = ", ".join(f"{state.players[innings.batting]} {innings.figures}" for innings in state.innings[:-1])
    return f"{done}. Now {state.players[state.current.batting]}’s innings. {standing(state)}"
