"""What is agreed before play: the game, who plays, the rules, and any contest."""

import re
import unicodedata
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct, json

from companion import limits
from companion.games import game_named
from companion.games.fields import read
from companion.games.game import Plain, Players, Refusal
from companion.games.words import quoted

YEARS = range(1900, 3000)
Id = Annotated[
    str,
    Meta(
        pattern=r"^[A-Za-z0-9_-]+\Z",
        max_length=limits.ID_LENGTH,
        description=f"up to {limits.ID_LENGTH} letters, digits, - and _",
    ),
]


class ContestPlace(Struct, frozen=True):
    """Where a match stands in its contest."""

    id: Id
    matches: Annotated[int, Meta(ge=2, le=limits.MATCHES_IN_CONTEST)]
    number: Annotated[int, Meta(ge=1, le=limits.MATCHES_IN_FILE)] = 1  # counting abandoned ones too
    # Sides go by seat and not by name, so that correcting a name cannot split a player in two.
    swapped: bool = False


class Setup(Struct, frozen=True, omit_defaults=True):
    game: str
    players: Players
    rules: Plain  # every rule, so that a later change of defaults changes no score
    started: datetime
    contest: ContestPlace | None = None


def new_setup(
    game: object, names: Players, rules: object, started: datetime, contest: ContestPlace | None = None
) -> Setup:
    chosen = game_named(game)
    whole = json.decode(json.encode(read(chosen.rules, rules, "rule")))
    return Setup(chosen.name, read_players(names), whole, started, contest)


def read_players(names: Players) -> Players:
    first, second = (read_name(name) or f"Player {n}" for n, name in enumerate(names, 1))
    if player_key(first) == player_key(second):
        raise Refusal(f"Both players are called {quoted(first)}. Give them different names.")
    return first, second


def read_name(typed: str) -> str:
    name = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", " ", typed).strip()
    # An accent typed after its letter is not another character.
    if len(name) > 4 * limits.NAME_LENGTH or len(unicodedata.normalize("NFC", name)) > limits.NAME_LENGTH:
        raise Refusal(f"A name has at most {limits.NAME_LENGTH} characters, and {quoted(name)} has more.")
    return name


def player_key(name: str) -> str:
    """The same for a name in any case, however its accents were typed."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def read_time(typed: str) -> datetime:
    try:
        when = datetime.fromisoformat(typed)
    except ValueError:
        when = None
    if not when or when.tzinfo is None or when.year not in YEARS:
        raise Refusal(
            "A time is written like 2026-03-14T19:30:00+00:00, with its offset "
            f"and a year from 1900 to 2999, not {quoted(typed)}."
        )
    return when
