"""What cricket's scoreboard and scorecard ask for."""

from itertools import islice
from typing import NamedTuple, cast

from companion.book.new_records import announce
from companion.games.card_cricket import commentary
from companion.games.card_cricket.batting_card import Line, batting_card, line_of
from companion.games.card_cricket.deals import HOW_OUT, Outcome
from companion.games.card_cricket.entries import BALLS_IN_OVER, Rules
from companion.games.card_cricket.innings import Innings
from companion.games.card_cricket.key_cards import key_cards, what_a_card_scores
from companion.games.card_cricket.ledger import Over, latest_overs, ledger
from companion.games.card_cricket.match import State
from companion.games.card_cricket.moments import landmark, record_passed
from companion.games.words import count, ordinal, sentence
from companion.matches.match import Match
from companion.web.request import store
from companion.web.screens.card_cricket.averages import contest_averages
from companion.web.screens.card_cricket.match import CricketMatch

# These are passed on to the templates.
__all__ = ["batting_card", "commentary", "contest_averages", "ledger", "what_a_card_scores"]

OVERS_ON_THE_BOARD = 4


class ThisOver(NamedTuple):
    number: int
    to_come: int  # balls
    is_complete: bool


class Key(NamedTuple):
    query: str
    figure: str
    name: str
    outcome: Outcome
    shortcut: str


def _key(outcome: Outcome) -> Key:
    runs, how = outcome.runs, outcome.how_out
    if how:
        return Key(f"type=wicket&how={how}", how, sentence(outcome.words), outcome, how)
    if outcome.is_extra:
        name = "Wide" if outcome.is_wide else "Byes"
        return Key(f"type=extras&runs={runs}", f"+{runs}", name, outcome, "WXYZ"[runs - 1])
    return Key(f"type=runs&runs={runs}", str(runs), "", outcome, str(runs))


KEYS = [
    *(_key(Outcome(how_out=how)) for how in HOW_OUT),
    *(_key(Outcome(runs, is_extra=True)) for runs in (1, 2, 3, 4)),
    *(_key(Outcome(runs)) for runs in (4, 5, 6, 0, 1, 2, 3)),
]


def outcome_keys(rules: Rules) -> list[tuple[Key, tuple[str, str] | None]]:
    """Return the pad's keys in order, each with the cards that mean it, or None if no cards do."""
    cards = key_cards(rules.runs_table)
    return [(key, cards.get(key.outcome)) for key in KEYS]


def look(outcome: Outcome) -> str:
    """Return the CSS class that colours a ball or a key with this outcome."""
    if outcome.how_out:
        return "out"
    return "extra" if outcome.is_extra else {4: "four", 6: "six"}.get(outcome.runs, "")


def recent_overs(match: CricketMatch) -> tuple[Over, ...]:
    """Return the last overs of the current innings, or at a break of the one just closed, newest first."""
    overs = list(islice(latest_overs(match.history), OVERS_ON_THE_BOARD))
    return tuple(over for over in overs if over.innings == overs[0].innings)


def overs_done(innings: Innings) -> int:
    return innings.balls // BALLS_IN_OVER


def this_over(innings: Innings) -> ThisOver:
    """The over of the latest ball, which stays on show until the next is bowled."""
    number = max(1, len(innings.overs))
    to_come = number * BALLS_IN_OVER - innings.balls
    return ThisOver(number, 0 if innings.closed else to_come, to_come == 0 and not innings.closed)


def ledger_mark(match: CricketMatch) -> str:
    """Return a token that changes at an over's end or a correction, so that the page refetches the ledger."""
    state, corrections = match.state, match.revision - match.log.entered
    return f"{len(state.innings)}.{overs_done(state.current)}.{corrections}.{state.finished:d}"


def which_innings(state: State) -> str:
    """Return the words that follow the batting side's name: "batting", or such as "second innings"."""
    if state.rules.innings > 1:
        return f"{ordinal((len(state.innings) + 1) // 2)} innings"
    return "batting"


def earlier_innings(state: State) -> list[tuple[int, str]]:
    """Return each side that has a finished innings before the current one, with its scores in brief."""
    closed = state.innings[:-1]
    return [(side, commentary.in_brief(closed[side::2])) for side in (0, 1) if closed[side::2]]


def position(state: State) -> str:
    return commentary.chase(state) or commentary.standing(state)


def facing(state: State) -> str:
    """Return the line beside the score for the player opposite: the chase, or the overs and the lead."""
    overs = f"{state.current.overs_bowled} of {count(state.rules.overs, 'over')}"
    return commentary.chase(state) or " · ".join(filter(None, (overs, commentary.standing(state))))


def wickets_in_hand(state: State) -> str:
    """Describe the wickets left in a chase whose main line gives the balls instead, or else return ""."""
    is_wanted = commentary.to_win(state) and commentary.balls_may_run_out(state)
    return commentary.wickets_left(state) if is_wanted else ""


def at_the_crease(state: State) -> list[tuple[Line, bool]]:
    """Return the not-out batters in batting order, each with whether they are on strike."""
    now = state.current
    return [
        (line_of(batter, state.teams[now.batting]), batter.number == now.order.striker and not now.closed)
        for batter in now.batters
        if not batter.how and state.teams[now.batting]
    ]


def moment(match: CricketMatch) -> str:
    """Announce a record just passed, or else a landmark. Return "" once the match is over."""
    if match.status != "playing":
        return ""
    passed = record_passed(match.history, store().record_book.to_beat(cast(Match, match)))
    return announce(cast(Match, match), *passed) if passed else landmark(match.history)
