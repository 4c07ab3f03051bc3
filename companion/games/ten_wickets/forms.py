"""Reading Ten Wickets' keys."""

from companion.games.hooks.forms import Forms
from companion.games.ten_wickets.entries import AnyEntry
from companion.games.ten_wickets.keypad import from_keys
from companion.games.ten_wickets.match import State

FORMS = Forms[State, AnyEntry](from_keys=from_keys)
