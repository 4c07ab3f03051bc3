"""Derived rows that let a list cost the same however many matches there are."""

from collections.abc import Iterable, Iterator

from msgspec import json

from companion.book.contest import Contest
from companion.matches.names import fold_name
from companion.matches.summary import Summary
from companion.store import record_book
from companion.store.database import BOOK, Database

_TABLES = ("summaries", "sides", "waiting_contests", *record_book.TABLES)
_AT_A_TIME = 500
_read = json.Decoder(Summary).decode


class Summaries:
    def __init__(self, database: Database, book: record_book.RecordBook) -> None:
        self._db, self._book = database, book

    def put(self, summary: Summary) -> None:
        """In plain SQL, since the table API is several times slower and an import makes thousands."""
        self.remove(summary.id)
        about = (summary.id, summary.game, summary.started.timestamp())
        self._db.run(
            "insert into summaries (match, game, started, status, contest, summary) "
            "values (?, ?, ?, ?, ?, ?)",
            *(*about, summary.status, summary.contest and summary.contest.id, json.encode(summary).decode()),
        )
        for seat, (key, name) in enumerate(zip(summary.folded_names, summary.players, strict=True)):
            if summary.counted or not self._merged_away(key, summary):
                self._db.run(
                    "insert or ignore into sides (match, game, started, player, name, day, result) "
                    "values (?, ?, ?, ?, ?, ?, ?)",
                    *(*about, key, name, summary.started.date().isoformat()),
                    summary.result_for(seat) if summary.in_record_book else None,
                )
        self._book.enter(summary)
        if summary.contest:
            self._note_contest(summary.contest.id)

    def _merged_away(self, key: str, summary: Summary) -> bool:
        """A match between two players who have since become one must not bring the lost name back."""
        sql = "select old from renames where merged and at >= ?"
        return any(fold_name(row[0]) == key for row in self._db.run(sql, summary.started.timestamp()))

    def remove(self, match_id: str) -> None:
        for (contest_id,) in self._db.run("select contest from summaries where match = ?", match_id):
            self._book.strike(match_id)
            for table in ("summaries", "sides"):
                self._db.run(f"delete from {table} where match = ?", match_id)
            if contest_id:
                self._note_contest(contest_id)
        self._db.touched(BOOK)

    def _note_contest(self, contest_id: str) -> None:
        self._db.run("delete from waiting_contests where id = ?", contest_id)
        if (contest := self.contest(contest_id)) and contest.waiting:
            latest = contest.matches[-1].started.timestamp()
            self._db.table("waiting_contests").insert({"id": contest_id, "started": latest})

    def clear(self) -> None:
        with self._db.writing():
            for table in _TABLES:
                self._db.table(table).delete_where()

    def newest(
        self, *, game: str = "", player: str = "", status: str = "", limit: int = -1, skip: int = 0
    ) -> list[Summary]:
        return [_read(row) for row in self._newest("summary", game, player, status, limit, skip)]

    def each(
        self, *, game: str = "", player: str = "", status: str = "", feats: bool = True
    ) -> Iterator[Summary]:
        """Newest first, with only a few in memory at a time."""
        ids = self._newest("found.match", game, player, status)
        for first in range(0, len(ids), _AT_A_TIME):
            some = ids[first : first + _AT_A_TIME]
            yield from filter(None, map(self.of(some, feats).get, some))

    def _newest(
        self, column: str, game: str, player: str, status: str, limit: int = -1, skip: int = 0
    ) -> list[str]:
        source = "sides found join summaries using (match)" if player else "summaries found"
        wanted = {"player": fold_name(player), "found.game": game, "status": status}
        wanted = {name: value for name, value in wanted.items() if value}
        where = " and ".join(f"{name} = ?" for name in wanted) or "true"
        order = "found.started desc, found.rowid desc"
        sql = f"select {column} from {source} where {where} order by {order} limit ? offset ?"
        return [row[0] for row in self._db.run(sql, *wanted.values(), limit, skip)]

    def of(self, match_ids: Iterable[str], feats: bool = True) -> dict[str, Summary]:
        """Those that are here and not deleted, newest first. Feats are most of the cost of reading them."""
        wanted = "summary" if feats else "json_remove(summary, '$.feats')"
        rows = self._db.run(
            f"select match, {wanted} from summaries where match in (select value from json_each(?)) "
            "order by started desc, rowid desc",
            json.encode(list(match_ids)).decode(),
        )
        return {match_id: _read(summary) for match_id, summary in rows}

    def status(self, match_id: str) -> str | None:
        rows = self._db.run("select status from summaries where match = ?", match_id)
        return rows[0][0] if rows else None

    def contest(self, contest_id: str) -> Contest | None:
        rows = self._db.run(
            "select summary from summaries where contest = ? "
            "order by json_extract(summary, '$.contest.number'), started",
            contest_id,
        )
        return Contest([_read(row[0]) for row in rows]) if rows else None

    def waiting_contests(self, limit: int) -> list[Contest]:
        """Those that are between matches, latest first."""
        rows = self._db.run(
            "select id from waiting_contests order by started desc, rowid desc limit ?", limit
        )
        return [contest for row in rows if (contest := self.contest(row[0]))]

    def players(self) -> list[str]:
        """Each player's name as last typed. It hops along the index rather than read every match."""
        rows = self._db.run("""
            with recursive players(key) as (
                select min(player) from sides
                union all
                select (select min(player) from sides where player > key) from players where key is not null
            )
            select (select name from sides where player = key order by started desc, rowid desc limit 1)
            from players where key is not null""")
        return sorted((row[0] for row in rows), key=str.casefold)

    def player(self, name: str) -> str | None:
        """The name, as last typed, of the player that this one stands for."""
        sql = "select name from sides where player = ? order by started desc, rowid desc limit 1"
        return next((row[0] for row in self._db.run(sql, fold_name(name))), None)
