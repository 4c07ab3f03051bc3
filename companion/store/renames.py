"""The renames and merges that stand."""

from typing import NamedTuple

from companion.matches.names import fold_name
from companion.store.database import BOOK, Database
from companion.store.summaries import Summaries


class Renaming(NamedTuple):
    id: str  # also the idempotency key of the change that it makes in each match
    old: str
    new: str
    merged: bool
    at: float


class Renames:
    def __init__(self, database: Database, summaries: Summaries) -> None:
        self._db, self._summaries = database, summaries

    def add(self, renaming: Renaming) -> None:
        self._db.table("renames").insert(renaming._asdict())
        self._db.touched(BOOK)

    def remove(self, renaming: Renaming) -> None:
        self._db.table("renames").delete(renaming.id)

    def all(self) -> list[Renaming]:
        """Return every renaming, in the order they were made."""
        rows = self._db.query("select * from renames order by rowid")
        return [Renaming(**row)._replace(merged=bool(row["merged"])) for row in rows]

    def into(self, name: str) -> list[Renaming]:
        """Return the renamings to this name that can be undone, latest first: any merge, or the last one."""
        made = [each for each in reversed(self.all()) if fold_name(each.new) == fold_name(name)]
        return made[:1] + [each for each in made[1:] if each.merged]

    def now_called(self, name: str) -> str | None:
        """Return the present name of the player who has this name, or once had it."""
        for renaming in self.all() if not self._summaries.player(name) else ():
            if fold_name(renaming.old) == fold_name(name):
                name = renaming.new
        return self._summaries.player(name)

    def have_met(self, one: str, other: str) -> bool:
        both = (fold_name(one), fold_name(other))
        sql = (
            "select 1 from sides one join sides other using (match) where one.player = ? and other.player = ?"
        )
        return both[0] != both[1] and bool(self._db.query(f"{sql} limit 1", *both))
