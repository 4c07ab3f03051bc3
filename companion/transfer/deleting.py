"""Deleting a match and bringing it back, with what follows for its contest and its fixture."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.actions.contests import keeping_terms
from companion.actions.submission import short_hash
from companion.competitions import organiser, steps
from companion.competitions.storage import Competitions
from companion.store import Store
from companion.transfer.fingerprints import delete_with_fingerprints


def delete(store: Store, match_id: str) -> None:
    with store.database.writing(), keeping_terms(store, store.matches.summary(match_id).contest):
        if not store.matches.is_deleted(match_id):
            delete_with_fingerprints(store, match_id)
            take_out_of_fixtures(store, match_id)


def bring_back(store: Store, match_id: str) -> list[str]:
    """Undelete a match. Return the names of competitions where its fixture now has another result."""
    with store.database.writing(), keeping_terms(store, store.matches.summary(match_id).contest):
        if not store.matches.is_deleted(match_id):
            return []
        take_out_of_fixtures(store, match_id)  # the book that deleted it may not have known of one
        store.matches.undelete(match_id)
        return return_to_fixtures(store, match_id)


def take_out_of_fixtures(store: Store, match_id: str, if_replaced: bool = False) -> None:
    """Take a match out of its fixtures; with `if_replaced`, only those that have another result."""
    # Two books that both delete it make one step, which either can undo.
    step_id = steps.BY_DELETION + short_hash(match_id, store.matches.deletions.get(match_id).undone)
    for competition in Competitions(store).holding(match_id):
        if match_id not in competition.roster.plays:
            continue
        if not if_replaced or organiser.has_another_result(competition, match_id):
            Competitions(store).record(competition.stored, steps.Remove((match_id,)), step_id)


def return_to_fixtures(store: Store, match_id: str) -> list[str]:
    """Put a match back in the fixtures that deletion took it from. Name the competitions it stays out of."""
    stays_out = []
    for competition in Competitions(store).holding(match_id):
        if not (taking_out := organiser.taken_out_by_deletion(competition, match_id)):
            continue
        if organiser.has_another_result(competition, match_id):
            stays_out.append(competition.name)
        else:
            Competitions(store).record(
                competition.stored, steps.Undo(taking_out.id), f"{taking_out.id}-undone"
            )
    return stays_out


@contextmanager
def replacing(store: Store, match_id: str) -> Iterator[None]:
    """Delete a match, unless the block fails to save what takes its place."""
    with store.database.writing():
        delete(store, match_id)
        yield
