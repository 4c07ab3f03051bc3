"""An innings' batting card, with names: for the board, the scorecard, the sheet and the command line."""

from typing import NamedTuple

from companion.games.card_cricket.batting import Batter, Parting
from companion.games.card_cricket.deals import HOW_OUT
from companion.games.card_cricket.innings import Innings, name_in, overs_text
from companion.games.card_cricket.match import State
from companion.games.words import count


class Line(NamedTuple):
    number: int
    name: str  # "No. 3" without an eleven
    how_out: str  # in words, or "not out"
    runs: int
    balls: int
    fours: int
    sixes: int
    is_out: bool

    @property
    def score(self) -> str:
        """The batter's runs, with a star if not out, such as "34*"."""
        return f"{self.runs}{'' if self.is_out else '*'}"

    @property
    def feat(self) -> str:
        return f"{self.score} by {self.name}"


class Partnership(NamedTuple):
    wicket: int
    names: tuple[str, str]  # in batting order
    runs: int  # with extras
    balls: int
    unbroken: bool


class FallOfWicket(NamedTuple):
    wicket: int
    score: int
    name: str
    overs: str

    @property
    def words(self) -> str:
        return f"{self.wicket}-{self.score} ({self.name}, {self.overs} ov)"


class BattingCard(NamedTuple):
    lines: list[Line]
    falls: list[FallOfWicket]
    partnerships: list[Partnership]
    to_bat: list[str]  # only those who have names


def batter_name(team: tuple[str, ...], number: int) -> str:
    return name_in(team, number) or f"No. {number}"


def line_of(batter: Batter, team: tuple[str, ...]) -> Line:
    name, how_out = batter_name(team, batter.number), HOW_OUT.get(batter.how or "", "not out")
    figures = (batter.runs, batter.balls, batter.fours, batter.sixes)
    return Line(batter.number, name, how_out, *figures, is_out=batter.how is not None)


def batting_card(state: State, innings: Innings) -> BattingCard | None:
    """Return an innings' batting card, or None if the innings was tallied from paper."""
    if not innings.batters:
        return None
    team = state.teams[innings.batting]
    falls = [
        FallOfWicket(wicket, parting.runs, batter_name(team, parting.out), overs_text(parting.balls))
        for wicket, parting in enumerate(innings.order.partings, 1)
    ]
    lines = [line_of(batter, team) for batter in innings.batters]
    return BattingCard(lines, falls, partnerships(innings, team), list(filter(None, team[len(lines) :])))


def shown_card(state: State, innings: Innings) -> BattingCard | None:
    """Return the batting card if the side has named or asked for batters; numbers alone mean little."""
    return batting_card(state, innings) if state.teams[innings.batting] else None


def partnerships(innings: Innings, team: tuple[str, ...]) -> list[Partnership]:
    order, found, runs, balls = innings.order, [], 0, 0
    ends = list(order.partings)
    if len(order.batters) - len(ends) == 2:
        ends.append(Parting(order.striker, order.partner, innings.runs, innings.balls))
    for wicket, end in enumerate(ends, 1):
        first, second = (batter_name(team, number) for number in sorted((end.out, end.partner)))
        unbroken = wicket > len(order.partings)
        found.append(Partnership(wicket, (first, second), end.runs - runs, end.balls - balls, unbroken))
        runs, balls = end.runs, end.balls
    return found


def card_text(state: State, innings: Innings) -> list[str]:
    """Return an innings' batting card as lines of plain text, or [] if it was tallied from paper."""
    card = batting_card(state, innings)
    if not card:
        return []
    lines = [*map(_line_text, card.lines), f"Extras {innings.extras}"]
    if card.falls:
        lines.append(f"Fall of wickets: {', '.join(fall.words for fall in card.falls)}")
        stands = (f"{stand.runs}{'*' * stand.unbroken}" for stand in card.partnerships)
        lines.append(f"Partnerships: {', '.join(stands)}")
    return lines


def _line_text(line: Line) -> str:
    hits = [f"{times}x{runs}" for runs, times in ((4, line.fours), (6, line.sixes)) if times]
    return f"{line.name} {line.how_out} {line.runs} ({', '.join([count(line.balls, 'ball'), *hits])})"
