"""Renaming a player in every match, which merges two if the new name is taken, and undoing that."""

import time

from companion.actions import elevens
from companion.errors import Refusal
from companion.games.values import with_item
from companion.matches import ancestry
from companion.matches.log import Count, Rename
from companion.matches.names import fold_name
from companion.matches.summary import Summary
from companion.store import Store
from companion.store.matches import new_id
from companion.store.renames import Renaming


def known_as(store: Store, name: str) -> str | None:
    """An entrant is a player before their first match."""
    return store.summaries.player(name) or store.competitions.entrant(name)


def merges_into(store: Store, old: str, new: str) -> str | None:
    """The other player who has that name."""
    other = known_as(store, new) if fold_name(old) != fold_name(new) else None
    if other and store.renames.have_met(old, other):
        raise Refusal(f"{old} and {other} have played each other, so they cannot be one player.")
    if other and (roll := store.competitions.with_both(old, other)):
        why = f"{old} and {other} are both in {roll.title}, so they cannot be one player."
        raise Refusal(why, "Strike one of them out first.")
    return other


def rename(store: Store, old: str, new: str) -> Renaming:
    with store.database.writing():
        other = merges_into(store, old, new)
        renaming = Renaming(new_id(), old, other or new, bool(other), time.time())
        store.competitions.rename(old, renaming.new, renaming.id)
        store.renames.add(renaming)
        for match_id in _matches_of(store, old):
            rename_in(store, match_id, renaming)
        forget_name(store, old, renaming.new)
    return renaming


def undo(store: Store, name: str, renaming_id: str) -> Renaming | None:
    """Matches begun since a merge keep the name that they were given. After a rename, all go back."""
    with store.database.writing():
        if not (renaming := {each.id: each for each in store.renames.into(name)}.get(renaming_id)):
            return None
        all_go_back = not renaming.merged and fold_name(renaming.old) != fold_name(renaming.new)
        if all_go_back and store.summaries.player(renaming.old):
            raise Refusal(f"There is another player called {renaming.old} now.", "Rename them first.")
        store.competitions.undo_rename(renaming.id)
        if all_go_back:
            store.competitions.rename(renaming.new, renaming.old, f"{renaming.id}-back")
        store.renames.remove(renaming)
        for match_id in _matches_of(store, renaming.new):
            undo_in(store, match_id, renaming)
        forget_name(store, name, renaming.old)
    return renaming


def _matches_of(store: Store, name: str) -> list[str]:
    """Deleted ones too."""
    theirs = [summary.id for summary in store.summaries.each(player=name, feats=False)]
    return theirs + [each.id for each in store.matches.deleted() if fold_name(name) in each.folded_names]


def rename_in(store: Store, match_id: str, renaming: Renaming) -> None:
    summary = store.matches.summary(match_id)
    if store.matches.has_key(match_id, renaming.id) or follow(store, summary, renaming):
        return
    # A deleted match between the two would come back as one player against themself.
    if renaming.merged and summary.counted and fold_name(renaming.old) in summary.folded_names:
        store.matches.append(match_id, Count(False), renaming.id)


def undo_in(store: Store, match_id: str, renaming: Renaming) -> None:
    made = store.matches.change_with_key(match_id, renaming.id)
    if isinstance(made, Count):
        store.matches.append(match_id, Count(True))
    elif made or not renaming.merged or ancestry.once_had(store.matches.log(match_id), renaming.old):
        old = made.old if isinstance(made, Rename) else renaming.old
        _respell(store, store.matches.summary(match_id), renaming.new, old)


def _respell(store: Store, summary: Summary, old: str, new: str, idempotency_key: str | None = None) -> bool:
    """False if the name is not in the match, or if the new one is the opponent's."""
    if fold_name(old) not in summary.folded_names:
        return False
    seat = summary.seat_of(old)
    if fold_name(new) == summary.folded_names[1 - seat]:
        return False
    renamed = summary.renamed(with_item(summary.players, seat, new))
    store.matches.append(summary.id, Rename(summary.players[seat], new), idempotency_key, renamed)
    return True


def forget_name(store: Store, old: str, new: str) -> None:
    """Once the old name is in no match, its last eleven goes to the new one."""
    if fold_name(old) == fold_name(new) or not store.summaries.player(old):
        elevens.hand_on(store, old, new)


def follow(store: Store, summary: Summary, renaming: Renaming) -> bool:
    if store.matches.has_key(summary.id, renaming.id):
        return False
    return _respell(store, summary, renaming.old, renaming.new, renaming.id)
