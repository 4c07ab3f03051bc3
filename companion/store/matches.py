"""Each match's log of changes."""

import secrets
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec import DecodeError, json

from companion import limits
from companion.errors import Refusal
from companion.matches.agreement import Setup
from companion.matches.log import Change, Inherit, Log, Rename, Start
from companion.matches.match import Match, RefusedEntry, replay
from companion.matches.summary import Summary, summarise, summarise_broken
from companion.store.database import Database
from companion.store.deletions import Deletions
from companion.store.summaries import Summaries

ENTRIES_KEPT_REPLAYED = 20_000  # over all matches; about 20 MB
_read_start = json.Decoder(Start).decode
_read_change = json.Decoder(Change).decode
_LOST_START = Start(Setup("", ("Player 1", "Player 2"), {}, datetime.fromtimestamp(0, UTC)))


class Missing(Exception):
    """The error for a match, contest or competition that does not exist or is deleted."""


class Broken(Exception):
    """A stored match that no longer replays. What can be read of it is in `log`."""

    def __init__(self, match_id: str, log: Log, reason: str) -> None:
        super().__init__(reason)
        self.match_id, self.log = match_id, log


class Conflict(Exception):
    """Another device changed the match since the revision that this one showed."""

    def __init__(self, match: Match, seen: int) -> None:
        self.match, self.seen = match, seen


class Sender(NamedTuple):
    device: str | None = None  # None is a device of its own
    idempotency_key: str | None = None
    seen: int | None = None


class NewMatch(NamedTuple):
    """A match ready to store."""

    start: str
    summary: Summary

    @classmethod
    def of(cls, match: Match) -> "NewMatch":
        return cls(json.encode(match.log.as_start()).decode(), summarise(match))


def new_id() -> str:
    return secrets.token_hex(5)


class Matches:
    def __init__(self, database: Database, summaries: Summaries) -> None:
        self._db, self._summaries = database, summaries
        self.deletions = Deletions(database, "match")
        # Matches in use stay replayed, each with the time of its latest change, least recent first.
        self._replayed: dict[str, tuple[Match, float]] = {}
        self._replayed_lock = threading.Lock()

    def get(self, match_id: str) -> Match:
        known, stamp = self._replayed.get(match_id, (None, 0))
        rows = self._db.query(
            "select revision, at from changes where match = ?1 "
            "and not exists (select 1 from deleted where match = ?1) order by revision desc limit 1",
            match_id,
        )
        if not rows:
            raise Missing
        revision, at = rows[0]["revision"], rows[0]["at"]
        if known and (revision, at) == (known.revision, stamp):  # the stamp tells a restored backup apart
            return known
        match = self.read(match_id, revision)
        self._keep(match, at)
        return match

    def read(self, match_id: str, revision: int = limits.CHANGES_TO_MATCH * 2) -> Match:
        """Replay a match from its first change up to a revision, even if the match is deleted."""
        log, whole = self._log(match_id, revision)
        if not whole:
            raise Broken(match_id, log, "Part of its log cannot be read.")
        try:
            return replay(match_id, log)
        except Refusal as why:
            raise Broken(
                match_id, log, f"Entry {why.number}: {why}" if isinstance(why, RefusedEntry) else str(why)
            ) from None

    def changes(self, match_id: str, revision: int) -> tuple[Start, list[Change]]:
        """Return a match's start, and its later changes up to a revision."""
        start, *rest = self._changes(match_id, revision)
        return _read_start(start), [*map(_read_change, rest)]

    def _changes(self, match_id: str, revision: int) -> list[str]:
        sql = "select change from changes where match = ? and revision <= ? order by revision"
        return [row["change"] for row in self._db.query(sql, match_id, revision)]

    def log(self, match_id: str) -> Log:
        """Return as much of a match's log as can be read, whether or not it replays."""
        return self._log(match_id, limits.CHANGES_TO_MATCH * 2)[0]

    def _log(self, match_id: str, revision: int) -> tuple[Log, bool]:
        if not (rows := self._changes(match_id, revision)):
            raise Missing
        log = Log.begin(_LOST_START)
        try:
            log = Log.begin(_read_start(rows[0]))
            return log.after(map(_read_change, rows[1:])), True
        except (DecodeError, Refusal):
            for row in rows[1:]:
                try:
                    log = log.after([_read_change(row)])
                except (DecodeError, Refusal):
                    continue
            return log, False

    def _keep(self, match: Match, stamp: float) -> None:
        with self._replayed_lock:
            is_new = self._replayed.pop(match.id, None) is None
            while (
                is_new
                and sum(50 + len(m.entries) for m, _ in self._replayed.values()) > ENTRIES_KEPT_REPLAYED
            ):
                del self._replayed[next(iter(self._replayed))]
            self._replayed[match.id] = (match, stamp)

    def exists(self, match_id: str) -> bool:
        return bool(self._db.query("select 1 from changes where match = ? and revision = 0", match_id))

    def ids(self) -> list[str]:
        """Return the ids of all matches that are not deleted, in the order they were added."""
        sql = "select match from changes where revision = 0 and match not in (select match from deleted)"
        # The plus keeps it to the index, so that it outlives damage to a page of the table.
        return [row["match"] for row in self._db.query(f"{sql} order by +rowid")]

    def ids_from(self, prefix: str, limit: int) -> list[str]:
        """Return the match ids that begin with `prefix`, including those of deleted matches."""
        sql = "select match from changes where match between ?1 and ?1 || '~' and revision = 0 limit ?2"
        return [row["match"] for row in self._db.query(sql, prefix, limit)]

    def add(self, new: NewMatch) -> bool:
        """Store a new match. Return False if its id is taken, which makes adding twice harmless."""
        with self._db.writing():
            if self.exists(new.summary.id):
                return False
            self._insert(new.summary.id, 0, new.start, Sender())
            self._summaries.put(new.summary)
        return True

    def change(self, match_id: str, make: Callable[[Match], Change], sender: Sender) -> Match:
        """Save a change if the match still replays with it. It is on the disk when this returns."""
        with self._db.writing():
            before = self.get(match_id)
            if sender.idempotency_key and self.has_key(match_id, sender.idempotency_key):
                return before
            if sender.seen is not None and sender.seen != before.revision:
                missed = self.changes_since(match_id, sender.seen, sender.device)
                moved_on = any(not isinstance(change, Rename | Inherit) for change in missed)
                if moved_on or sender.seen > before.revision:
                    raise Conflict(before, sender.seen)
            if before.revision >= limits.CHANGES_TO_MATCH:
                raise Refusal(f"A match takes at most {limits.CHANGES_TO_MATCH:,} changes.")
            change = make(before)
            match = before.after(change)
            stamp = self._insert(match_id, match.revision, json.encode(change).decode(), sender)
            if match.setup is not before.setup or {match.status, before.status} != {"playing"}:
                self._summaries.put(summarise(match))
        self._keep(match, stamp)
        return match

    def has_key(self, match_id: str, key: str) -> bool:
        return bool(self._db.query("select 1 from changes where match = ? and key = ?", match_id, key))

    def change_with_key(self, match_id: str, key: str) -> Change | None:
        rows = self._db.query("select change from changes where match = ? and key = ?", match_id, key)
        return _read_change(rows[0]["change"]) if rows else None

    def changes_since(self, match_id: str, revision: int, but_from: str | None) -> list[Change]:
        rows = self._db.rows_where(
            "changes", "match = ? and revision > ?", match_id, revision, order_by="revision"
        )
        return [_read_change(row["change"]) for row in rows if not but_from or row["device"] != but_from]

    def _insert(self, match_id: str, revision: int, change: str, sender: Sender) -> float:
        stamp = time.time()
        sql = "insert into changes (match, revision, change, key, device, at) values (?, ?, ?, ?, ?, ?)"
        self._db.run(sql, match_id, revision, change, sender.idempotency_key, sender.device, stamp)
        self._db.touched(match_id, sender.idempotency_key)
        return stamp

    def append(
        self, match_id: str, change: Change, key: str | None = None, summary: Summary | None = None
    ) -> None:
        """Save a change unchecked, even to a deleted match. Passing the new `summary` spares a replay."""
        with self._db.writing():
            (row,) = self._db.query("select max(revision) + 1 as next from changes where match = ?", match_id)
            self._insert(match_id, row["next"], json.encode(change).decode(), Sender(idempotency_key=key))
            if not self.is_deleted(match_id):
                self._summaries.put(summary or self._summarise(match_id))

    def delete(self, match_id: str, fingerprints: Iterable[str] = ()) -> None:
        """Mark a match as deleted. The fingerprints tell other books which versions of it that covers."""
        with self._db.writing():
            if not self.exists(match_id):
                raise Missing
            if self.is_deleted(match_id):
                return
            self._db.table("deleted").insert({"match": match_id, "at": time.time()})
            self.deletions.put(match_id, self.deletions.get(match_id).deleted(new_id(), fingerprints))
            self._db.touched(match_id)
            self._summaries.remove(match_id)

    def undelete(self, match_id: str) -> bool:
        """Bring a deleted match back. Return False if it was not deleted."""
        with self._db.writing():
            if not self.is_deleted(match_id):
                return False
            self._db.table("deleted").delete(match_id)
            self.deletions.put(match_id, self.deletions.get(match_id).brought_back())
            self._db.touched(match_id)
            self._summaries.put(self._summarise(match_id))
        return True

    def is_deleted(self, match_id: str) -> bool:
        return bool(self._db.query("select 1 from deleted where match = ?", match_id))

    def deleted(self, limit: int = -1, skip: int = 0) -> Iterator[Summary]:
        """Return the summaries of deleted matches, most recently deleted first."""
        rows = self._db.rows_where("deleted", order_by="at desc, rowid desc", limit=limit, offset=skip)
        return (self._summarise(row["match"]) for row in rows)

    def summarise_all(self) -> None:
        with self._db.writing():
            self._summaries.clear()
            for match_id in self.ids():
                self._summaries.put(self._summarise(match_id))

    def summary(self, match_id: str) -> Summary:
        """Return a match's summary, even if the match is deleted."""
        return self._summaries.of([match_id]).get(match_id) or self._summarise(match_id)

    def _summarise(self, match_id: str) -> Summary:
        try:
            return summarise(self.read(match_id))
        except Broken as broken:
            return summarise_broken(match_id, broken.log)
