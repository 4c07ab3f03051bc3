"""Who meets whom, in which round, and who goes first. Players are their places in the list, from 0."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple


class Meeting(NamedTuple):
    round: int
    leg: int
    first: int
    second: int


@lru_cache(maxsize=16)
def league(size: int, legs: int, late: int = 0) -> tuple[Meeting, ...]:
    """Return a league's meetings. Late arrivals' come last, so that no fixture changes number or round."""
    rounds = list(_circle(size))
    meetings = [
        _meeting(number + len(rounds) * (leg - 1), leg, *pair)
        for leg in range(1, legs + 1)
        for number, pairs in enumerate(rounds, 1)
        for pair in pairs
    ]
    for newcomer in range(size, size + late):
        meetings += _fitted_in(newcomer, legs, meetings)
    return tuple(meetings)


def _meeting(round: int, leg: int, first: int, second: int) -> Meeting:
    return Meeting(round, leg, first, second) if leg == 1 else Meeting(round, leg, second, first)


def _circle(size: int) -> Iterator[list[tuple[int, int]]]:
    """Yield each round's pairs. An odd number form a ring; each in turn sits out, or meets the spare.

    The rest pair off on either side of them, and going first alternates outwards.
    """
    ring = size if size % 2 else size - 1
    for turn in range(ring):
        pivot = (turn - 1) % ring  # so that the first round opens with the top of the list
        pairs = []
        for away in range(1, ring // 2 + 1):
            ahead, behind = (pivot + away) % ring, (pivot - away) % ring
            pairs.append((ahead, behind) if away % 2 else (behind, ahead))
        if size > ring:
            pairs.append((pivot, ring) if turn % 2 else (ring, pivot))
        yield pairs


def _fitted_in(newcomer: int, legs: int, drawn: list[Meeting]) -> list[Meeting]:
    """Return a newcomer's meetings, each in the earliest round that both players have free."""
    busy: dict[int, set[int]] = defaultdict(set)
    for meeting in drawn:
        busy[meeting.first].add(meeting.round)
        busy[meeting.second].add(meeting.round)
    firsts = Counter(meeting.first for meeting in drawn if meeting.leg == 1)
    owed = sorted(range(newcomer), key=firsts.__getitem__)[: newcomer // 2]
    added = []
    for leg in range(1, legs + 1):
        for player in range(newcomer):
            taken = busy[player] | busy[newcomer]
            free = next(number for number in count(1) if number not in taken)
            busy[newcomer].add(free)
            pair = (player, newcomer) if player in owed else (newcomer, player)
            added.append(_meeting(free, leg, *pair))
    return sorted(added)


def bracket(size: int) -> list[int | None]:
    """Return the first round's seeds from top to bottom, None for a bye. The top two meet only at the end."""
    seeds = [0]
    while len(seeds) < size:
        last = 2 * len(seeds) - 1
        seeds = [each for seed in seeds for each in (seed, last - seed)]
    return [seed if seed < size else None for seed in seeds]
