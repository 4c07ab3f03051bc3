"""Each player's eleven: read as people paste it or as a match file has it."""

import re

from companion.errors import Refusal
from companion.games.values import Teams
from companion.games.words import quoted
from companion.matches.names import read_name

Team = tuple[str, ...]  # in batting order; a blank name leaves that batter numbered
ELEVEN = 11
NUMBERED: Team = ("",)  # with no names, but the players have asked to see the batters

_NUMBER = r"(?:no\.? ?|[#(])?(\d{1,2})(?:\s{0,3}[.):\u2013-]\s*|\s+|$)"
_FIRST_NUMBER = re.compile(_NUMBER, re.IGNORECASE)
_NEXT_NUMBER = re.compile(rf"[\s,;]{_NUMBER}(?=[^\W\d])", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r"[,;|\t\u060c\u3001\uff0c](?![^()]{0,20}\))")  # but not in "(c, wk)"
_LAST_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
_BULLETS = " \t-*\u2022\u00b7\u2013\u2014\u200b\u200e\u200f\u2060\ufeff"


def read_pasted(text: str) -> Team:
    """Names on lines or between commas, with any numbering, bullets or heading."""
    lines = [line for typed in text.splitlines() if (line := typed.strip().lstrip(_BULLETS))]
    if len(lines) > 1 and _is_heading(lines[0], lines[1]):
        del lines[0]
    names = [name for line in lines for name in _names_on(line)]
    if len(names) > ELEVEN >= len(lines) and all(line.count(",") == 1 for line in lines):
        names = lines  # surname first, as in "Root, J"
    return _checked([name.strip(" \t,;") for name in names])


def _is_heading(line: str, below: str) -> bool:
    above_number_one = bool(re.match(r"1\b", below))
    return not _FIRST_NUMBER.match(line) and (above_number_one or line.endswith((":", " XI")))


def _names_on(line: str) -> list[str]:
    heading, colon, rest = line.partition(": ")
    if colon and not _FIRST_NUMBER.match(line) and not _BETWEEN_NAMES.search(heading):
        line = rest.strip()
    first = _FIRST_NUMBER.match(line)
    if not first:
        return _listed(line)
    names: list[str] = []
    start = first.end()
    for number in _NEXT_NUMBER.finditer(line, start):
        if int(number[1]) == int(first[1]) + len(names) + 1:  # any other is part of a name
            names.append(line[start : number.start()])
            start = number.end()
    last = _listed(line[start:])
    return names + (last if len(last) > 2 else [line[start:]])  # "Root, J" is one name


def _listed(text: str) -> list[str]:
    *names, last = _BETWEEN_NAMES.split(text)
    names += _LAST_AND.split(last) if names else [last]
    return [name for name in names if name.strip()]


def named(team: Team) -> Team:
    return team if any(team) else ()


def as_pasted(team: Team) -> str:
    """For a form. The numbers keep a gap, and a comma inside a name."""
    return "\n".join(f"{number}. {name}" for number, name in enumerate(team, 1))


def read_teams(given: object) -> Teams:
    """The `teams` of a match file."""
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise Refusal(f"“teams” must be two lists of names, one for each player, not {quoted(given)}.")
    for team in given:
        if not isinstance(team, list | tuple) or not all(isinstance(name, str | None) for name in team):
            raise Refusal(f"Each of the “teams” must be a list of names, not {quoted(team)}.")
    first, second = (_checked([name or "" for name in team]) for team in given)
    return first, second


def _checked(names: list[str]) -> Team:
    if len(names) > ELEVEN:
        raise Refusal(
            f"A team has at most {ELEVEN} names, and this one has {len(names)}: "
            f"the twelfth is {quoted(names[ELEVEN].strip())}."
        )
    return tuple(map(read_name, names))
