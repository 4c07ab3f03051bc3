"""A stored match's ancestry and fingerprints, worked out from its changes when another book needs them."""

from dataclasses import replace
from typing import NamedTuple

from msgspec import json

from companion.matches.log import Log, Start
from companion.matches.match import Match
from companion.matches.part import Part
from companion.store import Store
from companion.store.files import Damaged
from companion.store.matches import Broken
from companion.transfer import ancestry


class Fingerprints(NamedTuple):
    """Hashes by which another book can recognise one version of a match."""

    identity: set[str]  # its starts and names, since different matches may have one id
    play: set[str]  # as it stands
    earlier_play: set[str]  # every stage that it has passed through or given up

    @classmethod
    def of(cls, log: Log) -> "Fingerprints":
        parts = ancestry.parts_of(log)
        play = parts[ancestry.PLAY]
        entries = Part([None, *log.entries])  # without the rules: changing those adds no play
        return cls(
            parts["started"].ever | parts["players0"].ever | parts["players1"].ever,
            {play.line[-1], entries.line[-1]},
            {*entries.line[1:], *play.given_up},
        )

    @property
    def all(self) -> set[str]:
        return self.identity | self.play | self.earlier_play


def log_with_ancestry(store: Store, match_id: str, log: Log) -> Log:
    if log.revision <= log.entered:  # plain play gives nothing up
        return replace(log, ancestry=log.ancestry or {})
    start, changes = store.matches.changes(match_id, log.revision)
    return replace(log, ancestry=ancestry.after_changes(Log.begin(start), changes))


def with_ancestry(store: Store, match: Match) -> Match:
    return replace(match, log=log_with_ancestry(store, match.id, match.log))


def fingerprints_of(store: Store, match_id: str) -> Fingerprints:
    """Return the fingerprints of a match and its set-aside versions, even if it is deleted or broken."""
    try:
        found = Fingerprints.of(with_ancestry(store, store.matches.read(match_id)).log)
    except Broken as broken:
        found = Fingerprints.of(broken.log)
    except Damaged:
        return Fingerprints(set(), set(), set())
    for row in store.database.rows_where("set_aside", "match = ?", match_id):
        found.earlier_play.update(Fingerprints.of(Log.begin(json.decode(row["start"], type=Start))).all)
    return found


def delete_with_fingerprints(store: Store, match_id: str) -> None:
    store.matches.delete(match_id, fingerprints_of(store, match_id).all)
