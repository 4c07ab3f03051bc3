"""What the latest ball brought up: a fifty, a hundred, a hat-trick, a record."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from companion.games.card_cricket.batting_card import batter_name, line_of, partnerships
from companion.games.card_cricket.innings import Innings
from companion.games.card_cricket.match import State
from companion.games.hooks.records import Feat
from companion.games.words import count

LANDMARK = 50
_LANDMARKS = {50: "Fifty", 100: "Hundred"}


def landmark(history: Sequence[State]) -> str:
    """Announce the greatest landmark that the latest ball reached, such as a fifty, or return ""."""
    state = history[-1]
    if not state.ball:
        return ""
    before, after = (each.innings[state.ball.innings - 1] for each in history[-2:])
    is_out = state.ball.outcome.how_out
    return next(_wickets_in_a_row(history, after) if is_out else _landmarks(state, before, after), "")


def _wickets_in_a_row(history: Sequence[State], innings: Innings) -> Iterator[str]:
    row = []
    for state in reversed(history[-innings.wickets :]):
        if not (state.ball and state.ball.outcome.how_out):
            break
        row.append(state.ball.outcome.how_out)
    bowler = history[-1].players[1 - innings.batting]
    if len(row) > 3:
        yield f"{len(row)} wickets in {len(row)} balls for {bowler}!"
    elif len(row) == 3:  # a run-out is not the bowler's wicket
        yield f"{'Team hat-trick' if 'R' in row else 'Hat-trick'} for {bowler}!"


def _landmarks(state: State, before: Innings, after: Innings) -> Iterator[str]:
    team, number = state.teams[after.batting], before.order.striker
    batter = after.order.batter(number)
    if team and (passed := _passed(before.order.batter(number).runs, batter.runs)):
        name = batter_name(team, number)
        yield f"{_LANDMARKS.get(passed, passed)} for {name}, from {count(batter.balls, 'ball')}!"
    if passed := _passed(before.runs, after.runs):
        yield f"{_LANDMARKS.get(passed, passed)} up for {state.players[after.batting]}."
    if team and after.wickets:  # until then the partnership is the score
        stand = partnerships(after, team)[-1].runs
        if passed := _passed(stand - (after.runs - before.runs), stand):
            yield f"{_LANDMARKS.get(passed, passed)} partnership."


def _passed(was: int, now: int) -> int:
    """Return the multiple of fifty that a score reached in going from `was` to `now`, or 0 if none."""
    return now // LANDMARK * LANDMARK if now // LANDMARK > was // LANDMARK else 0


def record_passed(history: Sequence[State], to_beat: Mapping[str, int]) -> tuple[Feat, int] | None:
    """Return the feat by which the last ball broke a record in `to_beat`, and the old figure, or None."""
    state = history[-1]
    if not state.ball or state.ball.outcome.how_out or not to_beat:
        return None
    before, after = (each.innings[state.ball.innings - 1] for each in history[-2:])
    number, gain, team = before.order.striker, after.runs - before.runs, state.teams[after.batting]
    over, batter = _over_scores(after)[-1], line_of(after.order.batter(number), team)
    # For each record: the figure before this ball and after it, and all such figures in this match.
    figures = {"Highest innings": (before.runs, after.runs, [innings.runs for innings in state.innings])}
    if team:
        scores = [one.runs for each in state.innings if state.teams[each.batting] for one in each.batters]
        figures["Highest score by a batter"] = before.order.batter(number).runs, batter.runs, scores
    overs = [runs for each in state.innings for runs in _over_scores(each)]
    figures["Best over"] = over - gain, over, overs
    for record, (was, now, in_this_match) in figures.items():
        if now > to_beat.get(record, now):
            rivals = [to_beat[record], *in_this_match]
            rivals.remove(now)
            if was <= max(rivals) < now:
                return Feat(record, after.batting, now, batter.feat), to_beat[record]
    return None


def _over_scores(innings: Innings) -> list[int]:
    return [later - earlier for earlier, later in pairwise([0, *(runs for runs, _ in innings.overs)])]
