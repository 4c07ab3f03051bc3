"""The game's screens."""

from companion.games.card_cricket.entries import Rules
from companion.games.card_cricket.match import AnyEntry, State
from companion.web.screens.card_cricket import board, chance, corrections, pad, paper
from companion.web.screens.screen import Screen


class CricketScreen(Screen[Rules, State, AnyEntry]):
    board, pad, paper = board, pad, paper


SCREEN = CricketScreen(
    short_title="Card Cricket",
    tagline="One ordinary pack, a tap a ball",
    goes_first="bats first",
    figures="runs table",
    win_chance=chance.win_chance,
    rule_titles=corrections.RULES,
    marks=corrections.marks,
    entry_place=corrections.place,
)
