"""The game's screens."""

from companion.games.ten_wickets.entries import AnyEntry, Rules
from companion.games.ten_wickets.match import State
from companion.web.screens.screen import Screen
from companion.web.screens.ten_wickets import board, corrections, pad, paper


class TenWicketsScreen(Screen[Rules, State, AnyEntry]):
    board, pad, paper = board, pad, paper


SCREEN = TenWicketsScreen(
    short_title="Ten Wickets",
    tagline="Bids, wickets and penalty boxes",
    goes_first="goes first",
    figures="penalty boxes",
    records_turns=lambda rules: rules.track_bids,
    rule_titles=corrections.RULES,
    marks=corrections.marks,
)
