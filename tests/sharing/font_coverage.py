"""`python3 -m tests.sharing.font_coverage` lists the shipped fonts' letters, after a font is added."""

import json
import unicodedata

import uharfbuzz

from printables.names import BOLD, DISPLAY, FONTS, PLAIN


def is_wanted(font, letter):
    if unicodedata.category(letter) in ("Co", "Cc"):  # shaping hands private codes to glyphs of its own
        return False
    # DejaVu has only some of Urdu's letters, and a word joins up only within one font.
    return font not in (PLAIN, BOLD) or not unicodedata.name(letter, "").startswith("ARABIC")


def edges(font):
    face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(FONTS / f"{font}.ttf")))
    codes = {code for code in face.unicodes if is_wanted(font, chr(code))}
    return sorted(codes ^ {code + 1 for code in codes})


def coverage():
    """In the order in which they are tried."""
    noto = sorted(path.stem for path in FONTS.glob("Noto*.ttf"))
    return {font: edges(font) for font in (PLAIN, BOLD, *noto, DISPLAY)}


if __name__ == "__main__":
    lines = (f' "{font}": {json.dumps(codes, separators=(",", ":"))}' for font, codes in coverage().items())
    (FONTS / "coverage.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
