"""What splits players who are level on points. Fractions, so that only true equals share a place."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from companion.errors import Refusal
from companion.games.game import Game
from companion.games.values import BALLS_IN_OVER, Plain
from companion.games.words import either, quoted, rounded

NET_RUN_RATE, RUNS_PER_WICKET, RUN_DIFFERENCE = "net-run-rate", "runs-per-wicket", "run-difference"
SHORT_GAME = 10  # overs; in a longer one nearly every side is all out, and net run rate favours chasing


@dataclass(slots=True)
class Scoring:
    """One player's batting, or their opponents', over all finished matches together."""

    runs: int = 0
    wickets: int = 0
    balls: int = 0

    @property
    def per_over(self) -> Fraction:
        return Fraction(self.runs * BALLS_IN_OVER, max(self.balls, 1))

    @property
    def per_wicket(self) -> Fraction:
        return Fraction(self.runs, max(self.wickets, 1))


def _runs_per_wicket(scored: Scoring, conceded: Scoring) -> Fraction:
    """Conceding no runs counts as conceding one, so that the figure is always a number."""
    return scored.per_wicket / Scoring(max(conceded.runs, 1), conceded.wickets).per_wicket


class TieBreak(NamedTuple):
    title: str
    short: str
    meaning: str
    sign: str  # "+" if a figure above zero shows one
    places: int
    figure: Callable[[Scoring, Scoring], Fraction]

    def words(self, figure: Fraction) -> str:
        return format(rounded(figure, self.places), self.sign if figure else "")


TIE_BREAKS = {
    NET_RUN_RATE: TieBreak(
        "Net run rate",
        "NRR",
        "runs scored per over, less runs conceded per over. A side that is all out has used all its overs",
        "+",
        3,
        lambda scored, conceded: scored.per_over - conceded.per_over,
    ),
    RUNS_PER_WICKET: TieBreak(
        "Runs per wicket",
        "RpW",
        "runs scored per wicket lost, divided by runs conceded per wicket taken",
        "",
        3,
        _runs_per_wicket,
    ),
    RUN_DIFFERENCE: TieBreak(
        "Run difference",
        "Diff",
        "totals for, less totals against",
        "+",
        0,
        lambda scored, conceded: Fraction(scored.runs - conceded.runs),
    ),
}


def offered(game: Game) -> list[str]:
    """Only a game of overs has run rates and wickets lost."""
    return list(TIE_BREAKS) if "overs" in game.rules.__struct_fields__ else [RUN_DIFFERENCE]


def choose(asked: str | None, game: Game, rules: Plain) -> str:
    choices = offered(game)
    if asked and asked not in choices:
        raise Refusal(f"For {game.title} the tie-break must be {either(choices)}, not {quoted(asked)}.")
    if asked or len(choices) == 1:
        return asked or choices[0]
    return NET_RUN_RATE if rules["innings"] == 1 and rules["overs"] <= SHORT_GAME else RUNS_PER_WICKET
