"""Other versions of our matches, which imports brought. They count for nothing until one is chosen."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count

from msgspec import json, structs

from companion import limits
from companion.errors import Refusal
from companion.matches.log import Log, Start
from companion.matches.match import Match, replay
from companion.store import Store
from companion.store.database import BOOK
from companion.transfer import merging

COPY = "-copy-"
STEM_LENGTH = limits.ID_LENGTH - 20
NAMESAKES = 20  # compared with each match, or a file that gave all its matches one id would never finish


def digest(value: object) -> str:
    return hashlib.sha256(json.encode(value, order="deterministic")).hexdigest()[:14]


def stem(match_id: str) -> str:
    """Return the prefix that the ids of a match and of its copies share."""
    return match_id.partition(COPY)[0][:STEM_LENGTH]


def as_copy(match: Match, is_free: Callable[[str], bool] = lambda match_id: True) -> Match:
    """Return the match under a new id made from its contents, and outside any contest."""
    log = replace(match.log, setup=structs.replace(match.setup, contest=None))
    contents = [match.game.name, match.players, match.state.rules, match.entries]
    ids = (f"{stem(match.id)}{COPY}{digest([contents, attempt])}" for attempt in count())
    return replace(match, id=next(filter(is_free, ids)), log=log)


class SetAside:
    def __init__(self, store: Store) -> None:
        self._db = store.database

    def of(self, ours: Match) -> dict[str, Match]:
        """Return a match's set-aside versions by id, leaving out any whose play it now has in full."""
        kept = self._kept(ours)
        return {version: theirs for version, theirs in kept.items() if not merging.covers(ours, theirs)}

    def _kept(self, ours: Match) -> dict[str, Match]:
        kept = {}
        for row in self._db.rows_where("set_aside", "match = ?", ours.id, order_by="at"):
            with suppress(Refusal):  # like any stored match, it may no longer replay
                theirs = replay(ours.id, Log.begin(json.decode(row["start"], type=Start)))
                kept[row["id"]] = merging.as_ours(ours, theirs)
        return kept

    def match_ids(self) -> list[str]:
        """Return the ids of the matches that may have a set-aside version, latest first."""
        sql = "select match from set_aside join summaries using (match) group by match order by max(at) desc"
        return [row["match"] for row in self._db.query(sql)]

    def keep(self, ours: Match, theirs: Match) -> bool:
        """Set `theirs` aside in place of any version that it extends. Return False if it adds nothing."""
        kept = self._kept(ours)
        if any(merging.covers(other, theirs) for other in kept.values()):
            return False
        with self._db.writing():
            for version, other in kept.items():
                if merging.covers(theirs, other):
                    self.remove(version)
            start = json.encode(theirs.log.as_start()).decode()
            row = {"id": digest([ours.id, start]), "match": ours.id, "start": start, "at": time.time()}
            self._db.table("set_aside").insert(row, replace=True)
            self._db.touched(BOOK)
        return True

    def remove(self, version: str) -> None:
        self._db.run("delete from set_aside where id = ?", version)
