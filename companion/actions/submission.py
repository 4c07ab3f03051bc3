"""A form as an action sees it. This is the one way to act only once, and the one check for a stale form."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from msgspec import json

from companion.errors import Refusal
from companion.games.values import Plain
from companion.store.matches import new_id


class Stale(Refusal):
    """The refusal of a form because data that it was drawn from has since changed."""

    def __init__(self, why: str, changed: Plain) -> None:
        super().__init__(why)
        self.changed = changed


class Repeated(Refusal):
    """The refusal of a form that has already made something: only the player knows if this corrects it."""

    def __init__(self, why: str, earlier_id: str) -> None:
        super().__init__(why)
        self.earlier_id = earlier_id


@dataclass(frozen=True)
class Submission:
    at: datetime  # by the players' clock
    device: str | None = None
    once: str = field(default_factory=new_id)  # the idempotency key: the same however often the form is sent
    contents: object = None
    drawn: Plain = field(default_factory=dict)  # what it was drawn from; a program's form says nothing

    @property
    def change_key(self) -> str:
        """The idempotency key for a change to a match. It differs if the form is resent with new values."""
        return short_hash(self.once, self.contents)

    def ids(self, exists: Callable[[str], object]) -> tuple[list[str], str]:
        """Return the ids of what this form has made so far, and the id for the next thing that it makes."""
        made: list[str] = []
        while exists(free := short_hash(self.once, len(made))):
            made.append(free)
        return made, free

    def changed(self, now: Plain) -> Plain:
        return {name: value for name, value in now.items() if self._differs(name, value, otherwise=value)}

    def check(self, now: Plain, why: str) -> None:
        if changed := self.changed(now):
            raise Stale(why, changed)

    def edits(self, now: Plain, wanted: Plain, why: str) -> Plain:
        """Return the fields that the user edited, so others undo nobody's work. Raise Stale on a clash."""
        news = {name: value for name, value in wanted.items() if value != now[name]}
        edited = {name: value for name, value in news.items() if self._differs(name, value, now[name])}
        self.check({name: now[name] for name in edited}, why)
        return edited

    def _differs(self, name: str, value: object, otherwise: object) -> bool:
        return json.encode(self.drawn.get(name, otherwise)) != json.encode(value)


def short_hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
