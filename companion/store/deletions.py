"""What other books need to know of each match and competition that has ever been deleted."""

from typing import Literal

from msgspec import convert, structs

from companion.matches.deletion import Deletion
from companion.store.database import Database


class Deletions:
    """Stores deletions, even of what this book never held, so that an old file cannot add that back."""

    def __init__(self, database: Database, kind: Literal["match", "competition"]) -> None:
        self._db, self._kind = database, kind

    def get(self, id: str) -> Deletion:
        rows = self._db.rows_where("deletions", "kind = ? and id = ?", self._kind, id)
        return convert(rows[0], Deletion) if rows else Deletion()

    def all(self) -> dict[str, Deletion]:
        rows = self._db.rows_where("deletions", "kind = ?", self._kind, order_by="id")
        return {row["id"]: convert(row, Deletion) for row in rows}

    def put(self, id: str, deletion: Deletion) -> None:
        if deletion != self.get(id):
            row = {"kind": self._kind, "id": id, **structs.asdict(deletion)}
            self._db.table("deletions").insert(row, replace=True)

    def merge(self, id: str, theirs: Deletion) -> None:
        self.put(id, self.get(id).merged(theirs))
