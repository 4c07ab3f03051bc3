"""Renaming a player in their matches, and undoing that. competitions/renaming.py decides whether it may."""

from companion.actions import elevens
from companion.games.values import with_item
from companion.matches.log import Count, Rename
from companion.matches.names import fold_name
from companion.matches.part import once_had
from companion.matches.summary import Summary
from companion.store import Store
from companion.store.renames import Renaming


def rename(store: Store, renaming: Renaming) -> None:
    store.renames.add(renaming)
    for match_id in _matches_of(store, renaming.old):
        rename_in(store, match_id, renaming)
    forget_name(store, renaming.old, renaming.new)


def undo(store: Store, renaming: Renaming) -> None:
    store.renames.remove(renaming)
    for match_id in _matches_of(store, renaming.new):
        undo_in(store, match_id, renaming)
    forget_name(store, renaming.new, renaming.old)


def _matches_of(store: Store, name: str) -> list[str]:
    """Return the ids of a player's matches, including deleted ones."""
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
    elif made or not renaming.merged or once_had(store.matches.log(match_id), renaming.old):
        old = made.old if isinstance(made, Rename) else renaming.old
        _respell(store, store.matches.summary(match_id), renaming.new, old)


def _respell(store: Store, summary: Summary, old: str, new: str, idempotency_key: str | None = None) -> bool:
    """Rename a player in one match. Return False if `old` is not in it, or `new` is the opponent."""
    if fold_name(old) not in summary.folded_names:
        return False
    seat = summary.seat_of(old)
    if fold_name(new) == summary.folded_names[1 - seat]:
        return False
    renamed = summary.renamed(with_item(summary.players, seat, new))
    store.matches.append(summary.id, Rename(summary.players[seat], new), idempotency_key, renamed)
    return True


def forget_name(store: Store, old: str, new: str) -> None:
    """Hand the old name's last eleven on to the new name, once the old one is in no match."""
    if fold_name(old) == fold_name(new) or not store.summaries.player(old):
        elevens.hand_on(store, old, new)


def follow(store: Store, summary: Summary, renaming: Renaming) -> bool:
    if store.matches.has_key(summary.id, renaming.id):
        return False
    return _respell(store, summary, renaming.old, renaming.new, renaming.id)
