"""Each player's eleven: read as people paste it or as a match file has it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from companion import limits
from companion.errors import Refusal
from companion.games.values import Teams
from companion.games.words import quoted
from companion.matches.name_lists import ROLE, NameList, numbered, read_list
from companion.matches.names import fold_name, read_name

Team = tuple[str, ...]  # in batting order; a blank name leaves that batter numbered
ELEVEN = 11
NUMBERED: Team = ("",)  # with no names, but the players have asked to see the batters

_LIKE = 0.6
_ROLES = rf"{ROLE}(?: ?(?:[,&/+-]|and)? ?{ROLE})?"
_MARKS = re.compile(
    rf"[(\[] ?{_ROLES} ?[)\]]\.?|(?: [-\u2013]|:) {_ROLES}$| c ?[&/] ?wk$|[*\u2020\u00a9]|^\+|\+$",
    re.IGNORECASE,
)


def read_eleven(text: str) -> NameList:
    found = read_list(text, most=ELEVEN)
    return found._replace(names=_checked(found.names))


def as_typed(team: Team) -> str:
    """The team for its form: numbered, unless a name has an emoji, which a numbered line would lose."""
    for text in (numbered(team), "\n".join(team)):
        with suppress(Refusal):
            if read_eleven(text).names == team:
                return text
    return numbered(team)


def unmarked(name: str) -> str:
    """Without a captain's or a keeper's mark."""
    return " ".join(_MARKS.sub(" ", name).split()) or name


def batter_key(name: str) -> str:
    return fold_name(unmarked(name))


def respellings(before: Team, after: Team) -> dict[str, str]:
    """Names that gave way to a like one, or to the only new one. It may yet be another batter."""
    old, new = ({batter_key(name): unmarked(name) for name in team if name} for team in (before, after))
    gone, come = [key for key in old if key not in new], [key for key in new if key not in old]
    found, likeness = {}, 0 if len(gone) == len(come) == 1 else _LIKE
    for key in gone:
        for like in get_close_matches(key, come, 1, likeness):
            found[old[key]] = new[like]
            come.remove(like)
    return found


def are_alike(old: str, new: str) -> bool:
    """Enough for a slip of spelling to be likelier than a substitute."""
    return bool(get_close_matches(batter_key(old), [batter_key(new)], 1, _LIKE))


def respelt(team: Team, old: str, new: str) -> Team:
    """Any mark stays. A side that has both names has two batters."""
    if batter_key(new) in map(batter_key, team):
        return team

    def corrected(name: str) -> str:
        marked = name.replace(unmarked(name), new, 1)
        return marked if unmarked(marked) == new and len(marked) <= limits.NAME_LENGTH else new

    return tuple(corrected(name) if batter_key(name) == batter_key(old) else name for name in team)


def named(team: Team) -> Team:
    return team if any(team) else ()


def read_teams(given: object) -> Teams:
    """The `teams` of a match file."""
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
