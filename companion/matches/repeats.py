"""Which of one phone's taps repeat another's, when both have been scoring the same play."""

from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

TOGETHER = 3  # seconds within which two players reach for their phones
BEYOND_CHANCE = 3  # more taps alike than not


class Mark(NamedTuple):
    what: Hashable
    at: float  # seconds


class Repeats(NamedTuple):
    pairs: dict[
        int, int
    ]  # a place among mine, and the place among theirs of the same act, however it was read
    is_likely: bool


def repeats(mine: Sequence[Mark], theirs: Sequence[Mark]) -> Repeats:
    """Either phone may have missed a ball or misread one. With too little alike, they are paired in order."""
    ours, others = ([mark.what for mark in marks] for marks in (mine, theirs))
    runs = SequenceMatcher(None, ours, others, autojunk=False).get_opcodes()
    pairs: dict[int, int] = {}
    alike: list[tuple[int, int]] = []
    unlike = 0
    for number, (kind, start, stop, their_start, their_stop) in enumerate(runs):
        here, there = range(start, stop), range(their_start, their_stop)
        pairs |= dict(zip(here, there, strict=False))
        if kind == "equal":
            alike += zip(here, there, strict=True)
        else:  # one phone may simply have begun sooner, or gone on longer
            unlike += (min if number in (0, len(runs) - 1) else max)(len(here), len(there))

    def are_together(some: Sequence[tuple[int, int]]) -> bool:
        return any(abs(mine[own].at - theirs[other].at) < TOGETHER for own, other in some)

    margin = len(alike) - unlike
    if margin >= BEYOND_CHANCE or (margin > 0 and (alike[0] == (0, 0) or are_together(alike))):
        return Repeats(pairs, True)
    in_order = {place: place for place in range(min(len(mine), len(theirs)))}
    return Repeats(in_order, len(mine) == len(theirs) == 1 and are_together([(0, 0)]))
