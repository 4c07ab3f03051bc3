"""Innings in turn, up to the result."""

from typing import Self

from msgspec import to_builtins
from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.card_cricket.deals import Outcome
from companion.games.card_cricket.entries import (
    BALLS_IN_OVER,
    WICKETS,
    Cards,
    Close,
    Declare,
    Extras,
    Rules,
    Runs,
    Wicket,
)
from companion.games.card_cricket.innings import (
    Delivery,
    Innings,
    batters_score,
    deliver,
    outcome_of,
    why_closed,
)
from companion.games.card_cricket.tallied import Tally, from_paper
from companion.games.values import NO_TEAMS, Plain, Players, Position, Teams, Value
from companion.games.words import ordinal

AnyEntry = Delivery | Declare | Tally
ENTRIES = (Runs, Extras, Wicket, Cards, Declare, Close, Tally)


class Ball(Value, frozen=True):
    innings: int  # counted from 1
    over: int  # counted from 1
    outcome: Outcome


class State(Position, frozen=True):
    rules: Rules
    players: Players
    teams: Teams = NO_TEAMS
    innings: tuple[Innings, ...] = (Innings(0),)
    ball: Ball | None = None  # the one that led here

    def after_no_play(self) -> Self:
        return replace(self, ball=None)

    @property
    def current(self) -> Innings:
        return self.innings[-1]

    @property
    def finished(self) -> bool:
        return self.current.closed is not None  # otherwise the next innings would have opened

    @property
    def totals(self) -> list[int]:
        return [sum(innings.runs for innings in self.innings[side::2]) for side in (0, 1)]

    @property
    def lead(self) -> int:
        """How far the batting side is ahead."""
        totals = self.totals
        return totals[self.current.batting] - totals[1 - self.current.batting]

    @property
    def is_last_innings(self) -> bool:
        return len(self.innings) == 2 * self.rules.innings

    @property
    def target(self) -> int | None:
        """The runs in this innings at which the match stops."""
        if self.is_last_innings and self.rules.stop_at_target:
            return self.current.runs - self.lead + 1
        return None

    @property
    def balls_left(self) -> int:
        return self.rules.overs * BALLS_IN_OVER - self.current.balls

    @property
    def winner(self) -> int | None:
        first, second = self.totals
        return int(second > first) if self.finished and first != second else None

    @property
    def margin(self) -> Plain | None:
        if self.winner is None:
            return None
        if self.current.closed == "target":
            return {"wickets": WICKETS - self.current.wickets}
        return {"runs": abs(self.lead)} | ({} if self.is_last_innings else {"by_innings": True})


def apply(state: State, entry: AnyEntry) -> State:
    _check_innings(state, entry.innings)
    rules, ball = state.rules, None
    if isinstance(entry, Declare):
        innings = replace(state.current, closed=entry.why if isinstance(entry, Close) else "declared")
    elif isinstance(entry, Tally):
        innings = from_paper(state.current, entry, rules, state.target)
    else:
        outcome = outcome_of(entry, rules)
        innings = deliver(state.current, entry, outcome, rules)
        ball = Ball(entry.innings, len(innings.overs), outcome)
    if closed := why_closed(innings, rules, state.target):
        innings = replace(innings, closed=closed)
    state = State(rules, state.players, state.teams, (*state.innings[:-1], innings), ball)
    if not innings.closed or state.is_last_innings or _won_by_an_innings(state):
        return state
    return replace(state, innings=(*state.innings, Innings(1 - innings.batting)))


def _won_by_an_innings(state: State) -> bool:
    one_to_come = len(state.innings) == 2 * state.rules.innings - 1
    return one_to_come and state.rules.stop_at_target and state.lead < 0


def _check_innings(state: State, number: int) -> None:
    now = len(state.innings)
    if state.finished:
        raise Refusal("The match is over.", "Undo or correct an entry to reopen it.")
    if number < now:
        raise Refusal(
            f"That is for the {ordinal(number)} innings, which is over.", f"This is the {ordinal(now)}."
        )
    if number > now:
        raise Refusal(f"That is for the {ordinal(number)} innings, but the {ordinal(now)} is still open.")


def score(state: State) -> Plain:
    return {
        "finished": state.finished,
        "totals": state.totals,
        "winner": state.winner,
        "margin": state.margin,
        "innings": [
            {
                "batting": innings.batting,
                "runs": innings.runs,
                "wickets": innings.wickets,
                "balls": innings.balls if innings.balls_known else None,
                "extras": None if innings.on_paper else innings.extras,
                "closed": innings.closed,
                "overs": [list(over) for over in innings.overs],
                "falls": [to_builtins(fall) for fall in innings.falls],
                "batters": batters_score(innings, state.teams[innings.batting]),
            }
            for innings in state.innings
        ],
    }
