"""Set text in any script that the shipped fonts cover. A font is loaded when a letter first needs it."""

import re
import unicodedata
from functools import cache
from itertools import groupby

from reportlab.pdfbase import pdfmetrics, ttfonts

from printables.names import BOLD, DISPLAY, FONTS, NAME_END, NAME_START, PLAIN, covers, font_of

__all__ = ["DISPLAY", "PLAIN", "is_reordered", "runs", "width"]

Run = tuple[str, str]  # a font, and text that is ready to draw in it
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


@cache
def _loaded(font: str) -> str:
    pdfmetrics.registerFont(ttfonts.TTFont(font, str(FONTS / f"{font}.ttf")))
    return font


pdfmetrics.registerFontFamily(PLAIN, normal=_loaded(PLAIN), bold=_loaded(BOLD), italic=PLAIN, boldItalic=BOLD)
_loaded(DISPLAY)


def runs(text: str, font: str, size: float) -> list[Run]:
    """Split text into runs of one font, left to right. If DISPLAY lacks a letter, all the text is in BOLD."""
    if text.isascii():
        return [(font, text)]
    if font == DISPLAY:
        letters = text.replace(NAME_START, "").replace(NAME_END, "")
        return [(font, letters)] if all(covers(font, each) for each in letters) else runs(text, BOLD, size)
    phrases = text.replace(NAME_END, NAME_START).split(NAME_START)
    return [run for phrase in phrases if phrase for run in _phrase_runs(phrase, font, size)]


def is_reordered(pieces: list[Run]) -> bool:
    """Whether shaping may have put the glyphs in another order than the letters."""
    return any(font not in (PLAIN, BOLD, DISPLAY) for font, _ in pieces)


def _phrase_runs(phrase: str, wanted: str, size: float) -> list[Run]:
    letters = zip(_levels(phrase), _fonts(phrase, wanted), phrase, strict=True)
    pieces = [
        (level, _loaded(font), "".join(each[2] for each in run))
        for (level, font), run in groupby(letters, lambda each: each[:2])
    ]
    pieces = _turned(_turned(pieces, 2), 1)
    return [(font, _shaped(piece, font, size, level == 1)) for level, font, piece in pieces]


def _fonts(phrase: str, wanted: str) -> list[str]:
    """Choose each letter's font. Marks, joiners and signs that Indian scripts share keep the previous one."""
    fonts: list[str] = []
    for letter in phrase:
        clings = unicodedata.bidirectional(letter) in ("NSM", "BN") or not covers(PLAIN, letter)
        stays = fonts and clings and covers(fonts[-1], letter)
        fonts.append(fonts[-1] if stays else font_of(letter, wanted) or wanted)
    return fonts


def _turned(pieces: list[tuple[int, str, str]], level: int) -> list[tuple[int, str, str]]:
    """Reverse each stretch of pieces whose bidirectional level is `level` or deeper."""
    stretches = groupby(pieces, lambda piece: piece[0] >= level)
    return [piece for deep, run in stretches for piece in list(run)[:: -1 if deep else 1]]


def _levels(phrase: str) -> list[int]:
    """Return each letter's level by enough of Unicode's bidi rules for a name. Odd is right to left."""
    phrase = re.sub(r"(?<=\d)[.,:/](?=\d)", "0", phrase)  # 1.5 is one number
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
    """Join and order a piece's letters for drawing. Arabic digits skip shaping, which would reverse them."""
    kinds = set(map(unicodedata.bidirectional, piece))
    if kinds & {"R", "AL", "NSM"} or ("L" in kinds and font not in (PLAIN, BOLD)):
        shaped: str = ttfonts.shapeStr(piece, font, size, force=True)
        return shaped
    return piece[::-1].translate(_MIRRORED) if from_right else piece


def width(run: Run, size: float) -> float:
    font, text = run
    if glyphs := getattr(text, "__shapeData__", None):
        return float(sum(glyph.x_advance for glyph in glyphs) * size / 1000)
    return pdfmetrics.stringWidth(text, font, size)
