"""Running counts and ranked feats, so that tables and records do not slow as the book grows."""

from collections import defaultdict
from datetime import date

from msgspec import json

from companion.book import form_table, records
from companion.games import GAMES
from companion.games.game import Game
from companion.matches.match import Match
from companion.matches.names import fold_name
from companion.matches.summary import Summary
from companion.store.database import Database

TABLES = ("results", "bests")


def _ranked(game: Game) -> list[str]:
    return [name for name, keeping in game.records.kept.items() if keeping in ("highest", "lowest")]


class RecordBook:
    """`Summaries` keeps it in step with them."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def enter(self, summary: Summary) -> None:
        """Once its sides are stored."""
        if not summary.in_record_book:
            return
        self._count(summary.id, +1)
        game = GAMES[summary.game]
        ranks = [
            (feat.record, records.rank(game.records.kept[feat.record], feat.value)) for feat in summary.feats
        ]
        self._db.run(
            "insert into bests (match, game, length, started, record, rank) "
            "select ?, ?, ?, ?, json_extract(value, '$[0]') as record, min(json_extract(value, '$[1]')) "
            "from json_each(?) where record in (select value from json_each(?)) group by record",
            *(summary.id, summary.game, summary.length, summary.started.timestamp()),
            *(json.encode(ranks).decode(), json.encode(_ranked(game)).decode()),
        )

    def strike(self, match_id: str) -> None:
        """While its sides are still stored."""
        self._count(match_id, -1)
        self._db.run("delete from bests where match = ?", match_id)

    def _count(self, match_id: str, step: int) -> None:
        """By the year, the month and the day, so that any period is the sum of a few rows."""
        self._db.run(
            """
            insert into results (game, span, period, player, result, matches)
            select game, span, substr(day, 1, digits), player, result, ?
            from sides, (select 'year' as span, 4 as digits union select 'month', 7 union select 'day', 10)
            where match = ? and result is not null
            on conflict (game, span, period, player, result)
            do update set matches = matches + excluded.matches""",
            *(step, match_id),
        )

    def table(self, game: Game, since: date = date.min, player: str = "") -> list[form_table.Line]:
        """Everyone who has a result since that day, or that one player."""
        day = since.isoformat()
        rows = self._db.run(
            """
            select player, result, sum(matches) from (
                select * from results where game = ?1 and span = 'day' and period between ?2 and ?3 || '-31'
                union all
                select * from results where game = ?1 and span = 'month'
                    and period > ?3 and period < ?4 || '-13'
                union all
                select * from results where game = ?1 and span = 'year' and period > ?4
            ) where ?5 in ('', player) group by player, result having sum(matches)""",
            *(game.name, day, day[:7], day[:4], fold_name(player)),
        )
        results: dict[str, dict[str, int]] = defaultdict(dict)
        for key, result, matches in rows:
            results[key][result] = matches
        return form_table.in_order(self._line(game, since, *each) for each in results.items())

    def _line(self, game: Game, since: date, key: str, results: dict[str, int]) -> form_table.Line:
        latest = self._db.run(
            "select name, result from sides where player = ? and game = ? and day >= ? "
            "and result is not null order by started desc, rowid desc limit ?",
            *(key, game.name, since.isoformat(), min(form_table.RECENT, sum(results.values()))),
        )
        name = latest[0][0] if latest else key  # deleted a moment ago
        return form_table.Line.of(name, results, "".join(result for _, result in latest))

    def holders(self, game: Game) -> list[str]:
        """The matches that hold a record. It hops along the index from one length to the next."""
        rows = self._db.run(
            """
            with recursive lengths(words) as (
                select min(length) from bests where game = ?1
                union all
                select (select min(length) from bests where game = ?1 and length > words)
                from lengths where words is not null
            )
            select distinct (
                select match from bests where game = ?1 and length = words and record = value
                order by rank, started, rowid limit 1
            ) from lengths, json_each(?2)""",
            *(game.name, json.encode(_ranked(game)).decode()),
        )
        return [row[0] for row in rows if row[0]]

    def to_beat(self, match: Match) -> dict[str, int]:
        """Each record for matches of this length, as it stood when this one began."""
        game = match.game
        rows = self._db.run(
            """
            select value, (
                select rank from bests where game = ? and length = ? and record = value
                and +started <= ? and match != ? order by rank limit 1
            ) from json_each(?)""",
            *(game.name, game.records.length(match.state), match.setup.started.timestamp(), match.id),
            json.encode(_ranked(game) if match.log.counted else []).decode(),
        )
        return {name: records.rank(game.records.kept[name], rank) for name, rank in rows if rank is not None}
