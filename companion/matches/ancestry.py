"""What a match was before, so that two books can tell whose version is the later.

Each part of a match is weighed alone, by one rule: the later version has the earlier among its ancestors.
A part grows by stages, as play does by its entries, and a name from blank. The stages on the way to the
present are ancestors as they stand, so an `Ancestry` lists only those that an undo or a correction gave up.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from hashlib import blake2b
from itertools import takewhile

from msgspec import json, structs

from companion import limits
from companion.errors import Refusal
from companion.games import game_named
from companion.games.fields import read
from companion.matches.agreement import Setup
from companion.matches.log import Ancestry, Change, Inherit, Log
from companion.matches.names import UNNAMED
from companion.matches.order import changed_seats

PLAY, COUNTS, ORDER = "play", "counts", "order"
OF_PLAY = ("game", "rules", "guessed")  # the entries mean nothing without these
BY_SEAT = ("players", "teams")  # a part for each player, which goes with them if they change seats
# Every other field of the set-up is a part. Where the players sit belongs to this book alone.
WHOLE = tuple(name for name in Setup.__struct_fields__ if name not in (*OF_PLAY, *BY_SEAT, "first_on_right"))
_encode = json.Encoder(order="deterministic").encode


class Part:
    def __init__(self, stages: Iterable[object], given_up: str = "") -> None:
        self.line = [""]  # the fingerprint at each stage
        self.given_up = Counter(given_up.split())  # as often as each was, since a Redo brings one back
        self.become(stages)

    def become(self, stages: Iterable[object], kept: int = 0) -> None:
        """After the first so many, it now has these stages."""
        before = self.line[kept + 1 :]
        del self.line[kept + 1 :]
        for stage in stages:
            self.line.append(blake2b(self.line[-1].encode() + _encode(stage), digest_size=5).hexdigest())
        alike = takewhile(lambda pair: pair[0] == pair[1], zip(before, self.line[kept + 1 :], strict=False))
        self.given_up.update(before[len([*alike]) :])

    def is_like(self, other: "Part") -> bool:
        return self.line[-1] == other.line[-1]

    def follows(self, other: "Part") -> bool:
        """Whether the other is among our ancestors, and has given up nothing that we still hold."""
        now, held = other.line[-1], set(self.line)
        is_ancestor = now in held or self.given_up[now] > other.given_up[now]
        return is_ancestor and (held - set(other.line)).isdisjoint(other.given_up - self.given_up)

    @property
    def ever(self) -> set[str]:
        return {*self.line[1:], *self.given_up}

    def learn(self, other: "Part") -> None:
        self.given_up |= other.given_up

    def overrule(self, other: "Part") -> None:
        """So that ours follows theirs."""
        self.learn(other)
        self.given_up.update(set(other.line) - set(self.line))

    def __str__(self) -> str:
        return " ".join(sorted([*self.given_up.elements()][-limits.CHANGES_TO_MATCH :]))


Parts = dict[str, Part]


def _stages(log: Log) -> dict[str, Sequence[object]]:
    setup = log.setup
    terms = {name: getattr(setup, name) for name in OF_PLAY}
    with suppress(Refusal):  # as a file would be read: a rule may be younger than the match
        terms["rules"] = read(game_named(setup.game).rules, setup.rules, "rule")
    stages: dict[str, Sequence[object]] = {name: [getattr(setup, name)] for name in WHOLE}
    stages["contest"] = [setup.contest and structs.replace(setup.contest, swapped=False)]
    for seat, (name, team) in enumerate(zip(setup.players, setup.teams, strict=True)):
        stages[f"players{seat}"] = [name] * (name not in UNNAMED)
        stages[f"teams{seat}"] = ["numbered"] * bool(team) + [team] * any(team)
    return stages | {PLAY: [terms, *log.entries], COUNTS: [False] * (not log.counted), ORDER: []}


def parts_of(log: Log) -> Parts:
    return {name: Part(stages, (log.ancestry or {}).get(name, "")) for name, stages in _stages(log).items()}


def written(parts: Parts) -> Ancestry:
    return {name: str(part) for name, part in parts.items() if part.given_up}


def traced(log: Log, changes: Iterable[Change]) -> Ancestry:
    """Of a log that has just begun, once it has had these changes."""
    parts = parts_of(log)
    for change in changes:
        was = log.setup, log.counted
        log.make([change])
        if isinstance(change, Inherit):
            log.ancestry = change.ancestry
            parts = parts_of(log)
        elif was[0] is log.setup and was[1] == log.counted:
            parts[PLAY].become(log.entries[log.untouched :], kept=log.untouched + 1)
        else:
            if changed_seats(was[0].players, log.setup.players):
                parts = crossed(parts)
                parts[ORDER].given_up["swap"] += 1
            for name, stages in _stages(log).items():
                parts[name].become(stages)
    return written(parts)


def crossed(parts: Parts) -> Parts:
    """With the other player first."""
    return parts | {f"{name}{seat}": parts[f"{name}{1 - seat}"] for name in BY_SEAT for seat in (0, 1)}


def swaps(parts: Parts) -> int:
    return parts[ORDER].given_up.total()


def names_in_common(ours: Parts, theirs: Parts) -> int:
    """Seat by seat, counting every name that each player has had."""
    return sum(len(ours[part].ever & theirs[part].ever) for part in ("players0", "players1"))


def have_changed_seats(ours: Parts, theirs: Parts) -> bool:
    """The names come first, since a file with no ancestry did not say how often they were swapped."""
    straight, across = names_in_common(ours, theirs), names_in_common(ours, crossed(theirs))
    return across > straight or (across == straight and (swaps(ours) + swaps(theirs)) % 2 == 1)


def once_had(log: Log, name: str) -> bool:
    """Before it came from another book."""
    earlier = " ".join((log.ancestry or {}).get(part, "") for part in ("players0", "players1"))
    return Part([name]).line[-1] in earlier.split()
