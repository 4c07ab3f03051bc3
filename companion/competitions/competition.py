"""A competition as it now stands, worked out afresh from its matches so that corrections flow through."""

from collections.abc import Mapping
from functools import cached_property

from companion.competitions import league
from companion.competitions.fixtures import Fixture, attempts_of
from companion.competitions.knockout import Bracket, Doubt
from companion.competitions.roster import Roll
from companion.competitions.steps import Story
from companion.competitions.tie_breaks import TIE_BREAKS
from companion.games import game_named
from companion.matches.summary import Summary

_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


class Competition:
    def __init__(self, story: Story, summaries: Mapping[str, Summary]) -> None:
        self.story, self.summaries = story, summaries
        self.terms, self.id, self.game = story.terms, story.terms.id, game_named(story.terms.game)
        self.roll = Roll(story)
        self.name, self.names = self.roll.title, self.roll.names
        self.tie_break = TIE_BREAKS.get(story.terms.tie_break or "")
        attempts = attempts_of(self.roll, summaries)
        self.bracket = Bracket(self.roll, attempts) if story.terms.format == "knockout" else None
        self.fixtures = self.bracket.fixtures if self.bracket else league.fixtures(self.roll, attempts)

    def fixture_of(self, match_id: str) -> Fixture | None:
        for fixture in self.fixtures:
            if any(each and each.summary.id == match_id for each in (fixture.match, *fixture.others)):
                return fixture
        return None

    @cached_property
    def table(self) -> list[league.Row]:
        return league.table(self.roll, self.fixtures, self.tie_break) if self.tie_break else []

    @property
    def doubts(self) -> list[Doubt]:
        return self.bracket.doubts if self.bracket else []

    @cached_property
    def winners(self) -> list[str]:
        """Their names. Nobody until it is over, and more than one if a league ends level."""
        if self.bracket:
            return [self.names[self.bracket.champion]] if self.bracket.champion else []
        if not (self.is_over and self.settled):
            return []
        return [self.names[row.player] for row in self.table if row.place == 1]

    @property
    def is_over(self) -> bool:
        return all(fixture.is_settled for fixture in self.fixtures)

    @property
    def can_be_redrawn(self) -> bool:
        """A knockout can, until its first match."""
        return bool(self.bracket) and not any(fixture.match for fixture in self.fixtures)

    @cached_property
    def settled(self) -> list[Fixture]:
        """With a result or a walkover."""
        return [fixture for fixture in self.fixtures if fixture.is_settled and not fixture.no_result]

    @cached_property
    def not_played(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.state == "not played"]

    @cached_property
    def results(self) -> list[Fixture]:
        """The latest to begin first, then the walkovers, then those not played."""
        order = {match: number for number, match in enumerate(self.roll.plays, 1)}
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
        """Without the fixtures that are struck out, which may leave a round empty."""
        found: dict[int, list[Fixture]] = {}
        for fixture in sorted(self.fixtures, key=lambda fixture: fixture.round):
            found.setdefault(fixture.round, []).extend([fixture] * (fixture.state != "struck out"))
        return found

    @property
    def round_in_hand(self) -> int:
        """The earliest with something left to play, or the last."""
        return min(
            (fixture.round for fixture in self.fixtures if not fixture.is_settled), default=len(self.rounds)
        )

    def sitting_out(self, round: int) -> list[str]:
        """In a knockout, those with a bye."""
        if self.bracket and round > 1:
            return []
        taking_part = {player for fixture in self.rounds[round] for player in fixture.players}
        return [player for player in self.roll.entrants if player not in taking_part]

    def round_name(self, round: int) -> str:
        to_go = len(self.bracket.rounds) - round if self.bracket else len(_LAST_ROUNDS)
        return _LAST_ROUNDS[to_go] if to_go < len(_LAST_ROUNDS) else f"Round {round}"

    @cached_property
    def uncounted(self) -> list[Summary]:
        """Every match that was played here and settles nothing, so that none drops out of sight."""
        counted = {fixture.match.summary.id for fixture in self.fixtures if fixture.match}
        ever = {**self.roll.plays, **self.roll.removed}
        return [self.summaries[match] for match in ever if match in self.summaries and match not in counted]
