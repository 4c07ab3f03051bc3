"""Players' names: reading them, and telling when two are one player's."""

import re
import unicodedata

from companion import limits
from companion.errors import Refusal
from companion.games.values import Players
from companion.games.words import quoted


def read_players(names: Players) -> Players:
    first, second = (read_name(name) or f"Player {n}" for n, name in enumerate(names, 1))
    if player_key(first) == player_key(second):
        raise Refusal(f"Both players are called {quoted(first)}. Give them different names.")
    return first, second


def read_name(typed: str) -> str:
    name = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", " ", typed).strip()
    # An accent typed after its letter is not another character.
    if len(name) > 4 * limits.NAME_LENGTH or len(unicodedata.normalize("NFC", name)) > limits.NAME_LENGTH:
        raise Refusal(f"A name has at most {limits.NAME_LENGTH} characters, and {quoted(name)} has more.")
    return name


def player_key(name: str) -> str:
    """The same for a name in any case, however its accents were typed."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())
