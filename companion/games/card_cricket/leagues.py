"""Cricket's tie-breaks, and the figures that they need."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from companion.errors import Refusal
from companion.games.card_cricket.entries import BALLS_IN_OVER, WICKETS
from companion.games.card_cricket.innings import Innings
from companion.games.card_cricket.match import State
from companion.games.card_cricket.records import length_words
from companion.games.card_cricket.tally_form import whose_innings
from companion.games.hooks.leagues import RUN_DIFFERENCE, Figures, Leagues, TieBreak, total
from companion.games.values import Plain
from companion.games.words import count

SHORT_GAME = 10  # overs; in a longer one nearly every side is all out, and net run rate favours chasing


def _figures(state: State, guessed: Collection[str]) -> tuple[Plain, Plain]:
    length = {"innings": state.rules.innings, "overs": None if "overs" in guessed else state.rules.overs}
    return _batting(state.innings[0::2]) | length, _batting(state.innings[1::2]) | length


def _batting(every: Sequence[Innings]) -> Plain:
    counted = [each.balls for each in every if each.balls_known and each.wickets < WICKETS]
    return {
        "wickets": sum(each.wickets for each in every),
        "balls": sum(counted),
        "whole": len(every) - len(counted),  # innings that count as all their overs
        "longest": max((each.balls for each in every), default=0),
        "lacks_balls": any(not each.balls_known and each.wickets < WICKETS for each in every),
    }


def _net_run_rate(scored: Figures, conceded: Figures, rules: Plain) -> Fraction:
    def per_over(sides: Figures) -> Fraction:
        # A limit that a tally guessed gives way to the league's.
        whole_overs = sum(side["whole"] * (side["overs"] or rules["overs"]) for side in sides)
        balls = total(sides, "balls") + whole_overs * BALLS_IN_OVER
        return Fraction(total(sides, "runs") * BALLS_IN_OVER, max(balls, 1))

    return per_over(scored) - per_over(conceded)


def _runs_per_wicket(scored: Figures, conceded: Figures, rules: Plain) -> Fraction:
    """Divide runs per wicket scored by those conceded. No wickets, or no runs conceded, counts as one."""
    ours = Fraction(total(scored, "runs"), max(total(scored, "wickets"), 1))
    return ours / Fraction(max(total(conceded, "runs"), 1), max(total(conceded, "wickets"), 1))


def _lacking_overs(sides: Figures) -> str:
    words = "was tallied without its overs, so net run rate takes it that all were used. Correct the tally."
    return words if any(side["lacks_balls"] for side in sides) else ""


def _require_overs(state: State) -> None:
    for number, innings in enumerate(state.innings, 1):
        if not innings.balls_known and innings.wickets < WICKETS:
            raise Refusal(
                f"Type the overs of {whose_innings(state.players, number)}: net run rate needs them."
            )


def _other_length(sides: Figures, rules: Plain, name: str) -> str:
    innings, overs = sides[0]["innings"], sides[0]["overs"]
    agreed = length_words(rules["innings"], rules["overs"])
    if innings != rules["innings"] or overs not in (None, rules["overs"]):
        return (
            f"It is a match of {length_words(innings, overs or rules['overs'])}, but {name} plays {agreed}."
        )
    if overs:
        return ""
    if (longest := max(side["longest"] for side in sides)) > rules["overs"] * BALLS_IN_OVER:
        return f"It has an innings of {longest} balls, longer than the {agreed} of {name}."
    return f"Its tally gave no limit, so it counts as {agreed}."


def _usual_tie_break(rules: Plain) -> str:
    return "net-run-rate" if rules["innings"] == 1 and rules["overs"] <= SHORT_GAME else "runs-per-wicket"


def _short_score(side: Plain) -> str:
    return f"{side['runs']}/{side['wickets']}" if side["innings"] == 1 else str(side["runs"])


def _terms(rules: Plain) -> list[str]:
    return [f"{rules['innings']} innings"] * (rules["innings"] > 1) + [count(rules["overs"], "over")]


_TIE_BREAKS = {
    "net-run-rate": TieBreak(
        "Net run rate",
        "NRR",
        "runs scored per over, less runs conceded per over. A side that is all out has used all its overs",
        "+",
        3,
        _net_run_rate,
        _lacking_overs,
        _require_overs,
    ),
    "runs-per-wicket": TieBreak(
        "Runs per wicket",
        "RpW",
        "runs scored per wicket lost, divided by runs conceded per wicket taken",
        "",
        3,
        _runs_per_wicket,
    ),
}
LEAGUES = Leagues(
    _TIE_BREAKS | RUN_DIFFERENCE, _usual_tie_break, _figures, _short_score, _terms, _other_length
)
