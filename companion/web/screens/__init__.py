"""What each game's templates ask for, in a package named as its rules' is."""

from importlib import import_module

from companion.games import GAMES
from companion.web.screens.screen import Screen

SCREENS: dict[str, Screen] = {
    name: import_module(f"{__name__}.{game.package}").SCREEN for name, game in GAMES.items()
}
