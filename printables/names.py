"""Which font has a letter, and so how much of a name can be printed. No font is opened to find out."""

import json
import unicodedata
from bisect import bisect
from functools import cache
from pathlib import Path

FONTS = Path(__file__).with_name("fonts")
PLAIN, BOLD = "DejaVuSans", "DejaVuSans-Bold"
DISPLAY = "BarlowCondensed-SemiBold"  # the app's own, which has little more than ASCII
NAME_START, NAME_END = "\u2068", "\u2069"  # Unicode's marks for text with a direction of its own
JOINERS = "\u200c\u200d"


@cache
def _coverage() -> dict[str, list[int]]:
    """For each font, the code points at which its letters start and stop, in turn."""
    coverage: dict[str, list[int]] = json.loads((FONTS / "coverage.json").read_bytes())
    return coverage


def covers(font: str, letter: str) -> bool:
    return bisect(_coverage()[font], ord(letter)) % 2 == 1


def font_of(letter: str, wanted: str = PLAIN) -> str | None:
    return next((font for font in (wanted, *_coverage()) if covers(font, letter)), None)


def drawable(name: str) -> str:
    """Return the name without the characters that no font has, or "" if only punctuation would be left."""
    if name.isascii():
        return name
    kept, lost = "", False
    for letter in unicodedata.normalize("NFC", name):
        kind = unicodedata.category(letter)
        if (kind == "Cf" and letter not in JOINERS) or "\ufe00" <= letter <= "\ufe0f":
            continue  # no ink of its own
        if kind.startswith("M") or letter in JOINERS:  # these go with the letter before them
            kept += "" if lost or not font_of(letter) else letter
        else:
            lost = not font_of(letter)
            kept += " " if lost else letter
    has_ink = any(unicodedata.category(letter)[0] in "LNS" for letter in kept)
    return " ".join(kept.split()) if has_ink else ""


def printable_name(name: str, stand_in: str = "") -> str:
    """Return a name's drawable part, marked to keep its direction, or `stand_in`. A blank stays blank."""
    ink = drawable(name)
    return f"{NAME_START}{ink}{NAME_END}" if ink else stand_in if name else ""


def printable_pair(first: str, second: str) -> tuple[str, str]:
    """Return both players' printable names, numbered if all that told them apart cannot be drawn."""
    names = printable_name(first, "Player 1"), printable_name(second, "Player 2")
    alike = first != second and names[0].casefold() == names[1].casefold()
    return (f"{names[0]} (1)", f"{names[1]} (2)") if alike else names
