"""Which cards mean each outcome, in few enough words to fit on its key."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from companion.games.card_cricket.deals import RANKS, Deal, Outcome, RunsTable, every_deal

LONGEST = 13  # characters that fit across a key
LOOK_IT_UP = ("see the", "runs table")

# Whose cards, then which. These do not depend on the runs table.
_FIXED = {
    Outcome(how_out="B"): ("bowler:", "a pair, A–J"),
    Outcome(how_out="L"): ("bowler: A–J,", "next in suit"),
    Outcome(how_out="C"): ("batter:", "a pair, A–J"),
    Outcome(how_out="R"): ("batter: A–J,", "next in suit"),
    Outcome(1, is_extra=True): ("bowler: K or", "Q, then A–J"),
    Outcome(2, is_extra=True): ("bowler:", "K and Q"),
    Outcome(3, is_extra=True): ("bowler:", "two Queens"),
    Outcome(4, is_extra=True): ("bowler:", "two Kings"),
}
# What a table may go by: that figure of a deal, and how it is written.
_GOES_BY: dict[str, tuple[Callable[[Deal], int], Callable[[int], str]]] = {
    "2nd card": (lambda deal: deal.second, RANKS.__getitem__),
    "1st card": (lambda deal: deal.first, RANKS.__getitem__),
    "cards total": (lambda deal: deal.first + deal.second + 2, str),
}


@lru_cache(maxsize=8)
def key_cards(table: RunsTable) -> dict[Outcome, tuple[str, str]]:
    """Return two short lines that name the cards for each outcome that this runs table can give."""
    runs_for = {deal: table.runs(deal) for deal in every_deal() if deal.can_score}
    return _FIXED | {Outcome(runs): _cards_for(runs, runs_for) for runs in set(runs_for.values())}


def what_a_card_scores(table: RunsTable, number: int) -> str:
    """Say what a second card of this number always scores, as in "a 5 scores 0", or "" if that varies."""
    deals = (deal for deal in every_deal() if deal.can_score and RANKS[deal.second] == str(number))
    runs = set(map(table.runs, deals))
    return f"a {number} scores {runs.pop()}" if len(runs) == 1 else ""


def _cards_for(runs: int, runs_for: dict[Deal, int]) -> tuple[str, str]:
    for name, (figure, written) in _GOES_BY.items():
        giving = {figure(deal) for deal in runs_for if runs_for[deal] == runs}
        is_exact = all(runs_for[deal] == runs for deal in runs_for if figure(deal) in giving)
        if is_exact and len(words := _listed(sorted(giving), written)) <= LONGEST:
            return name, words
    return LOOK_IT_UP


def _listed(figures: list[int], written: Callable[[int], str]) -> str:
    """List the figures with long runs shortened, such as "5, 7 to 10"."""
    parts = []
    for _, pairs in groupby(enumerate(figures), lambda pair: pair[1] - pair[0]):
        run = [written(figure) for _, figure in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return ", ".join(parts)
