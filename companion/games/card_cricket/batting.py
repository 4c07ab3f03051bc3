"""Who is in and what each has made, worked out from the balls. It changes no score."""

from typing import NamedTuple

from companion.games.card_cricket.deals import Outcome
from companion.games.values import Value, with_item


class Batter(NamedTuple):
    number: int
    runs: int = 0
    balls: int = 0
    fours: int = 0
    sixes: int = 0
    how: str | None = None

    def after(self, outcome: Outcome, is_faced: bool) -> "Batter":
        runs = 0 if outcome.is_extra else outcome.runs
        fours, sixes = self.fours + (runs == 4), self.sixes + (runs == 6)
        balls, how = self.balls + is_faced, outcome.how_out or None
        return Batter(self.number, self.runs + runs, balls, fours, sixes, how)


class Parting(NamedTuple):
    """Where a partnership ended: the two batters' numbers, and the side's runs and balls."""

    out: int
    partner: int
    runs: int
    balls: int


class Order(Value, frozen=True):
    """A side's batting order, as far as it has come in."""

    batters: tuple[Batter, ...] = (Batter(1), Batter(2))
    striker: int = 1
    partner: int = 2
    partings: tuple[Parting, ...] = ()

    def batter(self, number: int) -> Batter:
        return self.batters[number - 1]

    def after_ball(self, outcome: Outcome, is_faced: bool, ends_over: bool) -> "Order":
        batters = with_item(
            self.batters, self.striker - 1, self.batter(self.striker).after(outcome, is_faced)
        )
        ends = (self.striker, self.partner)
        crossed = outcome.runs % 2 == 1 and not outcome.is_wide
        striker, partner = ends[::-1] if crossed != ends_over else ends
        return Order(batters, striker, partner, self.partings)

    def after_wicket(self, runs: int, balls: int, next_comes_in: bool) -> "Order":
        """Return the order after a wicket. The next batter, if any, takes the dismissed batter's end."""
        is_striker = self.batter(self.striker).how is not None  # unless the over has just ended
        out, stays = (self.striker, self.partner) if is_striker else (self.partner, self.striker)
        partings = (*self.partings, Parting(out, stays, runs, balls))
        if not next_comes_in:
            return Order(self.batters, self.striker, self.partner, partings)
        new = len(self.batters) + 1
        striker, partner = (new, stays) if is_striker else (stays, new)
        return Order((*self.batters, Batter(new)), striker, partner, partings)
