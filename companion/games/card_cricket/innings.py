"""One side's innings, ball by ball."""

from typing import Literal

from msgspec.structs import replace

from companion.errors import Refusal
from companion.games.card_cricket.batting import Batter, Order
from companion.games.card_cricket.deals import RANKS, Deal, Outcome, bat, bowl, read_deal
from companion.games.card_cricket.entries import BALLS_IN_OVER, WICKETS, Cards, Extras, Rules, Runs, Wicket
from companion.games.values import Plain, Value

Closed = Literal["target", "all-out", "overs", "declared"]
Delivery = Runs | Extras | Wicket | Cards


class Fall(Value, frozen=True):
    how: str
    score: int


class Innings(Value, frozen=True):
    batting: int
    runs: int = 0
    wickets: int = 0
    balls: int = 0
    extras: int = 0
    closed: Closed | None = None
    overs: tuple[tuple[int, int], ...] = ()  # running runs and wickets
    falls: tuple[Fall, ...] = ()
    dealt: tuple[tuple[str, int], ...] = ()  # who dealt which rank in this over
    on_paper: bool = False
    balls_known: bool = True
    said_declared: bool = False  # a tally with no overs that was written "dec"
    order: Order = Order()

    @property
    def batters(self) -> tuple[Batter, ...]:
        """The batters who came in, or none for an innings that was kept on paper."""
        return () if self.on_paper else self.order.batters

    @property
    def overs_bowled(self) -> str:
        return overs_text(self.balls)

    @property
    def figures(self) -> str:
        if self.wickets == WICKETS:
            return f"{self.runs} all out"
        declared = self.closed == "declared" and (self.balls_known or self.said_declared)
        return f"{self.runs}/{self.wickets}" + " dec" * declared


def overs_text(balls: int) -> str:
    overs, more = divmod(balls, BALLS_IN_OVER)
    return f"{overs}.{more}" if more else str(overs)


def name_in(team: tuple[str, ...], number: int) -> str | None:
    return team[number - 1] or None if number <= len(team) else None


def batters_score(innings: Innings, team: tuple[str, ...]) -> list[Plain]:
    """Return an innings' batters as the plain data of the public score."""
    return [
        {"number": batter.number, "name": name_in(team, batter.number)} | batter._asdict()
        for batter in innings.batters
    ]


def deals_of(cards: Cards) -> dict[str, Deal]:
    deals = {"bowler": read_deal(cards.bowler)}
    if cards.batter is not None:
        deals["batter"] = read_deal(cards.batter)
    return deals


def outcome_of(entry: Delivery, rules: Rules) -> Outcome:
    match entry:
        case Runs():
            return Outcome(entry.runs)
        case Extras():
            return Outcome(entry.runs, is_extra=True)
        case Wicket():
            return Outcome(how_out=entry.how)
    deals = deals_of(entry)
    bowled, settled = deals["bowler"].words, bowl(deals["bowler"])
    if settled and "batter" in deals:
        raise Refusal(f"The batter misses a turn after {bowled} ({settled.words}), so deals no cards.")
    if not settled and "batter" not in deals:
        raise Refusal(f"After {bowled} the batter plays: enter the batter’s two cards too.")
    return settled or bat(deals["batter"], rules.runs_table)


def deliver(innings: Innings, entry: Delivery, outcome: Outcome, rules: Rules) -> Innings:
    dealt = _lay_down(innings.dealt, entry) if isinstance(entry, Cards) else innings.dealt
    over = innings.balls // BALLS_IN_OVER
    uses_ball = outcome.uses_ball(rules.byes_use_ball) and not entry.uncounted
    balls = innings.balls + uses_ball
    ends_over = balls // BALLS_IN_OVER > over
    runs = innings.runs + outcome.runs
    falls = (*innings.falls, Fall(outcome.how_out, runs)) if outcome.how_out else innings.falls
    order = innings.order.after_ball(outcome, uses_ball, ends_over)
    if outcome.how_out:
        play_goes_on = len(falls) < WICKETS and balls < rules.overs * BALLS_IN_OVER
        order = order.after_wicket(runs, balls, next_comes_in=play_goes_on)
    return replace(
        innings,
        runs=runs,
        wickets=len(falls),
        balls=balls,
        extras=innings.extras + outcome.runs * outcome.is_extra,
        overs=(*innings.overs[:over], (runs, len(falls))),
        falls=falls,
        dealt=() if ends_over else dealt,
        order=order,
    )


def _lay_down(dealt: tuple[tuple[str, int], ...], cards: Cards) -> tuple[tuple[str, int], ...]:
    for who, deal in deals_of(cards).items():
        for rank in (deal.first, deal.second):
            dealt = (*dealt, (who, rank))
            if dealt.count((who, rank)) > 2:
                raise Refusal(
                    f"That would be the {who}’s third {RANKS[rank]} of this over, and a half pack has two. "
                    "Check the cards, or enter the outcome instead."
                )
    return dealt


def why_closed(innings: Innings, rules: Rules, target: int | None) -> Closed | None:
    if target is not None and innings.runs >= target:
        return "target"
    if innings.wickets == WICKETS:
        return "all-out"
    return "overs" if innings.balls == rules.overs * BALLS_IN_OVER else None
