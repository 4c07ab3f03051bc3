"""Check form fields and file contents against a type, and say what is wrong in players' words."""

import re
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from companion.errors import Refusal
from companion.games.values import Players
from companion.games.words import count, either, quoted

T = TypeVar("T")


def read(kind: type[T], given: object, noun: str, players: Players | None = None) -> T:
    """Convert `given` to a `kind`, or raise a Refusal that calls its parts by `noun`, such as "rule".

    Pass `players` for input from a form, so that a refusal names a field by its label and not by its key.
    """
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        if isinstance(given, dict) and (plainer := _plain_numbers(kind, given)):
            return read(kind, given | plainer, noun, players)
        labels = _labels(kind, players) if players else {}
        raise Refusal(_reword(str(error), kind, given, noun, labels)) from None


def _labels(kind: type, players: Players) -> dict[str, str]:
    """Return each field's title. One whose name ends in 0 or 1 belongs to the player in that seat."""
    titles = {name: notes.get("title", name.replace("_", " ")) for name, (_, notes) in _fields(kind).items()}
    return {
        name: f"{players[int(name[-1])]}’s {title.lower()}" if name[-1] in "01" else title
        for name, title in titles.items()
    }


def _plain_numbers(kind: type, given: dict[str, object]) -> dict[str, str]:
    """Return tidied values for number fields typed in ways that JSON refuses, such as "02" and "2 "."""
    typed = (
        (name, given.get(name))
        for name, (shape, _) in _fields(kind).items()
        if type(shape) is inspect.IntType
    )
    return {
        name: str(int(text))
        for name, text in typed
        if isinstance(text, str) and re.fullmatch(r" *\d{1,9} *", text) and str(int(text)) != text
    }


def fits(kind: Any, given: object) -> bool:
    try:
        msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError:
        return False
    return True


@cache
def _fields(kind: type) -> dict[str, tuple[inspect.Type, dict[str, Any]]]:
    return {
        field.encode_name: _unwrap(field.type) for field in getattr(inspect.type_info(kind), "fields", ())
    }


def _unwrap(shape: inspect.Type) -> tuple[inspect.Type, dict[str, Any]]:
    """Strip the annotations and any `| None` from a type, and return the bare type and its metadata."""
    notes: dict[str, Any] = {}
    while isinstance(shape, inspect.Metadata | inspect.UnionType):
        if isinstance(shape, inspect.Metadata):
            notes = {**(shape.extra_json_schema or {}), **notes}
            shape = shape.type
        else:
            shape = shape.types[0]
    return shape, notes


def _reword(error: str, kind: type, given: Any, noun: str, labels: dict[str, str]) -> str:
    path = found[1] if (found := re.search(r" - at `\$([\w.\[\]-]*)`$", error)) else ""
    shape, notes = _unwrap(inspect.type_info(kind))
    steps = []
    for name, index in re.findall(r"\.([\w-]+)|\[(\d+)\]", path):
        # An unknown field's own name can read like a path, so each step is checked.
        parts = {f.encode_name: f.type for f in getattr(shape, "fields", ())}
        if name in parts and isinstance(given, dict) and name in given:
            shape, given = parts[name], given[name]
        elif index and isinstance(shape, inspect.CollectionType) and _has_item(given, int(index)):
            shape, given = shape.item_type, given[int(index)]
        else:
            break
        shape, notes = _unwrap(shape)
        steps.append(labels.get(name, name) or str(int(index) + 1))
    where = " ".join(steps)
    if named := re.match(r"Object (missing required|contains unknown) field `(.*?)`( - at|$)", error, re.S):
        inside = f" in “{where}”" if where else ""
        if named[1] == "missing required":
            return f"The {noun} {quoted(labels.get(named[2], named[2]))} is missing{inside}."
        return f"There is no {noun} called {quoted(named[2])}{inside}."
    subject = f"“{where}”" if where else f"The {noun}s"
    return f"{subject} must be {notes.get('description') or _wanted(shape)}, not {quoted(given)}."


def _has_item(given: object, index: int) -> bool:
    return isinstance(given, list | tuple) and index < len(given)


def _wanted(shape: inspect.Type) -> str:
    match shape:
        case inspect.IntType(ge=int(low), le=int(high)):
            return f"a whole number from {low} to {high:,}"
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType():
            return either(shape.values)
        case inspect.CollectionType(min_length=int(low), max_length=int(high)) if low == high:
            return f"a list of {count(low, 'item')}"
        case inspect.CollectionType(max_length=int(high)):
            return f"a list of at most {count(high, 'item')}"
        case inspect.CollectionType():
            return "a list"
        case inspect.StrType():
            return "a short piece of text"
    return "a set of names and values"
