"""The rules: pure functions over frozen values. No Flask, SQL, clock or randomness."""

from companion.games.card_cricket import CARD_CRICKET
from companion.games.game import Game, Refusal
from companion.games.ten_wickets import TEN_WICKETS
from companion.games.words import either, quoted

GAMES = {game.name: game for game in (CARD_CRICKET, TEN_WICKETS)}


def game_named(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise Refusal(f"The game must be {either(GAMES)}, not {quoted(name)}.")
    return GAMES[name]


def title_of(name: str) -> str:
    """Also of a match too damaged to say what its game was."""
    return GAMES[name].title if name in GAMES else "Unknown game"
