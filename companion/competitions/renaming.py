"""Renaming a player in every competition and match, which merges two players if the new name is taken."""

import time

from companion.actions import players
from companion.competitions.storage import Competitions
from companion.errors import Refusal
from companion.matches.names import fold_name
from companion.store import Store
from companion.store.matches import new_id
from companion.store.renames import Renaming


def known_as(store: Store, name: str) -> str | None:
    """Return this name as the book spells it, if a match's player or a competition's entrant has it."""
    return store.summaries.player(name) or Competitions(store).entrant(name)


def merges_into(store: Store, old: str, new: str) -> str | None:
    """Return the other player who is already called `new`, if any. Refuse if the two cannot be merged."""
    other = known_as(store, new) if fold_name(old) != fold_name(new) else None
    if other and store.renames.have_met(old, other):
        raise Refusal(f"{old} and {other} have played each other, so they cannot be one player.")
    if other and (roster := Competitions(store).with_both(old, other)):
        why = f"{old} and {other} are both in {roster.title}, so they cannot be one player."
        raise Refusal(why, "Strike one of them out first.")
    return other


def rename(store: Store, old: str, new: str) -> Renaming:
    with store.database.writing():
        other = merges_into(store, old, new)
        renaming = Renaming(new_id(), old, other or new, bool(other), time.time())
        Competitions(store).rename(old, renaming.new, renaming.id)
        players.rename(store, renaming)
    return renaming


def undo(store: Store, name: str, renaming_id: str) -> Renaming | None:
    """Undo a renaming in every match, except that matches begun since a merge keep their names."""
    with store.database.writing():
        if not (renaming := {each.id: each for each in store.renames.into(name)}.get(renaming_id)):
            return None
        all_go_back = not renaming.merged and fold_name(renaming.old) != fold_name(renaming.new)
        if all_go_back and store.summaries.player(renaming.old):
            raise Refusal(f"There is another player called {renaming.old} now.", "Rename them first.")
        Competitions(store).undo_rename(renaming.id)
        if all_go_back:
            Competitions(store).rename(renaming.new, renaming.old, f"{renaming.id}-back")
        players.undo(store, renaming)
    return renaming
