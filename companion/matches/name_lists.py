"""A list of names as people paste it: from a chat, a sheet or a team announcement."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from companion import limits
from companion.errors import Refusal
from companion.games.words import quoted

_UNSEEN = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")  # a chat puts these round its numbers
_BULLET = re.compile(r"[-*+\u2013\u2014>] +|[\u2022\u00b7\u25aa\u25cf\u25e6]\s*|[-*\u2013\u2014]$")
_NUMBER = r"(?:no\.? ?|[#(])?(\d{1,2})(?:\s{0,3}([.):\u2013-](?!\d)|\ufe0f?\u20e3)\s*|\s+|$)"
_FIRST_NUMBER = re.compile(_NUMBER, re.IGNORECASE)
_NEXT_NUMBER = re.compile(rf"[\s,;]{_NUMBER}(?=[^\W\d])", re.IGNORECASE)
_OUTSIDE_BRACKETS = r"(?![^()\[\]]{0,20}[)\]])"
_BETWEEN_NAMES = re.compile(rf"[,;|\t\u060c\u3001\uff0c]{_OUTSIDE_BRACKETS}")
_LAST_AND = re.compile(rf"(?:^|\s)(?:and|&)\s{_OUTSIDE_BRACKETS}")
_HEADING_ON_THE_LINE = re.compile(r"([^,;]{1,80}?)(: | [-\u2013\u2014] )(.*)")
_JUNIOR = r"[JS]n?r\.?"
_INITIALS = re.compile(rf"(?:(?:[A-Z]\.? ?){{1,3}}|{_JUNIOR})(?:\([^()]*\)|[*\u2020])?")
_NAMES_COLUMN = re.compile(
    r"(?:(?:full|first|player|player['\u2019]s) )?names?|players?|entrants?|batters?|batsm[ae]n",
    re.IGNORECASE,
)
_SURNAMES_COLUMN = re.compile(r"surname|(?:last|family) name", re.IGNORECASE)


class NameList(NamedTuple):
    names: tuple[str, ...]  # blank where a number has no name
    left_out: tuple[str, ...] = ()  # headings


def read_list(text: str, most: int, by_line_from: int | None = None) -> NameList:
    """With `by_line_from` lines or more, each plain line is one name, whatever is in it."""
    lines = [line.strip(" ") for line in _UNSEEN.sub("", text).splitlines() if line.strip()]
    if sum(map(len, lines)) > limits.LIST_LENGTH:
        raise Refusal(f"A list of names takes at most {limits.LIST_LENGTH:,} characters.")
    if table := _headed_table(lines):
        return table
    lines, headings = _without_headings(_without_bullets(lines), has_sides=not by_line_from)
    if column := _only_column_of_words(lines):
        return NameList(_unnumbered(column), (*headings,))
    is_plain = bool(by_line_from and len(lines) >= by_line_from)
    split = [_heading_and_rest(line.strip(), is_plain) for line in lines]
    lines, on_the_lines = [rest for _, rest in split], [heading for heading, _ in split if heading]
    numbers, names = _numbers(lines), []
    are_surnames_first = not (numbers or is_plain or on_the_lines) and _has_one_comma_a_line(lines, most)
    for line in lines:
        if numbers and (first := _FIRST_NUMBER.match(line)):
            names += _numbered(line, first, numbers)
        else:
            listed = _listed(line)
            names += [line] if are_surnames_first or (is_plain and len(listed) < 3) else listed
    return NameList(tuple(name.strip(" \t,;") for name in names), (*headings, *on_the_lines))


def numbered(names: Sequence[str]) -> str:
    """For a form. The numbers keep a gap, and a comma inside a name."""
    return "\n".join(f"{number}. {name}" for number, name in enumerate(names, 1))


def _without_bullets(lines: list[str]) -> list[str]:
    """With no space after it, a dash or a star is a bullet only if another line has one too."""
    marks = "".join(mark for mark in "-*\u2013\u2014" if sum(line[0] == mark for line in lines) > 1)
    rests = (
        line[bullet.end() :] if (bullet := _BULLET.match(line)) else line.lstrip(marks) for line in lines
    )
    return [rest for rest in rests if rest.strip()]


def _without_headings(lines: list[str], has_sides: bool) -> tuple[list[str], list[str]]:
    """A heading ends in a colon, stands above number 1, or names a side."""
    starts = [_FIRST_NUMBER.match(line) for line in lines] if _numbers(lines) else []
    top = next((at if start[1] == "1" else 0 for at, start in enumerate(starts) if start), 0)
    if has_sides and not starts and lines[1:] and lines[0].rstrip().endswith(" XI"):
        top = 1
    kept: list[str] = []
    headings: list[str] = []
    for at, line in enumerate(lines):
        has_colon = line.rstrip("*_\t").endswith((":", "\uff1a")) and not (starts and starts[at])
        (headings if at < top or has_colon else kept).append(line)
    return kept, headings


def _numbers(lines: Sequence[str]) -> set[int]:
    """Those that the lines begin with, if the list is numbered. "50 Cent" is a name."""
    found = [start for line in lines if (start := _FIRST_NUMBER.match(line.strip()))]
    numbers, marked = {int(start[1]) for start in found}, sum(bool(start[2]) for start in found)
    has_names = any(start.end() < len(start.string) for start in found)
    are_counting = has_names and any(number + 1 in numbers for number in numbers)
    is_only_one = numbers == {1} and (marked or len(lines) == 1)
    return numbers if marked >= min(2, len(lines)) or are_counting or is_only_one else set()


def _unnumbered(names: Sequence[str]) -> tuple[str, ...]:
    starts = map(_FIRST_NUMBER.match, names) if _numbers(names) else [None] * len(names)
    return tuple(name[start.end() :] if start else name for name, start in zip(names, starts, strict=True))


def _numbered(line: str, first: re.Match[str], numbers: set[int]) -> list[str]:
    names: list[str] = []
    start = first.end()
    for number in _NEXT_NUMBER.finditer(line, start):
        wanted = int(first[1]) + len(names) + 1
        if int(number[1]) == wanted and wanted not in numbers:  # any other is part of a name
            names.append(line[start : number.start()])
            start = number.end()
    last = _listed(line[start:])
    if len(last) > 2 and len(numbers) == 1:  # "Root, J" is one name
        return names + last
    return [*names, _without_full_stop(line[start:]) if names else line[start:]]


def _heading_and_rest(line: str, is_plain: bool) -> tuple[str, str]:
    if (found := _HEADING_ON_THE_LINE.fullmatch(line)) and not _FIRST_NUMBER.match(line):
        heading, mark, rest = found.groups()
        is_list = len(_listed(rest)) > 1 + is_plain or len(_NEXT_NUMBER.findall(f" {rest}")) > 1
        if is_list or (mark == ": " and not is_plain):
            return heading, rest.strip()
    return "", line


def _listed(text: str) -> list[str]:
    *parts, last = _BETWEEN_NAMES.split(text)
    parts += _LAST_AND.split(_without_full_stop(last)) if parts else [last]
    names = [part.strip() for part in parts if part.strip()]
    are_initials = [bool(_INITIALS.fullmatch(name)) for name in names]
    if are_initials == [False, True] * (len(names) // 2):  # as in "Head, T"
        return [f"{surname}, {initials}" for surname, initials in zip(names[::2], names[1::2], strict=True)]
    return [text] if len(names) == 3 and re.fullmatch(_JUNIOR, names[2]) else names


def _without_full_stop(name: str) -> str:
    """One that ends the sentence, and not one after an initial."""
    *_, word = ["", *name.split()]
    return name if _INITIALS.fullmatch(word) else name.rstrip().removesuffix(".")


def _has_one_comma_a_line(lines: list[str], most: int) -> bool:
    """Whether each line is a surname, a comma and a first name. It must not pass for two names."""
    if not lines[1:] or any(line.count(",") != 1 or line.endswith(",") for line in lines):
        return False
    readings = [_listed(line) for line in lines]
    if all(len(names) == 2 for names in readings) and 2 * len(lines) <= most:
        raise Refusal(
            f"{quoted(lines[0])} could be one name or two.",
            "Number the lines if it is one, or give each name its own line.",
        )
    return all(len(names) <= 2 for names in readings)


def _tables(lines: list[str]) -> list[tuple[str, list[list[str]]]]:
    """The lines as rows of cells, by each separator that a sheet may have."""
    spaced = [re.sub(" {2,}", "\t", line) for line in lines]
    ways = [*((mark, mark, lines) for mark in "\t|;,"), (" ", "\t", spaced)]
    return [
        (name, [[cell.strip() for cell in next(csv.reader([line], delimiter=mark))] for line in some])
        for name, mark, some in ways
    ]


def _cell(row: list[str], column: int) -> str:
    return "".join(row[column : column + 1])


def _headed_table(lines: list[str]) -> NameList | None:
    """The column that is headed as the names, with any column of surnames."""
    for separator, rows in _tables(lines):
        heads = [at for at, row in enumerate(rows) if any(map(_NAMES_COLUMN.fullmatch, row))]
        if len(heads) != 1 or not (below := rows[heads[0] + 1 :]):
            continue
        head = rows[heads[0]]
        is_top_of_one = separator == " " and heads == [0] and not _BETWEEN_NAMES.search("".join(lines))
        if (head[1:] and any(row[1:] for row in below)) or is_top_of_one:
            found = [
                [at for at, cell in enumerate(head) if kind.fullmatch(cell)][:1]
                for kind in (_NAMES_COLUMN, _SURNAMES_COLUMN)
            ]
            names = [" ".join(_cell(row, at) for at in found[0] + found[1]).strip() for row in below]
            kept = _without_bullets([name for name in names if name.strip("-")])
            return NameList(_unnumbered(kept), (*lines[: heads[0] + 1],))
    return None


def _only_column_of_words(lines: list[str]) -> list[str] | None:
    """In a table with no headings, whose other columns are figures or addresses."""
    for separator, rows in _tables(lines):
        if sum(len(row) > 1 for row in rows) < max(2, len(rows) / 2):
            continue
        filled: dict[int, list[str]] = {}
        for row in rows:
            for at, cell in enumerate(row):
                filled.setdefault(at, []).extend(filter(None, [cell]))
        words = [at for at, cells in filled.items() if any(map(_is_words, cells))]
        if len(words) == 1 and sum(map(bool, filled.values())) > 1:
            if len(set(filled[words[0]])) == len(filled[words[0]]):  # or the figures tell namesakes apart
                return [_cell(row, words[0]) for row in rows]
        elif separator == "\t" and len(words) > 1:
            raise Refusal(
                f"This list has {len(words)} columns of words, so it is not clear which are the names.",
                "Paste the names alone, or put “Name” above their column.",
            )
    return None


def _is_words(cell: str) -> bool:
    return "@" not in cell and any(map(str.isalpha, cell))
