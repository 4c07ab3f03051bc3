"""The match file, which serves export, import and `score`. docs/interfaces.md describes it."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct, json, structs

from companion import limits
from companion.errors import Refusal
from companion.games import game_named
from companion.games.fields import read
from companion.games.values import NO_TEAMS, Plain
from companion.matches.agreement import YEARS, new_setup, read_time
from companion.matches.contest_place import ContestPlace, Id
from companion.matches.log import Ancestry, Log, Start
from companion.matches.match import Match, RefusedEntry, replay, tidy
from companion.matches.teams import read_teams
from companion.sharing import text
from companion.transfer import other_files
from companion.transfer.set_aside import digest

FORMAT = "cricket-companion"
VERSION = 3
_BEFORE_ANY_NAME = 24  # bytes; an unusual name can make good UTF-8 look like another encoding
_PIECE = 2**20
_SEALED = ("game", "players", "rules", "guessed", "started", "contest", "teams", "counts", "entries")


class _Outline(Struct):
    """Matches stay unread until their turn, since a big file decoded whole would fill the memory."""

    format: str = ""
    version: int | float | str | bool | None = None  # so that a list of millions is never built
    matches: Raw = Raw(b"null")
    house_rules: Raw = Raw(b"{}")
    competitions: Raw = Raw(b"[]")
    between_books: Raw = Raw(b"{}")
    unreadable: Raw = Raw(b"[]")


class Marks(Struct):
    """The few fields of a file's match that are read without checking or replaying it."""

    id: Any = None
    started: Any = None
    error: Any = None


class _Version(Struct):
    version: Annotated[int, Meta(ge=1, description="a whole number from 1")]


class _Written(Struct):
    game: Any
    players: Annotated[tuple[str | None, ...], Meta(min_length=2, max_length=2, description="two names")]
    entries: list[Any] = []
    rules: Any = None
    id: Id | None = None
    started: str | None = None
    ended: str | None = None
    contest: ContestPlace | None = None
    teams: Any = None
    counts: Any = True
    guessed: Any = None
    ancestry: Any = None


class MatchFile(Struct):
    matches: list[Raw]
    house_rules: dict[str, Plain]  # for each game, the rule that holds the players' own figures
    competitions: Raw
    between_books: Raw
    unreadable: int  # how many matches its export had to leave out


def open_file(data: bytes) -> MatchFile:
    """Check a file as a whole and split it into parts. Each match is checked later, by `read_match`."""
    other_files.refuse_known_kinds(data)
    data = text.as_utf8(data, limits.FILE_BYTES, sample=_BEFORE_ANY_NAME)
    _check_shape(data)
    try:
        outline = json.decode(data, type=_Outline)
    except msgspec.ValidationError:
        outline = _Outline()
    except (msgspec.DecodeError, RecursionError) as error:
        raise other_files.not_json(data, error) from None
    if outline.format != FORMAT:
        raise Refusal(f"This is not a match file: it needs the “format” “{FORMAT}”, and a “version”.")
    if (version := read(_Version, {"version": outline.version}, "field").version) > VERSION:
        raise Refusal(f"This file is version {version}. Upgrade Cricket Companion to open it.")
    matches, house_rules = listed(outline.matches, "matches"), _house_rules(outline.house_rules)
    unreadable = bytes(outline.unreadable).count(b'"') // 2
    return MatchFile(matches, house_rules, outline.competitions, outline.between_books, unreadable)


def listed(raw: Raw, key: str) -> list[Raw]:
    """Split one of a file's long lists into its items, without decoding them."""
    too_many = Refusal(f"A match file holds at most {limits.MATCHES_IN_FILE:,} {key}.")
    numbers = itertools.count(1)

    class Counted(Struct):
        def __post_init__(self) -> None:
            if next(numbers) > limits.MATCHES_IN_FILE:
                raise too_many

    try:
        if len(raw) > 4 * limits.MATCHES_IN_FILE:  # count first: a list of millions would fill the memory
            json.decode(raw, type=list[Counted])
        items = json.decode(raw, type=list[Raw])
    except msgspec.ValidationError:
        raise Refusal(f"The file’s “{key}” must be a list of {key}.") from None
    if len(items) > limits.MATCHES_IN_FILE:
        raise too_many
    return items


def _check_shape(data: bytes) -> None:
    """Refuse JSON that is nested too deeply. This reads the bytes, before anything is built from them."""
    brackets = b"".join(_brackets(data))
    for _ in range(limits.FILE_NESTING):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or b"[" * (limits.FILE_NESTING + 1) in brackets:
        raise Refusal(f"A match file may be nested at most {limits.FILE_NESTING} deep.")


def _brackets(data: bytes) -> Iterator[bytes]:
    """Yield the brackets that are outside JSON strings, a piece at a time. A string may span pieces."""
    escape, in_string = b"", False
    for at in range(0, len(data), _PIECE):
        plain = (escape + data[at : at + _PIECE]).replace(b"\\\\", b"").replace(b'\\"', b"")
        parts = plain.translate(_BRACKETS, _NOT_MARKS).replace(b'""', b"").split(b'"')
        yield b"".join(parts[in_string::2])
        escape, in_string = b"\\" * plain.endswith(b"\\"), in_string ^ (len(parts) % 2 == 0)


_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_MARKS = bytes(set(range(256)) - set(b'[]{}"'))


def check_size(raw: Raw, what: str, most: int) -> None:
    if len(raw) > most:
        raise Refusal(f"{what} may take at most {most // 10**6} MB of a file.")


def decode(raw: Raw, what: str, most: int = limits.MATCH_BYTES) -> Plain:
    check_size(raw, what, most)
    try:
        return json.decode(raw, type=dict[str, Any])
    except msgspec.DecodeError as error:
        raise Refusal(f"{what} must be a set of names and values ({error}).") from None


def _house_rules(raw: Raw) -> dict[str, Plain]:
    saved = {}
    for name, given in decode(raw, "The house rules").items():
        game = game_named(name)
        rules = json.decode(json.encode(read(game.rules, given, "house rule")))
        saved[name] = {game.figures: rules[game.figures]}
    return saved


def read_match(raw: Raw, now: datetime | None = None) -> Match:
    """Check and replay one match of a file. Its id is empty if the file gave none."""
    written = read(_Written, given := decode(raw, "A match"), "field")
    now = now or datetime.now().astimezone().replace(microsecond=0)
    started = read_time(written.started) if written.started else now
    names = (written.players[0] or "", written.players[1] or "")
    rules = {} if written.rules is None else written.rules
    has_teams = written.teams is not None and game_named(written.game).has_teams
    teams = read_teams(written.teams) if has_teams else NO_TEAMS
    setup = new_setup(written.game, names, rules, started, written.contest, teams, from_file=True)
    guessed = written.guessed if isinstance(written.guessed, list) else ()  # anything else is ignored
    setup = structs.replace(setup, guessed=tuple(name for name in setup.rules if name in guessed))
    ended = max(started, read_time(written.ended)) if written.ended else None
    start = Start(setup, tuple(written.entries), ended, written.counts is not False, _ancestry_of(given))
    match = replay(written.id or "", Log.begin(start))
    match.log.entries[:] = map(tidy, match.entries, written.entries)
    return match


def _seal(match: Plain) -> str:
    return digest([match.get(key) for key in _SEALED])


def _ancestry_of(match: Plain) -> Ancestry | None:
    """Return a file's ancestry for a match, or None if it has none or was edited after it was exported."""
    with suppress(msgspec.ValidationError):
        ancestry = msgspec.convert(match.get("ancestry"), Ancestry)
        if ancestry.pop("of", None) == _seal(match):
            return ancestry
    return None


def marks_of(raw: Raw) -> Marks:
    try:
        return json.decode(raw, type=Marks) if len(raw) <= limits.MATCH_BYTES else Marks()
    except msgspec.DecodeError:
        return Marks()


def fault(number: int, raw: Raw, why: Refusal) -> str:
    """Return a refusal's message, headed by the match and the entry that were refused."""
    try:
        first, second = decode(raw, "A match")["players"]
        players = f" ({first[: limits.NAME_LENGTH]} v {second[: limits.NAME_LENGTH]})"
    except (Refusal, LookupError, TypeError, ValueError):
        players = ""
    entry = f", entry {why.number}" if isinstance(why, RefusedEntry) else ""
    return f"Match {number}{players}{entry}: {why}"


def written(match_id: str, log: Log, fault: str = "") -> Plain:
    setup = msgspec.to_builtins(log.setup) | {"started": log.setup.started.isoformat()}
    ended = log.ended if log.ended.year in YEARS else log.setup.started  # a corrected date moves it too
    marks: Plain = {} if log.counted else {"counts": False}
    if fault:
        marks["error"] = {"message": fault}
    setup.pop("first_on_right", None)  # where they sit is no part of the match
    if not any(log.setup.teams):
        setup.pop("teams", None)
    match = {"id": match_id, **setup, **marks, "ended": ended.isoformat(), "entries": log.entries}
    if log.ancestry is not None and not fault:
        match["ancestry"] = {"of": _seal(match), **log.ancestry}
    return match


def write(
    matches: Iterable[Plain],
    house_rules: dict[str, Plain] | None = None,
    competitions: Sequence[Plain] = (),
    unreadable: Sequence[str] = (),
    between_books: Plain | None = None,
) -> Iterator[bytes]:
    """Yield a match file in pieces, a match to a line. `unreadable` is last, as it grows meanwhile."""
    head: Plain = {"format": FORMAT, "version": VERSION, "house_rules": house_rules}
    head |= {"competitions": competitions, "between_books": between_books}
    yield json.encode({key: value for key, value in head.items() if value})[:-1] + b',"matches":['
    for number, match in enumerate(matches):
        yield (b",\n" if number else b"\n") + json.encode(match)
    yield b"\n]" + (b',"unreadable":' + json.encode(unreadable) if unreadable else b"") + b"}\n"
