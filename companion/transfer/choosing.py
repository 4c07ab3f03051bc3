"""Choosing between a match and another version of it that is set aside."""

from contextlib import suppress

from companion.actions.submission import Submission
from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.match import Match
from companion.store import Store
from companion.store.matches import Broken, Missing, NewMatch, Sender
from companion.transfer import merging, weighing
from companion.transfer.fingerprints import with_ancestry
from companion.transfer.set_aside import SetAside, as_copy


def revision(match: Match) -> Plain:
    return {"revision": match.revision}


def has_other_versions(store: Store, match_id: str) -> bool:
    with suppress(Broken, Missing):
        return bool(SetAside(store).of(store.matches.get(match_id)))
    return False


def choose_version(store: Store, sent: Submission, match_id: str, version: str, both: bool) -> str:
    """Use a set-aside version in place of the match, or with `both` as a second match. Return its id."""
    with store.database.writing():
        ours = store.matches.get(match_id)
        if not (theirs := SetAside(store).of(ours).get(version)):
            raise Refusal("That version is no longer set aside.")
        if not both:
            sent.check(revision(ours), "The match has moved on since you looked. Compare them again.")
            # The two change places. The match keeps its id, and Undo changes them back.
            store.matches.change(ours.id, lambda now: merging.replacing(now, theirs), Sender())
            SetAside(store).keep(ours, with_ancestry(store, ours))
            return ours.id
        copy = as_copy(theirs, lambda match_id: not store.matches.exists(match_id))
        store.matches.add(NewMatch.of(copy))
        SetAside(store).remove(version)
        store.matches.append(ours.id, weighing.overruling(with_ancestry(store, ours), theirs))
        return copy.id
