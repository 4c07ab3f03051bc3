"""A fixture, and which of the matches played for it is the one that counts."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from companion.competitions.roster import Roster, Where
from companion.competitions.steps import Pair
from companion.matches.summary import Summary

State = Literal["waiting", "held", "ready", "playing", "played", "walkover", "not played", "struck out"]


class Attempt(NamedTuple):
    """A match played for a fixture."""

    summary: Summary
    players: Pair  # their entries, in order of play
    is_misnamed: bool = False  # it has a name that is nobody's here

    @property
    def is_playing(self) -> bool:
        return self.summary.status == "playing"

    @property
    def is_result(self) -> bool:
        return self.summary.status == "finished" and self.summary.counts

    @property
    def winner(self) -> str | None:
        return None if self.summary.winner is None else self.players[self.summary.winner]


Attempts = Mapping[Where, list[Attempt]]


@dataclass(slots=True, eq=False)
class Fixture:
    number: int
    round: int
    stage: int
    players: tuple[str | None, str | None]  # in order of play; None for one not yet known
    state: State = "waiting"
    match: Attempt | None = None
    winner: str | None = None
    others: list[Attempt] = field(default_factory=list)  # abandoned, tied in a knockout, or one too many
    # Only in a knockout:
    feeders: tuple["Fixture | None", "Fixture | None"] = (None, None)  # in the order of `players`
    overruled_for: str | None = None  # who went on from here in place of its winner

    @property
    def is_settled(self) -> bool:
        return self.state in ("played", "walkover") or self.no_result

    @property
    def no_result(self) -> bool:
        """Whether it was not played or was struck out, and so adds nothing to the table."""
        return self.state in ("not played", "struck out")

    @property
    def is_open(self) -> bool:
        """Whether it can be given a result."""
        return self.state in ("ready", "playing")

    @property
    def pair(self) -> Pair | None:
        first, second = self.players
        return (first, second) if first and second else None

    def settle(self, roster: Roster, attempts: Attempts) -> None:
        """Set the state from the earliest result, or else the organiser's ruling, or else a match in play."""
        if not (pair := self.pair):
            return
        where, is_league = Where.of(self.stage, pair), roster.terms.format == "league"
        tried = attempts.get(where, [])
        if is_league and not where.players.isdisjoint(roster.struck):
            self.state = "struck out"
        elif result := next((each for each in tried if each.is_result and (is_league or each.winner)), None):
            self.state, self.match, self.winner = "played", result, result.winner
        elif winner := roster.walkover(self.stage, pair):
            self.state, self.winner = "walkover", winner
        elif where in roster.awarded:
            self.state = "not played"
        else:
            self.match = next((each for each in tried if each.is_playing), None)
            self.state = "playing" if self.match else "ready"
        self.others = [each for each in tried if each is not self.match]
        if self.match and self.match.players != pair:
            self.players, self.feeders = self.match.players, (self.feeders[1], self.feeders[0])


def attempts_of(roster: Roster, summaries: Mapping[str, Summary]) -> Attempts:
    """Group the entered matches by fixture. Deleted ones are left out, so their fixtures are open again."""
    found, entrants = defaultdict(list), roster.entrants.keys()
    for play in roster.plays.values():
        summary = summaries.get(play.match)
        if not summary or summary.game != roster.terms.game or not set(play.players) <= entrants:
            continue
        if attempt := _seated(roster, play.players, summary):
            found[Where.of(play.stage, play.players)].append(attempt)
    return dict(found)


def _seated(roster: Roster, players: Pair, summary: Summary) -> Attempt | None:
    """Match a summary's names to a fixture's players. Return None if one is another entrant's name."""
    first, second = players
    if summary.players == (roster.names[first], roster.names[second]):
        return Attempt(summary, players)

    def known(order: Pair) -> list[bool]:
        return list(map(roster.answers_to, order, summary.players))

    order = max(players, (second, first), key=lambda order: sum(known(order)))
    strangers = [name for name, is_known in zip(summary.players, known(order), strict=True) if not is_known]
    return (
        None if any(map(roster.called, strangers)) else Attempt(summary, order, is_misnamed=bool(strangers))
    )
