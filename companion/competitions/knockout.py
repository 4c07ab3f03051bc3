"""A knockout's bracket. A round that has begun stays as it was played until the organiser says otherwise."""

from typing import NamedTuple

from companion.competitions import draws
from companion.competitions.fixtures import Attempts, Fixture
from companion.competitions.roster import Roster, Where


class Bye(NamedTuple):
    player: str


class Doubt(NamedTuple):
    """A player has begun a fixture, though the one before it no longer says that they went through."""

    fixture: Fixture
    feeder: Fixture
    player: str


class Bracket:
    def __init__(self, roster: Roster, attempts: Attempts) -> None:
        self._roster, self._attempts = roster, attempts
        players = roster.seeds
        seeded = [None if seed is None else players[seed] for seed in draws.bracket(len(players))]
        self._lines = {player: line for line, player in enumerate(seeded) if player}
        self.fixtures: list[Fixture] = []
        self.doubts: list[Doubt] = []
        self._in_doubt: set[Fixture] = set()  # and those that follow from them
        self.rounds = [[self._opener(*seeded[top : top + 2]) for top in range(0, len(seeded), 2)]]
        while len(before := self.rounds[-1]) > 1:
            self.rounds.append([self._later(top, before[top : top + 2]) for top in range(0, len(before), 2)])

    @property
    def champion(self) -> str | None:
        return None if self.doubts else self.fixtures[-1].winner

    def onward(self, fixture: Fixture) -> list[Fixture]:
        """Return this fixture, and each that its winner could go on to."""
        path = [fixture]
        for later in self.fixtures:
            if path[-1] in later.feeders:
                path.append(later)
        return path

    def _opener(self, seed: str | None, opponent: str | None) -> Fixture | Bye:
        assert seed
        return self._add(Fixture(len(self.fixtures) + 1, 1, 1, (seed, opponent))) if opponent else Bye(seed)

    def _later(self, top: int, sources: list[Fixture | Bye]) -> Fixture:
        round = len(self.rounds) + 1
        feeders = [source if isinstance(source, Fixture) else None for source in sources]
        due = [self._through(source, round, top + half) for half, source in enumerate(sources)]
        players = self._begun(round, top // 2, due) or due
        fixture = Fixture(len(self.fixtures) + 1, round, round, (players[0], players[1]))
        fixture.feeders = feeders[0], feeders[1]
        for feeder, player, expected in zip(feeders, players, due, strict=True):
            if feeder and player and player != expected:
                self.doubts.append(Doubt(fixture, feeder, player))
            if player != expected or feeder in self._in_doubt:
                self._in_doubt.add(fixture)
        return self._add(fixture)

    def _add(self, fixture: Fixture) -> Fixture:
        fixture.settle(self._roster, self._attempts)
        if fixture in self._in_doubt and fixture.state == "ready":
            fixture.state = "held"
        self.fixtures.append(fixture)
        return fixture

    def _through(self, source: Fixture | Bye, round: int, position: int) -> str | None:
        if isinstance(source, Bye):
            return source.player
        for keep in reversed(self._roster.kept):
            is_here = keep.stage == round and self._position(keep.player, round - 1) == position
            if is_here and keep.player not in self._roster.struck:
                source.overruled_for = None if keep.player == source.winner else keep.player
                return keep.player
        return source.winner

    def _position(self, player: str, round: int) -> int | None:
        """Return which of a round's fixtures would be this player's, counting from the top."""
        return self._lines[player] >> round if player in self._lines else None

    def _begun(self, round: int, position: int, due: list[str | None]) -> list[str | None] | None:
        """Return the pair who have begun a match at this place in the bracket, preferring the `due` pair."""
        pairs: list[list[str | None]] = [
            [*sorted(where.players, key=self._lines.__getitem__)]
            for where, tried in self._attempts.items()
            if self._fits(where, round, position) and any(each.is_playing or each.is_result for each in tried)
        ]
        return due if due in pairs else next(iter(pairs), None)

    def _fits(self, where: Where, round: int, position: int) -> bool:
        if where.stage != round:
            return False
        halves = {self._position(player, round - 1) for player in where.players}
        return halves == {2 * position, 2 * position + 1}
