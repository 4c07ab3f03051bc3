"""Renaming a player in every match, which merges two if the new name is taken, and undoing that."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import Struct, json

from companion.errors import Refusal
from companion.games.values import Players, with_item
from companion.matches.log import Count, Rename
from companion.matches.names import UNNAMED, fold_name
from companion.matches.summary import Summary
from companion.store.backlog import Backlog
from companion.store.competitions import Competitions
from companion.store.database import BOOK, Database
from companion.store.matches import Matches
from companion.store.summaries import Summaries


class Renaming(NamedTuple):
    id: str  # also the key of the change that it makes in each match
    old: str
    new: str
    merged: bool
    at: float


class _Step(Struct):
    match: str
    renaming: Renaming
    undo: bool


class Renames:
    def __init__(
        self, database: Database, matches: Matches, summaries: Summaries, competitions: Competitions
    ) -> None:
        self._db, self._matches, self._summaries = database, matches, summaries
        self._competitions = competitions
        self.backlog = Backlog(database, "rename", self._do)

    def all(self) -> list[Renaming]:
        """Those that stand, in the order they were made."""
        rows = self._db.run("select id, old, new, merged, at from renames order by rowid")
        return [Renaming(mark, old, new, bool(merged), at) for mark, old, new, merged, at in rows]

    def into(self, name: str) -> list[Renaming]:
        """Those that gave this name and can be undone now, latest first: any merge, or the last rename."""
        made = [each for each in reversed(self.all()) if fold_name(each.new) == fold_name(name)]
        return made[:1] + [each for each in made[1:] if each.merged]

    def now_called(self, name: str) -> str | None:
        """The player who has this name, or who had it."""
        for renaming in self.all() if not self._summaries.player(name) else ():
            if fold_name(renaming.old) == fold_name(name):
                name = renaming.new
        return self._summaries.player(name)

    def _have_met(self, one: str, other: str) -> bool:
        both = (fold_name(one), fold_name(other))
        sql = (
            "select 1 from sides one join sides other using (match) where one.player = ? and other.player = ?"
        )
        return both[0] != both[1] and bool(self._db.run(f"{sql} limit 1", *both))

    def check(self, old: str, new: str) -> None:
        if self._have_met(old, new):
            raise Refusal(f"{old} and {new} have played each other, so they cannot be one player.")

    def rename(self, old: str, new: str, renaming_id: str) -> None:
        self.check(old, new)
        merged = fold_name(old) != fold_name(new) and bool(self._summaries.player(new))
        renaming = Renaming(renaming_id, old, new, merged, time.time())
        with self._in_every_match(renaming, undo=False):
            self._competitions.rename(old, new, renaming.id)
            self._db.table("renames").insert(renaming._asdict(), ignore=True)

    def undo(self, renaming: Renaming) -> None:
        """Matches begun since a merge keep the name that they were given. After a rename, all go back."""
        respelt = fold_name(renaming.old) == fold_name(renaming.new)
        if not renaming.merged and not respelt and self._summaries.player(renaming.old):
            raise Refusal(f"There is another player called {renaming.old} now.", "Rename them first.")
        with self._in_every_match(renaming, undo=True):
            self._competitions.undo_rename(renaming.id)
            if not renaming.merged and not respelt:  # as with matches, those begun since go back too
                self._competitions.rename(renaming.new, renaming.old, f"{renaming.id}-back")
            self._db.table("renames").delete_where("id = ?", [renaming.id])

    @contextmanager
    def _in_every_match(self, renaming: Renaming, undo: bool) -> Iterator[None]:
        key = fold_name(renaming.new if undo else renaming.old)
        sql = "select match from sides where player = ? order by started, rowid"
        with self.backlog.job() as job:
            theirs = [row[0] for row in self._db.run(sql, key)]
            deleted = [summary.id for summary in self._matches.deleted() if key in summary.folded_names]
            for match_id in theirs + deleted:
                job.add(json.encode(_Step(match_id, renaming, undo)))
            with job.sealing():
                self._db.touched(BOOK)
                yield
            list(job.finish())

    def _do(self, written: bytes) -> None:
        step = json.decode(written, type=_Step)
        summary, renaming = self._matches.summary(step.match), step.renaming
        made = self._matches.change_with_key(step.match, renaming.id)
        if not step.undo:
            if not made and not self._respell(summary, renaming.old, renaming.new, renaming.id):
                self._discount(summary, renaming)
        elif isinstance(made, Count):
            self._matches.append(step.match, Count(True))
        elif made or not renaming.merged:
            self._respell(summary, renaming.new, made.old if isinstance(made, Rename) else renaming.old)

    def _respell(self, summary: Summary, old: str, new: str, key: str | None = None) -> bool:
        """False if the name is not in the match, or if the new one is the opponent's."""
        if fold_name(old) not in summary.folded_names:
            return False
        seat = summary.seat_of(old)
        if fold_name(new) == summary.folded_names[1 - seat]:
            return False
        players: Players = with_item(summary.players, seat, new)
        self._matches.append(summary.id, Rename(summary.players[seat], new), key, summary.renamed(players))
        return True

    def _discount(self, summary: Summary, renaming: Renaming) -> None:
        """A deleted match between the two would come back as one player against themself."""
        if renaming.merged and summary.counted and fold_name(renaming.old) in summary.folded_names:
            self._matches.append(summary.id, Count(False), renaming.id)

    def missed_by(self, summary: Summary) -> list[Renaming]:
        """Those that are meant for a match from another book. Ask before it is added."""
        missed, players = [], summary.players
        for renaming in self.all():
            for seat, name in enumerate(players):
                if self._is_for(renaming, name, players[1 - seat], summary):
                    missed.append(renaming)
                    players = with_item(players, seat, renaming.new)
        return missed

    def _is_for(self, renaming: Renaming, name: str, opponent: str, summary: Summary) -> bool:
        if fold_name(name) != fold_name(renaming.old) or name in (renaming.new, *UNNAMED):
            return False
        if summary.started.timestamp() > renaming.at and self._summaries.player(name):
            return False  # the name is somebody else's by now
        # A rename may have been made to keep ours apart from the other book's player of that name.
        return renaming.merged or self._have_met(
            self.now_called(renaming.new) or "", self.now_called(opponent) or ""
        )

    def follow(self, match_id: str, renamings: list[Renaming]) -> list[Renaming]:
        """Gives those that changed the match."""
        return [
            renaming
            for renaming in renamings
            if self._respell(self._matches.summary(match_id), renaming.old, renaming.new, renaming.id)
        ]
