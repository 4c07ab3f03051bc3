"""A match that is known to be of this game."""

from companion.games.ten_wickets.entries import AnyEntry, Rules
from companion.games.ten_wickets.match import State
from companion.matches.match import Match

TenWicketsMatch = Match[Rules, State, AnyEntry]
