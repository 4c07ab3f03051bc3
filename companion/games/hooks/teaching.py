"""How a game explains itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from companion.games.values import RulesT


class Section(NamedTuple):
    title: str
    parts: list[str | list[list[str]]]  # paragraphs, and tables with their headings first

    @classmethod
    def of(cls, title: str, *parts: str | list[list[str]]) -> "Section":
        return cls(title, list(parts))


class Card(NamedTuple):
    face: str
    foot: str  # a suit, or a few words
    look: str = ""  # "red" or "wicket"


class Hand(NamedTuple):
    label: str
    cards: list[Card]


class Step(NamedTuple):
    """One step of a lesson: a ball or turn with its cards, its explanation and the score after it."""

    what: str
    hands: list[Hand]
    why: str
    score: str


class Lesson(NamedTuple):
    needs: str
    idea: str
    steps: list[Step]
    ending: str


@dataclass(frozen=True)
class Teaching(Generic[RulesT]):
    rulebook: Callable[[RulesT], list[Section]]
    lesson: Callable[[RulesT], Lesson]
