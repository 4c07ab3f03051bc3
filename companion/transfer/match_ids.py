"""Which match of this book each match of a file is, or else the id that it comes in under."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from msgspec import Raw, json, structs

from companion.errors import Refusal
from companion.matches.log import Edit
from companion.matches.match import Match
from companion.store import Store
from companion.store.matches import Broken, Missing
from companion.transfer import match_file, merging, weighing
from companion.transfer.fingerprints import log_with_ancestry, with_ancestry
from companion.transfer.set_aside import COPY, NAMESAKES, STEM_LENGTH, as_copy, digest, stem

_HAS_COPY = re.compile(COPY.encode())


def _is_likeliest(ours: Match, match: Match) -> bool:
    return weighing.is_in_line(ours, match) if ours.id == match.id else merging.agree(ours, match)


def _likeness(ours: Match, match: Match) -> int:
    return merging.agree(ours, match) + weighing.is_in_line(ours, match)


class MatchIds:
    """Gives a file's matches their ids here. New ids come from contents, so a second import agrees."""

    def __init__(self, store: Store, file: Sequence[Raw]) -> None:
        self._store, self._matches = store, store.matches
        self._copies_in_file: dict[str, dict[str, Raw]] = defaultdict(dict)  # by stem, then by id
        for raw in filter(_HAS_COPY.search, file):
            if COPY in (match_id := str(match_file.marks_of(raw).id)):
                self._copies_in_file[stem(match_id)][match_id] = raw
        self.seconds: list[Match] = []  # counted here beside the match whose id the file gives them
        self.moved: dict[str, str] = {}  # from the id in the file, where the one here is another
        self.copies: set[str] = set()  # ids made because another match had the file's
        self._taken: set[str] = set()
        self._earlier: dict[str, list[tuple[str, Raw]]] = defaultdict(list)  # for an id that a file repeats
        self._unnamed: Counter[str] = Counter()

    def id_if_unchanged(self, raw: Raw) -> str:
        """Return the match's id if this book would export the very same bytes, and otherwise ""."""
        match_id = str(match_file.marks_of(raw).id)
        if match_id in self._taken or self._store.summaries.status(match_id) in (None, "broken"):
            return ""
        log = log_with_ancestry(self._store, match_id, self._matches.log(match_id))
        if json.encode(match_file.written(match_id, log)) != bytes(raw):
            return ""
        self._taken.add(match_id)
        self._earlier[match_id].append((match_id, raw))
        return match_id

    def find(self, match: Match, raw: Raw) -> tuple[Match, Match | None]:
        """Return a file's match under its id in this book, and our version of it if we have one."""
        if not match.id:
            contents = digest(json.decode(raw))
            self._unnamed[contents] += 1  # two alike in one file are still two matches
            match = replace(match, id=digest([contents, self._unnamed[contents]]))
        given, dated = match.id, bool(match_file.marks_of(raw).started)
        versions = [*self._versions(match, dated)]
        own = [ours for ours in versions if ours.id == given]
        if own and match.log.ancestry is not None and self._copies_in_file.get(stem(given)):
            versions = [ours for ours in versions[1:] if self._is_crossed(own[0], ours, match)] or own
        ours = min(versions, key=lambda ours: not _is_likeliest(ours, match), default=None)
        if ours and own and ours.id != given:
            self.seconds.append(ours)
        if ours:
            undated = Edit(0, setup=structs.replace(match.setup, started=ours.setup.started))
            match = replace(match if dated else match.after(undated), id=ours.id)
        elif not self._is_free(given):
            match = as_copy(match, self._is_free)
            self.copies.add(match.id)
        if match.id != given and not (own or self._earlier[given]):
            self.moved[given] = match.id
        if match.id not in self._taken:
            self._taken.add(match.id)
            self._earlier[given].append((match.id, raw))
        return match, ours

    def _is_crossed(self, own: Match, copy: Match, match: Match) -> bool:
        """Tell whether the file has our match and our copy of it under each other's ids."""
        for match_id, raw in islice(self._copies_in_file[stem(match.id)].items(), NAMESAKES):
            with suppress(Refusal):  # which is told when that match's turn comes
                theirs = match_file.read_match(raw)
                straight = _likeness(own, match) + _likeness(copy, theirs)
                if self._is_free(match_id) and _likeness(copy, match) + _likeness(own, theirs) > straight:
                    return True
        return False

    def _is_free(self, match_id: str) -> bool:
        return match_id not in self._taken and not self._matches.exists(match_id)

    def _versions(self, match: Match, dated: bool) -> Iterator[Match]:
        """Yield the other versions of a file's match: first this book's, then any earlier in the file."""
        for ours in self._namesakes(match):
            if COPY in match.id and ours.id == match.id and ours.game is match.game:
                yield ours  # such an id is made from the match, and so is no other's
                return
            # Two ids in one file are two matches. An old file's are one if ours has all the play of both.
            if match.log.ancestry is None:
                free = ours.id not in self._taken or merging.covers(ours, match)
            else:
                free = ours.id not in self._taken and ours.id not in self._copies_in_file.get(
                    stem(ours.id), ()
                )
            if free and weighing.is_same_match(ours, match, dated):
                yield ours
        for match_id, raw in self._earlier[match.id][-NAMESAKES:]:
            earlier = replace(match_file.read_match(raw), id=match_id)
            if merging.is_same_match(earlier, match, dated):
                yield earlier

    def _namesakes(self, match: Match) -> Iterator[Match]:
        """Yield our matches that have this match's id, or that of its original or of a copy of it."""
        start, originals = stem(match.id), []
        if COPY in match.id:
            originals = self._matches.ids_from(start, NAMESAKES) if len(start) == STEM_LENGTH else [start]
        copies = self._matches.ids_from(start + COPY, NAMESAKES)
        if len(copies) == NAMESAKES:
            copies.append(as_copy(match).id)
        for match_id in dict.fromkeys([match.id, *originals, *copies]):
            with suppress(Missing, Broken):
                yield with_ancestry(self._store, self._matches.read(match_id))
