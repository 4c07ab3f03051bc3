"""What the pocket edition knows to be in a file too, having exported it or imported it."""

import zlib
from collections.abc import Container, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec import Struct, json

from companion.games.values import Plain
from companion.store.database import Database
from companion.store.settings import Settings

MOST_HANDED_OVER = 50  # that are remembered
_NOTHING = {"rows": [], "rest": 0}
# Changes are only ever added, so the row of a match's latest one says how far a copy must go.
_LATEST = """
    select changes.rowid as row, changes.match, changes.at, changes.revision, summaries.status
    from summaries cross join changes on changes.rowid = (
        select rowid from changes where match = summaries.match order by revision desc limit 1
    )"""


class Contents(Struct):
    """What an exported file holds: matches last changed in rows `first` to `last`, and perhaps the rest."""

    first: int
    last: int
    rest: int | None = None


class Unsent(NamedTuple):
    exported: datetime | None  # the whole book, last
    matches: int
    since: datetime | None  # when the one that has waited longest last changed
    rest: bool  # the competitions or house rules


class ExportTracker:
    def __init__(self, database: Database, settings: Settings, is_kept: bool) -> None:
        self._db, self._settings, self._is_kept = database, settings, is_kept

    def of_book(self) -> Contents:
        (found,) = self._db.query("select coalesce(max(rowid), 0) as row from changes")
        return Contents(0, found["row"], self._rest())

    def of_match(self, match_id: str) -> Contents:
        (found,) = self._db.query("select max(rowid) as row from changes where match = ?", match_id)
        return Contents(found["row"], found["row"])

    def _rest(self) -> int:
        """Return a checksum of the house rules and the count of competitions and steps, or 0 with none."""
        (found,) = self._db.query(
            "select (select count(*) from competitions) + (select count(*) from competition_steps) as steps"
        )
        figures = self._settings.all_figures()
        return zlib.crc32(json.encode([found, figures])) if found["steps"] or figures else 0

    def note(
        self, contents: Contents, exported: datetime | None = None, but_for: Container[str] = ()
    ) -> None:
        with self._db.writing():
            noted = self._settings.get("copied", _NOTHING)
            known = set(noted["rows"])
            latest = (found["row"] for found in self._db.query(_LATEST) if found["match"] not in but_for)
            rows = [row for row in latest if row in known or contents.first <= row <= contents.last]
            rest = noted["rest"] if contents.rest is None else contents.rest
            self._settings.put("copied", {"rows": rows, "rest": rest})
            if exported:
                self._settings.put("exported", {"at": exported})

    def hand_over(self, row: int) -> None:
        """Mark the match whose latest change is in `row` as sent to another phone, until it changes."""
        self._settings.put("handed over", [*self._settings.get("handed over", [])[-MOST_HANDED_OVER:], row])

    def handed_over(self) -> set[str]:
        """The ids of the matches that were sent to another phone, and have not changed here since."""
        if not (self._is_kept and (rows := self._settings.get("handed over"))):
            return set()
        sql = """select match from changes sent where rowid in (select value from json_each(?))
            and revision = (select max(revision) from changes where match = sent.match)"""
        return {found["match"] for found in self._db.query(sql, json.encode(rows).decode())}

    @contextmanager
    def importing(self) -> Iterator[None]:
        """Wrap an import, and note what it brings as being in a file, except matches with unsent changes."""
        if not self._is_kept:
            yield
            return
        before, had_unsent_rest = self.of_book(), self.unsent().rest
        unsent = {found["match"] for found in self._unsent("match")}
        yield
        after = self.of_book()
        self.note(
            Contents(before.last + 1, after.last, None if had_unsent_rest else after.rest), but_for=unsent
        )

    def unsent(self) -> Unsent:
        (found,) = self._unsent("count(*) as matches, min(at) as since")
        exported, covered = self._last_export()
        since = datetime.fromtimestamp(found["since"], UTC) if found["matches"] else None
        rest = not covered and self._rest() != self._settings.get("copied", _NOTHING)["rest"]
        return Unsent(exported, found["matches"], since, rest)

    def _last_export(self) -> tuple[datetime | None, float]:
        """Return the last export's time and, if it is an old one that noted no rows, how far it covers."""
        export = self._settings.get("exported", {})
        exported = datetime.fromisoformat(export["at"]) if export else None
        return exported, exported.timestamp() + 1 if exported and "matches" in export else 0

    def _unsent(self, columns: str) -> list[Plain]:
        return self._db.query(
            f"select {columns} from ({_LATEST}) where (revision or status != 'playing') and at > ? "
            "and row not in (select value from json_each(?))",
            *(self._last_export()[1], json.encode(self._settings.get("copied", _NOTHING)["rows"]).decode()),
        )
