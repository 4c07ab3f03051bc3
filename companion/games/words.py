"""Small pieces of English that every message needs."""

import re
import reprlib
import unicodedata
from collections.abc import Collection, Iterable
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import SupportsFloat

from companion.errors import Refusal

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_POINTS = str.maketrans("\u066b\u3002\u00b7\u2396\u060c\u3001", "....,,")
_FROM_RIGHT = {"R", "AL", "RLO", "RLE"}


def count(number: int, thing: str, things: str = "") -> str:
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"


def rounded(figure: SupportsFloat, places: int = 0) -> Decimal:
    """A figure for showing. Halves round up, or down below zero, so that two opposites stay opposite."""
    return Decimal(str(float(figure))).quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def plain_points(typed: str) -> str:
    """Give other scripts' decimal points and commas as "." and ",". `int` reads their digits as they are."""
    return unicodedata.normalize("NFKC", typed).translate(_POINTS)


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1]


def either(choices: Iterable[object]) -> str:
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last


def quoted(value: object) -> str:
    """Someone's input, cut short enough to repeat back to them."""
    if isinstance(value, str):
        return f"“{value[:40]}…”" if len(value) > 40 else f"“{value}”"
    if value is None or isinstance(value, bool):
        return {None: "nothing", True: "true", False: "false"}[value]
    return reprlib.repr(value)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*texts: str) -> str:
    """Join the texts as sentences, adding a full stop unless one ends in its own, as "l.b.w." does."""
    return " ".join(text + "." * (not text.endswith((".", "!", "?"))) for text in texts if text)


def naming(text: str, players: Collection[str]) -> str:
    """Wrap right-to-left names in `text` in Unicode isolates, so they cannot reorder the figures nearby."""
    if text.isascii():
        return text
    from_right = [name for name in players if _FROM_RIGHT & set(map(unicodedata.bidirectional, name))]
    if not from_right:
        return text
    # In one pass and longest first, since one name may be the start of another.
    names = "|".join(map(re.escape, sorted({*players}, key=len, reverse=True)))
    return re.sub(
        rf"\u2068[^\u2069]*\u2069|(?<!\w)(?:{names})(?!\w)",
        lambda found: f"\u2068{found[0]}\u2069" if found[0] in from_right else found[0],
        text,
    )


def date_words(when: datetime) -> str:
    return f"{when.day} {when:%b %Y}"


def whole_number(typed: str, what: str, most: int, least: int = 0) -> int:
    if not re.fullmatch(r"\d{1,9}", typed.strip()) or not least <= int(typed) <= most:
        given = quoted(typed) if typed.strip() else "blank"
        raise Refusal(f"{what} must be a whole number from {least} to {most:,}, not {given}.")
    return int(typed)
