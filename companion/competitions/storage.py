"""Each competition's terms and steps."""

import time
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from msgspec import json

from companion import limits
from companion.competitions.competition import Competition
from companion.competitions.roster import Roll
from companion.competitions.steps import Act, Merge, Play, Rename, Step, Story, Undo, in_order
from companion.competitions.terms import Terms
from companion.errors import Refusal
from companion.store import Store
from companion.store.database import BOOK
from companion.store.deletions import Deletions

_read_terms = json.Decoder(Terms).decode
_read_step = json.Decoder(Step).decode


class Competitions:
    def __init__(self, store: Store) -> None:
        self._store, self._db, self._summaries = store, store.database, store.summaries
        self.deletions = Deletions(store.database, "competition")

    def get(self, competition_id: str) -> Competition | None:
        """None if there is no such competition, or it is deleted."""
        story = self.story(competition_id)
        return self.work_out(story) if story and not self.is_deleted(competition_id) else None

    def work_out(self, story: Story) -> Competition:
        return Competition(story, self._summaries.of(story.match_ids, feats=False))

    def story(self, competition_id: str) -> Story | None:
        """Even if it is deleted."""
        return next(self._stories("id = ?", competition_id), None)

    def newest(self, deleted: bool = False) -> Iterator[Story]:
        return self._stories("deleted is not null" if deleted else "deleted is null")

    def with_match(self, match_id: str, or_deleted: bool = False) -> Iterator[Story]:
        """Those in which it was ever entered."""
        entered = "id in (select competition from competition_steps where match = ?)"
        return self._stories(entered if or_deleted else f"deleted is null and {entered}", match_id)

    def _stories(self, where: str, *values: str) -> Iterator[Story]:
        sql = f"select id, terms from competitions where {where} order by started desc, rowid desc"
        for row in self._db.query(sql, *values):
            steps = self._db.rows_where("competition_steps", "competition = ?", row["id"], select="step")
            yield Story(_read_terms(row["terms"]), in_order(_read_step(each["step"]) for each in steps))

    def add(self, terms: Terms) -> None:
        """Harmless if its id is taken."""
        row = {"id": terms.id, "terms": json.encode(terms).decode(), "started": terms.started.timestamp()}
        with self._db.writing():
            self._db.table("competitions").insert(row, ignore=True)
            self._db.touched(BOOK)

    def amend(self, terms: Terms) -> None:
        """Only while it has no steps, which speak of its terms."""
        with self._db.writing():
            self._db.table("competitions").update(terms.id, {"terms": json.encode(terms).decode()})
            self._db.touched(BOOK)

    def record(self, story: Story, act: Act, step_id: str) -> None:
        """The story must have been read in this transaction."""
        number = max((step.number for step in story.steps), default=0) + 1
        if max(number, len(story.steps) + 1) > limits.STEPS_IN_COMPETITION:
            raise Refusal(f"A competition takes at most {limits.STEPS_IN_COMPETITION:,} changes.")
        self.add_steps(story.terms.id, [Step(step_id, number, datetime.now(UTC), act)])

    def add_steps(self, competition_id: str, steps: Iterable[Step]) -> None:
        """Those that it already has are left as they are."""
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
        """Its matches stay in the book."""
        with self._db.writing():
            was = self.deletions.get(competition_id)
            if not deleted:
                self.deletions.put(competition_id, was.brought_back())
            if deleted == self.is_deleted(competition_id):
                return
            if deleted and (story := self.story(competition_id)):
                self.deletions.put(competition_id, was.deleted(story.match_ids))
            sql = "update competitions set deleted = ? where id = ?"
            self._db.run(sql, time.time() if deleted else None, competition_id)
            self._db.touched(BOOK)

    def entrant(self, name: str) -> str | None:
        """The name, as it is entered, of a player in any competition."""
        rolls = map(Roll, self._stories("true"))
        return next((roll.names[player] for roll in rolls if (player := roll.called(name))), None)

    def with_both(self, one: str, other: str) -> Roll | None:
        """One that is not deleted, where these are two players."""
        for roll in map(Roll, self.newest()):
            if len({roll.called(one), roll.called(other)} & roll.entrants.keys()) == 2:
                return roll
        return None

    def rename(self, old: str, new: str, mark: str) -> None:
        """In every competition. `mark` names this renaming, for `undo_rename`."""
        with self._db.writing():
            for story in self._stories("true"):
                self.rename_in(story, old, new, mark)

    def rename_in(self, story: Story, old: str, new: str, mark: str) -> None:
        """If both names are entered, each keeps its row and its results."""
        roll = Roll(story)
        if (player := roll.called(old)) and not any(step.id == mark for step in story.steps):
            other = roll.called(new)
            if other and other != player and other not in roll.struck:
                self.record(story, Merge((player, other)), mark)
            else:
                self.record(story, Rename(player, new, everywhere=True), mark)

    def undo_rename(self, mark: str) -> None:
        with self._db.writing():
            for story in self._stories(
                "id in (select competition from competition_steps where id = ?)", mark
            ):
                self.record(story, Undo(mark), f"{mark}-undone")
