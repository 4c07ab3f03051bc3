"""The form table, and each match's best feats, ranked."""

from datetime import date

from msgspec import json

from companion.book import form_table, records
from companion.book.new_records import MATCHES_BEHIND
from companion.games import GAMES
from companion.games.game import Game
from companion.matches.match import Match
from companion.matches.names import fold_name
from companion.matches.summary import Summary
from companion.store.database import Database
from companion.store.schema import NEWEST


def _ranked(game: Game) -> list[str]:
    return [name for name, keeping in game.records.kept.items() if keeping in ("highest", "lowest")]


class RecordBook:
    """The queries behind the form table and the records. `Summaries` keeps their rows up to date."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def enter(self, summary: Summary) -> None:
        """Store a match's best feat for each record. Its summary must be stored already."""
        if not summary.in_record_book:
            return
        game = GAMES[summary.game]
        for record in _ranked(game):
            if values := [feat.value for feat in summary.feats if feat.record == record]:
                best = min(records.rank(game.records.kept[record], value) for value in values)
                self._db.run(
                    "insert into bests (match, game, started, added, length, record, rank) "
                    "select match, game, started, added, ?, ?, ? from summaries where match = ?",
                    *(summary.length, record, best, summary.id),
                )

    def table(self, game: Game, since: date = date.min, player: str = "") -> list[form_table.Line]:
        """Return a game's form table from the results since a day, for every player or only `player`."""
        results = "from sides where game = ? and day >= ? and result is not null"
        counts = self._db.query(
            "select player, sum(result = 'W') as won, sum(result = 'L') as lost, sum(result = 'T') as tied "
            f"{results} and ? in ('', player) group by player",
            *(game.name, since.isoformat(), fold_name(player)),
        )
        lines = []
        for count in counts:
            if latest := self._db.query(  # none if they were deleted a moment ago
                f"select name, result {results} and player = ? order by {NEWEST} limit ?",
                *(game.name, since.isoformat(), count.pop("player"), form_table.RECENT),
            ):
                form = "".join(row["result"] for row in latest)
                lines.append(form_table.Line(latest[0]["name"], form=form, **count))
        return form_table.in_order(lines)

    def between(self, game: Game, player: str, opponent: str) -> list[tuple[date, str]]:
        """Return the day of each match between two players, with W, L or T for `player`."""
        rows = self._db.query(
            "select one.day, one.result from sides one cross join sides other using (match) "
            "where one.player = ? and one.game = ? and other.player = ? and one.result is not null",
            *(fold_name(player), game.name, fold_name(opponent)),
        )
        return [(date.fromisoformat(row["day"]), row["result"]) for row in rows]

    def holders(self, game: Game) -> list[str]:
        """Return the ids of the matches that hold a record."""
        rows = self._db.query(
            """
            select distinct (
                select match from bests where game = ?1 and length = each.length and record = each.record
                order by rank, started, added limit 1
            ) as holder from bests each where game = ?1 group by length, record""",
            game.name,
        )
        return [row["holder"] for row in rows]

    def to_beat(self, match: Match) -> dict[str, int]:
        """Return the announced records' figures before this match, omitting any with too few attempts."""
        game = match.game
        rows = self._db.query(  # each tap asks, so it reads only the top of the index
            """
            select value as record, (
                select case count(*) when ?4 then min(rank) end from (
                    select rank from bests where game = ?1 and length = ?2 and record = value
                    and (started, added) < (select started, added from summaries where match = ?3)
                    order by rank limit ?4
                )
            ) as rank from json_each(?5)""",
            *(game.name, game.records.length(match.state), match.id, MATCHES_BEHIND),
            json.encode(list(game.records.cheered) if match.log.counted else []).decode(),
        )
        ranks = {row["record"]: row["rank"] for row in rows if row["rank"] is not None}
        return {name: records.rank(game.records.kept[name], rank) for name, rank in ranks.items()}
