"""Each player's eleven: read as people paste it or as a match file has it."""

import re
from collections.abc import Sequence
from contextlib import suppress

from companion.errors import Refusal
from companion.games.values import Teams
from companion.games.words import quoted
from companion.matches.name_lists import ROLE, NameList, numbered, read_list
from companion.matches.names import fold_name, read_name

Team = tuple[str, ...]  # in batting order; a blank name leaves that batter numbered
ELEVEN = 11
NUMBERED: Team = ("",)  # with no names, but the players have asked to see the batters

_ROLES = rf"{ROLE}(?: ?(?:[,&/+-]|and)? ?{ROLE})?"
_MARKS = re.compile(
    rf"[(\[] ?{_ROLES} ?[)\]]\.?|(?: [-\u2013]|:) {_ROLES}$| c ?[&/] ?wk$|[*\u2020\u00a9]|^\+|\+$",
    re.IGNORECASE,
)


def read_eleven(text: str) -> NameList:
    found = read_list(text, most=ELEVEN)
    return found._replace(names=_checked(found.names))


def as_typed(team: Team) -> str:
    """Write a team for its form: numbered, unless a name has an emoji, which a numbered line would lose."""
    for text in (numbered(team), "\n".join(team)):
        with suppress(Refusal):
            if read_eleven(text).names == team:
                return text
    return numbered(team)


def unmarked(name: str) -> str:
    """Return a batter's name without a captain's or a keeper's mark."""
    return " ".join(_MARKS.sub(" ", name).split()) or name


def batter_key(name: str) -> str:
    return fold_name(unmarked(name))


def named(team: Team) -> Team:
    return team if any(team) else ()


def read_teams(given: object) -> Teams:
    """Check the `teams` of a match file, and return them."""
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise Refusal(f"“teams” must be two lists of names, one for each player, not {quoted(given)}.")
    for team in given:
        if not isinstance(team, list | tuple) or not all(isinstance(name, str | None) for name in team):
            raise Refusal(f"Each of the “teams” must be a list of names, not {quoted(team)}.")
    first, second = (_checked([name or "" for name in team]) for team in given)
    return first, second


def _checked(names: Sequence[str]) -> Team:
    if len(names) > ELEVEN:
        raise Refusal(
            f"A team has at most {ELEVEN} names, and this one has {len(names)}: "
            f"the twelfth is {quoted(names[ELEVEN].strip())}."
        )
    return tuple(map(read_name, names))
