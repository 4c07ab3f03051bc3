"""The only SQL: one SQLite database in the data folder, with its migrations and backups."""

import os
from pathlib import Path

from companion.matches.summary import EDITION
from companion.store.database import Database
from companion.store.export_tracker import ExportTracker
from companion.store.matches import Matches
from companion.store.record_book import RecordBook
from companion.store.renames import Renames
from companion.store.settings import Settings
from companion.store.summaries import Summaries


def data_folder() -> Path:
    from platformdirs import user_data_path  # the pocket edition does without it

    named = os.environ.get("COMPANION_DATA")
    return Path(named).expanduser() if named else user_data_path("cricket-companion", appauthor=False)


class Store:
    def __init__(self, folder: Path, pocket: bool = False) -> None:
        self.is_pocket = pocket
        self.last_key = ""  # see TableKey.of
        self.database = Database(folder, pocket=pocket)
        self.settings = Settings(self.database)
        self.record_book = RecordBook(self.database)
        self.summaries = Summaries(self.database, self.record_book)
        self.matches = Matches(self.database, self.summaries)
        self.renames = Renames(self.database, self.summaries)
        self.export_tracker = ExportTracker(self.database, self.settings, is_kept=pocket)
        if self.settings.get("summaries") != EDITION:
            self.rebuild()
        if not pocket:  # where the browser keeps the copies
            self.database.listeners.append(lambda _: self.database.daily_backup.start())

    def rebuild(self) -> None:
        with self.database.writing():
            self.matches.summarise_all()
            self.settings.put("summaries", EDITION)

    def close(self) -> None:
        self.database.close()
