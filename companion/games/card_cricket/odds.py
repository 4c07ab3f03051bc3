"""The chance of winning, calculated from the 650 deals.

Balls are taken as independent, and nobody declares early. Stopping at the target never changes
who wins, so every innings is reckoned as played out.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest
from operator import mul

from companion.games.card_cricket.deals import Outcome, bat, bowl, every_deal
from companion.games.card_cricket.entries import BALLS_IN_OVER, WICKETS, Rules
from companion.games.card_cricket.match import State

Spread = Sequence[float]  # the chance of 0, 1, 2 ... runs
NEGLIGIBLE = 1e-7


def ball_odds(rules: Rules) -> dict[Outcome, float]:
    deals = list(every_deal())
    bowled = Counter(map(bowl, deals))
    odds: dict[Outcome, float] = defaultdict(float)
    odds.update({outcome: ways / len(deals) for outcome, ways in bowled.items() if outcome})
    for deal in deals:
        odds[bat(deal, rules.runs_table)] += bowled[None] / len(deals) ** 2
    return odds


class _Ball:
    def __init__(self, rules: Rules) -> None:
        self.wicket, self.runs, self.bowled_again = 0.0, [0.0] * 7, [0.0] * 5
        for outcome, chance in ball_odds(rules).items():
            if outcome.how_out:
                self.wicket += chance
            else:
                (self.runs if outcome.uses_ball(rules.byes_use_ball) else self.bowled_again)[
                    outcome.runs
                ] += chance

    def before(self, if_in: Spread, if_out: Spread) -> Spread:
        """Return the spread of runs to come before a ball, from those after it without and with a wicket."""
        r0, r1, r2, r3, r4, r5, r6 = self.runs
        _, e1, e2, e3, e4 = self.bowled_again
        a = b = c = d = e = f = w = x = y = z = 0.0  # the latest six of `if_in`, and four of the answer
        spread = array("f")
        for stays, falls in zip_longest([*if_in, *[0.0] * 16], if_out, fillvalue=0.0):
            counted = self.wicket * falls + r0 * stays + r1 * a + r2 * b + r3 * c + r4 * d + r5 * e + r6 * f
            a, b, c, d, e, f = stays, a, b, c, d, e
            w, x, y, z = counted + e1 * w + e2 * x + e3 * y + e4 * z, w, x, y
            spread.append(w)
        while spread[-1] < NEGLIGIBLE:
            spread.pop()
        return spread


def average_innings(rules: Rules) -> float:
    """The mean score of an innings that is played out."""
    odds = ball_odds(rules)
    counts = sum(chance for outcome, chance in odds.items() if outcome.uses_ball(rules.byes_use_ball))
    runs = sum(outcome.runs * chance for outcome, chance in odds.items()) / counts
    wicket = sum(chance for outcome, chance in odds.items() if outcome.how_out) / counts
    down, balls = [1.0] + [0.0] * (WICKETS - 1), 0.0  # the chance of being 0 to 9 down
    for _ in range(rules.overs * BALLS_IN_OVER):
        balls += sum(down)
        down = [same * (1 - wicket) + fewer * wicket for same, fewer in zip(down, [0.0, *down], strict=False)]
    return runs * balls


class Odds:
    """Tables of win chances, slow to build and quick to read, for any match with the same odds per ball."""

    def __init__(self) -> None:
        self._to_come: list[list[Spread]] = [[[1.0]] * (WICKETS + 1)]  # by balls left, then wickets left
        # By overs and innings a side, then by innings still to start: the least net runs for the side
        # that bats next, and the chance of each figure from there, or less.
        self._later: dict[tuple[int, int], list[tuple[int, Spread]]] = {}

    def covers(self, rules: Rules) -> bool:
        return (rules.overs, rules.innings) in self._later

    def work_out(self, rules: Rules) -> Iterator[None]:
        """Work out the odds for these rules, yielding often. Odds already covered can be read meanwhile."""
        if self.covers(rules):
            return
        ball, balls = _Ball(rules), rules.overs * BALLS_IN_OVER
        while len(self._to_come) <= balls:
            after, row = self._to_come[-1], self._to_come[0][:1]
            for wickets in range(1, WICKETS + 1):
                row.append(ball.before(after[wickets], after[wickets - 1]))
                yield
            self._to_come.append(row)
        innings, least, net = self._to_come[balls][WICKETS], 0, [1.0]
        later: list[tuple[int, Spread]] = [(least, net)]
        for _ in range(2 * rules.innings - 1):
            padded = [0.0] * (len(innings) - 1) + net
            least, net = -(least + len(net) - 1), []
            for start in reversed(range(len(padded))):
                net.append(sum(map(mul, innings, padded[start : start + len(innings)])))
                yield
            later.append((least, array("f", accumulate(net))))
        self._later[rules.overs, rules.innings] = later

    def of_winning(self, state: State) -> float:
        """Return the batting side's chance of winning. This is slow unless its rules are already covered."""
        rules = state.rules
        for _ in self.work_out(rules):
            pass
        to_come = self._to_come[state.balls_left][WICKETS - state.current.wickets]
        least, at_most = self._later[rules.overs, rules.innings][2 * rules.innings - len(state.innings)]
        place = state.lead - 1 - least  # in `at_most`, if no more runs came
        short = max(0, -place)
        enough = at_most[place + short : place + len(to_come)] if short < len(to_come) else []
        return float(sum(map(mul, to_come[short:], enough)) + sum(to_come[short + len(enough) :]))
