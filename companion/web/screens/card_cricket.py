"""What the Playing Card Cricket templates ask for."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from itertools import islice

from companion.games.card_cricket.commentary import innings_title, side_figures, standing
from companion.games.card_cricket.deals import HOW_OUT, RANKS, Deal, Outcome, RunsTable, bat, bowl
from companion.games.card_cricket.entries import BALLS_IN_OVER, Rules
from companion.games.card_cricket.ledger import Over, latest_overs, ledger
from companion.games.card_cricket.odds import Odds, average_innings
from companion.match import Match
from companion.web.request import store

# Passed straight on to the templates.
__all__ = [
    "BALLS_IN_OVER",
    "HOW_OUT",
    "RANKS",
    "average_innings",
    "innings_title",
    "ledger",
    "side_figures",
    "standing",
]

SHORT_TITLE = "Card Cricket"
GOES_FIRST = "bats first"
FIGURES = "runs table"
OVERS_ON_THE_BOARD = 4
_reckoner = ThreadPoolExecutor(max_workers=1)


def recent_overs(match: Match) -> tuple[Over, ...]:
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


@lru_cache(maxsize=8)
def card_steps(table: RunsTable) -> dict[str, str]:
    """What the card pad does after each two ranks, so that it need know no rules and works offline.

    A letter for each first and second rank: the batter (p)lays, the ball is (d)one, or (a)sk about
    suits. Where the bowler is asked, one suit ends the ball and mixed suits let the batter play.
    """
    deals = [(Deal(a, b), Deal(a, b, same_suit=a != b)) for a in range(13) for b in range(13)]
    return {
        "bowler": "".join(
            "a" if bowl(mixed) != bowl(same) else "d" if bowl(mixed) else "p" for mixed, same in deals
        ),
        "batter": "".join("a" if bat(mixed, table) != bat(same, table) else "d" for mixed, same in deals),
    }


@lru_cache(maxsize=8)
def _odds(rules: Rules) -> Future[Odds]:
    return _reckoner.submit(Odds, rules, lambda: time.sleep(0))  # each pause lets a tap go first


def shows_chance() -> bool:
    return bool(store().settings.get("chance", True))


def win_chance(match: Match, wait: bool = False) -> str | None:
    """The batting side's, in words. None while the odds for these rules are being worked out."""
    if match.status != "playing" or not shows_chance():
        return ""
    odds = _odds(match.state.rules)
    if not (wait or odds.done()):
        return None
    percent = round(100 * odds.result().of_winning(match.state))
    return f"Win chance {'>99' if percent > 99 else percent or '<1'}%"
