"""Deleting a match or a competition, in the form that travels between books.

Deleted is one more part under the ancestry rule: the later state wins. A deletion gives way only to play
that the deleting book never had, so it carries fingerprints of what was deleted, and nothing readable.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct


class Deletion(Struct, frozen=True, omit_defaults=True):
    # How often it has been deleted or brought back, so more is later. One that is deleted with an even
    # count was deleted before deletions travelled, and that stays in its own book.
    times: Annotated[int, Meta(ge=0, le=10**9)] = 0
    fingerprints: str = ""  # with spaces between

    @property
    def is_deleted(self) -> bool:
        return self.times % 2 == 1

    def deleted(self, fingerprints: Iterable[str]) -> "Deletion":
        return Deletion(self.times | 1, " ".join(sorted({*self.fingerprints.split(), *fingerprints})))

    def brought_back(self) -> "Deletion":
        return Deletion(self.times + self.is_deleted)

    def reverses(self, other: "Deletion") -> bool:
        return self.times > other.times and self.is_deleted != other.is_deleted

    def merged(self, other: "Deletion") -> "Deletion":
        """Return the later of two states. If it is a deletion, it has the fingerprints of both."""
        earlier, later = sorted((self, other), key=lambda deletion: deletion.times)
        return later.deleted(earlier.fingerprints.split()) if later.is_deleted else later

    def has_any(self, fingerprints: set[str]) -> bool:
        return not fingerprints.isdisjoint(self.fingerprints.split())

    def has_all(self, fingerprints: set[str]) -> bool:
        return fingerprints.issubset(self.fingerprints.split())
