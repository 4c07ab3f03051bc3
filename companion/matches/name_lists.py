"""A list of names as people paste it: from a chat, a sheet or a team announcement."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from companion import limits
from companion.errors import Refusal
from companion.games.words import quoted
from companion.matches.names import fold_name

ROLE = r"(?:c|ca?pt|captain|skipper|v[./]?c|vice[- ]captain|w|w[./]?k|wkt|keeper|wicket[- ]?keeper)\.?"
# A chat puts unseen characters round its numbers, and the time and sender before a copied message.
_FROM_A_CHAT = re.compile(
    r"(?m)[\u200b\u200e\u200f\u2060\ufeff]|^\[[\d/., ]{0,14}\d:\d\d[^\]\n]{0,16}\] [^:\n]{1,40}: "
)
_KEYCAPS = re.compile(r"(?:(\d)\ufe0f?\u20e3)?(\d)\ufe0f?\u20e3")
_BULLET = re.compile(r"\s*[-–—*+>](?:\s+|$)|\s*[•·‣⁃∙・»★❖☐→➡➢➤👉🔸🔹\u25a0-\u25ff]\ufe0f?\s*")
_WEAK_BULLET = re.compile(r"\s*(?!\*.*\*)([-–—*✅☑✔✓])\ufe0f?(?!.*\1$)\s*")  # if on two lines; not *bold*
_NUMBER = r"(?:no\.? ?|[#(])?(\d{1,2})(?:\s{0,3}(\.\)|[.):–-](?!\d))\s*|\s+|$)"
_FIRST_NUMBER = re.compile(rf"\s*{_NUMBER}", re.IGNORECASE)
_NEXT_NUMBER = re.compile(rf"[\s,;]{_NUMBER}(?=[^\W\d]|@)", re.IGNORECASE)
_EMPTY_PLACES = re.compile(r"(?: \d{1,2}[.)]){1,64}$")
_NOBODY = "-–—?._… "  # what is written in a place that is still free
_EMOJI = "[‼⁉√\u2190-\u21ff\u2300-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff\U000e0020-\U000e007f]"
_DECORATION = re.compile(rf"{_EMOJI}\u200d?|(?<!\w)@\u2068?~?|\u2069|^\[[ xX]\]")
_BOLD = re.compile(r"(?<!\S)([*_])(.+)\1")
_NOTE = re.compile(r"[(\[—]| [-–]|[-–] ")
_OUTSIDE_BRACKETS = r"(?![^()\[\]]{0,40}[)\]])"
_BETWEEN_NAMES = re.compile(rf"[,;|\t\u060c\u3001\uff0c]{_OUTSIDE_BRACKETS}")
_LAST_AND = re.compile(rf"(?:^|\s)(?:and|&)\s{_OUTSIDE_BRACKETS}")
_HEADING_ON_THE_LINE = re.compile(
    rf"([^;]{{1,80}}?)(:(?!\d\d) ?| ?[-–—] |—| (?=1\.? [^,]{{1,40}}, 2\.? ))(?!(?i:{ROLE})(?:,|$))(.*)"
)
_JUNIOR = r"[JS]n?r\.?"
_INITIALS = re.compile(rf"((?:[A-Z]\.? ?){{1,3}}|{_JUNIOR})(?: ?\([^()]*\)|[*†])*")
_NAMES_COLUMN = re.compile(
    r"(?i)(?:(?:full|first|player(?:['’]s)?) )?names?|(?:player|entrant|batter)s?|batsm[ae]n"
)
_SURNAMES_COLUMN = re.compile(r"(?i)surname|(?:last|family) name")
_WORDS = re.compile(r"(?!.+@).*?[^\W\d_]")  # not a figure or an address
_GAP = re.compile(r" {2,}|\t")
_HEADS_FIGURES = re.compile(r"(?i)(?:name|player)(?: [^\W\d]+){1,3}")  # with single spaces
_ITS_FIGURES = re.compile(r"(?: [-+]?\d[\d.,]{0,9}){1,3}$")


class NameList(NamedTuple):
    names: tuple[str, ...]  # blank where a number has no name
    left_out: tuple[str, ...] = ()  # headings, notes, and all that follows the list


class _Line(NamedTuple):
    text: str  # without its bullet or number
    is_marked: bool
    number: int | None = None


def read_list(text: str, most: int, by_line_from: int | None = None, known: Iterable[str] = ()) -> NameList:
    """Find the names in a text. In a list of `by_line_from` plain lines or more, each line is one name."""
    if len(text.strip()) > limits.LIST_LENGTH:
        raise Refusal(f"A list of names takes at most {limits.LIST_LENGTH:,} characters.")
    text = _KEYCAPS.sub(r"\1\2. ", _FROM_A_CHAT.sub("", text)).replace("🔟", "10. ")
    typed = [line.strip(" ") for line in text.splitlines() if line.strip()]
    column = _headed_column(typed)
    kept, left_out = _cut(column.names if column else typed, 1 if column else by_line_from)
    lines = _without_marks(kept)
    texts = tuple(line.text for line in lines)
    found = NameList(texts, column.left_out) if column else _only_words(texts)
    found = found or NameList(tuple(_line_by_line(lines, most, by_line_from)))
    is_marked, players = any(line.is_marked for line in lines), set(map(fold_name, known))
    read = [_name_and_note(name.strip(" \t,;"), is_marked, players) for name in found.names]
    notes = [note for _, note in read if note]
    return NameList(tuple(name for name, _ in read), (*found.left_out, *left_out, *notes))


def numbered(names: Sequence[str]) -> str:
    """Write the names as a numbered list, so that a blank, or a comma in a name, is read back as it was."""
    return "\n".join(f"{number}. {name}" for number, name in enumerate(names, 1))


def _without_marks(lines: Sequence[str]) -> list[_Line]:
    """Take each line's bullet and number off. "50 Cent" has no number, since it does not count on."""
    are_weak = sum(bool(_WEAK_BULLET.match(line)) for line in lines) > 1
    bullets = [_BULLET.match(line) or (are_weak and _WEAK_BULLET.match(line)) for line in lines]
    rests = [line[bullet.end() :] if bullet else line for line, bullet in zip(lines, bullets, strict=True)]
    starts = [_FIRST_NUMBER.match(rest) for rest in rests]
    numbers = [-9, *(int(start[1]) if start else -9 for start in starts), -9]  # -9 is next to none
    stopped = {int(start[1]) for start in starts if start and start[2]}  # as in "1." and "1)"
    counts_on = numbers[1:-1] == [1] or {*numbers} & {number + 1 for number in numbers}
    are_bare = not stopped and counts_on and any(start and start.end() < start.endpos for start in starts)
    found = [_Line(rest, bool(bullet)) for rest, bullet in zip(rests, bullets, strict=True)]
    for at, start in enumerate(starts):
        before, number, after = numbers[at : at + 3]
        is_stopped = start and start[2] and (len(stopped) > 1 or number == 1 or not lines[1:])
        if start and (is_stopped or are_bare or (stopped and number in (before + 1, after - 1))):
            found[at] = _Line(rests[at][start.end() :], True, number)
    return found


def _cut(typed: Sequence[str], by_line_from: int | None) -> tuple[list[str], list[str]]:
    """Part the lines of the list from those round it. Beside marked lines, a plain one is a heading."""
    lines = _without_marks(typed)
    has_marks = any(line.is_marked and line.text for line in lines)
    is_plain = not has_marks and _is_one_a_line(lines, by_line_from)
    kept: list[str] = []
    headings: list[str] = []
    last = 0  # the highest number since a number 1
    for at, (whole, line) in enumerate(zip(typed, lines, strict=True)):
        has_colon = line.number is None and whole.rstrip("*_\t").endswith((":", "\uff1a"))
        is_side = not (at or by_line_from or has_marks) and typed[1:] and whole.rstrip().endswith(" XI")
        is_heading = has_colon or is_side or (has_marks and not line.is_marked)
        heading, rest = (whole, "") if is_heading else _heading_and_rest(whole, line, is_plain)
        if kept and (heading or (line.number == 1 and last > 1)):
            return kept, [*headings, *typed[at:]]
        headings += [heading] * bool(heading)
        kept += [rest] * bool(rest)
        last = max(last, line.number or 0) if last or line.number == 1 else 0
    return kept, headings


def _heading_and_rest(whole: str, line: _Line, is_plain: bool) -> tuple[str, str]:
    if not line.is_marked and (found := _HEADING_ON_THE_LINE.fullmatch(whole.strip())):
        heading, mark, rest = found.groups()
        is_colon = mark.startswith(":")
        is_list = len(_listed(rest)) > 1 + (is_plain and not is_colon) or _NEXT_NUMBER.findall(f" {rest}")[1:]
        if (is_list and is_colon) or ("," not in heading and (is_list or (mark == ": " and not is_plain))):
            return heading, rest.strip()
    return "", whole


def _is_one_a_line(lines: list[_Line], by_line_from: int | None) -> bool:
    texts = (line.text for line in lines if line.number is None)
    is_long = bool(by_line_from and len(lines) >= by_line_from)
    return is_long and not any(text.endswith(",") or _listed(text)[2:] for text in texts)


def _line_by_line(lines: list[_Line], most: int, by_line_from: int | None) -> Iterator[str]:
    numbers = {line.number for line in lines if line.number is not None}
    is_whole = _is_one_a_line(lines, by_line_from) or (not numbers and _are_surnames_first(lines, most))
    for at, (text, _, number) in enumerate(lines, 1):
        if number is not None:
            yield from (name if name.strip(_NOBODY) else "" for name in _numbered(text, number, numbers))
        elif text:
            yield from [text] if is_whole else _listed(text if at < len(lines) else _without_full_stop(text))


def _numbered(text: str, first: int, numbers: set[int]) -> list[str]:
    """The names on a line that began with the number `first`, and may go on to "2." and "3."."""
    names: list[str] = []
    start = 0
    for number in _NEXT_NUMBER.finditer(text):
        wanted = first + len(names) + 1
        if int(number[1]) == wanted and wanted not in numbers:  # any other is part of a name
            names.append(text[start : number.start()])
            start = number.end()
    last = _EMPTY_PLACES.sub("", text[start:]) if names else text
    if len(numbers) == 1 and len(listed := _listed(last)) > 2:  # "Root, J" is one name
        return names + listed
    return [*names, _without_full_stop(last) if names else last]


def _name_and_note(typed: str, is_marked: bool, players: set[str]) -> tuple[str, str]:
    """A marked or known name loses its ticks, emoji and @. Only a known one loses a note."""
    typed = _BOLD.sub(r"\2", typed) if is_marked else typed
    notes = [note.start() for note in _NOTE.finditer(typed)][:3]
    for end in (len(typed), *reversed(notes)):
        for name in (typed[:end].strip(), _DECORATION.sub("", typed[:end]).strip()):
            if fold_name(name) in players:
                return name, typed[end:].strip()
    return " ".join(_DECORATION.sub("", typed).split()) if is_marked else typed, ""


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
        if names[2:] and all(re.fullmatch("[A-Z]{2,3}", name) for name in names[1::2]):
            raise _one_or_two(", ".join(names[:2]))  # "Rohit, KL, Virat, MS"
        return [f"{surname}, {initials}" for surname, initials in zip(names[::2], names[1::2], strict=True)]
    return [text] if len(names) == 3 and re.fullmatch(_JUNIOR, names[2]) else names


def _without_full_stop(name: str) -> str:
    """Remove a full stop from the end of a name, unless it follows an initial."""
    *_, word = ["", *name.split()]
    return name if _INITIALS.fullmatch(word) else name.rstrip().removesuffix(".")


def _one_or_two(text: str) -> Refusal:
    way_out = "Give each name its own line, and number the lines if it is one."
    return Refusal(f"{quoted(text)} could be one name or two.", way_out)


def _are_surnames_first(lines: list[_Line], most: int) -> bool:
    """Whether each line is a surname, a comma and a first name. It must not pass for two names."""
    if not lines[1:] or any(line.text.count(",") != 1 or line.text.endswith(",") for line in lines):
        return False
    sizes = {len(_listed(line.text)) for line in lines}
    if sizes == {2} and 2 * len(lines) <= most:
        raise _one_or_two(lines[0].text)
    return max(sizes) <= 2


def _tables(lines: Sequence[str]) -> Iterator[tuple[str, list[list[str]]]]:
    """The lines as rows of cells, by each separator that a sheet may have."""
    for mark in "\t|;, ":
        rows = (_GAP.split(row) if mark == " " else next(csv.reader([row], delimiter=mark)) for row in lines)
        yield mark, [[cell.strip() for cell in row] for row in rows]


def _headed_column(lines: list[str]) -> NameList | None:
    """The column that is headed as the names, with any column of surnames."""
    if lines[1:] and _HEADS_FIGURES.fullmatch(lines[0]) and all(map(_ITS_FIGURES.search, lines[1:])):
        return NameList(tuple(_ITS_FIGURES.sub("", line) for line in lines[1:]), (lines[0],))
    for mark, rows in _tables(lines):
        heads = [at for at, row in enumerate(rows) if any(map(_NAMES_COLUMN.fullmatch, row))]
        if len(heads) != 1 or any(line.is_marked for line in _without_marks(lines[: heads[0]])):
            continue
        head, *below = rows[heads[0] :]
        is_top_of_one = mark == " " and heads == [0] and not _BETWEEN_NAMES.search("".join(lines))
        if below and (is_top_of_one or (head[1:] and any(row[1:] for row in below))):
            titles = (next(filter(kind.fullmatch, head), None) for kind in (_NAMES_COLUMN, _SURNAMES_COLUMN))
            columns = [head.index(title) for title in titles if title]
            names = (" ".join(row[at] for at in columns if at < len(row)).strip() for row in below)
            return NameList(tuple(name for name in names if name.strip("-")), (*lines[: heads[0] + 1],))
    return None


def _only_words(lines: Sequence[str]) -> NameList | None:
    """Read the names from a table whose other columns are figures or addresses. Return None if it is not."""
    for mark, rows in _tables(lines):
        words = [[*filter(_WORDS.match, row)] for row in rows]
        have_figures = (not all(map(_WORDS.match, filter(None, row))) for row in rows if row[1:])
        tabled = sum(mark == "\t" or has_figures for has_figures in have_figures)
        if tabled < max(2, len(rows) / 2) or not any(words):
            continue
        if (most := max(map(len, words[1:]))) > 1:
            why = f"This list has {most} columns of words, so it is not clear which are the names."
            raise Refusal(why, "Paste the names alone, or put “Name” above their column.")
        top = int(len(words[0]) > 1)
        names = tuple("".join(own) for own in words[top:])
        if len({*names} - {""}) == sum(map(bool, names)):  # or the figures tell namesakes apart
            return NameList(names, (*lines[:top],))
    return None
