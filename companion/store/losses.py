"""What restoring a backup would undo."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from companion.store import Store
from companion.store.files import Damaged
from companion.store.restoring import migrated_copy

_LATEST_CHANGE = "select revision, at from changes where match = ? order by revision desc limit 1"
_COMPETITIONS = """
    select id, json_extract(terms, '$.name') as name,
        (select group_concat(id) from competition_steps where competition = competitions.id) as steps
    from competitions where deleted is null"""


class Losses(NamedTuple):
    # Ids of matches, newest first.
    gone: list[str]
    set_back: list[str]
    brought_back: list[str]
    competitions: list[str]  # the names of those that go, or are set back
    house_rules: bool


def losses(store: Store, backup: Path) -> Losses | None:
    """Return what restoring `backup` would undo; None if our database is unreadable. Refuse a bad backup."""
    with migrated_copy(store.database.folder, backup) as copy, closing(Store(copy.parent)) as restored:
        try:
            return _between(store, restored)
        except Damaged:
            return None


def _between(ours: Store, restored: Store) -> Losses:
    now, then = (dict.fromkeys(store.summaries.ids()) for store in (ours, restored))
    unchanged = restored.database.query(_COMPETITIONS)
    return Losses(
        gone=[match for match in now if match not in then],
        set_back=[match for match in now if match in then and _differs(match, ours, restored)],
        brought_back=[match for match in then if match not in now],
        competitions=[row["name"] for row in ours.database.query(_COMPETITIONS) if row not in unchanged],
        house_rules=ours.settings.all_figures() != restored.settings.all_figures(),
    )


def _differs(match_id: str, ours: Store, restored: Store) -> bool:
    try:
        now, then = (store.database.query(_LATEST_CHANGE, match_id) for store in (ours, restored))
    except Damaged:  # what cannot be read is lost already
        return False
    return now != then
