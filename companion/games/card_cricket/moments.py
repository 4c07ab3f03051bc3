"""What the latest ball brought up: a fifty, a hundred, a hat-trick, a record."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise

from companion.games.card_cricket.batting_card import batter_name, partnerships
from companion.games.card_cricket.innings import Innings
from companion.games.card_cricket.match import State
from companion.games.words import count

LANDMARK = 50
_LANDMARKS = {50: "Fifty", 100: "Hundred"}


def moments(history: Sequence[State], to_beat: Mapping[str, int]) -> list[str]:
    """The greatest first, and one record at most. `to_beat` has the best figures of other matches."""
    state = history[-1]
    if not state.ball:
        return []
    before, after = (each.innings[state.ball.innings - 1] for each in history[-2:])
    if state.ball.outcome.how_out:
        return list(_wickets_in_a_row(history, after))
    return [*islice(_records(state, before, after, to_beat), 1), *_landmarks(state, before, after)]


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
    if passed := _passed(before.order.batter(number).runs, batter.runs):
        name = batter_name(team, number)
        yield f"{_LANDMARKS.get(passed, passed)} for {name}, from {count(batter.balls, 'ball')}!"
    if passed := _passed(before.runs, after.runs):
        yield f"{_LANDMARKS.get(passed, passed)} up for {state.players[after.batting]}."
    if after.wickets:  # until then the partnership is the score
        stand = partnerships(after, team)[-1].runs
        if passed := _passed(stand - (after.runs - before.runs), stand):
            yield f"{_LANDMARKS.get(passed, passed)} partnership."


def _passed(was: int, now: int) -> int:
    """The multiple of fifty that has just been reached, or 0."""
    return now // LANDMARK * LANDMARK if now // LANDMARK > was // LANDMARK else 0


def _records(state: State, before: Innings, after: Innings, to_beat: Mapping[str, int]) -> Iterator[str]:
    number, gain = before.order.striker, after.runs - before.runs
    over, batter = _over_scores(after)[-1], after.order.batter(number)
    # For each record: the figure before this ball and after it, and all such figures in this match.
    figures = {
        "Highest innings": (before.runs, after.runs, (innings.runs for innings in state.innings)),
        "Highest score by a batter": (
            before.order.batter(number).runs,
            batter.runs,
            (each.runs for innings in state.innings for each in innings.batters),
        ),
        "Best over": (over - gain, over, (runs for each in state.innings for runs in _over_scores(each))),
    }
    for record, (was, now, in_this_match) in figures.items():
        if now > to_beat.get(record, now):
            rivals = [to_beat[record], *in_this_match]
            rivals.remove(now)
            if was <= max(rivals) < now:
                yield f"A record! {record}: {now}, passing {max(rivals)}."


def _over_scores(innings: Innings) -> list[int]:
    return [later - earlier for earlier, later in pairwise([0, *(runs for runs, _ in innings.overs)])]
