"""The fingerprints of one value's versions, such as a name or an eleven, for telling which is the later."""

from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b
from itertools import takewhile

from msgspec import json

from companion import limits
from companion.matches.log import Log

_encode = json.Encoder(order="deterministic").encode


class Part:
    def __init__(self, stages: Iterable[object], given_up: str = "") -> None:
        self.line = [""]  # the fingerprint at each stage
        self.given_up = Counter(given_up.split())  # as often as each was, since a Redo brings one back
        self.become(stages)

    def become(self, stages: Iterable[object], kept: int = 0) -> None:
        """Replace all but the first `kept` stages with these, and note which stages that gives up."""
        before = self.line[kept + 1 :]
        del self.line[kept + 1 :]
        for stage in stages:
            self.line.append(blake2b(self.line[-1].encode() + _encode(stage), digest_size=5).hexdigest())
        alike = takewhile(lambda pair: pair[0] == pair[1], zip(before, self.line[kept + 1 :], strict=False))
        self.given_up.update(before[len([*alike]) :])

    def is_like(self, other: "Part") -> bool:
        return self.line[-1] == other.line[-1]

    def follows(self, other: "Part") -> bool:
        """Tell whether `other` is an ancestor of this version, and has given up nothing that this holds."""
        now, held = other.line[-1], set(self.line)
        is_ancestor = now in held or self.given_up[now] > other.given_up[now]
        return is_ancestor and (held - set(other.line)).isdisjoint(other.given_up - self.given_up)

    @property
    def ever(self) -> set[str]:
        return {*self.line[1:], *self.given_up}

    def learn(self, other: "Part") -> None:
        self.given_up |= other.given_up

    def overrule(self, other: "Part") -> None:
        """Mark the other version's stages as given up, so that this version counts as the later."""
        self.learn(other)
        self.given_up.update(set(other.line) - set(self.line))

    def __str__(self) -> str:
        return " ".join(sorted([*self.given_up.elements()][-limits.CHANGES_TO_MATCH :]))


def once_had(log: Log, name: str) -> bool:
    """Tell whether the ancestry that came with a match lists this as a player's former name."""
    earlier = " ".join((log.ancestry or {}).get(part, "") for part in ("players0", "players1"))
    return Part([name]).line[-1] in earlier.split()
