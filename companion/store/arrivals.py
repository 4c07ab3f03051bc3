"""Taking in a match from a file, under the id that it has here."""

from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec import json

from companion.errors import Refusal
from companion.matches import merging
from companion.matches.log import Count, Log, Start
from companion.matches.match import Match, replay
from companion.store.backlog import Backlog
from companion.store.database import Database
from companion.store.matches import Broken, Matches, NewMatch, Sender
from companion.store.renames import Renames, Renaming
from companion.store.set_aside import SetAside

Event = Literal["added", "brought back", "carried on", "stopped counting", "set aside", "replaced"]


class Arrival(NamedTuple):
    id: str
    events: tuple[Event, ...] = ()  # none if nothing changed
    renamings: tuple[Renaming, ...] = ()


class Arrivals:
    def __init__(self, database: Database, matches: Matches, renames: Renames, set_aside: SetAside) -> None:
        self._matches, self._renames, self._set_aside = matches, renames, set_aside
        self.backlog = Backlog(database, "import", self._take)

    @staticmethod
    def step(match: Match) -> bytes:
        return json.encode(NewMatch.of(match))

    def _take(self, step: bytes) -> Arrival:
        """It is weighed against ours only now, since play has gone on while the file was checked."""
        new = json.decode(step, type=NewMatch)
        match_id, missed = new.summary.id, self._renames.missed_by(new.summary)
        if self._matches.add(new):
            return Arrival(match_id, ("added",), tuple(self._renames.follow(match_id, missed)))
        events: list[Event] = ["brought back"] if self._matches.undelete(match_id) else []
        with suppress(Broken, Refusal):  # one match that can take no change must not hold up the rest
            theirs = replay(match_id, Log.begin(json.decode(new.start, type=Start)))
            events += self._merge(self._matches.read(match_id), theirs, was_deleted=bool(events))
        return Arrival(match_id, tuple(events))

    def _merge(self, ours: Match, theirs: Match, was_deleted: bool) -> list[Event]:
        theirs = merging.as_ours(ours, theirs)
        changes = merging.catching_up(ours, theirs)
        if changes is not None:
            for change in changes:
                self._matches.append(ours.id, change)
            return ["stopped counting" if isinstance(change, Count) else "carried on" for change in changes]
        if was_deleted:  # ours was thrown away, so it is the file's that is wanted
            self._set_aside.use(ours, theirs, Sender())
            return ["replaced"]
        return ["set aside"] if self._set_aside.keep(ours, theirs) else []
