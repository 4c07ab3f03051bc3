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


MARKS_KEY = (
    "[reading] is our decision where the designers are silent. [house] is our figure, not an official one."
)


@dataclass(frozen=True)
class Teaching(Generic[RulesT]):
    rulebook: Callable[[RulesT], list[Section]]
