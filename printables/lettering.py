"""Set text in any script that the shipped fonts cover."""

import unicodedata
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics, ttfonts

PLAIN, BOLD, DEVANAGARI = "DejaVuSans", "DejaVuSans-Bold", "NotoSansDevanagari-Regular"
NAME_START, NAME_END = "\u2068", "\u2069"  # Unicode's marks for text with a direction of its own
_JOINERS = "\u200c\u200d"


def _register(name: str) -> set[str]:
    font = ttfonts.TTFont(name, str(Path(__file__).with_name("fonts") / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return {chr(code) for code, glyph in font.face.charToGlyph.items() if glyph}


_COVERS = {name: _register(name) for name in (PLAIN, BOLD, DEVANAGARI)}
pdfmetrics.registerFontFamily(PLAIN, normal=PLAIN, bold=BOLD, italic=PLAIN, boldItalic=BOLD)


def printable_name(name: str, seat: int) -> str:
    """The name, marked to keep its own direction in a sentence, or a stand-in if no font has it."""
    if not name:
        return ""
    ink = "".join(
        letter
        for letter in unicodedata.normalize("NFC", name)
        if letter in _JOINERS or not (unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f")
    )
    if not ink.strip(f" {_JOINERS}") or any(_font_of(letter, PLAIN) is None for letter in ink):
        return f"Player {seat + 1}"
    return f"{NAME_START}{ink}{NAME_END}"


def _font_of(letter: str, wanted: str) -> str | None:
    if unicodedata.category(letter) == "Co":  # shaping hands these out to glyphs of its own
        return None
    return next((font for font in (wanted, PLAIN, DEVANAGARI) if letter in _COVERS[font]), None)


def runs(text: str, font: str, size: float) -> list[tuple[str, str]]:
    """Pieces of one font each, from left to right and ready to draw."""
    if text.isascii():
        return [(font, text)]
    phrases = text.replace(NAME_END, NAME_START).split(NAME_START)
    return [run for phrase in phrases if phrase for run in _phrase_runs(phrase, font, size)]


def _phrase_runs(phrase: str, wanted: str, size: float) -> list[tuple[str, str]]:
    fonts: list[str] = []
    for letter in phrase:
        clings = fonts and unicodedata.bidirectional(letter) in ("NSM", "BN") and letter in _COVERS[fonts[-1]]
        fonts.append(fonts[-1] if clings else _font_of(letter, wanted) or wanted)
    letters = zip(_levels(phrase), fonts, phrase, strict=True)
    pieces = [
        (level, font, "".join(each[2] for each in run))
        for (level, font), run in groupby(letters, lambda each: each[:2])
    ]
    pieces = _turned(_turned(pieces, 2), 1)
    return [(font, _shaped(piece, font, size, level == 1)) for level, font, piece in pieces]


def _turned(pieces: list[tuple[int, str, str]], level: int) -> list[tuple[int, str, str]]:
    """Each stretch at this level or deeper reads the other way."""
    stretches = groupby(pieces, lambda piece: piece[0] >= level)
    return [piece for deep, run in stretches for piece in list(run)[:: -1 if deep else 1]]


def _levels(phrase: str) -> list[int]:
    """Enough of Unicode's bidirectional rules for a name: odd levels read from the right."""
    kinds = [{"AL": "R", "AN": "EN"}.get(kind, kind) for kind in map(unicodedata.bidirectional, phrase)]
    base = next((kind for kind in kinds if kind in ("L", "R")), "L")
    sides, latest = [], base  # digits lean the way of the letters before them
    for kind in kinds:
        latest = kind if kind in ("L", "R") else latest
        sides.append(latest if kind in ("L", "R", "EN", "NSM") else "")
    levels = []
    for at, (kind, side) in enumerate(zip(kinds, sides, strict=True)):
        before, after = (next(filter(None, near), base) for near in (sides[:at][::-1], sides[at:]))
        side = side or (before if before == after else base)
        levels.append((2 if kind == "EN" else 1) if side == "R" else (2 if base == "R" else 0))
    return levels


def _shaped(piece: str, font: str, size: float, from_right: bool) -> str:
    """Shaping joins and orders letters. It would also reverse digits, so they never go through it."""
    kinds = set(map(unicodedata.bidirectional, piece))
    if font == DEVANAGARI or kinds & {"R", "AL", "NSM"}:
        shaped: str = ttfonts.shapeStr(piece, font, size, force=True)
        return shaped
    return piece[::-1].translate(str.maketrans("()[]<>", ")(][><")) if from_right else piece


def width(run: tuple[str, str], size: float) -> float:
    font, text = run
    if glyphs := getattr(text, "__shapeData__", None):
        return float(sum(glyph.x_advance for glyph in glyphs) * size / 1000)
    return pdfmetrics.stringWidth(text, font, size)
