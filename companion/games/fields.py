"""Check form fields and file contents against a type, and say what is wrong in players' words."""

import re
from functools import cache
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import inspect

from companion.errors import Refusal
from companion.games.words import count, either, quoted

T = TypeVar("T")


class Field(NamedTuple):
    """One field of an entry, with all that a form needs to ask for it."""

    name: str
    label: str
    required: bool
    kind: str  # player, choice, number, switch or text
    choices: dict[str, str]


def read(kind: type[T], given: object, noun: str) -> T:
    """`given` as a `kind`. `noun` is what to call its parts, such as "rule"."""
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(_reword(str(error), kind, given, noun)) from None


def fits(kind: Any, given: object) -> bool:
    try:
        msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError:
        return False
    return True


@cache
def fields_of(kind: type) -> list[Field]:
    shape = inspect.type_info(kind)
    assert isinstance(shape, inspect.StructType)
    return [_field(field) for field in shape.fields]


def _field(field: inspect.Field) -> Field:
    shape, notes = _unwrap(field.type)
    kinds = {inspect.IntType: "number", inspect.BoolType: "switch"}
    kind = notes.get("kind") or ("choice" if "choices" in notes else kinds.get(type(shape), "text"))
    label = notes.get("title", field.name)
    return Field(field.encode_name, label, field.required, kind, notes.get("choices", {}))


def _unwrap(shape: inspect.Type) -> tuple[inspect.Type, dict[str, Any]]:
    """The type beneath any notes and any `| None`, and those notes."""
    notes: dict[str, Any] = {}
    while isinstance(shape, inspect.Metadata | inspect.UnionType):
        if isinstance(shape, inspect.Metadata):
            notes = {**(shape.extra_json_schema or {}), **(shape.extra or {}), **notes}
            shape = shape.type
        else:
            shape = shape.types[0]
    return shape, notes


def _reword(error: str, kind: type, given: Any, noun: str) -> str:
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
        steps.append(name or str(int(index) + 1))
    where = " ".join(steps)
    if named := re.match(r"Object (missing required|contains unknown) field `(.*?)`( - at|$)", error, re.S):
        inside = f" in “{where}”" if where else ""
        if named[1] == "missing required":
            return f"The {noun} {quoted(named[2])} is missing{inside}."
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
