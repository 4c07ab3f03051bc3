"""Which of one phone's taps repeat another's, when both have been scoring the same play."""

from collections.abc import Sequence
from typing import NamedTuple

TOGETHER = 3  # seconds within which two players reach for their phones
BEYOND_CHANCE = 3  # taps alike, one after another


class Mark(NamedTuple):
    words: str
    at: float  # seconds


class Repeats(NamedTuple):
    mine: range
    theirs: range
    is_likely: bool


def repeats(mine: Sequence[Mark], theirs: Sequence[Mark]) -> Repeats:
    """Slide one list along the other, to where most agree. Failing that, they are taken to start together."""

    def slid(by: int) -> tuple[int, Repeats]:
        here = range(max(0, -by), min(len(mine), len(theirs) - by))
        pairs = [(mine[place], theirs[place + by]) for place in here]
        agreement = sum(1 if one.words == other.words else -1 for one, other in pairs)
        is_together = any(abs(one.at - other.at) < TOGETHER for one, other in pairs)
        is_likely = agreement >= BEYOND_CHANCE or (agreement > 0 and (by == 0 or is_together))
        # Two players may read one ball differently.
        is_likely |= by == 0 and len(mine) == len(theirs) == 1 and is_together
        return agreement, Repeats(here, range(here.start + by, here.stop + by), is_likely)

    tries = [slid(by) for by in sorted(range(1 - len(mine), len(theirs)), key=abs)]
    likely = [each for each in tries if each[1].is_likely]
    return max(likely, key=lambda each: each[0])[1] if likely else slid(0)[1]
