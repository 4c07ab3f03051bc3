"""Derived rows that let a list cost the same however many matches there are."""

from msgspec import json

from companion.contest import Contest
from companion.setup import player_key
from companion.store.database import Database
from companion.summary import Summary

_read = json.Decoder(Summary).decode


class Summaries:
    def __init__(self, database: Database) -> None:
        self._db = database

    def put(self, summary: Summary) -> None:
        self.remove(summary.id)
        match, game, started = summary.id, summary.game, summary.started.timestamp()
        self._db.run(
            "insert into summaries values (?, ?, ?, ?, ?, ?)",
            *(match, game, started, summary.status, summary.contest and summary.contest.id),
            json.encode(summary).decode(),
        )
        for name in summary.players:
            self._db.run(
                "insert into sides values (?, ?, ?, ?, ?)", match, player_key(name), name, game, started
            )

    def remove(self, match_id: str) -> None:
        self._db.run("delete from summaries where match = ?", match_id)
        self._db.run("delete from sides where match = ?", match_id)

    def clear(self) -> None:
        self._db.run("delete from summaries")
        self._db.run("delete from sides")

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
