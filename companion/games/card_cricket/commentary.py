"""The match in cricket's words."""

from collections.abc import Sequence

from companion.games.card_cricket.batting_card import card_text
from companion.games.card_cricket.entries import BALLS_IN_OVER, WICKETS, Cards, Close, Declare, Rules
from companion.games.card_cricket.innings import Innings, deals_of, outcome_of, overs_text
from companion.games.card_cricket.ledger import ledger
from companion.games.card_cricket.match import AnyEntry, State, apply
from companion.games.card_cricket.tallied import Tally
from companion.games.values import Result, Score, Words
from companion.games.words import count, ordinal, rounded, sentence

# Longer innings are nearly always all out first, so their balls and rates matter only near the end.
LIMITED_OVERS = 20
CLOSING_BALLS = 60


def describe(before: State, entry: AnyEntry) -> Words:
    batter = before.players[before.current.batting]
    if isinstance(entry, Close):
        return Words("end of the innings", f"{batter}’s innings ends on {before.current.figures}")
    if isinstance(entry, Declare):
        return Words("declaration", f"{batter} declares on {before.current.figures}")
    if isinstance(entry, Tally):
        return Words("innings from paper", f"{batter} made {entry.runs} for {entry.wickets}, on paper")
    outcome = outcome_of(entry, before.rules)
    deals = deals_of(entry).values() if isinstance(entry, Cards) else ()
    cards = ", met by ".join(deal.words for deal in deals)
    told = (outcome.verdict, cards) if outcome.how_out else (cards, outcome.words)
    return Words(outcome.words, sentence(": ".join(filter(None, told))))


def margin_words(state: State) -> str:
    margin = state.margin or {}
    if "wickets" in margin:
        return count(margin["wickets"], "wicket")
    return "an innings and " * ("by_innings" in margin) + count(margin["runs"], "run")


def result(state: State) -> Result | None:
    if not state.finished:
        return None
    if state.winner is None:
        return Result(None, "The match is a tie")
    return Result(state.winner, f"{state.players[state.winner]} won by {margin_words(state)}")


def side_figures(state: State, side: int) -> str:
    return " & ".join(innings.figures for innings in state.innings[side::2])


def headline(state: State) -> str:
    batted = state.players[: len(state.innings)]
    return ", ".join(f"{name} {side_figures(state, side)}" for side, name in enumerate(batted))


def innings_score(innings: Innings) -> Score:
    """Split an innings' score into its figure and any word for how it closed, such as "100", "all out"."""
    figure, _, closed = innings.figures.partition(" ")
    return Score(figure, "declared" if closed == "dec" else closed)


def in_brief(every: Sequence[Innings]) -> str:
    """Write a side's innings as a scoreboard does: "103 & 45/2d"."""
    return " & ".join(figure + "d" * (closed == "declared") for figure, closed in map(innings_score, every))


def side_score(state: State, side: int) -> Score:
    every = state.innings[side::2]
    if not every:
        return Score("–", "did not bat")
    if every[1:]:
        return Score(str(state.totals[side]), in_brief(every))
    (only,) = every
    overs = f"{only.overs_bowled} {'over' if only.balls == BALLS_IN_OVER else 'overs'}" * only.balls_known
    figure, closed = innings_score(only)
    return Score(figure, ", ".join(filter(None, (closed, overs))))


def to_win(state: State) -> int:
    """The runs that a chase still needs; 0 outside one."""
    return max(0, 1 - state.lead) if state.is_last_innings and not state.finished else 0


def balls_may_run_out(state: State) -> bool:
    return state.rules.overs <= LIMITED_OVERS or state.balls_left <= CLOSING_BALLS


def wickets_left(state: State) -> str:
    return f"{count(WICKETS - state.current.wickets, 'wicket')} left"


def chase(state: State) -> str:
    """Describe a chase: the runs needed, with the balls left if they may run out, or else the wickets."""
    if not (needed := to_win(state)):
        return ""
    if balls_may_run_out(state):
        return f"{needed} to win from {count(state.balls_left, 'ball')}"
    return f"{needed} to win, {wickets_left(state)}"


def run_rates(state: State) -> str:
    """Describe the run rate so far and any rate required, or return "" where the overs do not matter."""
    now, rates = state.current, []
    if state.finished or not balls_may_run_out(state):
        return ""
    if now.balls:
        rates.append(str(rounded(BALLS_IN_OVER * now.runs / now.balls, 2)))
    if needed := to_win(state):
        rates.append(f"required {rounded(BALLS_IN_OVER * needed / state.balls_left, 2)}")
    return f"Run rate {', '.join(rates)}" if rates else ""


def standing(state: State) -> str:
    """The lead, or the runs needed, for the side that is batting."""
    if len(state.innings) == 1 or state.finished:
        return ""
    if needed := to_win(state):
        return f"Needs {needed} to win"
    if state.lead == 0:
        return "Scores level"
    return f"{'Leads' if state.lead > 0 else 'Trails'} by {abs(state.lead)}"


def task(state: State) -> str:
    """Describe the target, lead or deficit of the side about to bat, such as "Ben needs 121"."""
    words = standing(state).removesuffix(" to win")
    is_level = state.lead == 0 and not to_win(state)
    return words if is_level else f"{state.players[state.current.batting]} {words.lower()}"


def declaring(state: State) -> str:
    """Describe what would happen if the batting side declared now."""
    batting, after = state.current.batting, apply(state, Declare(innings=len(state.innings)))
    name = state.players[batting]
    if not after.finished:
        return f"{name}’s innings closes on {state.current.figures}. {task(after)}."
    if after.winner is None:
        return "This ends the match at once, as a tie."
    outcome = "wins" if after.winner == batting else "loses"
    return f"This ends the match at once: {name} {outcome} by {margin_words(after)}."


def innings_title(state: State, number: int) -> str:
    name = state.players[(number - 1) % 2]
    return f"{name}, {ordinal((number + 1) // 2)} innings" if state.rules.innings > 1 else name


def scorecard(history: Sequence[State]) -> list[str]:
    state, lines = history[-1], []
    for number, (innings, overs) in enumerate(zip(state.innings, ledger(history), strict=True), 1):
        length = f" (overs: {overs_text(innings.balls)})" if innings.balls_known else ""
        lines.append(f"{innings_title(state, number)}: {innings.figures}{length}")
        for over in overs:
            marks = " ".join(outcome.mark for _, outcome in over.balls)
            lines.append(f"{over.number:>4}  {marks:<24} {over.runs:>4}/{over.wickets}")
        if overs:
            lines += [f"  {line}" for line in card_text(state, innings)]
    return lines


def terms(rules: Rules) -> str:
    """Describe the agreed rules, such as "1 innings a side, 25 overs"."""
    agreed = [f"{rules.innings} innings a side", count(rules.overs, "over")]
    agreed += [] if rules.byes_use_ball else ["byes bowled again"]
    return ", ".join(agreed + ([] if rules.stop_at_target else ["every innings played out"]))
