"""The game's screens."""

from companion.games.card_cricket.entries import Rules
from companion.games.card_cricket.match import AnyEntry, State
from companion.web.screens.card_cricket import board, chance, corrections, pad, paper
from companion.web.screens.screen import Screen

SCREEN = Screen[Rules, State, AnyEntry](
    short_title="Card Cricket",
    tagline="One ordinary pack, a tap a ball",
    goes_first="bats first",
    figures="runs table",
    win_chance=chance.win_chance,
    board=board,
    pad=pad,
    corrections=corrections,
    paper=paper,
)
