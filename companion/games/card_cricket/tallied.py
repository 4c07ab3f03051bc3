"""An innings that was kept on paper, entered as a whole."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.card_cricket.entries import BALLS_IN_OVER, WICKETS, InningsEntry, Rules
from companion.games.card_cricket.innings import Innings
from companion.games.words import count

MOST_FROM_A_BALL = 6


class Tally(InningsEntry, frozen=True, tag="tally"):
    """A whole innings, from paper"""

    runs: Annotated[int, Meta(ge=0, le=9999, title="Runs")]
    wickets: Annotated[int, Meta(ge=0, le=WICKETS, title="Wickets")]
    balls: Annotated[int, Meta(ge=0, le=9999, title="Balls, if known")] | None = None
    # With the balls known, a declaration shows by itself.
    declared: Annotated[bool, Meta(title="Declared, if the balls are not known")] = False


def from_paper(innings: Innings, tally: Tally, rules: Rules, target: int | None) -> Innings:
    if innings.overs:
        raise Refusal("This innings already has balls in it, so it cannot be tallied as a whole.")
    if tally.balls is not None:
        if tally.balls > rules.overs * BALLS_IN_OVER:
            raise Refusal(f"An innings of this match has at most {count(rules.overs, 'over')}.")
        if tally.wickets > tally.balls:
            raise Refusal(f"{count(tally.wickets, 'wicket')} cannot fall in {count(tally.balls, 'ball')}.")
    if target is not None and tally.runs >= target:
        way_out = "If you played on past it, turn off “Stop at the target”."
        if tally.runs >= target + MOST_FROM_A_BALL:
            raise Refusal(f"Play stops at the target of {target}, short of {tally.runs}. {way_out}")
        if tally.wickets == WICKETS:
            raise Refusal(f"A side that reaches its target of {target} is not all out. {way_out}")
    return replace(
        innings,
        runs=tally.runs,
        wickets=tally.wickets,
        balls=tally.balls or 0,
        closed="declared",
        on_paper=True,
        balls_known=tally.balls is not None,
        said_declared=tally.declared,
    )
