"""A contest's standing, worked out afresh from its matches so that corrections flow through."""

from dataclasses import dataclass
from functools import cached_property

from companion import limits
from companion.games.values import Players
from companion.matches.contest_place import ContestPlace
from companion.matches.summary import Summary


@dataclass(frozen=True)
class Contest:
    matches: list[Summary]  # at least one, in order of play

    @property
    def id(self) -> str:
        return _place(self.matches[0]).id

    @property
    def agreed(self) -> int:
        return _place(self.matches[0]).matches

    @property
    def players(self) -> Players:
        latest = self.matches[-1]
        first, second = latest.players
        return (second, first) if _place(latest).swapped else (first, second)

    @cached_property
    def results(self) -> list[Summary]:
        """An abandoned match is played again, and a tie uses up its turn."""
        return [match for match in self.matches if match.status == "finished"][: self.agreed]

    @cached_property
    def wins(self) -> list[int]:
        sides = [m.winner ^ _place(m).swapped for m in self.results if m.winner is not None]
        return [sides.count(0), sides.count(1)]

    @property
    def decided(self) -> bool:
        to_play = self.agreed - len(self.results)
        return to_play == 0 or abs(self.wins[0] - self.wins[1]) > to_play

    @property
    def playing(self) -> Summary | None:
        return next((match for match in self.matches if match.status == "playing"), None)

    @property
    def standing(self) -> str:
        most, fewest = max(self.wins), min(self.wins)
        if most == fewest:
            return f"Contest drawn {most}–{most}" if self.decided else f"Contest level at {most}–{most}"
        verb = "won" if self.decided else "leads"
        return f"{self.players[self.wins.index(most)]} {verb} the contest {most}–{fewest}"

    def label(self, match_id: str) -> str:
        """Such as "match 2 of 3"."""
        earlier = self.matches[: [match.id for match in self.matches].index(match_id)]
        number = 1 + sum(match.status != "abandoned" for match in earlier)
        return f"match {number} of {self.agreed}" if number <= self.agreed else "extra match"

    def next_place(self, change_ends: bool = True) -> ContestPlace:
        last = _place(self.matches[-1])
        number = min(last.number + 1, limits.MATCHES_IN_FILE)
        return ContestPlace(last.id, self.agreed, number, last.swapped ^ change_ends)


def _place(match: Summary) -> ContestPlace:
    assert match.contest
    return match.contest
