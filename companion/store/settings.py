"""What the app remembers besides matches: the table's key, house rules, the last choices."""

from typing import Any

from msgspec import json

from companion.games import GAMES
from companion.games.fields import read
from companion.games.game import Game
from companion.games.values import Plain, Value
from companion.store.database import BOOK, Database


class Settings:
    def __init__(self, database: Database) -> None:
        self._db = database

    def get(self, name: str, default: Any = None) -> Any:
        rows = self._db.query("select value from settings where name = ?", name)
        return json.decode(rows[0]["value"]) if rows else default

    def put(self, name: str, value: object, is_news: bool = True) -> None:
        """Store a setting. With `is_news`, this wakes the screens and may start the day's backup."""
        with self._db.writing():
            self._db.table("settings").insert(
                {"name": name, "value": json.encode(value).decode()}, replace=True
            )
            if is_news:
                self._db.touched(BOOK)

    def names_from(self, prefix: str) -> list[str]:
        """Return the names of the settings that begin with `prefix`, with the prefix removed."""
        rows = self._db.query("select name from settings where instr(name, ?) = 1 order by name", prefix)
        return [row["name"].removeprefix(prefix) for row in rows]

    def remove(self, name: str) -> None:
        self._db.run("delete from settings where name = ?", name)

    def figures(self, game: str) -> Plain:
        """The players' own figures, as rules; empty while they use the house's."""
        return dict(self.get(f"figures:{game}", {}))

    def rules(self, game: Game) -> Value:
        """The game's defaults, with the players' own figures."""
        return read(game.rules, self.figures(game.name), "rule")

    def put_figures(self, game: str, rules: Plain) -> None:
        self.put(f"figures:{game}", rules)

    def all_figures(self) -> dict[str, Plain]:
        return {game: rules for game in GAMES if (rules := self.figures(game))}
