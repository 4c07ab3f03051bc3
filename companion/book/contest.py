"""A contest's standing, worked out afresh from its matches so that corrections flow through."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace

from companion import limits
from companion.games.values import Players
from companion.matches.contest_place import ContestPlace
from companion.matches.order import changed_seats, kept_seats
from companion.matches.summary import Summary


@dataclass(frozen=True)
class Contest:
    matches: list[Summary]  # at least one, in order of play; the first holds the contest's name and length

    @property
    def id(self) -> str:
        return _place(self.matches[0]).id

    @property
    def agreed(self) -> int:
        return _place(self.matches[0]).matches

    @property
    def name(self) -> str:
        return _place(self.matches[0]).name or ""

    @property
    def title(self) -> str:
        return self.name or "The contest"

    @cached_property
    def _swapped(self) -> dict[str, bool]:
        """For each match, whether its players are the other way round from the first match's."""
        swapped = {self.matches[0].id: False}
        for earlier, match in pairwise(self.matches):
            swapped[match.id] = swapped[earlier.id] ^ _changed_ends(earlier, match)
        return swapped

    def side_of(self, match_id: str, seat: int) -> int:
        """Return the index in `players` of whoever had this seat in this match."""
        return seat ^ self._swapped[match_id]

    @property
    def players(self) -> Players:
        latest = self.matches[-1]
        first, second = latest.players
        return (second, first) if self._swapped[latest.id] else (first, second)

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names and the contest's own: every name that `standing` may contain."""
        return (*self.players, self.name) if self.name else self.players

    @cached_property
    def results(self) -> list[Summary]:
        """The matches that count, up to the agreed number. A tie counts; an abandoned match is replayed."""
        return [match for match in self.matches if match.counts][: self.agreed]

    @cached_property
    def wins(self) -> list[int]:
        sides = [self.side_of(match.id, match.winner) for match in self.results if match.winner is not None]
        return [sides.count(0), sides.count(1)]

    @property
    def decided(self) -> bool:
        to_play = self.agreed - len(self.results)
        return to_play == 0 or abs(self.wins[0] - self.wins[1]) > to_play

    @property
    def playing(self) -> Summary | None:
        return next((match for match in self.matches if match.status == "playing"), None)

    @property
    def waiting(self) -> bool:
        """Whether the contest is between matches: undecided, with no match in play."""
        return not self.decided and not self.playing

    @property
    def tally(self) -> str:
        return f"{max(self.wins)}–{min(self.wins)}"

    @property
    def in_order(self) -> list[tuple[str, int]]:
        """Each player with their number of wins, leader first, as in `tally`."""
        return sorted(zip(self.players, self.wins, strict=True), key=lambda side: -side[1])

    @property
    def versus(self) -> str:
        return " v ".join(name for name, _ in self.in_order)

    @property
    def leader(self) -> str | None:
        first, second = self.wins
        return None if first == second else self.players[second > first]

    @property
    def standing(self) -> str:
        if not self.leader:
            return f"{self.name or 'Contest'} {'drawn' if self.decided else 'level at'} {self.tally}"
        return f"{self.leader} {'won' if self.decided else 'leads'} {self.name or 'the contest'} {self.tally}"

    def label(self, match_id: str) -> str:
        """Return a match's place in the contest in words, such as "match 2 of 3"."""
        earlier = self.matches[: [match.id for match in self.matches].index(match_id)]
        number = 1 + sum(not match.void for match in earlier)
        return f"match {number} of {self.agreed}" if number <= self.agreed else "extra match"

    @property
    def next_number(self) -> int:
        """The next match's number as the players count, which leaves out abandoned matches."""
        return len(self.results) + 1

    @property
    def next_players(self) -> Players:
        """The next match's players in order. They take turns to go first, except after a void match."""
        first, second = self.matches[-1].players
        return (first, second) if self.matches[-1].void else (second, first)

    def next_place(self) -> ContestPlace:
        """Return the next match's place in the contest, for players seated as in the latest match."""
        last = _place(self.matches[-1])
        number = min(last.number + 1, limits.MATCHES_IN_FILE)
        return replace(_place(self.matches[0]), number=number, swapped=last.swapped)


def _changed_ends(earlier: Summary, match: Summary) -> bool:
    """Tell whether the players swapped seats between two matches: by name, unless both names changed."""
    if changed_seats(earlier.players, match.players):
        return True
    return not kept_seats(earlier.players, match.players) and _place(earlier).swapped != _place(match).swapped


def _place(match: Summary) -> ContestPlace:
    assert match.contest
    return match.contest
