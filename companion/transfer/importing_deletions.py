"""Deletions in an import. matches/deletion.py has the rule."""

from collections.abc import Container, Iterator, Mapping

from companion.actions.contests import keeping_terms
from companion.competitions.roster import Roster
from companion.competitions.steps import StoredCompetition
from companion.competitions.storage import Competitions
from companion.matches.deletion import Deletion
from companion.matches.log import Log
from companion.store import Store
from companion.transfer.fingerprints import Fingerprints, delete_with_fingerprints, fingerprints_of
from companion.transfer.import_report import Report
from companion.transfer.set_aside import COPY, NAMESAKES, stem

Deletions = Mapping[str, Deletion]  # by id
DELETED = "Deleted the competition {}, as in the file. The list of competitions can bring it back."
LEFT_DELETED = "Left the competition {} deleted. The list of competitions can bring it back."
BROUGHT_BACK = "Brought the competition {} back from Deleted."


def follow_for_matches(store: Store, theirs: Deletions, in_file: Container[str], report: Report) -> None:
    """Delete our matches, or bring them back, where the file's state is the later."""
    for given, deletion in theirs.items():
        if not (store.matches.exists(given) and deletion.reverses(store.matches.deletions.get(given))):
            store.matches.deletions.merge(given, deletion)
        elif store.matches.deletions.get(given).is_deleted:
            _change_state(store, given, deletion, report)
        elif given not in in_file and _delete_unless_played_on(store, given, deletion, report):
            report.tell("not deleted", store.matches.summary(given))
        # The match may be here as a copy, under another id than in the book that deleted it.
        for copy in store.matches.ids_from(stem(given) + COPY, NAMESAKES) if deletion.is_deleted else ():
            if copy not in in_file and deletion.reverses(store.matches.deletions.get(copy)):
                _delete_unless_played_on(store, copy, deletion, report)


def _delete_unless_played_on(store: Store, match_id: str, deletion: Deletion, report: Report) -> bool:
    """Apply a file's deletion to a match. Return True if it is kept for play that the file never had."""
    ours = fingerprints_of(store, match_id)
    if not deletion.has_any(ours.identity):
        return False
    if not deletion.has_any(ours.play):
        return not store.matches.is_deleted(match_id)
    _change_state(store, match_id, deletion, report)
    return False


def _change_state(store: Store, match_id: str, deletion: Deletion, report: Report) -> None:
    """Delete a match or bring it back, as the file has. Its competition's steps update its fixture."""
    store.matches.deletions.merge(match_id, deletion)  # first, or deleting would make a deletion of our own
    if (is_deleted := store.matches.deletions.get(match_id).is_deleted) != store.matches.is_deleted(match_id):
        summary = store.matches.summary(match_id)
        report.tell("deleted" if is_deleted else "brought back", summary)
        with keeping_terms(store, summary.contest):
            if is_deleted:
                delete_with_fingerprints(store, match_id)
            else:
                store.matches.undelete(match_id)


def stays_deleted(store: Store, match_id: str, version: Log) -> bool:
    """Tell whether a deleted match stays so, because the file's version of it adds no play."""
    deletion, theirs = store.matches.deletions.get(match_id), Fingerprints.of(version)
    if store.matches.exists(match_id):
        return deletion.has_any(theirs.play) or bool(theirs.play & fingerprints_of(store, match_id).all)
    return deletion.has_any(theirs.identity) and deletion.has_any(theirs.play)


def follow_for_competitions(store: Store, theirs: Deletions) -> Iterator[str]:
    """Delete our competitions, or bring them back, where the file's state is later. Yield a note of each."""
    storage = Competitions(store)
    for competition_id, given in theirs.items():
        deletion = given.merged(ours := storage.deletions.get(competition_id))
        is_news = ours.is_deleted != deletion.is_deleted != storage.is_deleted(competition_id)
        stored = is_news and storage.stored(competition_id)
        if stored and deletion.is_deleted and not deletion.has_all(stored.match_ids):
            yield f"The file has deleted {Roster(stored).title}, which stays for its new matches here."
            continue
        storage.deletions.put(competition_id, deletion)
        if stored:
            storage.set_deleted(competition_id, deletion.is_deleted)
            yield (DELETED if deletion.is_deleted else BROUGHT_BACK).format(Roster(stored).title)


def competition_stays_deleted(
    store: Store, theirs: StoredCompetition, ours: StoredCompetition | None
) -> bool:
    """Tell whether a competition is known to be deleted, and the file adds no match to it."""
    deletion = Competitions(store).deletions.get(theirs.terms.id)
    if ours and Competitions(store).is_deleted(ours.terms.id):
        deletion = deletion.deleted("here", ours.match_ids)  # in case it has no id, as it would never travel
    return deletion.is_deleted and deletion.has_all(theirs.match_ids)
