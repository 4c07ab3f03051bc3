"""Names in an import. A shared match carries its own, and this book's merges apply to what comes in.

Nothing else is inferred: the report says which two names may be one player, and the players decide.
"""

from collections.abc import Iterable, Iterator, Sequence

from companion.competitions.renaming import known_as
from companion.matches.names import UNNAMED, fold_name
from companion.store import Store
from companion.store.renames import Renaming


def own_merges(store: Store) -> list[Renaming]:
    """Return this book's player merges whose old name is now unused, each with the present name as `new`."""
    merges = [each._replace(new=latest) for each, latest in with_latest_names(store.renames.all())]
    return [
        each for each in merges if each.merged and each.old not in UNNAMED and not known_as(store, each.old)
    ]


def with_latest_names(renamings: Sequence[Renaming]) -> Iterator[tuple[Renaming, str]]:
    """Yield each renaming, latest first, with the name that it and later renamings have led to."""
    latest: dict[str, str] = {}
    for renaming in reversed(renamings):
        latest[fold_name(renaming.old)] = latest.get(fold_name(renaming.new), renaming.new)
        yield renaming, latest[fold_name(renaming.old)]


def may_be_one(
    store: Store, renamed: Iterable[tuple[str, str]], touched: set[str]
) -> Iterator[tuple[str, str]]:
    """Yield each old and new name that are two players here, if either is among the `touched` names."""
    for old, new in renamed:
        folded = {fold_name(old), fold_name(new)}
        if len(folded) == 2 and folded & touched and old not in UNNAMED:
            one = store.summaries.player(old)
            if one and (other := known_as(store, new)) and not store.renames.have_met(one, other):
                yield one, other
