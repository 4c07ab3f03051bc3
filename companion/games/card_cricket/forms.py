"""Keeping cricket's later play through a correction."""

from companion.games.card_cricket.entries import InningsEntry
from companion.games.card_cricket.match import AnyEntry, State
from companion.games.hooks.forms import Forms
from companion.games.values import Entry, Plain


def bridge(state: State, entry: Entry) -> Plain | None:
    """A correction may leave an innings open although the players went on to the next."""
    if isinstance(entry, InningsEntry) and not state.finished and len(state.innings) < entry.innings:
        return {"type": "declare", "innings": len(state.innings)}
    return None


FORMS = Forms[State, AnyEntry](bridge=bridge)
