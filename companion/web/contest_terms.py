"""A contest's name and length are held by its first match, and must outlive a change of which that is."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from msgspec import UNSET
from msgspec.structs import replace

from companion.matches.log import Edit
from companion.store.matches import Broken
from companion.web.request import load, store


@contextmanager
def contest_kept(match_id: str) -> Iterator[None]:
    """For deleting that match, or bringing it back."""
    with store().database.writing():
        place = store().matches.summary(match_id).contest
        before = place and store().summaries.contest(place.id)
        yield
        after = place and store().summaries.contest(place.id)
        if not (before and after) or (before.name, before.agreed) == (after.name, after.agreed):
            return
        with suppress(Broken):
            first = load(after.matches[0].id)
            assert first.setup.contest
            kept = replace(first.setup.contest, name=before.name or UNSET, matches=before.agreed)
            store().matches.append(first.id, Edit(0, setup=replace(first.setup, contest=kept)))
