"""Import and export whole collections of matches."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from msgspec import Raw, json, structs

from companion import limits
from companion.errors import Refusal
from companion.exchange import match_file
from companion.games import GAMES
from companion.games.values import Players
from companion.games.words import count
from companion.matches.match import Match
from companion.store import Store
from companion.store.matches import Broken, NewMatch

Progress = Callable[[int, int], None]


def export(store: Store) -> Iterator[bytes]:
    matches = (match_file.written(match_id, store.matches.log(match_id)) for match_id in store.matches.ids())
    return match_file.write(matches, store.settings.all_figures())


def import_file(store: Store, data: bytes, progress: Progress = lambda done, total: None) -> str:
    """All or nothing. Says what was done."""
    file = match_file.open_file(data)
    plan = _Plan(store)
    for number, raw in enumerate(file.matches, 1):
        try:
            plan.include(match_file.read_match(raw), raw)
        except Refusal as why:
            raise Refusal(f"{match_file.fault(number, raw, why)} Nothing was imported.") from None
        progress(number, len(file.matches))
    notes = []
    with store.database.writing():  # only now, so that taps go on while a long file is checked
        added = sum(map(store.matches.add, plan.new)) + sum(map(store.matches.undelete, plan.known))
        for game, figures in file.house_rules.items():
            if not store.settings.figures(game):
                store.settings.put_figures(game, figures)
                notes.append(f"Saved the file’s house rules for {GAMES[game].title}.")
            elif store.settings.figures(game) != figures:
                notes.append(f"Kept your house rules for {GAMES[game].title}; the file’s differ.")
    store.database.back_up_today()
    if plan.copies:
        notes.insert(0, f"{plan.copies:,} had the id of another match and came in as a copy.")
    if added < len(file.matches):
        notes.insert(0, f"{len(file.matches) - added:,} already here.")
    return " ".join([f"Added {count(added, 'match', 'matches')}.", *notes])


class _Likeness(NamedTuple):
    play: str
    players: Players
    started: datetime

    @classmethod
    def of(cls, match: Match) -> "_Likeness":
        play = _digest([match.game.name, match.state.rules, match.entries])
        return cls(play, match.players, match.setup.started)

    def differs(self, other: "_Likeness") -> bool:
        """New names alone, or a new date alone, are only a correction made since the export."""
        return self.play != other.play or (self.players != other.players and self.started != other.started)


class _Plan:
    """Ids that we make come from a match's contents, so a second import makes the same ones."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.new: list[NewMatch] = []
        self.known: list[str] = []
        self.copies = 0
        self._planned: dict[str, _Likeness] = {}
        self._unnamed: Counter[str] = Counter()

    def include(self, match: Match, raw: Raw) -> None:
        likeness, is_copy = _Likeness.of(match), False
        if not match.id:
            digest = _digest(json.decode(raw))
            self._unnamed[digest] += 1  # two alike in one file are still two matches
            match = replace(match, id=_digest([digest, self._unnamed[digest]]))
        elif is_copy := self._is_another(match.id, likeness):
            # It leaves the contest, where it would count twice.
            log = replace(match.log, setup=structs.replace(match.setup, contest=None))
            mark = _digest([likeness.play, likeness.players])
            match = replace(match, id=f"{match.id[: limits.ID_LENGTH - 20]}-copy-{mark}", log=log)
        if match.id in self._planned or self.store.matches.exists(match.id):
            self.known.append(match.id)
        else:
            self._planned[match.id] = likeness
            self.new.append(NewMatch.of(match))
            self.copies += is_copy

    def _is_another(self, match_id: str, likeness: _Likeness) -> bool:
        """Whether a different match has this id."""
        if not self.store.matches.exists(match_id):
            return match_id in self._planned and likeness.differs(self._planned[match_id])
        try:
            return likeness.differs(_Likeness.of(self.store.matches.read(match_id)))
        except Broken:
            return True


def _digest(value: object) -> str:
    return hashlib.sha256(json.encode(value, order="deterministic")).hexdigest()[:14]
