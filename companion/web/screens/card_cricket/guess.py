"""What a phone is told so that the score can follow a tap before the reply, with no rule in its script."""

from functools import lru_cache

from companion.games.card_cricket.deals import RANKS, Deal, Outcome, bat, bowl
from companion.games.card_cricket.entries import WICKETS, Rules
from companion.games.card_cricket.ledger import latest_overs
from companion.games.values import BALLS_IN_OVER, Plain
from companion.web.screens.card_cricket.board import KEYS, look, this_over
from companion.web.screens.card_cricket.match import CricketMatch

_CODES = {key.outcome: key.shortcut for key in KEYS}  # one letter for each outcome
BATTER_PLAYS = "-"


@lru_cache(maxsize=8)
def guide(rules: Rules) -> Plain:
    """What each key adds, the outcome of every deal, and the figures at which any innings ends."""
    ranks = range(len(RANKS))
    # A letter for each first and second rank: for mixed suits, then for one suit.
    grids = [[Deal(a, b, same_suit=same and a != b) for a in ranks for b in ranks] for same in (False, True)]
    return {
        "keys": {key.shortcut: _adds(key.outcome, rules) | {"query": key.query} for key in KEYS},
        "ranks": RANKS,
        "bowler": ["".join(_code(bowl(deal)) for deal in grid) for grid in grids],
        "batter": ["".join(_code(bat(deal, rules.runs_table)) for deal in grid) for grid in grids],
        "ballsInOver": BALLS_IN_OVER,
        "ends": {"wickets": WICKETS, "balls": rules.overs * BALLS_IN_OVER},
    }


def _code(outcome: Outcome | None) -> str:
    return _CODES[outcome] if outcome else BATTER_PLAYS


def _adds(outcome: Outcome, rules: Rules) -> Plain:
    return {
        "runs": outcome.runs,
        "wickets": int(bool(outcome.how_out)),
        "balls": int(outcome.uses_ball(rules.byes_use_ball)),
        "mark": outcome.mark,
        "look": look(outcome),
        "verdict": outcome.verdict,
    }


def starting_point(match: CricketMatch) -> Plain:
    """The innings as it stood a few balls ago, and the balls `since`, which Undo takes back one by one."""
    number, since = len(match.state.innings), ""
    for entry in match.undone_singly(BALLS_IN_OVER):
        ball = match.history[entry].ball
        if not ball or ball.innings != number or match.log.entries[entry - 1].get("uncounted"):
            break
        since = _CODES[ball.outcome] + since
    history = match.history[: len(match.history) - len(since)]
    then = history[-1].current
    over = next(latest_overs(history)).balls if then.overs else ()
    return {
        "runs": then.runs,
        "wickets": then.wickets,
        "balls": then.balls,
        "over": this_over(then).number,
        "codes": "".join(_CODES[outcome] for _, outcome in over),
        "since": since,
        "target": match.state.target,
        "isLast": match.state.is_last_innings,
    }
