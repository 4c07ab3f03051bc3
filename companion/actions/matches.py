"""What is done to one match, besides its taps."""

from collections.abc import Callable

from companion.actions.submission import Submission
from companion.errors import Refusal
from companion.matches.log import Change, Count
from companion.matches.match import Match
from companion.store import Store
from companion.store.matches import Sender


def change(store: Store, sent: Submission, match_id: str, make: Callable[[Match], Change | None]) -> Match:
    """Save the change that `make` returns, if any. A form that is sent twice changes the match once."""
    with store.database.writing():
        match = store.matches.get(match_id)
        if store.matches.has_key(match_id, sent.change_key) or not (made := make(match)):
            return match
        return store.matches.change(match_id, lambda _: made, Sender(sent.device, sent.change_key))


def set_counted(store: Store, match_id: str, counted: bool) -> None:
    with store.database.writing():
        match = store.matches.get(match_id)
        if not counted and not match.result:
            raise Refusal("This match has no result, so it counts for nothing as it is.")
        if counted != match.log.counted:
            store.matches.append(match_id, Count(counted))
