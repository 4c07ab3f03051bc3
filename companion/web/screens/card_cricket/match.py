"""A match that is known to be of this game."""

from companion.games.card_cricket.entries import Rules
from companion.games.card_cricket.match import AnyEntry, State
from companion.matches.match import Match

CricketMatch = Match[Rules, State, AnyEntry]
