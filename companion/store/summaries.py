"""Derived rows that let a list cost the same however many matches there are."""

from collections.abc import Iterable

from msgspec import json

from companion.book.contest import Contest
from companion.matches.names import player_key
from companion.matches.summary import Summary
from companion.store.database import BOOK, Database

_TABLES = ("summaries", "sides")
_read = json.Decoder(Summary).decode


class Summaries:
    def __init__(self, database: Database) -> None:
        self._db = database

    def put(self, summary: Summary) -> None:
        self.remove(summary.id)
        about = {"match": summary.id, "game": summary.game, "started": summary.started.timestamp()}
        contest, written = summary.contest and summary.contest.id, json.encode(summary).decode()
        self._db.table("summaries").insert(
            about | {"status": summary.status, "contest": contest, "summary": written}
        )
        self._db.table("sides").insert_all(
            (about | {"player": player_key(name), "name": name} for name in summary.players), ignore=True
        )

    def remove(self, match_id: str) -> None:
        for table in _TABLES:
            self._db.run(f"delete from {table} where match = ?", match_id)
        self._db.touched(BOOK)

    def clear(self) -> None:
        with self._db.writing():
            for table in _TABLES:
                self._db.table(table).delete_where()

    def newest(
        self, *, game: str = "", player: str = "", status: str = "", limit: int = -1, skip: int = 0
    ) -> list[Summary]:
        source = "sides found join summaries using (match)" if player else "summaries found"
        wanted = {"player": player_key(player), "found.game": game, "status": status}
        wanted = {column: value for column, value in wanted.items() if value}
        where = " and ".join(f"{column} = ?" for column in wanted) or "true"
        order = "found.started desc, found.rowid desc"
        sql = f"select summary from {source} where {where} order by {order} limit ? offset ?"
        return [_read(row[0]) for row in self._db.run(sql, *wanted.values(), limit, skip)]

    def of(self, match_ids: Iterable[str]) -> dict[str, Summary]:
        """Those that are here and not deleted."""
        sql = "select match, summary from summaries where match in (select value from json_each(?))"
        rows = self._db.run(sql, json.encode(list(match_ids)).decode())
        return {match_id: _read(summary) for match_id, summary in rows}

    def status(self, match_id: str) -> str | None:
        rows = self._db.run("select status from summaries where match = ?", match_id)
        return rows[0][0] if rows else None

    def contest(self, contest_id: str) -> Contest | None:
        rows = self._db.run(
            "select summary from summaries where contest = ? "
            "order by json_extract(summary, '$.contest.number')",
            contest_id,
        )
        return Contest([_read(row[0]) for row in rows]) if rows else None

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
        return [row[0] for row in rows]
