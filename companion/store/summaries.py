"""Derived rows, so that lists, tables and records replay no match."""

from collections.abc import Iterable, Iterator
from datetime import date

from msgspec import json

from companion.book.contest import Contest
from companion.matches.names import alphabetical, fold_name
from companion.matches.summary import Summary
from companion.store.database import BOOK, Database
from companion.store.record_book import RecordBook
from companion.store.schema import NEWEST

_OF_A_MATCH = ("summaries", "sides", "bests")
_read = json.Decoder(Summary).decode


class Summaries:
    def __init__(self, database: Database, book: RecordBook) -> None:
        self._db, self._book = database, book

    def put(self, summary: Summary) -> None:
        """Store a match's summary. This uses plain SQL, since the table API is too slow for an import."""
        self.remove(summary.id)
        self._db.run(
            "insert into summaries (match, added, game, started, status, contest, summary) "
            "select match, rowid, ?, ?, ?, ?, ? from changes where match = ? and revision = 0",
            *(summary.game, summary.started.timestamp(), summary.status),
            *(summary.contest and summary.contest.id, json.encode(summary).decode(), summary.id),
        )
        for seat, (key, name) in enumerate(zip(summary.folded_names, summary.players, strict=True)):
            if summary.counted or not self._merged_away(key, summary):
                result = summary.result_for(seat) if summary.in_record_book else None
                self._db.run(
                    "insert or ignore into sides (match, game, started, added, player, name, day, result) "
                    "select match, game, started, added, ?, ?, ?, ? from summaries where match = ?",
                    *(key, name, summary.started.date().isoformat(), result, summary.id),
                )
        self._book.enter(summary)
        if summary.contest:
            self._note_contest(summary.contest.id)

    def _merged_away(self, key: str, summary: Summary) -> bool:
        """Tell whether this folded name was merged into another player's after the match began."""
        merges = self._db.rows_where("renames", "merged and at >= ?", summary.started.timestamp())
        return any(fold_name(row["old"]) == key for row in merges)

    def remove(self, match_id: str) -> None:
        for row in self._db.query("select contest from summaries where match = ?", match_id):
            for table in _OF_A_MATCH:
                self._db.run(f"delete from {table} where match = ?", match_id)
            if row["contest"]:
                self._note_contest(row["contest"])
        self._db.touched(BOOK)

    def _note_contest(self, contest_id: str) -> None:
        self._db.run("delete from waiting_contests where id = ?", contest_id)
        if (contest := self.contest(contest_id)) and contest.waiting:
            self._db.run(
                "insert into waiting_contests (id, started, added) "
                "select contest, started, added from summaries where match = ?",
                contest.matches[-1].id,
            )

    def clear(self) -> None:
        with self._db.writing():
            for table in (*_OF_A_MATCH, "waiting_contests"):
                self._db.table(table).delete_where()

    def newest(
        self, *, game: str = "", player: str = "", status: str = "", limit: int = -1, skip: int = 0
    ) -> list[Summary]:
        return list(self._newest(game, player, status, limit=limit, skip=skip))

    def each(
        self, *, game: str = "", player: str = "", status: str = "", feats: bool = True
    ) -> Iterator[Summary]:
        """Yield the summaries that pass these filters, newest first, decoding one at a time."""
        return self._newest(game, player, status, feats)

    def _newest(
        self, game: str, player: str, status: str, feats: bool = True, limit: int = -1, skip: int = 0
    ) -> Iterator[Summary]:
        source = "sides join summaries using (match, game, started, added)" if player else "summaries"
        wanted = {"player": fold_name(player), "game": game, "status": status}
        wanted = {name: value for name, value in wanted.items() if value}
        where = " and ".join(f"{name} = ?" for name in wanted) or "true"
        sql = f"select {_column(feats)} from {source} where {where} order by {NEWEST} limit ? offset ?"
        return (_read(row["summary"]) for row in self._db.query(sql, *wanted.values(), limit, skip))

    def last_friendly(self, game: str) -> Summary | None:
        """Return the summary of the game's newest match that was not a competition's fixture."""
        rows = self._db.query(
            "select summary from summaries where game = ? and status != 'broken' and not exists "
            f"(select 1 from competition_steps where match = summaries.match) order by {NEWEST} limit 1",
            game,
        )
        return _read(rows[0]["summary"]) if rows else None

    def ids(self) -> list[str]:
        return [row["match"] for row in self._db.rows_where("summaries", select="match", order_by=NEWEST)]

    def of(self, match_ids: Iterable[str], feats: bool = True) -> dict[str, Summary]:
        """Return these matches' summaries by id, newest first, leaving out missing and deleted ones."""
        rows = self._db.query(
            f"select match, {_column(feats)} from summaries "
            f"where match in (select value from json_each(?)) order by {NEWEST}",
            json.encode(list(match_ids)).decode(),
        )
        return {row["match"]: _read(row["summary"]) for row in rows}

    def on_day(self, game: str, player: str, day: date) -> list[Summary]:
        """Return a player's matches of one day, in the matches' own time zones, newest first."""
        where = "player = ? and game = ? and day = ?"
        rows = self._db.rows_where("sides", where, fold_name(player), game, day.isoformat(), select="match")
        return list(self.of((row["match"] for row in rows), feats=False).values())

    def status(self, match_id: str) -> str | None:
        rows = self._db.query("select status from summaries where match = ?", match_id)
        return rows[0]["status"] if rows else None

    def contest(self, contest_id: str) -> Contest | None:
        rows = self._db.query(
            "select summary from summaries where contest = ? "
            "order by json_extract(summary, '$.contest.number'), started, added",
            contest_id,
        )
        return Contest([_read(row["summary"]) for row in rows]) if rows else None

    def waiting_contests(self, limit: int) -> list[Contest]:
        """Return the contests that are between matches, latest first."""
        rows = self._db.rows_where("waiting_contests", order_by=NEWEST, limit=limit)
        return [contest for row in rows if (contest := self.contest(row["id"]))]

    def players(self) -> list[str]:
        """Each player's name as last typed."""
        latest = f"select name from sides where player = each.player order by {NEWEST} limit 1"
        rows = self._db.query(f"select ({latest}) as name from sides each group by player")
        return sorted((row["name"] for row in rows), key=alphabetical)

    def player(self, name: str) -> str | None:
        """Return this player's name as it was last typed, or None if they are in no match."""
        rows = self._db.rows_where("sides", "player = ?", fold_name(name), order_by=NEWEST, limit=1)
        return rows[0]["name"] if rows else None


def _column(feats: bool) -> str:
    """Return the SQL that selects a summary, perhaps without its feats, which are slow to decode."""
    return "summary" if feats else "json_remove(summary, '$.feats') as summary"
