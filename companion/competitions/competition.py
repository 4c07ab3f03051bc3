"""A competition as it now stands, worked out afresh from its matches so that corrections flow through."""

from collections.abc import Mapping
from functools import cached_property

from companion.competitions import league
from companion.competitions.fixtures import Fixture, attempts_of
from companion.competitions.knockout import Bracket, Doubt
from companion.competitions.roster import Roster
from companion.competitions.steps import StoredCompetition
from companion.games import game_named
from companion.matches.summary import Summary

_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


class Competition:
    def __init__(self, stored: StoredCompetition, summaries: Mapping[str, Summary]) -> None:
        self.stored, self.summaries = stored, summaries
        self.terms, self.id, self.game = stored.terms, stored.terms.id, game_named(stored.terms.game)
        self.roster = Roster(stored)
        self.name, self.names = self.roster.title, self.roster.names
        self.tie_break = self.game.leagues.tie_breaks.get(stored.terms.tie_break or "")
        self.attempts = attempts = attempts_of(self.roster, summaries)
        self.bracket = Bracket(self.roster, attempts) if stored.terms.format == "knockout" else None
        self.fixtures = self.bracket.fixtures if self.bracket else league.fixtures(self.roster, attempts)

    def fixture_of(self, match_id: str) -> Fixture | None:
        return self._fixtures_by_match.get(match_id)

    @cached_property
    def _fixtures_by_match(self) -> dict[str, Fixture]:
        tried = (
            (fixture, each) for fixture in self.fixtures[::-1] for each in (fixture.match, *fixture.others)
        )
        return {each.summary.id: fixture for fixture, each in tried if each}

    @cached_property
    def table(self) -> list[league.Row]:
        return league.table(self.roster, self.fixtures, self.tie_break) if self.tie_break else []

    @property
    def doubts(self) -> list[Doubt]:
        return self.bracket.doubts if self.bracket else []

    @cached_property
    def winners(self) -> list[str]:
        """The winners' names: none until it is over, and more than one if a league ends level."""
        if self.bracket:
            return [self.names[self.bracket.champion]] if self.bracket.champion else []
        if not (self.is_over and self.settled):
            return []
        return [self.names[row.player] for row in self.table if row.place == 1]

    @cached_property
    def is_over(self) -> bool:
        return all(fixture.is_settled for fixture in self.fixtures)

    @property
    def can_be_redrawn(self) -> bool:
        """Whether this is a knockout in which no match has begun."""
        return bool(self.bracket) and not any(fixture.match for fixture in self.fixtures)

    @cached_property
    def settled(self) -> list[Fixture]:
        """The fixtures that have a result or a walkover."""
        return [fixture for fixture in self.fixtures if fixture.is_settled and not fixture.no_result]

    @cached_property
    def not_played(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.state == "not played"]

    @cached_property
    def results(self) -> list[Fixture]:
        """The fixtures that are over: played ones, latest first, then walkovers, then those not played."""
        order = {match: number for number, match in enumerate(self.roster.plays, 1)}
        over = self.settled + self.not_played
        return sorted(over, key=lambda fixture: -order[fixture.match.summary.id] if fixture.match else 0)

    @cached_property
    def playing(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.state == "playing"]

    @cached_property
    def next_up(self) -> list[Fixture]:
        """Fixtures that could all start now. Rounds go in order, but a late arrival catches up first."""
        played = {row.player: row.played for row in self.table}
        late = played.keys() - set(self.terms.players)

        def turn(fixture: Fixture) -> tuple[bool, int]:
            behind, ahead = sorted(fixture.pair or (), key=lambda player: played.get(player, 0))
            return not (behind in late and played[behind] < played[ahead]), fixture.round

        busy = {player for fixture in self.playing for player in fixture.players}
        ready = [
            fixture for fixture in self.fixtures if fixture.state == "ready" and not fixture.overruled_for
        ]
        chosen = []
        for fixture in sorted(ready, key=turn):
            if busy.isdisjoint(fixture.players):
                busy.update(fixture.players)
                chosen.append(fixture)
        return chosen

    @cached_property
    def rounds(self) -> dict[int, list[Fixture]]:
        """Each round's fixtures, without those that are struck out, which may leave a round empty."""
        found: dict[int, list[Fixture]] = {}
        for fixture in sorted(self.fixtures, key=lambda fixture: fixture.round):
            found.setdefault(fixture.round, []).extend([fixture] * (fixture.state != "struck out"))
        return found

    @property
    def round_in_hand(self) -> int:
        """The earliest round with something left to play, or else the last round."""
        return min(
            (fixture.round for fixture in self.fixtures if not fixture.is_settled), default=len(self.rounds)
        )

    def sitting_out(self, round: int) -> list[str]:
        """Return the entrants who have no fixture in a round. In a knockout, those are the byes."""
        if self.bracket and round > 1:
            return []
        taking_part = {player for fixture in self.rounds[round] for player in fixture.players}
        return [player for player in self.roster.entrants if player not in taking_part]

    def round_name(self, round: int) -> str:
        to_go = len(self.bracket.rounds) - round if self.bracket else len(_LAST_ROUNDS)
        return _LAST_ROUNDS[to_go] if to_go < len(_LAST_ROUNDS) else f"Round {round}"

    @cached_property
    def uncounted(self) -> list[Summary]:
        """Every match that was played here and settles nothing, so that none drops out of sight."""
        counted = {fixture.match.summary.id for fixture in self.fixtures if fixture.match}
        ever = {**self.roster.plays, **self.roster.removed}
        return [self.summaries[match] for match in ever if match in self.summaries and match not in counted]
