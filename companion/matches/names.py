"""Players' names: reading them, and telling when two are one player's."""

import re
import unicodedata
from functools import lru_cache
from itertools import filterfalse

from companion import limits
from companion.errors import Refusal
from companion.games.values import Players
from companion.games.words import quoted

UNNAMED = ("Player 1", "Player 2")

# Besides Unicode's format characters: variation selectors, fillers and Arabic's stretching stroke.
_UNSEEN = re.compile("[\u034f\u0640\u115f\u1160\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
_MARKS = {
    "'": "‘’‚‛′‵`´ʹʻʼʽʾʿˈꞌ",
    '"': "“”„‟″",
    "-": "‐‑‒–—―−",
    " ": "\u2800",
}
# Cyrillic, Greek and Urdu letters that are drawn like another, as capitals or as small letters.
_LETTERS = {
    **{"a": "аα", "b": "вβ", "c": "с", "e": "еε", "h": "нη", "i": "іι", "j": "ј", "k": "кκ", "m": "мμ"},
    **{"n": "ν", "o": "оο", "p": "рρ", "s": "ѕ", "t": "тτ", "x": "хχ", "y": "уυ", "z": "ζ"},
    **{"\u064a": "\u06cc", "\u0643": "\u06a9", "\u0647": "\u06c1"},
}
_LATIN = re.compile(r"LATIN \w+ (?:LETTER|LIGATURE) (?:DOTLESS |SHARP )?(\w+)")  # a letter's Unicode name
_PLAIN = {ord(other): plain for plain, others in (_MARKS | _LETTERS).items() for other in others}


def read_players(names: Players, from_file: bool = False) -> Players:
    """Check two players' names, and fill in blanks. A file's may look alike, as the app once allowed."""
    read, key = (read_name, spelling) if from_file else (read_typed_name, fold_name)
    first, second = (read(name) or blank for name, blank in zip(names, UNNAMED, strict=True))
    if key(first) == key(second):
        raise Refusal(f"Both players are called {quoted(first)}. Give them different names.")
    return first, second


def read_typed_name(typed: str) -> str:
    """Check and tidy a typed name. One with no visible characters becomes blank."""
    name = read_name(typed)
    return name if _visible(name).strip() else ""


def read_name(typed: str, most: int = limits.NAME_LENGTH) -> str:
    name = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", " ", typed).strip()
    # An accent typed after its letter is not another character.
    if len(name) > 4 * most or len(unicodedata.normalize("NFC", name)) > most:
        raise Refusal(f"A name has at most {most} characters, and {quoted(name)} has more.")
    return name


def spelling(name: str) -> str:
    """Return a key that is the same for a name in any case, however its accents were typed."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


@lru_cache(maxsize=1024)
def fold_name(name: str) -> str:
    """Return a key that is the same for names that look alike, in any case. It is not for showing."""
    # Twice, since NFKD both takes some marks apart and uncovers letters.
    letters = unicodedata.normalize("NFKD", _visible(name).translate(_PLAIN)).casefold().translate(_PLAIN)
    return unicodedata.normalize("NFC", " ".join(letters.replace("''", '"').split())) or spelling(name)


def alphabetical(name: str) -> tuple[str, str]:
    """A key that sorts each Latin letter with its plain one, so that Łucja is among the Ls."""
    letters = filterfalse(unicodedata.combining, unicodedata.normalize("NFKD", _visible(name)))
    plain = (found[1] if (found := _LATIN.match(unicodedata.name(each, ""))) else each for each in letters)
    return "".join(plain).casefold(), spelling(name)


def _visible(name: str) -> str:
    return "".join(letter for letter in _UNSEEN.sub("", name) if unicodedata.category(letter) != "Cf")
