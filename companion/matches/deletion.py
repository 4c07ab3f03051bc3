"""Deleting a match or a competition, in the form that travels between books.

Each deletion has an id, and bringing something back undoes only the deletions that its book knows of. A
deletion gives way to play that its book never had, so it has fingerprints of that play, and nothing readable.
"""

from collections.abc import Iterable

from msgspec import Struct


class Deletion(Struct, frozen=True, omit_defaults=True):
    """Each field is a set, written with spaces between. What database 3 or earlier deleted has no ids."""

    made: str = ""  # the ids of its deletions, in any book
    undone: str = ""
    fingerprints: str = ""

    @property
    def is_deleted(self) -> bool:
        return bool(set(self.made.split()) - set(self.undone.split()))

    def deleted(self, new_id: str, fingerprints: Iterable[str]) -> "Deletion":
        """Return this with the fingerprints added, and with a deletion under `new_id` unless one stands."""
        return self.merged(Deletion("" if self.is_deleted else new_id, "", " ".join(fingerprints)))

    def brought_back(self) -> "Deletion":
        return Deletion(self.made, self.made)

    def merged(self, other: "Deletion") -> "Deletion":
        """Return all that two books know. The fingerprints are kept only while it is deleted."""
        ids = _union(self.made, other.made), _union(self.undone, other.undone)
        return Deletion(*ids, _union(self.fingerprints, other.fingerprints) * Deletion(*ids).is_deleted)

    def reverses(self, other: "Deletion") -> bool:
        return self.merged(other).is_deleted != other.is_deleted

    def has_any(self, fingerprints: set[str]) -> bool:
        return not fingerprints.isdisjoint(self.fingerprints.split())

    def has_all(self, fingerprints: set[str]) -> bool:
        return fingerprints.issubset(self.fingerprints.split())


def _union(one: str, other: str) -> str:
    return " ".join(sorted({*one.split(), *other.split()}))
