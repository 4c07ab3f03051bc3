"""What is done to one match, besides its taps."""

from collections.abc import Callable
from contextlib import suppress

from companion.actions.submission import Submission
from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches import merging, weighing
from companion.matches.log import Change, Count
from companion.matches.match import Match
from companion.store import Store
from companion.store.matches import Broken, Missing, NewMatch, Sender
from companion.store.set_aside import as_copy


def change(store: Store, sent: Submission, match_id: str, make: Callable[[Match], Change | None]) -> Match:
    """Once for each form that is sent. `make` may find that there is nothing to do."""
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


def revision(match: Match) -> Plain:
    return {"revision": match.revision}


def has_other_versions(store: Store, match_id: str) -> bool:
    with suppress(Broken, Missing):
        return bool(store.set_aside.of(store.matches.get(match_id)))
    return False


def choose_version(store: Store, sent: Submission, match_id: str, version: str, both: bool) -> str:
    """Of those set aside. With `both`, it was another match after all. Gives the id under which it counts."""
    with store.database.writing():
        ours = store.matches.get(match_id)
        if not (theirs := store.set_aside.of(ours).get(version)):
            raise Refusal("That version is no longer set aside.")
        if not both:
            sent.check(revision(ours), "The match has moved on since you looked. Compare them again.")
            # The two change places. The match keeps its id, and Undo changes them back.
            store.matches.change(ours.id, lambda now: merging.replacing(now, theirs), Sender())
            store.set_aside.keep(ours, store.matches.traced(ours))
            return ours.id
        copy = as_copy(theirs, lambda match_id: not store.matches.exists(match_id))
        store.matches.add(NewMatch.of(copy))
        store.set_aside.remove(version)
        store.matches.append(ours.id, weighing.overruling(store.matches.traced(ours), theirs))
        return copy.id
