"""The figures from which guess.js works out the likely score, before a tap has been answered."""

from collections.abc import Sequence
from functools import lru_cache

from companion.games.card_cricket.deals import RANKS, Deal, Outcome, bat, bowl
from companion.games.card_cricket.entries import BALLS_IN_OVER, WICKETS, Rules
from companion.games.card_cricket.ledger import latest_overs
from companion.games.card_cricket.match import State
from companion.games.values import Plain
from companion.web.screens.card_cricket.board import KEYS, look, this_over
from companion.web.screens.card_cricket.match import CricketMatch

_CODES = {key.outcome: key.shortcut for key in KEYS}  # one letter for each outcome
BATTER_PLAYS = "-"
UNDOS_FORESEEN = BALLS_IN_OVER


@lru_cache(maxsize=8)
def guide(rules: Rules) -> Plain:
    """Return the data for guess.js: what each key adds, every deal's outcome, and when an innings ends."""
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


def recent_innings(match: CricketMatch) -> list[Plain]:
    """The innings in play as each Undo would leave it, earliest first, and then as it stands."""
    lengths = [*reversed(match.undone_singly(UNDOS_FORESEEN)), len(match.history)]
    return [_innings_after(match.history[:length]) for length in lengths]


def _innings_after(history: Sequence[State]) -> Plain:
    state, innings = history[-1], history[-1].current
    over = next(latest_overs(history)).balls if innings.overs else ()
    return {
        "innings": len(state.innings),
        "runs": innings.runs,
        "wickets": innings.wickets,
        "balls": innings.balls,
        "over": this_over(innings).number,
        "codes": "".join(_CODES[outcome] for _, outcome in over),
        "target": state.target,
        "isLast": state.is_last_innings,
    }
