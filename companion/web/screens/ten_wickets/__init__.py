"""The game's screens."""

from companion.games.ten_wickets.entries import AnyEntry, Rules
from companion.games.ten_wickets.match import State
from companion.web.screens.screen import Screen
from companion.web.screens.ten_wickets import board, corrections, pad, paper

SCREEN = Screen[Rules, State, AnyEntry](
    short_title="Ten Wickets",
    tagline="Bids, wickets and penalty boxes",
    goes_first="goes first",
    figures="penalty boxes",
    corrects_on_board=True,
    records_turns=lambda rules: rules.track_bids,
    board=board,
    pad=pad,
    corrections=corrections,
    paper=paper,
)
