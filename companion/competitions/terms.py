"""What is agreed once, before a competition's first match."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from companion import limits
from companion.errors import Refusal
from companion.games import game_named
from companion.games.fields import read
from companion.games.game import Game
from companion.games.values import Plain
from companion.games.words import either, quoted
from companion.matches.agreement import new_setup
from companion.matches.contest_place import Id
from companion.matches.name_lists import NameList, numbered, read_list
from companion.matches.names import fold_name, read_name, read_typed_name


class Terms(Struct, frozen=True):
    id: Id
    game: str
    players: tuple[str, ...]  # in a knockout, the seeding
    started: datetime
    name: str = ""
    format: Literal["league", "knockout"] = "league"
    rules: Plain = {}
    legs: Annotated[int, Meta(ge=1, le=2)] = 1
    tie_break: str | None = None

    @property
    def matches(self) -> int:
        """How many matches it takes, if nobody joins and nothing is played again."""
        size = len(self.players)
        return self.legs * size * (size - 1) // 2 if self.format == "league" else size - 1


def read_terms(given: Plain) -> Terms:
    """Check the terms from a form or a file, and fill in every default."""
    terms = read(Terms, given, "field")
    rules = new_setup(terms.game, ("", ""), terms.rules, terms.started).rules
    is_league = terms.format == "league"
    return structs.replace(
        terms,
        name=read_title(terms.name) or terms.format.title(),
        players=read_entrants(terms.players),
        rules=rules,
        legs=terms.legs if is_league else 1,
        tie_break=_tie_break(terms.tie_break, game_named(terms.game), rules) if is_league else None,
    )


def _tie_break(asked: str | None, game: Game, rules: Plain) -> str:
    if asked and asked not in (choices := game.leagues.tie_breaks):
        raise Refusal(f"For {game.title} the tie-break must be {either(choices)}, not {quoted(asked)}.")
    return asked or game.leagues.usual_tie_break(rules)


def read_title(typed: str) -> str:
    return read_name(typed, limits.TITLE_LENGTH)


def read_pasted(text: str, known: Sequence[str]) -> NameList:
    found = read_list(text, limits.MOST_IN_COMPETITION, limits.FEWEST_IN_COMPETITION, known)
    return found._replace(names=tuple(filter(None, map(read_typed_name, found.names))))


def as_typed(names: Sequence[str]) -> str:
    """Write the names one to a line, numbered if they would otherwise be read back differently."""
    with suppress(Refusal):
        if read_pasted(plain := "\n".join(names), names).names == tuple(names):
            return plain
    return numbered(names)


def read_entrants(lines: Iterable[str]) -> tuple[str, ...]:
    names = tuple(filter(None, map(read_typed_name, lines)))
    fewest, most = limits.FEWEST_IN_COMPETITION, limits.MOST_IN_COMPETITION
    if not fewest <= len(names) <= most:
        raise Refusal(f"A competition takes {fewest} to {most} players, and this list has {len(names)}.")
    if twice := repeated(names):
        raise Refusal(f"{quoted(twice)} is on the list twice.", "Take one off, or add an initial.")
    return names


def repeated(names: Iterable[str]) -> str | None:
    seen = set()
    for name in names:
        if fold_name(name) in seen:
            return name
        seen.add(fold_name(name))
    return None
