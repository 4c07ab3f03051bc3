"""A list of names as people paste it: from a chat, a sheet or a team announcement."""

import csv
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from companion import limits
from companion.errors import Refusal
from companion.games.words import quoted

ROLE = r"(?:c|ca?pt|captain|skipper|v[./]?c|vice[- ]captain|w|w[./]?k|wkt|keeper|wicket[- ]?keeper)\.?"
_DASH = "[-\u2013\u2014]"
# A chat puts unseen characters round its numbers, and the time and sender before a copied message.
_FROM_A_CHAT = re.compile(
    r"[\u200b\u200e\u200f\u2060\ufeff]|^\[[\d/., ]{0,14}\d:\d\d[^\]\n]{0,16}\] [^:\n]{1,40}: ", re.MULTILINE
)
_KEYCAPS = re.compile("(?:\\d\ufe0f?\u20e3){1,2}|\U0001f51f")
_BULLET = re.compile(rf"(?:{_DASH}|[*+>]) +|[\u2022\u00b7\u25aa\u25cf\u25e6\u2705]\s*|(?:{_DASH}|\*)$")
_NUMBER = r"(?:no\.? ?|[#(])?(\d{1,2})(?:\s{0,3}(\.\)|[.):\u2013-](?!\d))\s*|\s+|$)"
_FIRST_NUMBER = re.compile(_NUMBER, re.IGNORECASE)
_NEXT_NUMBER = re.compile(rf"[\s,;]{_NUMBER}(?=[^\W\d])", re.IGNORECASE)
_EMPTY_PLACES = re.compile(r"(?: \d{1,2}[.)]){1,64}$")
_NOBODY = "-\u2013\u2014?._\u2026 "  # what is written in a place that is still free
_OUTSIDE_BRACKETS = r"(?![^()\[\]]{0,40}[)\]])"
_BETWEEN_NAMES = re.compile(rf"[,;|\t\u060c\u3001\uff0c]{_OUTSIDE_BRACKETS}")
_LAST_AND = re.compile(rf"(?:^|\s)(?:and|&)\s{_OUTSIDE_BRACKETS}")
_HEADING_ON_THE_LINE = re.compile(
    rf"([^;]{{1,80}}?)(:(?!\d\d) ?| ?{_DASH} |\u2014| (?=1\.? [^,]{{1,40}}, 2\.? ))(?!(?i:{ROLE})(?:,|$))(.*)"
)
_NOT_PLAYING = re.compile(
    r"\W*(?:reserves?|subs?|substitutes?|(?:12th|twelfth) man|can(?:['\u2019]?t|not) (?:make it|come|play)"
    r"|not (?:coming|playing)|out|maybes?|wait(?:ing)? ?list)[*_]?:",
    re.IGNORECASE,
)
_JUNIOR = r"[JS]n?r\.?"
_INITIALS = re.compile(rf"((?:[A-Z]\.? ?){{1,3}}|{_JUNIOR})(?: ?\([^()]*\)|[*\u2020])*")
_NAMES_COLUMN = re.compile(
    r"(?:(?:full|first|player|player['\u2019]s) )?names?|players?|entrants?|batters?|batsm[ae]n",
    re.IGNORECASE,
)
_HEADS_FIGURES = re.compile(r"(?:name|player)(?: [^\W\d]+){1,3}", re.IGNORECASE)  # with single spaces
_ITS_FIGURES = re.compile(r"(?: [-+]?\d[\d.,]{0,9}){1,3}$")
_SURNAMES_COLUMN = re.compile(r"surname|(?:last|family) name", re.IGNORECASE)


class NameList(NamedTuple):
    names: tuple[str, ...]  # blank where a number has no name
    left_out: tuple[str, ...] = ()  # headings


def read_list(text: str, most: int, by_line_from: int | None = None) -> NameList:
    """With `by_line_from` lines or more, each plain line is one name, whatever is in it."""
    if len(text.strip()) > limits.LIST_LENGTH:
        raise Refusal(f"A list of names takes at most {limits.LIST_LENGTH:,} characters.")
    text = _KEYCAPS.sub(_as_number, _FROM_A_CHAT.sub("", text))
    lines = [line.strip(" ") for line in text.splitlines() if line.strip()]
    if table := _headed_table(lines):
        return table
    lines, remarks = _without_remarks(lines)
    lines, headings = _without_headings(_without_bullets(lines), has_sides=not by_line_from)
    found = _only_column_of_words(lines) or _line_by_line(lines, most, by_line_from)
    return found._replace(left_out=(*headings, *found.left_out, *remarks))


def _line_by_line(lines: list[str], most: int, by_line_from: int | None) -> NameList:
    is_plain = bool(by_line_from and len(lines) >= by_line_from)
    split = [_heading_and_rest(line.strip(), is_plain) for line in lines]
    lines, headings = [rest for _, rest in split], [heading for heading, _ in split if heading]
    numbers, names = _numbers(lines), []
    is_plain = is_plain and not any(line.endswith(",") or _listed(line)[2:] for line in lines if not numbers)
    are_surnames_first = not (numbers or is_plain or headings) and _has_one_comma_a_line(lines, most)
    for line in lines:
        if numbers and (first := _FIRST_NUMBER.match(line)):
            names += [name if name.strip(_NOBODY) else "" for name in _numbered(line, first, numbers)]
        else:
            listed = _listed(line if is_plain or line != lines[-1] else _without_full_stop(line))
            names += [line] if are_surnames_first or (is_plain and len(listed) < 3) else listed
    return NameList(tuple(name.strip(" \t,;") for name in names), (*headings,))


def numbered(names: Sequence[str]) -> str:
    """For a form. The numbers keep a gap, and a comma inside a name."""
    return "\n".join(f"{number}. {name}" for number, name in enumerate(names, 1))


def _as_number(keycaps: re.Match[str]) -> str:
    return f"{''.join(filter(str.isdigit, keycaps[0])) or 10}. "


def _without_remarks(lines: list[str]) -> tuple[list[str], list[str]]:
    """A question or a call beside a marked list, and everything from a heading like "Reserves:" on."""
    end = next((at for at, line in enumerate(lines) if at and _NOT_PLAYING.match(line)), len(lines))
    unmarked = [line for line in lines[:end] if not (_BULLET.match(line) or _FIRST_NUMBER.match(line))]
    calls = [
        line for line in unmarked if " " in line and line.endswith(("?", "!")) and end - len(unmarked) > 1
    ]
    return [line for line in lines[:end] if line not in calls], calls + lines[end:]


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
    has_marks = any(start and start[2] for start in starts)  # if so, "12 Jan" is not number 12
    firsts = (
        at if start[1] == "1" else 0
        for at, start in enumerate(starts)
        if start and (start[2] or not has_marks)
    )
    top = next(firsts, 0)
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
    line = _EMPTY_PLACES.sub("", line) if names else line
    last = _listed(line[start:])
    if len(last) > 2 and len(numbers) == 1:  # "Root, J" is one name
        return names + last
    return [*names, _without_full_stop(line[start:]) if names else line[start:]]


def _heading_and_rest(line: str, is_plain: bool) -> tuple[str, str]:
    if (found := _HEADING_ON_THE_LINE.fullmatch(line)) and not _FIRST_NUMBER.match(line):
        heading, mark, rest = found.groups()
        is_list = len(_listed(rest)) > 1 + is_plain or len(_NEXT_NUMBER.findall(f" {rest}")) > 1
        is_colon = mark.startswith(":")
        if (is_list and (is_colon or "," not in heading)) or (
            mark == ": " and not (is_plain or "," in heading)
        ):
            return heading, rest.strip()
    return "", line


def _listed(text: str) -> list[str]:
    if "," in text and (groups := re.split(f";{_OUTSIDE_BRACKETS}", text))[1:]:
        listed = [_listed(group) for group in groups if group.strip()]
        if listed[1:] and all(len(names) == 2 for names in listed):
            raise _one_or_two(groups[0])
        return [name for names in listed for name in names]
    *parts, last = _BETWEEN_NAMES.split(text)
    parts += _LAST_AND.split(_without_full_stop(last)) if parts else [last]
    names = [part.strip() for part in parts if part.strip()]
    are_initials = [bool(_INITIALS.fullmatch(name)) for name in names]
    if are_initials == [False, True] * (len(names) // 2):  # as in "Head, T"
        if names[2:] and all(
            re.fullmatch("[A-Z]{2,3}", name) for name in names[1::2]
        ):  # "Rohit, KL, Virat, MS"
            raise _one_or_two(", ".join(names[:2]))
        return [f"{surname}, {initials}" for surname, initials in zip(names[::2], names[1::2], strict=True)]
    return [text] if len(names) == 3 and re.fullmatch(_JUNIOR, names[2]) else names


def _without_full_stop(name: str) -> str:
    """One that ends the sentence, and not one after an initial."""
    *_, word = ["", *name.split()]
    return name if _INITIALS.fullmatch(word) else name.rstrip().removesuffix(".")


def _one_or_two(text: str) -> Refusal:
    way_out = "Give each name its own line, and number the lines if it is one."
    return Refusal(f"{quoted(text)} could be one name or two.", way_out)


def _has_one_comma_a_line(lines: list[str], most: int) -> bool:
    """Whether each line is a surname, a comma and a first name. It must not pass for two names."""
    if not lines[1:] or any(line.count(",") != 1 or line.endswith(",") for line in lines):
        return False
    readings = [_listed(line) for line in lines]
    if all(len(names) == 2 for names in readings) and 2 * len(lines) <= most:
        raise _one_or_two(lines[0])
    return all(len(names) <= 2 for names in readings)


def _tables(lines: list[str]) -> list[tuple[str, list[list[str]]]]:
    """The lines as rows of cells, by each separator that a sheet may have."""
    spaced = [re.sub(" {2,}", "\t", line) for line in lines]
    if lines[1:] and _HEADS_FIGURES.fullmatch(lines[0]) and all(map(_ITS_FIGURES.search, lines[1:])):
        spaced = [lines[0].replace(" ", "\t"), *(_ITS_FIGURES.sub(r"\t\g<0>", line) for line in lines[1:])]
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


def _only_column_of_words(lines: list[str]) -> NameList | None:
    """In a table whose other columns are figures or addresses. Words above figures are its headings."""
    for separator, rows in _tables(lines):
        if sum(len(row) > 1 for row in rows) < max(2, len(rows) / 2):
            continue
        top = int(
            all(map(_is_words, rows[0])) and rows[0][1:] != [] and any(map(_are_figures, _columns(rows[1:])))
        )
        columns = _columns(rows[top:])
        words = [at for at, cells in enumerate(columns) if any(map(_is_words, cells))]
        if len(words) == 1 and sum(map(bool, columns)) > 1:
            if len(set(columns[words[0]])) == len(columns[words[0]]):  # or the figures tell namesakes apart
                return NameList(_unnumbered([_cell(row, words[0]) for row in rows[top:]]), (*lines[:top],))
        elif len(words) > 1 and (separator == "\t" or any(map(_are_figures, columns))):
            raise Refusal(
                f"This list has {len(words)} columns of words, so it is not clear which are the names.",
                "Paste the names alone, or put “Name” above their column.",
            )
    return None


def _columns(rows: list[list[str]]) -> list[list[str]]:
    """Without their empty cells."""
    return [[*filter(None, cells)] for cells in zip_longest(*rows)]


def _are_figures(cells: list[str]) -> bool:
    return len(cells) > 1 and not any(map(_is_words, cells))


def _is_words(cell: str) -> bool:
    return "@" not in cell and any(map(str.isalpha, cell))
