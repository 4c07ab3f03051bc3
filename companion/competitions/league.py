"""A league's fixtures and its table."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from companion.competitions import draws
from companion.competitions.fixtures import Attempt, Attempts, Fixture
from companion.competitions.roster import Roster
from companion.games.hooks.leagues import TieBreak
from companion.games.values import Plain

FOR_A_WIN, FOR_A_TIE = 2, 1
# The columns between a player's name and the tie-break: each field of Row, with its short heading.
COLUMNS = {"played": "P", "won": "W", "lost": "L", "tied": "T", "points": "Pts"}


@dataclass(slots=True)
class Row:
    player: str
    place: int = 1
    is_shared: bool = False
    won: int = 0
    lost: int = 0
    tied: int = 0
    tie_break: Fraction = Fraction(0)
    scored: list[Plain] = field(default_factory=list)
    conceded: list[Plain] = field(default_factory=list)

    @property
    def played(self) -> int:
        return self.won + self.lost + self.tied

    @property
    def points(self) -> int:
        return FOR_A_WIN * self.won + FOR_A_TIE * self.tied

    @property
    def columns(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in COLUMNS}

    @property
    def merit(self) -> tuple[int, Fraction]:
        return self.points, self.tie_break


def fixtures(roster: Roster, attempts: Attempts) -> list[Fixture]:
    players, size = list(roster.names), len(roster.terms.players)
    drawn = []
    for number, meeting in enumerate(draws.league(size, roster.terms.legs, len(players) - size), 1):
        drawn.append(
            Fixture(number, meeting.round, meeting.leg, (players[meeting.first], players[meeting.second]))
        )
        drawn[-1].settle(roster, attempts)
    return drawn


def table(roster: Roster, drawn: list[Fixture], tie_break: TieBreak) -> list[Row]:
    """Return the league table's rows, best first."""
    rows = {player: Row(player) for player in roster.entrants}
    for fixture in drawn:
        if fixture.is_settled and not fixture.no_result and (pair := fixture.pair):
            for player in pair:
                _add_result(rows[player], fixture.winner)
            if fixture.match:
                _add_scoring(rows, fixture.match)
    for row in rows.values():
        row.tie_break = tie_break.figure(row.scored, row.conceded, roster.terms.rules)
    ranked = sorted(rows.values(), key=lambda row: row.merit, reverse=True)
    for place, (above, row) in enumerate(pairwise(ranked), 2):
        if row.merit == above.merit:
            row.place, row.is_shared, above.is_shared = above.place, True, True
        else:
            row.place = place
    return ranked


def _add_result(row: Row, winner: str | None) -> None:
    if winner is None:
        row.tied += 1
    elif winner == row.player:
        row.won += 1
    else:
        row.lost += 1


def _add_scoring(rows: dict[str, Row], match: Attempt) -> None:
    for seat, figures in enumerate(match.summary.league_figures):
        rows[match.players[seat]].scored.append(figures)
        rows[match.players[1 - seat]].conceded.append(figures)
