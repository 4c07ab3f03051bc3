"""What cricket's scoreboard and scorecard ask for."""

from functools import lru_cache
from itertools import islice

from companion.games.card_cricket.commentary import innings_title, side_figures, standing
from companion.games.card_cricket.deals import HOW_OUT, Outcome
from companion.games.card_cricket.entries import BALLS_IN_OVER
from companion.games.card_cricket.ledger import Over, latest_overs, ledger
from companion.web.screens.card_cricket.match import CricketMatch

__all__ = [
    "BALLS_IN_OVER",
    "HOW_OUT",
    "innings_title",
    "ledger",
    "side_figures",
    "standing",
]  # passed on to the templates

OVERS_ON_THE_BOARD = 4


def recent_overs(match: CricketMatch) -> tuple[Over, ...]:
    """Of the innings in progress or, at a break, of the one just closed. Newest first."""
    overs = list(islice(latest_overs(match.history), OVERS_ON_THE_BOARD))
    return tuple(over for over in overs if over.innings == overs[0].innings)


@lru_cache
def look(outcome: Outcome) -> str:
    """The class that colours a ball."""
    return (
        "out"
        if outcome.how_out
        else "extra"
        if outcome.is_extra
        else {4: "four", 6: "six"}.get(outcome.runs, "")
    )
