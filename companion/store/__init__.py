"""The only SQL: one SQLite database in the data folder, with its migrations and backups."""

import os
from pathlib import Path

from companion.matches.names import fold_name
from companion.matches.summary import EDITION
from companion.store.arrivals import Arrivals
from companion.store.competitions import Competitions
from companion.store.database import Database
from companion.store.matches import Matches
from companion.store.record_book import RecordBook
from companion.store.renames import Renames
from companion.store.set_aside import SetAside
from companion.store.settings import Settings
from companion.store.summaries import Summaries


def data_folder() -> Path:
    from platformdirs import user_data_path  # the pocket edition does without it

    named = os.environ.get("COMPANION_DATA")
    return Path(named).expanduser() if named else user_data_path("cricket-companion", appauthor=False)


class Store:
    def __init__(self, folder: Path, pocket: bool = False) -> None:
        self.database = Database(folder, pocket=pocket)
        self.settings = Settings(self.database)
        self.record_book = RecordBook(self.database)
        self.summaries = Summaries(self.database, self.record_book)
        self.matches = Matches(self.database, self.summaries)
        self.competitions = Competitions(self.database, self.summaries)
        self.renames = Renames(self.database, self.matches, self.summaries, self.competitions)
        self.set_aside = SetAside(self.database, self.matches)
        self.arrivals = Arrivals(self.database, self.matches, self.renames, self.set_aside)
        self.catch_up()

    def catch_up(self) -> None:
        """With summaries that an earlier release made, and with work that a crash cut short."""
        if self.settings.get("summaries") != EDITION:
            self.rebuild()
        self.renames.backlog.resume()
        self.arrivals.backlog.resume()

    def rebuild(self) -> None:
        with self.database.writing():
            self.matches.summarise_all()
            self.settings.put("summaries", EDITION)

    def forget_name(self, old: str, new: str) -> None:
        """Once a name is in no match, offering it at set-up would split the player's record again."""
        if fold_name(old) == fold_name(new) or not self.summaries.newest(player=old, limit=1):
            remembered = self.settings.get("players", {})
            gone = [seat for seat, name in remembered.items() if fold_name(name.strip()) == fold_name(old)]
            self.settings.put("players", remembered | dict.fromkeys(gone, new))
            eleven, theirs = self.settings.get(f"eleven:{fold_name(old)}"), f"eleven:{fold_name(new)}"
            if eleven and not self.settings.get(theirs):
                self.settings.put(theirs, eleven)

    def close(self) -> None:
        self.database.close()
