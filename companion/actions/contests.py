"""A contest's name and length, which its first match holds."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from msgspec import UNSET
from msgspec.structs import replace

from companion import limits
from companion.actions.submission import Submission
from companion.book.contest import Contest
from companion.games.values import Plain
from companion.games.words import whole_number
from companion.matches.contest_place import ContestPlace
from companion.matches.log import Edit
from companion.matches.names import read_name
from companion.store import Store
from companion.store.matches import Broken, Missing, Sender


def load(store: Store, contest_id: str) -> Contest:
    if contest := store.summaries.contest(contest_id):
        return contest
    raise Missing


def terms(contest: Contest) -> Plain:
    """Return a contest's name and agreed number of matches, as the fields of its form."""
    return {"name": contest.name, "agreed": str(contest.agreed)}


def amend(store: Store, sent: Submission, contest_id: str, name: str, agreed: str) -> None:
    with store.database.writing():
        contest = load(store, contest_id)
        why = f"{contest.title} has changed since this page was opened, and has {contest.agreed} matches."
        wanted = {"name": read_name(name), "agreed": agreed.strip()}
        edits = sent.edits(terms(contest), wanted, f"{why} Save again to change it to this.")
        least, most = max(2, len(contest.results)) if "agreed" in edits else 2, limits.MATCHES_IN_CONTEST
        new = terms(contest) | edits
        _put(
            store,
            contest,
            new["name"],
            whole_number(new["agreed"], "The number of matches", most, least),
            sent.device,
        )


def _put(store: Store, contest: Contest, name: str, agreed: int, device: str | None = None) -> None:
    if (name, agreed) != (contest.name, contest.agreed):
        first = store.matches.get(contest.matches[0].id)
        place = first.setup.contest and replace(first.setup.contest, name=name or UNSET, matches=agreed)
        store.matches.change(
            first.id, lambda _: Edit(0, setup=replace(first.setup, contest=place)), Sender(device)
        )


@contextmanager
def keeping_terms(store: Store, place: ContestPlace | None, if_amended: bool = False) -> Iterator[None]:
    """Keep a contest's name and length while the block adds or removes a match, perhaps its first."""
    before = place and store.summaries.contest(place.id)
    yield
    after = before and store.summaries.contest(before.id)
    if before and after and terms(before) != terms(after) and (not if_amended or _was_amended(store, before)):
        with suppress(Broken):
            _put(store, after, before.name, before.agreed)


def _was_amended(store: Store, contest: Contest) -> bool:
    """Tell whether the contest's name or length was edited in its first match, not just copied there."""
    places = (setup.contest for setup in store.matches.log(contest.matches[0].id).earlier)
    return any(
        place and (place.name or "", place.matches) != (contest.name, contest.agreed) for place in places
    )
