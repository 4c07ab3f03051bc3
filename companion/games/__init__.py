"""The rules: pure functions over frozen values. No Flask, SQL, clock or randomness."""

from importlib import import_module

from companion.errors import Refusal
from companion.games.game import Game
from companion.games.words import either, quoted

_REGISTERED = ("card_cricket", "ten_wickets")  # docs/architecture.md says what a new one needs
GAMES: dict[str, Game] = {
    game.name: game for game in (import_module(f"{__name__}.{package}").GAME for package in _REGISTERED)
}


def game_named(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise Refusal(f"The game must be {either(GAMES)}, not {quoted(name)}.")
    return GAMES[name]


def title_of(name: str) -> str:
    """Return a game's title, or "Unknown game" for a match too damaged to say what its game was."""
    return GAMES[name].title if name in GAMES else "Unknown game"
