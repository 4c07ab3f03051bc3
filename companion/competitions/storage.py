"""Each competition's terms and steps."""

import time
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple, TypeVar

from msgspec import json

from companion import limits
from companion.competitions import words
from companion.competitions.competition import Competition
from companion.competitions.roster import Roster
from companion.competitions.steps import Act, Merge, Play, Rename, Step, StoredCompetition, Undo, in_order
from companion.competitions.terms import Terms
from companion.errors import Refusal
from companion.games.words import naming
from companion.matches.names import fold_name
from companion.store import Store
from companion.store.database import BOOK
from companion.store.deletions import Deletions
from companion.store.matches import Missing, new_id

_read_terms = json.Decoder(Terms).decode
_read_step = json.Decoder(Step).decode
_NEWEST = "started desc, rowid desc"
_ENTERED = "id in (select competition from competition_steps where match = ?)"
KEPT_WHOLE, KEPT_IN_BRIEF = 8, 5000  # competitions; the largest takes some megabytes whole
T = TypeVar("T")


class Outcome(NamedTuple):
    """How a competition stands, for a list."""

    id: str
    name: str
    about: str
    started: datetime
    standing: str
    is_over: bool
    winners: list[str]  # folded names


# A competition is worked out again only when its stamp has changed. store/schema.py has the triggers.
@lru_cache(KEPT_WHOLE)
def _worked_out(store: Store, competition_id: str, stamp: int) -> Competition:
    stored = _stored(store, competition_id)
    return Competition(stored, store.summaries.of(stored.match_ids, feats=False))


@lru_cache(KEPT_IN_BRIEF)
def _outcome(store: Store, competition_id: str, stamp: int) -> Outcome:
    it = _worked_out(store, competition_id, stamp)
    standing, winners = naming(words.standing(it), it.winners), [*map(fold_name, it.winners)]
    return Outcome(it.id, it.name, words.about(it), it.terms.started, standing, it.is_over, winners)


@lru_cache(KEPT_IN_BRIEF)
def _entrants(store: Store, competition_id: str, stamp: int) -> dict[str, str]:
    return {fold_name(name): name for name in Roster(_stored(store, competition_id)).names.values()}


def _stored(store: Store, competition_id: str) -> StoredCompetition:
    if stored := Competitions(store).stored(competition_id):
        return stored
    raise Missing  # a backup was restored a moment ago


class Competitions:
    def __init__(self, store: Store) -> None:
        self._store, self._db = store, store.database
        self.deletions = Deletions(store.database, "competition")

    def get(self, competition_id: str) -> Competition | None:
        """Return a competition as it stands, or None if there is none with this id or it is deleted."""
        return next(self._each(_worked_out, "id = ? and deleted is null", competition_id), None)

    def even_if_deleted(self, competition_id: str) -> Competition | None:
        return next(self._each(_worked_out, "id = ?", competition_id), None)

    def holding(self, match_id: str) -> Iterator[Competition]:
        """Return the competitions in which a match was ever entered, including deleted ones."""
        return self._each(_worked_out, _ENTERED, match_id)

    def outcomes(self, skip: int = 0) -> Iterator[Outcome]:
        """Return how each competition that is not deleted stands, newest first."""
        return self._each(_outcome, "deleted is null", skip=skip)

    def _each(
        self, make: Callable[[Store, str, int], T], where: str, *values: str, skip: int = 0
    ) -> Iterator[T]:
        rows = self._db.query(f"select id, stamp from competitions where {where} order by {_NEWEST}", *values)
        return (make(self._store, row["id"], row["stamp"]) for row in rows[skip:])

    def stored(self, competition_id: str) -> StoredCompetition | None:
        """Return a competition's terms and steps, even if it is deleted."""
        return next(self._all_stored("id = ?", competition_id), None)

    def newest(self, deleted: bool = False) -> Iterator[StoredCompetition]:
        return self._all_stored("deleted is not null" if deleted else "deleted is null")

    def _all_stored(self, where: str, *values: str) -> Iterator[StoredCompetition]:
        sql = f"select id, terms from competitions where {where} order by {_NEWEST}"
        for row in self._db.query(sql, *values):
            steps = self._db.rows_where("competition_steps", "competition = ?", row["id"], select="step")
            yield StoredCompetition(
                _read_terms(row["terms"]), in_order(_read_step(each["step"]) for each in steps)
            )

    def add(self, terms: Terms) -> None:
        """Store a new competition, unless its id is taken."""
        row = {"id": terms.id, "terms": json.encode(terms).decode(), "started": terms.started.timestamp()}
        with self._db.writing():
            self._db.table("competitions").insert(row, ignore=True)
            self._db.touched(BOOK)

    def amend(self, terms: Terms) -> None:
        """Replace a competition's terms. It must have no steps yet, since steps refer to the terms."""
        with self._db.writing():
            self._db.table("competitions").update(terms.id, {"terms": json.encode(terms).decode()})
            self._db.touched(BOOK)

    def record(self, stored: StoredCompetition, act: Act, step_id: str) -> None:
        """Add a step. `stored` must have been read in this transaction, or the step's number may be taken."""
        number = max((step.number for step in stored.steps), default=0) + 1
        if max(number, len(stored.steps) + 1) > limits.STEPS_IN_COMPETITION:
            raise Refusal(f"A competition takes at most {limits.STEPS_IN_COMPETITION:,} changes.")
        self.add_steps(stored.terms.id, [Step(step_id, number, datetime.now(UTC), act)])

    def add_steps(self, competition_id: str, steps: Iterable[Step]) -> None:
        """Add steps to a competition, skipping any that it already has."""
        rows = (
            {
                "competition": competition_id,
                "id": step.id,
                "step": json.encode(step).decode(),
                "match": step.act.match if isinstance(step.act, Play) else None,
            }
            for step in steps
        )
        with self._db.writing():
            self._db.table("competition_steps").insert_all(rows, ignore=True)
            self._db.touched(BOOK)

    def is_deleted(self, competition_id: str) -> bool:
        return bool(self._db.query("select 1 from competitions where id = ? and deleted", competition_id))

    def set_deleted(self, competition_id: str, deleted: bool) -> None:
        """Delete a competition or bring it back. Its matches stay in the book."""
        with self._db.writing():
            was = self.deletions.get(competition_id)
            if not deleted:
                self.deletions.put(competition_id, was.brought_back())
            if deleted == self.is_deleted(competition_id):
                return
            if deleted and (stored := self.stored(competition_id)):
                self.deletions.put(competition_id, was.deleted(new_id(), stored.match_ids))
            sql = "update competitions set deleted = ? where id = ?"
            self._db.run(sql, time.time() if deleted else None, competition_id)
            self._db.touched(BOOK)

    def entrant(self, name: str) -> str | None:
        """Return this name as it is spelt in a competition, if any has such an entrant."""
        wanted = fold_name(name)
        return next((names[wanted] for names in self._each(_entrants, "true") if wanted in names), None)

    def with_both(self, one: str, other: str) -> Roster | None:
        """Return the roster of an undeleted competition in which these are two different entrants."""
        for roster in map(Roster, self.newest()):
            if len({roster.called(one), roster.called(other)} & roster.entrants.keys()) == 2:
                return roster
        return None

    def rename(self, old: str, new: str, mark: str) -> None:
        """Rename a player in every competition. `mark` identifies this renaming for `undo_rename`."""
        with self._db.writing():
            for stored in self._all_stored("true"):
                self.rename_in(stored, old, new, mark)

    def rename_in(self, stored: StoredCompetition, old: str, new: str, mark: str) -> None:
        """Rename an entrant of one competition. If both names are entered, each keeps its own results."""
        roster = Roster(stored)
        if (player := roster.called(old)) and not any(step.id == mark for step in stored.steps):
            other = roster.called(new)
            if other and other != player and other not in roster.struck:
                self.record(stored, Merge((player, other)), mark)
            else:
                self.record(stored, Rename(player, new, everywhere=True), mark)

    def undo_rename(self, mark: str) -> None:
        with self._db.writing():
            for stored in self._all_stored(
                "id in (select competition from competition_steps where id = ?)", mark
            ):
                self.record(stored, Undo(mark), f"{mark}-undone")
