"""What happens to a competition besides its matches: an insert-only set of steps.

Undo is one more step, so two copies of a competition merge by taking every step of both.
A step names a player by their entry, which is the name that they came in under and never changes.
A fixture is named by its players and its stage: the leg of a league, or the round of a knockout.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from companion import limits
from companion.competitions.terms import Terms
from companion.matches.contest_place import Id

Entrant = Annotated[str, Meta(min_length=1)]
Pair = tuple[Entrant, Entrant]
Stage = Annotated[int, Meta(ge=1, le=6)]


class _Act(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Play(_Act, frozen=True):
    """A match is played for a fixture."""

    stage: Stage
    players: Pair  # in order of play
    match: Id


class Put(Play, frozen=True):
    """A match that was already in the book is put in."""


class Remove(_Act, frozen=True):
    """Matches are taken out. They stay in the book."""

    matches: tuple[Id, ...]


class Walkover(_Act, frozen=True):
    stage: Stage
    players: Pair  # the winner first


class NoResult(_Act, frozen=True, tag="no-result"):
    """Fixtures of a league are settled as not played."""

    fixtures: tuple[tuple[Stage, Pair], ...]
    matches: tuple[Id, ...] = ()  # those in play, which are taken out


class Join(_Act, frozen=True):
    player: Entrant
    name: str


class Leave(_Act, frozen=True):
    player: Entrant


class Strike(_Act, frozen=True):
    """None of a player's fixtures counts."""

    player: Entrant
    redraw: bool = False  # a knockout that had not begun is drawn again without them


class Swap(_Act, frozen=True):
    """Two seeds change places."""

    players: Pair


class Merge(_Act, frozen=True):
    """Two entrants were made one player in the book, so the matches of both have the second's name."""

    players: Pair


class Rename(_Act, frozen=True):
    player: Entrant
    name: str
    everywhere: bool = False  # in their matches too, so that it is undone only together with those


class Retitle(_Act, frozen=True):
    name: str


class Keep(_Act, frozen=True):
    """A player stays in a round of a knockout, whatever the round before now says."""

    stage: Stage
    player: Entrant


class Undo(_Act, frozen=True):
    step: Id


Act = (
    Play
    | Put
    | Remove
    | Walkover
    | NoResult
    | Join
    | Leave
    | Strike
    | Swap
    | Merge
    | Rename
    | Retitle
    | Keep
    | Undo
)
BY_DELETION = "deleted-"  # begins the id of a Remove that deleting its match made


class Step(Struct, frozen=True):
    id: Id
    # One above all that its book had. This orders the steps, whatever the clocks say.
    number: Annotated[int, Meta(ge=1, le=limits.STEPS_IN_COMPETITION)]
    when: datetime
    act: Act


class StoredCompetition(NamedTuple):
    """All that is stored of a competition."""

    terms: Terms
    steps: list[Step]

    @property
    def match_ids(self) -> set[str]:
        return {step.act.match for step in self.steps if isinstance(step.act, Play)}


def in_order(steps: Iterable[Step]) -> list[Step]:
    return sorted(steps, key=lambda step: (step.number, step.id))


def in_force(steps: Iterable[Step]) -> list[Step]:
    """Return the steps that are not undone, oldest first. An undo can itself be undone."""
    undone, kept = set(), []
    for step in reversed(in_order(steps)):
        if step.id not in undone:
            kept.append(step)
            if isinstance(step.act, Undo):
                undone.add(step.act.step)
    return kept[::-1]
